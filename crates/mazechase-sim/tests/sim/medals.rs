//! Every medal can be won, and each feat is judged as its line of text says.

use mazechase_core::{Difficulty, Dir, Event, Game, Input, Scratch};
use mazechase_maze::builtin;
use mazechase_sim::campaign::{self, Feat, Level, Medal, Medals, Tally};
use mazechase_sim::{Bot, Course, Recipe, Search};

use crate::planner::plan;
use crate::{bot, maze, recipe};

/// Ticks simulated for each one played: a small part of what `search` usually has.
const BUDGET: u32 = 200;
const TEN_MINUTES: u64 = 36_360;

/// A level as the campaign starts it.
fn start(level: &Level, seed: u64) -> Game {
    let recipe = Recipe { level: level.number, seed, ..Recipe::default() };
    recipe.start(&builtin::get(&level.maze).unwrap()).unwrap()
}

fn play(mut game: Game, bot: &mut dyn Bot) -> Tally {
    let (mut tally, mut scratch) = (Tally::new(&game), Scratch::default());
    while !tally.is_cleared() && !game.is_over() && game.ticks() < TEN_MINUTES {
        let events = game.tick(Input::player(bot.steer(&game)), &mut scratch);
        tally.observe(&game, events);
    }
    tally
}

fn search(level: &Level, seed: u64) -> Tally {
    play(start(level, seed), &mut Search::with_budget(seed, BUDGET))
}

/// Holds each stick for so many ticks, on a maze under the arcade's rules.
fn steer(text: &str, sticks: &[(Dir, u32)]) -> Tally {
    let mut game = recipe("arcade").start(&maze(text)).unwrap();
    let (mut tally, mut scratch) = (Tally::new(&game), Scratch::default());
    for &(stick, ticks) in sticks {
        for _ in 0..ticks {
            if !tally.is_cleared() {
                let events = game.tick(Input::player(Some(stick)), &mut scratch);
                tally.observe(&game, events);
            }
        }
    }
    tally
}

#[test]
fn the_levels_are_the_campaigns_mazes_in_order() {
    let names = campaign::levels().iter().map(|level| level.maze.as_str());
    assert_eq!(Vec::from_iter(names), Vec::from_iter(builtin::names().skip(1)));
    assert_eq!(campaign::level(2).unwrap().maze, "elevator");
    assert!(campaign::level(0).is_none() && campaign::level(15).is_none());
}

#[test]
fn a_bot_clears_every_maze_with_its_par() {
    for level in campaign::levels() {
        let wanted = Medals::from([Medal::Clear, Medal::Par]);
        let wins = |seed| level.medals(&search(level, seed)).is_superset(&wanted);
        assert!((0..3).any(wins), "{}", level.maze);
    }
}

#[test]
fn a_bot_does_every_feat() {
    for level in campaign::levels() {
        // `search` hunts ghosts and fruit of its own accord.
        let attempt = |seed| match level.feat {
            Feat::Chain(_) | Feat::Ghosts(_) | Feat::BothFruits => Some(search(level, seed)),
            feat => plan(start(level, seed), feat),
        };
        let wins = |tally| level.medals(&tally).contains(&Medal::Feat);
        assert!((0..3).filter_map(attempt).any(wins), "{}: {}", level.maze, level.feat);
    }
}

#[test]
fn a_careful_player_misses_each_par_more_often_than_not() {
    for level in campaign::levels() {
        let tallies =
            (0..60).map(|seed| play(start(level, seed), &mut *bot("careful").spawn(seed)));
        let cleared = Vec::from_iter(tallies.filter(Tally::is_cleared));
        let pars = cleared.iter().filter(|tally| tally.points() >= level.par).count();
        assert!(2 * pars < cleared.len(), "{}: {pars} of {}", level.maze, cleared.len());
    }
}

#[test]
fn a_tunnel_counts_once_however_often_it_is_taken() {
    const CROSS: &str = "### ###\n###.###\n   P   \n### ###\n###.###\n### ###";
    let round_and_round = steer(CROSS, &[(Dir::Left, 400), (Dir::Right, 400)]);
    assert_eq!(Feat::Tunnels(2).progress(&round_and_round).unwrap(), "1 of 2");
    assert!(Feat::NoTunnel.is_missed(&round_and_round));
    assert!(Feat::Tunnels(2).is_met(&steer(CROSS, &[(Dir::Left, 200), (Dir::Up, 200)])));
    assert!(Feat::NoTunnel.is_met(&steer(CROSS, &[(Dir::Up, 10)])));
}

