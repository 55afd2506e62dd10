use mazechase_core::{Input, Scratch, Tile};
use mazechase_maze::{builtin, generate};
use mazechase_sim::Recipe;

use crate::{bot, maze, recipe};

#[test]
fn the_sequels_mazes_and_colours_come_round_every_sixteen_levels_from_the_sixth() {
    let levels = builtin::sequel();
    let look = |level| {
        let maze = levels.at(level).unwrap();
        format!("{} {}", maze.title(), maze.details.colours.wall.unwrap())
    };
    let looks = [2, 3, 9, 13, 14, 21].map(look).join(", ").replace("Sequel ", "");
    assert_eq!(looks, "1 #ffb8ae, 2 #47b8ff, 3 #de9751, 4 #2121ff, 3 #ffb8ff, 4 #ffb8ae");
    (22..60).for_each(|level| assert_eq!(look(level), look(level - 16)));
}

#[test]
fn on_any_maze_fruit_finds_a_way_in_round_and_out() {
    let odd = ["#P.#", " P. ", "##.##\n#.P.#\n##.##"].map(maze);
    let generated = (0..20).map(|seed| generate(15 + 3 * seed as i32, 31, seed).unwrap());
    for maze in builtin::all_names().filter_map(builtin::get).chain(generated).chain(odd) {
        let [entries, laps, exits] = maze.fruit_tours();
        assert!(!entries.is_empty() && laps.len() == 1 && !exits.is_empty());
        for (entry, exit) in entries.iter().zip(&exits) {
            let tour = [entry, &laps[0][1..], &exit[1..]].concat();
            assert!(tour.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1), "{tour:?}");
            assert!(tour.iter().skip(1).rev().skip(1).all(|&it| maze.blueprint().is_floor(it)));
        }
    }
    let [entries, laps, _] = builtin::classic().fruit_tours();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|it| it[0])),
        [[-1, 14], [28, 14]].map(Tile::from)
    );
    assert_eq!(laps[0].len(), 1 + 2 * (9 + 6));
}

#[test]
fn the_fair_search_steers_the_same_whatever_the_games_luck() {
    let sticks = |name: &str, seed| {
        let recipe = Recipe { seed, level: 5, ..recipe("sequel") };
        let mut game = recipe.start_course(&builtin::sequel().into()).unwrap();
        let (mut bot, scratch) = (bot(name).spawn(0), &mut Scratch::default());
        let tick = |_| {
            let seen = Vec::from_iter(game.ghosts().map(|ghost| ghost.position));
            let stick = bot.steer(&game);
            game.tick(Input::player(stick), scratch);
            (seen, stick)
        };
        Vec::from_iter((0..90).map(tick))
    };
    let acts_on_the_unseen = |name: &str| {
        let first = sticks(name, 0);
        (1..6).any(|seed| {
            let pairs = first.iter().zip(sticks(name, seed));
            pairs.take_while(|(a, b)| a.0 == b.0).any(|(a, b)| a.1 != b.1)
        })
    };
    assert!(!acts_on_the_unseen("fair-search"));
    assert!(acts_on_the_unseen("search"));
}
