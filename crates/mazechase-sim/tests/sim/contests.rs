//! Bots in the modes for several. `docs/bots.md` has the same figures from many more games.

use mazechase_core::{Event, Mode, Rules};
use mazechase_maze::{Document, builtin, generate};
use mazechase_sim::{
    Batch, BotKind, BotSeats, Bots, Course, Limits, Outcome, Recipe, Replay, Session, Summary,
};

fn bots(names: &str) -> Vec<BotKind> {
    names.split(',').map(|name| Bots::builtin().get(name).unwrap().clone()).collect()
}

fn recipe(mode: Mode, rules: &str, seats: usize) -> Recipe {
    Recipe { mode, seats, rules: Rules::named(rules).unwrap(), ..Recipe::default() }
}

fn summary(mode: Mode, rules: &str, maze: &Document, names: &str, games: u64) -> Summary {
    let bots = bots(names);
    let game = recipe(mode, rules, bots.len()).start(maze).unwrap();
    Batch { bots: bots.clone(), ..Batch::new(game, bots[0].clone(), games) }.summary()
}

#[test]
fn skill_counts_on_every_arena() {
    for (mode, rules) in
        [Mode::Battle, Mode::Capture].into_iter().flat_map(|it| [(it, "casual"), (it, "grid")])
    {
        for maze in builtin::arenas(mode).into_iter().chain(generate(28, 31, 5)) {
            let summary = summary(mode, rules, &maze, "random,careful", 8);
            assert_eq!(summary.count(Outcome::Finished), 8);
            assert!(summary.win_rate(1).value >= 0.85, "{} under {rules}", maze.title());
        }
    }
}

#[test]
fn equal_bots_win_as_often_from_either_half_and_seldom_draw() {
    let summary =
        summary(Mode::Capture, "grid", &builtin::usual(Mode::Capture), "careful,careful", 150);
    let [left, right] = [0, 1].map(|seat| summary.win_rate(seat));
    assert!(left.low < 0.5 && right.low < 0.5, "{left:?}, {right:?}");
    assert!(summary.draw_rate().value <= 0.1);
}

#[test]
fn two_get_further_than_one_and_rescue_each_other() {
    let classic = builtin::classic();
    let levels = |mode, names| summary(mode, "casual", &classic, names, 6).levels_cleared.mean();
    assert!(levels(Mode::Coop, "novice,novice") > levels(Mode::Solo, "novice"));

    for name in ["novice", "careful", "search"] {
        let mut game =
            Recipe { ghosts: Some(vec!["hunter".into()]), ..recipe(Mode::Coop, "grid", 2) }
                .start(&classic)
                .unwrap();
        let (mut seats, scratch) =
            (BotSeats::spawn(&bots(&format!("idle,{name}")), &game), &mut Default::default());
        game.place_player(0, [1, 1].into());
        let rescues = (0..300).any(|_| {
            let input = seats.input(&mut game);
            game.tick(input, scratch).contains(Event::Rescued)
        });
        assert!(rescues, "{name}");
    }
}

#[test]
fn search_wins_each_contest_against_chance() {
    for mode in [Mode::Battle, Mode::Capture] {
        let summary = summary(mode, "grid", &builtin::usual(mode), "random,search", 2);
        assert_eq!(summary.win_rate(1).value, 1.0, "{mode}");
    }
}

#[test]
fn a_match_with_handicaps_verifies_from_its_file_and_from_its_link() {
    for (mode, seats) in [(Mode::Coop, 3), (Mode::Battle, 4), (Mode::Capture, 4), (Mode::Versus, 5)]
    {
        let recipe = recipe(mode, "casual", seats).with_seat_speed(1, 120);
        let mut session = Session::new(Course::single(builtin::usual(mode)), recipe).unwrap();
        let mut bots = BotSeats::spawn(&bots("novice,random"), session.game());
        while (Limits { ticks: 12_000, levels: None }).outcome(session.game()).is_none() {
            session.tick_with(&mut bots);
        }
        let replay = session.replay();
        let file = Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap();
        let link = Replay::from_link(&replay.to_link("").unwrap()).unwrap();
        assert_eq!(
            [file, link].map(|it| it.verify().unwrap()),
            [session.result(), session.result()],
            "{mode}"
        );
    }
}
