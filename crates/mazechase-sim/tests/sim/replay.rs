use std::io::Read;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::DeflateEncoder;
use mazechase_core::{Brain, Choice, Dir, Input, Memory, Mind, Mode, Registry, Rng, View};
use mazechase_maze::{Format, builtin};
use mazechase_sim::{BotSeats, Bots, Change, Course, Holder, Recipe, Replay, ReplayError, Session};

use crate::{recipe, wander};

const TEN_MINUTES: u64 = 36_364;

fn classic(recipe: Recipe) -> Session {
    Session::new(Course::single(builtin::classic()), Recipe { lives: 1000, ..recipe }).unwrap()
}

fn any_stick(rng: &mut Rng) -> Option<Dir> {
    Dir::ALL.get(rng.below(5) as usize).copied()
}

#[test]
fn ten_minutes_take_under_20_kb_even_if_the_stick_moves_in_every_tick() {
    let (mut session, mut rng) = (classic(recipe("arcade")), Rng::new(0));
    for _ in 0..TEN_MINUTES {
        session.tick(Input::player(any_stick(&mut rng)));
    }
    let size = session.replay().to_bytes().unwrap().len();
    assert!(size < 20_000, "{size} bytes");
}

#[test]
fn every_seats_stick_and_button_come_back_from_a_file_and_its_game_from_a_link() {
    let crowd = Recipe {
        mode: Mode::Coop,
        seats: 4,
        ghost_agents: (0..32).rev().collect(),
        ..recipe("casual")
    };
    for recipe in [recipe("casual").with_mode(Mode::Versus), crowd] {
        let (mut session, mut rng) = (classic(recipe), Rng::new(0));
        let seats = session.game().seat_count() as u32;
        for _ in 0..1500 {
            let input = Input::player(any_stick(&mut rng))
                .with_button(rng.below(5) as usize, rng.percent(9));
            session.tick(input.with_stick(rng.below(seats) as usize, any_stick(&mut rng)));
        }
        let link = session.replay().to_link("https://example.org/").unwrap();
        assert_eq!(Replay::from_link(&link).unwrap().verify().unwrap(), session.result());
        let file = session.replay().to_bytes().unwrap();
        let mut watched = Session::watch(Replay::from_bytes(&file).unwrap()).unwrap();
        watched.seek(u64::MAX);
        assert!((1..=1500).all(|tick| watched.input_at(tick) == session.input_at(tick)));
        assert_eq!((watched.diverged_at(), watched.result()), (None, session.result()));
    }
}

#[test]
fn damage_anywhere_is_refused_with_a_tick() {
    let mut session = classic(recipe("grid"));
    wander(&mut session, 2500, 0);
    let file = session.replay().to_bytes().unwrap();
    let mut ticks = Vec::new();
    for place in (0..file.len()).step_by(7) {
        let mut flipped = file.clone();
        flipped[place] ^= 1 << (place % 8);
        for damaged in [&flipped, &file[..place]] {
            let error = Replay::from_bytes(damaged).unwrap_err();
            assert!(error.to_string().contains("tick"), "{error}");
            if let ReplayError::Damaged { tick } = error {
                ticks.push(tick);
            }
        }
    }
    ticks.dedup();
    assert_eq!(ticks, [0, 1, 1201, 2401]);
    assert!(Replay::from_bytes(&[&file[..], b"\n"].concat()).is_err());
}

/// A replay of no ticks. It is written here, since the game writes none that is past a limit.
fn file_of(mazes: &[&str], changes: usize, scores: usize) -> Vec<u8> {
    // A zero is an empty list, a `None` or the first variant of an enum.
    let (zero, new_seed) = (0_u8, (0_u64, 5_u8, 1_u64));
    let setup = ("", zero, zero, "normal", 1_u32, 3_u32, 0_u64, "solo", 1_u8, zero, zero);
    let recording = (0_u64, vec![new_seed; changes], zero, 0_u64, vec![0_i64; scores]);
    let header = postcard::to_allocvec(&(zero, mazes, setup, recording)).unwrap();
    let mut block = Vec::new();
    DeflateEncoder::new(&header[..], Compression::fast()).read_to_end(&mut block).unwrap();
    let [length, sum] = [block.len() as u32, crc32fast::hash(&block)].map(u32::to_le_bytes);
    [&b"mazechase replay\x02"[..], &length, &sum, &block].concat()
}

#[test]
fn a_header_past_a_limit_is_refused_by_that_limit_and_not_as_damaged() {
    let (maze, most) = ("#P.#", Replay::MAX_CHANGES);
    assert!(Replay::from_bytes(&file_of(&[maze], most, 0)).is_ok());
    for (file, limit) in [
        (file_of(&[maze], most + 1, 0), "100000 changes"),
        (file_of(&[maze], 3 * most, 0), "100000 changes"),
        (file_of(&vec![maze; 2 * most], 0, 0), "10000 mazes"),
        (file_of(&[maze], 0, 2 * most), "100000 items in a list"),
    ] {
        let refusal = Replay::from_bytes(&file).unwrap_err().to_string();
        assert_eq!(refusal, format!("this replay is past the limit of {limit}"));
    }
}

#[test]
fn a_maze_that_is_on_several_levels_is_read_once() {
    let replay = Replay::from_bytes(&file_of(&["#P.#", "#P..#", "#P.#"], 0, 0)).unwrap();
    let mazes = replay.course().documents();
    assert!(Arc::ptr_eq(mazes[0], mazes[2]) && mazes[0] != mazes[1]);
}

