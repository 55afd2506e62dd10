//! What the games for friends set off.

use mazechase_audio::{Command, Effect};
use mazechase_core::{Event, Game, Mode, Phase};
use mazechase_sim::{Course, Recipe};

use crate::rig::{Rig, recording};

/// Shows `check` each tick of a few games, with its effects. A drone must sound while play goes on,
/// and only then.
fn listen(mode: Mode, seats: usize, mut check: impl FnMut(&Game, &[Effect])) {
    for seed in 0..4 {
        let recipe = Recipe { seed, seats, ..Recipe::default().with_mode(mode) };
        let mut session =
            recording(Course::single(mazechase_maze::builtin::usual(mode)), recipe, "random");
        let (mut rig, mut drone) = (Rig::new(), None);
        while !session.game().is_over() {
            session.seek(session.game().ticks() + 1);
            rig.sound.follow(session.game());
            let mut effects = Vec::new();
            for command in rig.commands.try_iter() {
                match command {
                    Command::Play(effect) => effects.push(effect),
                    Command::Drone(new) => drone = new,
                    _ => {}
                }
            }
            assert_eq!(drone.is_some(), session.game().phase() == Phase::Playing);
            check(session.game(), &effects);
        }
    }
}

fn has(game: &Game, kind: Event) -> bool {
    game.events().any(|event| event.kind == kind)
}

#[test]
fn only_the_last_friend_to_fall_stops_the_music() {
    let mut hits = [0; 2];
    listen(Mode::Coop, 3, |game, effects| {
        let goes_on = game.phase() == Phase::Playing;
        if has(game, Event::PlayerHit) {
            let heard = [Effect::Down, Effect::Caught].map(|it| effects.contains(&it));
            assert_eq!(heard, [goes_on, !goes_on]);
            hits[usize::from(goes_on)] += 1;
        }
        assert_eq!(effects.contains(&Effect::Rescued), has(game, Event::Rescued));
    });
    assert!(hits.iter().all(|&count| count > 0), "{hits:?}");
}

#[test]
fn a_contest_has_a_jingle_for_each_round_and_one_for_its_end() {
    for (mode, seats) in [(Mode::Battle, 2), (Mode::Capture, 2), (Mode::Versus, 3)] {
        listen(mode, seats, |game, effects| {
            let expected = match game.is_finished() {
                true if game.winners().count() == 0 => Some(Effect::TimeUp),
                true => Some(Effect::Victory),
                false => has(game, Event::RoundEnded).then_some(Effect::RoundOver),
            };
            let jingles = [Effect::TimeUp, Effect::Victory, Effect::RoundOver];
            let heard = Vec::from_iter(effects.iter().copied().filter(|it| jingles.contains(it)));
            assert_eq!(heard, Vec::from_iter(expected), "in {mode}");
            assert!(mode == Mode::Versus || !effects.contains(&Effect::Caught));
        });
    }
}

#[test]
fn capture_counts_down_its_last_ten_seconds() {
    let mut seconds = Vec::new();
    listen(Mode::Capture, 2, |_, effects| {
        let count =
            |effect: &Effect| if let Effect::Countdown(left) = *effect { Some(left) } else { None };
        seconds.extend(effects.iter().filter_map(count));
    });
    assert_eq!(seconds[..10], [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}
