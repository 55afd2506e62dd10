use std::sync::Arc;

use mazechase_core::{Dir, Input, Tile};
use mazechase_maze::builtin;
use mazechase_sim::{Change, Course, Recipe, Replay, Script, Session, SetupError};
use proptest::prelude::*;

use crate::{maze, recipe, wander};

fn long_lived(rules: &str) -> Session {
    let recipe = Recipe { lives: 10_000, ..recipe(rules) };
    Session::new(Course::single(builtin::classic()), recipe).unwrap()
}

#[test]
fn seeking_finds_any_tick_of_a_long_game() {
    let mut session = long_lived("casual");
    let fingerprints = wander(&mut session, 300_000, 1);
    for tick in [299_999, 1, 70_001, 128, 127, 50_000, 49_999, 300_000] {
        session.seek(tick);
        assert_eq!(session.game().fingerprint(), fingerprints[tick as usize - 1], "tick {tick}");
    }
    session.seek(u64::MAX);
    assert_eq!(
        (session.game().ticks(), session.advance(), session.diverged_at()),
        (300_000, None, None)
    );
}

#[derive(Clone, Debug)]
enum Move {
    Play(u64),
    Rewind(u64),
    Change(Change),
}

fn any_move() -> impl Strategy<Value = Move> {
    let tile = || (0..28, 0..31).prop_map(|(col, row)| Tile::new(col, row));
    let name = prop::sample::select(vec!["chaser", "shy", "flanker", "nobody"]);
    prop_oneof![
        4 => (1..400_u64).prop_map(Move::Play),
        2 => (0..300_u64).prop_map(Move::Rewind),
        1 => tile().prop_map(|tile| Move::Change(Change::Player { player: 0, tile })),
        1 => (0..5_usize, tile()).prop_map(|(ghost, tile)| Move::Change(Change::Ghost { ghost, tile })),
        1 => (0..5_usize, name).prop_map(|(ghost, name)| Move::Change(Change::Mind { ghost, name: name.into() })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default()
    })]

    #[test]
    fn however_it_was_rewound_and_changed_the_replay_is_the_game_as_last_played(
        rules in prop::sample::select(vec!["arcade", "casual", "grid"]),
        moves in prop::collection::vec(any_move(), 1..16),
    ) {
        let mut session = long_lived(rules);
        let mut history = vec![session.game().fingerprint()];
        for (seed, next) in (0..).zip(moves) {
            let now = session.game().ticks() as usize;
            match next {
                Move::Play(ticks) => {
                    history.truncate(now + 1);
                    history.extend(wander(&mut session, ticks, seed));
                }
                Move::Rewind(ticks) => session.seek((now as u64).saturating_sub(ticks)),
                Move::Change(change) => {
                    if session.change(change).is_ok() {
                        history.truncate(now);
                        history.push(session.game().fingerprint());
                    }
                }
            }
            prop_assert_eq!(session.game().fingerprint(), history[session.game().ticks() as usize]);
        }
        let replay = Replay::from_bytes(&session.replay().to_bytes()?)?;
        let mut watched = Session::watch(replay)?;
        let mut seen = vec![watched.game().fingerprint()];
        while watched.advance().is_some() {
            seen.push(watched.game().fingerprint());
        }
        prop_assert_eq!((seen, watched.diverged_at()), (history, None));
    }
}

#[test]
fn a_list_goes_round_and_rewinding_brings_the_old_maze_back() {
    let mazes = vec![maze("#####\n#..P#\n#####"), maze("######\n#...P#\n######")];
    let mut session =
        Session::new(Course::list(mazes), Recipe { level: 2, ..recipe("grid") }).unwrap();
    let seen = |session: &Session| {
        assert_eq!(session.document().blueprint().width, session.game().maze().width());
        (session.game().level(), session.game().maze().width(), session.level_start())
    };
    let mut levels = Vec::new();
    for _ in 0..7 {
        session.tick(Input::default());
        levels.push(seen(&session));
    }
    assert_eq!(
        levels,
        [(2, 6, 0), (2, 6, 0), (2, 6, 0), (3, 5, 4), (3, 5, 4), (4, 6, 6), (4, 6, 6)]
    );
    session.seek(5);
    assert_eq!(seen(&session), (3, 5, 4));
}

#[test]
fn endless_has_a_new_maze_each_level_and_its_replay_keeps_them() {
    let recipe = Recipe { ghosts: Some(Vec::new()), ..recipe("grid") };
    let mut session = Session::new(Course::endless(7, 15, 15), recipe).unwrap();
    let first = Arc::clone(session.document());
    assert_eq!(*first, mazechase_maze::generate(15, 15, 7).unwrap());
    wander(&mut session, 20_000, 0);
    assert!(session.game().level() > 2 && **session.document() != *first);
    let replay = Replay::from_bytes(&session.replay().to_bytes().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap(), session.result());
}

#[test]
fn a_fault_in_any_maze_of_the_course_is_found_at_the_start() {
    let start =
        |course, ghosts| Session::new(course, Recipe { ghosts, ..Recipe::default() }).unwrap_err();
    let classic = || Course::single(builtin::classic());
    assert!(matches!(start(Course::list(Vec::new()), None), SetupError::NoMaze));
    assert!(matches!(start(Course::endless(0, 3, 3), None), SetupError::Maze(_)));
    assert!(matches!(
        start(classic(), Some(vec!["shy".into(); 33])),
        SetupError::TooManyGhosts(33)
    ));
    assert!(start(classic(), Some(vec!["nobody".into()])).to_string().contains("\"nobody\""));
}

#[test]
fn a_route_is_its_script_played_to_the_end_of_the_round() {
    let script = Script::parse("1 right\n3 left").unwrap();
    let course = Course::single(maze("#######\n#..P..#\n#######"));
    let route = Session::route(course, recipe("grid"), &script).unwrap();
    assert_eq!((route.game().ticks(), route.recorded_ticks()), (0, 6));
    assert_eq!(route.input_at(2), Dir::Right.into());
}
