//! Reading a tune, and mixing it alone and under a pile of effects.

use std::sync::Arc;

use anyhow::Result;
use mazechase_audio::{Command, Drone, Effect, Mixer, Tune};

use super::Bench;

const RATE: u32 = 48_000;

pub fn cases(bench: &mut Bench) -> Result<()> {
    bench.time("sound/read", "title tune", "tune", || Tune::Title.song())?;
    let pile =
        [Effect::Chomp, Effect::Energizer, Effect::GhostEaten(1), Effect::Fruit, Effect::ExtraLife];
    let cases: [(_, _, &[_]); 3] =
        [("tune, 1 s", 1, &[]), ("tune, 10 s", 10, &[]), ("tune and effects, 10 s", 10, &pile)];
    let (song, mut half_second) = (Arc::new(Tune::Game.song()), vec![[0.0; 2]; RATE as usize / 2]);
    for (size, seconds, effects) in cases {
        bench.count("sound/mix", size, "second", || {
            let mut mixer = Mixer::default();
            mixer.obey(Command::Music(Some(Arc::clone(&song))));
            mixer.obey(Command::Drone(effects.first().map(|_| Drone::Blue)));
            for _ in 0..2 * seconds {
                effects.iter().for_each(|&effect| mixer.obey(Command::Play(effect)));
                mixer.render(&mut half_second, RATE);
            }
            seconds
        })?;
    }
    Ok(())
}