#[test]
fn too_many_scripts_in_mazes_are_neither_written_nor_read() {
    let script = format!("fn choose(view) {{ view.corner }} // {}", "x".repeat(16_000));
    let text = format!("personality.own.script = '{script}'\n---\n#P.#");
    let maze = mazechase_maze::read(text.as_bytes(), Format::Maze).playable().unwrap();
    for (levels, fits) in [(130, true), (131, false)] {
        let course = Course::list(vec![maze.clone(); levels]);
        let written = Session::new(course, Recipe::default()).unwrap().replay().to_bytes();
        let read = Replay::from_bytes(&file_of(&vec![text.as_str(); levels], 0, 0));
        for refusal in [written.err(), read.err()] {
            assert_eq!(refusal.is_none(), fits);
            assert!(refusal.is_none_or(|it| it.to_string().contains("2 MiB of personalities")));
        }
    }
}

/// Takes its first exit, or its last.
struct Stubborn(bool);

impl Brain for Stubborn {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        let exit = if self.0 { view.exits().first() } else { view.exits().iter().last() };
        Choice::new(exit.unwrap(), "it always does")
    }
}

#[test]
fn a_brain_that_is_missing_is_named_and_one_that_has_changed_is_caught_in_the_act() {
    let brains = |first| {
        let mut brains = Registry::default();
        brains.add(Mind::new("stubborn", Stubborn(first)), "");
        Arc::new(brains)
    };
    let ghosts = Some(vec!["stubborn".to_owned()]);
    let start = |first| {
        classic(Recipe { ghosts: ghosts.clone(), brains: brains(first), ..recipe("arcade") })
    };
    let mut session = start(true);
    let (recorded, changed) = (wander(&mut session, 600, 0), wander(&mut start(false), 600, 0));
    let divergence =
        1 + recorded.iter().zip(changed).position(|(&was, is)| was != is).unwrap() as u64;

    let replay = Replay::from_bytes(&session.replay().to_bytes().unwrap()).unwrap();
    assert!(replay.verify().unwrap_err().to_string().contains("\"stubborn\""));
    assert_eq!(replay.clone().with_brains(brains(true)).verify().unwrap(), session.result());
    let Err(ReplayError::Diverged { tick }) = replay.with_brains(brains(false)).verify() else {
        panic!("the replay should have diverged");
    };
    assert!((divergence..divergence + 8).contains(&tick), "{tick} is not close after {divergence}");
}

#[test]
fn a_replay_of_format_1_with_all_that_it_can_hold_still_plays() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/version-1.replay")).unwrap();
    let mut session = Session::watch(replay).unwrap();
    session.seek(u64::MAX);
    let game = session.game();
    assert_eq!((session.diverged_at(), game.ticks(), game.seed()), (None, 2500, 1980));
    assert_eq!((game.minds()[1].name.as_str(), game.minds()[2].speed), ("shy", 50));
    assert_eq!(
        (session.course().endless_seed(), game.rival().map(|rival| rival.ghost)),
        (Some(5), Some(2))
    );
}

#[test]
fn a_replay_under_rules_that_a_file_may_no_longer_have_still_verifies() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/least-over-most.replay")).unwrap();
    let rules = &replay.recipe().rules;
    assert_eq!(
        (rules.least_house_ticks.at(1).get(), rules.most_house_ticks.at(1).get()),
        (1000, 1)
    );
    Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap().verify().unwrap();
}

#[test]
fn two_minutes_of_play_fit_a_link_of_2000_characters_and_can_be_played_on() {
    let mut session = classic(recipe("casual"));
    let mut bots =
        BotSeats::spawn(&[Bots::builtin().get("careful").unwrap().clone()], session.game());
    for _ in 0..TEN_MINUTES / 5 {
        session.tick_with(&mut bots);
    }
    let link = session.replay().to_link("https://example.org/mazechase/").unwrap();
    assert!(link.len() < 2000, "{} characters", link.len());

    let mut taken_over = Session::watch(Replay::from_link(&link).unwrap()).unwrap();
    for (from, ticks) in [(777, 30_000), (49, 0), (0, 1)] {
        taken_over.seek(from);
        wander(&mut taken_over, ticks, 1);
        taken_over.seek(u64::MAX);
        let file = taken_over.replay().to_bytes().unwrap();
        assert_eq!(Replay::from_bytes(&file).unwrap().verify().unwrap(), taken_over.result());
    }
}

#[test]
fn seats_change_hands_and_events_are_the_same_after_any_seek() {
    let mut session = classic(recipe("grid").with_mode(Mode::Coop));
    let holders = [Holder::Person("Ada".to_owned()), Holder::Bot("careful".to_owned())];
    let mut events = Vec::new();
    for holder in holders.clone() {
        session.change(Change::Seat { seat: 1, holder }).unwrap();
        wander(&mut session, 499, 0);
        events.push(session.history().events().to_vec());
        wander(&mut session, 1, 0);
    }
    assert!(session.change(Change::Seat { seat: 2, holder: holders[0].clone() }).is_err());
    assert!(!events[0].is_empty() && events[1] != events[0]);

    let file = session.replay().to_bytes().unwrap();
    let mut watched = Session::watch(Replay::from_bytes(&file).unwrap()).unwrap();
    for half in [1, 0, 1] {
        watched.seek(499 + 500 * half as u64);
        assert_eq!((watched.holder(0), watched.holder(1)), (None, Some(&holders[half])));
        assert_eq!(watched.history().events(), events[half]);
    }
}

#[test]
fn in_a_replay_of_format_1_the_ghosts_sticks_become_seats() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/version-1-agents.replay")).unwrap();
    assert_eq!(replay.recipe().ghost_agents, [1, 3]);
    let result = replay.verify().unwrap();
    assert_eq!((result.ticks, result.score, result.levels_cleared), (1500, 15890, 3));
    assert_eq!(Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap().verify().unwrap(), result);
}
