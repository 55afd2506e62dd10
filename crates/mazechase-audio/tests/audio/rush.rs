//! The layers of Rush's music, and its effects.

use mazechase_audio::{Command, Drone, Effect, Frame, Position, Tune};

use crate::rig::{RATE, Rig, TICK, key_of, level_of, loudness, midi, peak, rush, wav};

fn chorus_at(level: u8) -> Vec<Frame> {
    let mut rig = Rig::new();
    rig.sound.set_music(Some(Tune::Rush));
    rig.listen(0.0);
    rig.mixer.obey(Command::Follow(Position { seconds: 30.0, level }));
    // The rig's own rate is too low to carry the hats.
    let mut frames = vec![[0.0; 2]; 2 * 48_000];
    rig.mixer.render(&mut frames, 48_000);
    frames
}

#[test]
fn the_music_gains_voices_with_speed() {
    let heard = Vec::from_iter((1..=17).map(chorus_at));
    let gains = (2..).zip(heard.windows(2)).filter(|(_, pair)| {
        let added = pair[0].iter().zip(&pair[1]).map(|(old, new)| [new[0] - old[0], 0.0]);
        loudness(&Vec::from_iter(added)) > 0.003
    });
    assert_eq!(Vec::from_iter(gains.map(|(level, _)| level)), [2, 3, 4, 6, 9, 13]);
    assert!(loudness(&heard[16]) > loudness(&heard[0]));
}

#[test]
fn a_layer_fades_in_and_out_in_the_middle_of_a_note() {
    let organ = [0, 0xc0, 16, 0, 0xb0, 102, 1, 0, 0x90, 69, 100, 0x8f, 0, 69, 0];
    let mut rig = Rig::playing(&midi(0, &[&organ]));
    assert_eq!(peak(&rig.listen(1.0)), 0.0);
    let [rising, falling] = [(1.0, 1), (1.5, 0)].map(|(seconds, level)| {
        rig.mixer.obey(Command::Follow(Position { seconds, level }));
        let heard = rig.listen(0.5);
        Vec::from_iter(heard.chunks(RATE as usize / 20).map(|part| level_of(69, part)))
    });
    let levels = [rising, falling].concat();
    let full = levels[9];
    assert!(full > 0.02 && levels[19] == 0.0, "{levels:?}");
    assert!(levels.windows(2).all(|pair| (pair[0] - pair[1]).abs() < full / 5.0), "{levels:?}");
}

#[test]
fn a_game_sets_off_its_effects_and_no_siren() {
    let (mut rig, mut session) = (Rig::new(), rush(1, "careful"));
    rig.sound.set_music(Some(Tune::of(session.game())));
    let mut effects = Vec::new();
    while session.advance().is_some() {
        rig.sound.follow(session.game());
        rig.sound.keep_time(session.game(), 0.0);
        let status = session.game().rush().unwrap();
        let seconds_left = status.ticks_left as f64 * TICK;
        for command in rig.commands.try_iter() {
            match command {
                Command::Play(effect) => effects.push((effect, seconds_left.round() as u32)),
                Command::Drone(drone) => assert!(matches!(drone, None | Some(Drone::Shimmer))),
                Command::Follow(Position { level, .. }) if seconds_left < 30.0 => {
                    assert!(level >= 17)
                }
                Command::Follow(Position { level, .. }) => {
                    assert_eq!(u32::from(level), session.game().level());
                }
                _ => {}
            }
        }
    }
    let chain = [1, 2, 3].map(Effect::GhostEaten);
    let others = [
        Effect::Nibble(1),
        Effect::SleeperWoke,
        Effect::HalfCleared,
        Effect::Rebuild,
        Effect::SpeedRose,
    ];
    for wanted in chain.into_iter().chain(others) {
        assert!(effects.iter().any(|&(effect, _)| effect == wanted), "{wanted:?}");
    }
    effects.retain(|(it, _)| matches!(it, Effect::Hurry | Effect::Countdown(_) | Effect::TimeUp));
    let count = (1..=10).rev().map(|seconds| (Effect::Countdown(seconds), seconds));
    let clock = [(Effect::Hurry, 30)].into_iter().chain(count).chain([(Effect::TimeUp, 0)]);
    assert_eq!(effects, Vec::from_iter(clock));
}

#[test]
fn a_quick_death_is_over_when_play_goes_on() {
    let mut rig = Rig::new();
    rig.sound.play(Effect::QuickDeath);
    rig.listen(55.0 * TICK);
    assert!(rig.mixer.is_idle());
}

#[test]
fn time_up_and_a_medal_are_heard_although_the_game_has_stopped() {
    for effect in [Effect::TimeUp, Effect::Medal] {
        let mut rig = Rig::new();
        rig.sound.play(effect);
        rig.sound.hush();
        rig.sound.set_paused(true);
        rig.listen(0.3);
        assert!(peak(&rig.listen(0.2)) > 0.1, "{effect:?}");
    }
}

#[test]
fn a_skin_can_replace_every_effect() {
    let file = wav(1, 8_000, 16, false, 0.5);
    for effect in Effect::ALL {
        let mut rig = Rig::with(effect.name(), &file);
        rig.sound.play(effect);
        assert_eq!(key_of(&rig.listen(0.5)), 69, "{effect:?}");
    }
}
