//! A sound wired straight to a mixer, ways to measure it, and small files to feed it.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::sync::mpsc::{self, Receiver};

use hound::{SampleFormat, WavSpec, WavWriter};
use mazechase_audio::{Command, Frame, Mixer, Overrides, Sound, Tune};
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

pub const RATE: u32 = 16_000;
/// In seconds.
pub const TICK: f64 = 1.0 / 60.606;

pub struct Rig {
    pub sound: Sound,
    pub commands: Receiver<Command>,
    pub mixer: Mixer,
}

impl Rig {
    pub fn new() -> Self {
        let (sender, commands) = mpsc::channel();
        let sound = Sound::new(move |command| sender.send(command).unwrap());
        Self { sound, commands, mixer: Mixer::default() }
    }

    pub fn with(name: &str, file: &[u8]) -> Self {
        let (mut rig, mut overrides) = (Self::new(), Overrides::default());
        overrides.add(name, file).unwrap();
        rig.sound.set_overrides(overrides);
        rig
    }

    pub fn playing(midi: &[u8]) -> Self {
        let mut rig = Self::with("game", midi);
        rig.sound.set_music(Some(Tune::Game));
        rig
    }

    pub fn listen(&mut self, seconds: f64) -> Vec<Frame> {
        self.commands.try_iter().for_each(|command| self.mixer.obey(command));
        let mut frames = vec![[0.0; 2]; (seconds * f64::from(RATE)).round() as usize];
        self.mixer.render(&mut frames, RATE);
        frames
    }
}

/// A bot's whole game, wound back to its start.
pub fn recording(course: Course, recipe: Recipe, bot: &str) -> Session {
    let mut session = Session::new(course, recipe).unwrap();
    let mut bots = BotSeats::spawn(&[Bots::builtin().get(bot).unwrap().clone()], session.game());
    while !session.game().is_over() {
        session.tick_with(&mut bots);
    }
    session.seek(0);
    session
}

pub fn rush(minutes: u32, bot: &str) -> Session {
    recording(Course::of_mode(), Recipe { seed: 1, ..Recipe::rush(minutes) }, bot)
}

/// How much of a MIDI key there is in the left channel.
pub fn level_of(key: i32, frames: &[Frame]) -> f32 {
    let turn = TAU * 440.0 * ((key - 69) as f32 / 12.0).exp2() / RATE as f32;
    let (mut sine, mut cosine) = (0.0, 0.0);
    for (at, [left, _]) in frames.iter().enumerate() {
        sine += left * (turn * at as f32).sin();
        cosine += left * (turn * at as f32).cos();
    }
    2.0 * f32::hypot(sine, cosine) / frames.len() as f32
}

/// The root mean square of the left channel.
pub fn loudness(frames: &[Frame]) -> f32 {
    (frames.iter().map(|[left, _]| left * left).sum::<f32>() / frames.len() as f32).sqrt()
}

pub fn peak(frames: &[Frame]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The nearest MIDI key, by counting the times that the wave rises through zero.
pub fn key_of(frames: &[Frame]) -> i32 {
    let rises = frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
    let hertz = rises as f32 * RATE as f32 / frames.len() as f32;
    (69.0 + 12.0 * (hertz / 440.0).log2()).round() as i32
}

/// A MIDI file of 100 ticks to the beat, from each track's events with their delays.
pub fn midi(format: u8, tracks: &[&[u8]]) -> Vec<u8> {
    let mut file = [b"MThd\0\0\0\x06", &[0, format, 0, tracks.len() as u8, 0, 100][..]].concat();
    for track in tracks {
        let length = (track.len() as u32 + 4).to_be_bytes();
        file.extend([b"MTrk", &length, *track, &[0, 0xff, 0x2f, 0]].concat());
    }
    file
}

/// A WAV file of the note A, at half of full scale.
pub fn wav(channels: u16, sample_rate: u32, bits: u16, float: bool, seconds: f32) -> Vec<u8> {
    let sample_format = if float { SampleFormat::Float } else { SampleFormat::Int };
    let spec = WavSpec { channels, sample_rate, bits_per_sample: bits, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for at in 0..(seconds * sample_rate as f32) as u32 * u32::from(channels) {
        let t = (at / u32::from(channels)) as f32 / sample_rate as f32;
        let sample = 0.5 * (TAU * 440.0 * t).sin();
        if float {
            writer.write_sample(sample).unwrap();
        } else {
            writer.write_sample((sample * 2_f32.powi(i32::from(bits) - 1)) as i32).unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}
