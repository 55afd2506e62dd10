//! Each ghost of a chain sounds a step higher.

use mazechase_audio::{Command, Drone, Effect, Frame, Position, Tune};

use crate::rig::{Rig, key_of, level_of, peak, wav};

/// Forty ghosts at fifteen a second, and what is heard of each.
fn chain(rig: &mut Rig) -> Vec<Vec<Frame>> {
    Vec::from_iter((1..=40).map(|place| {
        rig.sound.play(Effect::GhostEaten(place));
        rig.listen(1.0 / 15.0)
    }))
}

fn strongest_key(frames: &[Frame]) -> i32 {
    let settled = &frames[frames.len() / 3..];
    (45..110).max_by(|&a, &b| level_of(a, settled).total_cmp(&level_of(b, settled))).unwrap()
}

#[test]
fn a_chain_climbs_the_scale_of_a_minor_and_never_grows_shrill() {
    let keys = Vec::from_iter(chain(&mut Rig::new()).iter().map(|heard| strongest_key(heard)));
    let scale = [57, 59, 60, 62, 64, 65, 67];
    for (step, &key) in keys.iter().enumerate() {
        let climbed = scale[step % 7] + 12 * (step / 7) as i32;
        // Past the top, only the octave may differ.
        assert_eq!(
            if step < 21 { key } else { key % 12 },
            if step < 21 { climbed } else { climbed % 12 },
            "{keys:?}"
        );
    }
    assert!(keys[21..].iter().all(|key| (79..=93).contains(key)), "{keys:?}");
}

#[test]
fn every_ghost_of_a_long_chain_is_heard_and_none_piles_on_the_last() {
    for heard in chain(&mut Rig::new()) {
        assert!((0.1..0.45).contains(&peak(&heard)), "{}", peak(&heard));
    }
}

#[test]
fn a_chain_over_all_the_music_stays_clear_of_the_limiter() {
    let mut rig = Rig::new();
    rig.sound.set_music(Some(Tune::Rush));
    rig.listen(0.0);
    rig.mixer.obey(Command::Follow(Position { seconds: 90.0, level: 17 }));
    rig.mixer.obey(Command::Drone(Some(Drone::Shimmer)));
    let level = peak(&chain(&mut rig).concat());
    assert!(level < 0.85, "{level}");
}

#[test]
fn a_recording_climbs_too_for_two_octaves() {
    let mut rig = Rig::with("ghost_eaten", &wav(1, 16_000, 16, false, 1.0));
    let keys = [1, 2, 3, 8, 15, 40, u32::MAX].map(|place| {
        rig.sound.play(Effect::GhostEaten(place));
        key_of(&rig.listen(0.2))
    });
    assert_eq!(keys, [69, 71, 72, 81, 93, 93, 93]);
}
