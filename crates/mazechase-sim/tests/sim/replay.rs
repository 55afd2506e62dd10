use std::sync::Arc;

use mazechase_core::{Brain, Choice, Dir, Input, Memory, Mind, Registry, Rng, Steering, View};
use mazechase_maze::builtin;
use mazechase_sim::{Course, Recipe, Replay, ReplayError, Session};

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
fn ghost_sticks_and_the_switch_button_come_back_from_a_link() {
    for (steering, sticks) in [(Steering::Versus, 1), (Steering::Agents(u32::MAX), 32)] {
        let (mut session, mut rng) =
            (classic(Recipe { steering, ..recipe("casual") }), Rng::new(0));
        for _ in 0..1500 {
            let mut input = Input::player(any_stick(&mut rng));
            input.switch_ghost = rng.percent(2);
            input = input.with_ghost(rng.below(sticks) as usize, any_stick(&mut rng));
            session.tick(input);
        }
        let link = session.replay().to_link("https://example.org/").unwrap();
        let mut watched = Session::watch(Replay::from_link(&link).unwrap()).unwrap();
        watched.seek(u64::MAX);
        assert!((1..=1500).all(|tick| watched.input_at(tick) == session.input_at(tick)));
        assert_eq!((watched.parted_at(), watched.game().rival()), (None, session.game().rival()));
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
    let parting = 1 + recorded.iter().zip(changed).position(|(&was, is)| was != is).unwrap() as u64;

    let replay = Replay::from_bytes(&session.replay().to_bytes().unwrap()).unwrap();
    assert!(replay.verify().unwrap_err().to_string().contains("\"stubborn\""));
    assert_eq!(replay.clone().with_brains(brains(true)).verify().unwrap(), session.result());
    let Err(ReplayError::Parted { tick }) = replay.with_brains(brains(false)).verify() else {
        panic!("the replay should have parted");
    };
    assert!((parting..parting + 8).contains(&tick), "{tick} is not close after {parting}");
}

#[test]
fn a_replay_of_format_1_with_all_that_it_can_hold_still_plays() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/version-1.replay")).unwrap();
    let mut session = Session::watch(replay).unwrap();
    session.seek(u64::MAX);
    let game = session.game();
    assert_eq!((session.parted_at(), game.ticks(), game.seed()), (None, 2500, 1980));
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
