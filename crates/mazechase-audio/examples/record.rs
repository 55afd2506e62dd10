//! Writes each built-in tune, effect and drone to a WAV file in the folder given.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hound::{SampleFormat, WavSpec, WavWriter};
use mazechase_audio::{Command, Drone, Effect, Mixer, Tune};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: record FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    for tune in Tune::ALL {
        let song = Arc::new(tune.song());
        record(&folder.join(tune.name()), song.seconds(), Command::Music(Some(song)))?;
    }
    for effect in Effect::ALL.into_iter().filter(|&effect| effect != Effect::ChompBack) {
        record(&folder.join(effect.name()), 5.0, Command::Play(effect))?;
    }
    for drone in Drone::KINDS {
        record(&folder.join(drone.name()), 2.5, Command::Drone(Some(drone)))?;
    }
    Ok(())
}

/// Stops early once the sound is over.
fn record(stem: &Path, seconds: f64, command: Command) -> hound::Result<()> {
    let sample_format = SampleFormat::Int;
    let spec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut wav = WavWriter::create(stem.with_extension("wav"), spec)?;
    let (mut mixer, mut chunk) = (Mixer::default(), [[0.0; 2]; 256]);
    mixer.obey(command);
    while !mixer.is_idle() && f64::from(wav.duration()) < seconds * f64::from(RATE) {
        mixer.render(&mut chunk, RATE);
        for sample in chunk.as_flattened() {
            wav.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
    }
    wav.finalize()
}