#[test]
fn setting_off_the_other_way_is_not_turning_back() {
    const HALL: &str =
        "#########################\n#.          P          .#\n#########################";
    assert!(Feat::NoTurningBack.is_met(&steer(HALL, &[(Dir::Left, 20), (Dir::Right, 60)])));
    assert!(Feat::NoTurningBack.is_missed(&steer(HALL, &[(Dir::Left, 60), (Dir::Right, 5)])));
}

#[test]
fn a_late_turn_is_not_standing_still() {
    const BEND: &str = "#####\n#  P#\n# ###\n# ###\n#.###\n#####";
    let waiting = |ticks| steer(BEND, &[(Dir::Left, ticks), (Dir::Down, 60)]);
    assert!(waiting(25).is_cleared() && Feat::NoStopping.is_met(&waiting(25)));
    assert!(Feat::NoStopping.is_missed(&waiting(60)));
}

#[test]
fn only_the_last_bite_counts_as_saving_an_energizer() {
    let eat = |row| steer(&format!("######\n#{row}P#\n######"), &[(Dir::Left, 100)]);
    assert!(Feat::EnergizerLast.is_met(&eat("o..")));
    assert!(!Feat::EnergizerLast.is_met(&eat(".o.")));
}

#[test]
fn a_death_is_counted_and_wins_nothing() {
    let tally = steer("###########\n#G   ..P .#\n###########", &[(Dir::Left, 100)]);
    assert!(Feat::NoDeath.is_missed(&tally));
    assert_eq!((tally.points(), campaign::levels()[0].medals(&tally)), (20, Medals::new()));
}

#[test]
fn each_level_is_counted_afresh() {
    let mazes = ["#####\n#..P#\n#####", "######\n#...P#\n######"].map(maze);
    let mut game = Recipe::default().start_course(&Course::list(mazes.into())).unwrap();
    let (mut tally, mut scratch) = (Tally::new(&game), Scratch::default());
    let mut points = Vec::new();
    while game.levels_cleared() < 2 {
        let events = game.tick(Input::player(Some(Dir::Left)), &mut scratch);
        tally.observe(&game, events);
        points.extend(events.contains(Event::LevelCleared).then(|| tally.points()));
    }
    assert_eq!(points, [game.score() - 30, 30]);
    assert_eq!(tally.seconds(), 1);
}

#[test]
fn other_rules_and_ghosts_are_offered_only_the_medal_for_clearing() {
    let offered = |recipe| Medal::ALL.map(|medal| medal.is_offered(&recipe));
    for difficulty in Difficulty::ALL {
        assert_eq!(offered(Recipe { difficulty, ..Recipe::default() }), [true; 3]);
    }
    assert_eq!(offered(recipe("arcade")), [true, false, false]);
    assert_eq!(offered(Recipe { ghosts: Some(vec![]), ..Recipe::default() }), [true, false, false]);
}

/// Prints the figures of `docs/mazes.md`.
#[test]
#[ignore = "a measurement"]
fn measure_medals() {
    for level in campaign::levels() {
        let cleared = |name: &str, games| {
            let tallies =
                (0..games).map(|seed| play(start(level, seed), &mut *bot(name).spawn(seed)));
            let mut cleared = Vec::from_iter(tallies.filter(Tally::is_cleared));
            cleared.sort_by_key(Tally::points);
            cleared
        };
        let (careful, search) = (cleared("careful", 400), cleared("search", 3));
        let median = |tallies: &[Tally]| tallies[tallies.len() / 2].points();
        let [par, feat] = [Medal::Par, Medal::Feat].map(|medal| {
            let won = careful.iter().filter(|tally| level.medals(tally).contains(&medal));
            100 * won.count() / careful.len()
        });
        let Level { maze, par: points, feat: text, .. } = level;
        let (careful, search) = (median(&careful), median(&search));
        println!("| `{maze}` | {points} | {careful} | {search} | {par}% | {text} | {feat}% |");
    }
}
