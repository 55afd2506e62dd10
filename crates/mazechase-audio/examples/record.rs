//! Writes each built-in tune, effect and drone to a WAV file in the folder given, and a bot's whole
//! game of Rush.

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use hound::{SampleFormat, WavSpec, WavWriter};
use mazechase_audio::{Command, Drone, Effect, Mixer, Position, Sound, Tune};
use mazechase_core::Phase;
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

const RATE: u32 = 48_000;
/// Enough for any effect.
const EFFECT_SECONDS: f64 = 5.0;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: record FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    for tune in Tune::ALL {
        let song = Arc::new(tune.song());
        let all_layers = Command::Follow(Position { seconds: 0.0, level: u8::MAX });
        let (seconds, commands) = (song.seconds(), [Command::Music(Some(song)), all_layers]);
        Tape::new(&folder.join(tune.name()))?.finish(commands, seconds)?;
    }
    for effect in Effect::ALL.into_iter().filter(|&effect| effect != Effect::ChompBack) {
        Tape::new(&folder.join(effect.name()))?.finish([Command::Play(effect)], EFFECT_SECONDS)?;
    }
    for drone in Drone::KINDS {
        Tape::new(&folder.join(drone.name()))?.finish([Command::Drone(Some(drone))], 2.5)?;
    }
    record_game(Tape::new(&folder.join("whole_game"))?)
}

fn record_game(mut tape: Tape) -> Result<(), Box<dyn Error>> {
    let mut session = Session::new(Course::of_mode(), Recipe::rush(5))?;
    let mut bots = BotSeats::spawn(&[Bots::builtin().get("careful")?.clone()], session.game());
    let tick = 1000.0 / f64::from(session.game().rules().ticks_per_1000_seconds());
    let (sender, commands) = mpsc::channel();
    let mut sound = Sound::new(move |command| _ = sender.send(command));
    sound.set_music(Some(Tune::of(session.game())));
    while session.game().phase() != Phase::Over {
        session.tick_with(&mut bots);
        sound.follow(session.game());
        sound.keep_time(session.game(), 0.0);
        tape.record(commands.try_iter(), tick)?;
    }
    sound.set_music(None);
    Ok(tape.finish(commands.try_iter(), EFFECT_SECONDS)?)
}

/// A mixer that plays into a file.
struct Tape {
    mixer: Mixer,
    wav: WavWriter<BufWriter<File>>,
    seconds: f64,
}

impl Tape {
    fn new(stem: &Path) -> hound::Result<Self> {
        let sample_format = SampleFormat::Int;
        let spec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let wav = WavWriter::create(stem.with_extension("wav"), spec)?;
        Ok(Self { mixer: Mixer::default(), wav, seconds: 0.0 })
    }

    /// Stops early once the sound is over.
    fn record(
        &mut self,
        commands: impl IntoIterator<Item = Command>,
        seconds: f64,
    ) -> hound::Result<()> {
        commands.into_iter().for_each(|command| self.mixer.obey(command));
        self.seconds += seconds;
        let mut chunk = [[0.0; 2]; 256];
        while !self.mixer.is_idle()
            && f64::from(self.wav.duration()) < self.seconds * f64::from(RATE)
        {
            self.mixer.render(&mut chunk, RATE);
            for sample in chunk.as_flattened() {
                self.wav.write_sample((sample * f32::from(i16::MAX)) as i16)?;
            }
        }
        Ok(())
    }

    fn finish(
        mut self,
        commands: impl IntoIterator<Item = Command>,
        seconds: f64,
    ) -> hound::Result<()> {
        self.record(commands, seconds)?;
        self.wav.finalize()
    }
}
