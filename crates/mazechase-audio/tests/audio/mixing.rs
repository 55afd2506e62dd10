//! Levels, pauses and volumes.

use mazechase_audio::{CEILING, Effect, Frame, Tune};

use crate::rig::{RATE, Rig, midi, peak};

fn title() -> Rig {
    let mut rig = Rig::new();
    rig.sound.set_music(Some(Tune::Title));
    rig
}

/// Whether `heard` is the title tune from about `seconds` in, to the sample.
fn is_title_from(seconds: f64, heard: &[Frame]) -> bool {
    let whole = title().listen(seconds + 1.0);
    let near = &whole[((seconds - 0.02) * f64::from(RATE)) as usize..][..heard.len() + 1_000];
    peak(heard) > 0.05 && near.windows(heard.len()).any(|part| part == heard)
}

#[test]
fn every_effect_is_audible_has_headroom_and_ends() {
    for effect in Effect::ALL {
        let mut rig = Rig::new();
        rig.sound.play(effect);
        let level = peak(&rig.listen(4.25));
        assert!((0.08..0.6).contains(&level), "{effect:?} peaks at {level}");
        assert!(rig.mixer.is_idle(), "{effect:?}");
    }
}

#[test]
fn the_tunes_have_headroom_and_no_gaps() {
    for tune in Tune::ALL {
        let mut rig = Rig::new();
        rig.sound.set_music(Some(tune));
        let heard = rig.listen(tune.song().seconds() + 1.0);
        assert!((0.2..0.6).contains(&peak(&heard)), "{tune:?} peaks at {}", peak(&heard));
        assert!(heard.chunks(RATE as usize / 4).all(|quarter| peak(quarter) > 0.0), "{tune:?}");
    }
}

#[test]
fn everything_at_once_never_clips() {
    let cluster: Vec<u8> = (0..127).flat_map(|key| [0, 0x90, key, 127]).collect();
    let mut rig = Rig::playing(&midi(0, &[&[&[0, 0xb0, 7, 127], &cluster[..]].concat()]));
    for effect in
        [Effect::Energizer, Effect::GhostEaten(1), Effect::Fruit, Effect::ExtraLife].repeat(50)
    {
        rig.sound.play(effect);
    }
    assert!((peak(&rig.listen(1.0)) - CEILING).abs() < 1e-6);
}

#[test]
fn a_pause_is_silent_and_the_music_resumes_in_place() {
    let mut rig = title();
    rig.listen(2.0);
    rig.sound.set_paused(true);
    rig.listen(0.02);
    assert_eq!(peak(&rig.listen(3.0)), 0.0);
    assert!(rig.mixer.is_idle());

    rig.sound.play(Effect::MenuMove);
    assert!(peak(&rig.listen(0.5)) > 0.05);

    rig.sound.set_paused(false);
    rig.listen(0.02);
    assert!(is_title_from(2.02, &rig.listen(0.3)));
}

#[test]
fn the_music_waits_for_a_fanfare() {
    let mut rig = title();
    rig.listen(1.0);
    rig.sound.play(Effect::Start);
    rig.listen(2.0);
    rig.sound.hush();
    rig.listen(0.02);
    assert!(is_title_from(1.02, &rig.listen(0.3)));
}

#[test]
fn an_effect_hushed_in_a_pause_does_not_come_back() {
    let mut rig = Rig::new();
    rig.sound.play(Effect::Death);
    rig.listen(0.2);
    rig.sound.set_paused(true);
    rig.listen(0.1);
    rig.sound.hush();
    rig.sound.set_paused(false);
    assert_eq!(peak(&rig.listen(0.5)), 0.0);
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let heard = |music, effects, tune, effect: Option<Effect>| {
        let mut rig = Rig::new();
        rig.sound.set_volumes(music, effects);
        rig.sound.set_music(tune);
        effect.into_iter().for_each(|effect| rig.sound.play(effect));
        rig.listen(0.5)
    };
    let (tune, fruit) = (Some(Tune::Game), Some(Effect::Fruit));
    assert_eq!(heard(1.0, 0.0, tune, fruit), heard(1.0, 1.0, tune, None));
    assert_eq!(heard(0.0, 1.0, tune, fruit), heard(1.0, 1.0, None, fruit));
    assert_eq!(peak(&heard(f32::NAN, -1.0, tune, fruit)), 0.0);
    let ratio =
        peak(&heard(0.5, 1.0, tune, None)[800..]) / peak(&heard(1.0, 1.0, tune, None)[800..]);
    assert!((ratio - 0.25).abs() < 0.001, "{ratio}");
}

#[test]
fn setting_what_is_already_set_sends_nothing() {
    let mut rig = title();
    rig.listen(0.1);
    rig.sound.set_music(Some(Tune::Title));
    rig.sound.set_paused(false);
    rig.sound.set_volumes(1.0, 1.0);
    rig.sound.set_overrides(Default::default());
    assert_eq!(rig.commands.try_iter().count(), 0);
}
