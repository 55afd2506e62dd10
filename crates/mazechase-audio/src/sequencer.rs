//! Plays a song round and round on the synthesiser.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use crate::instrument::{Instrument, drum};
use crate::oscillator::{Frame, Oscillator, Tone};
use crate::song::{Action, Cue, Song};

/// The most notes that sound at once. One more takes the place of the oldest.
const MAX_NOTES: usize = 32;
const DRUM_CHANNEL: u8 = 9;
const BEND_SEMITONES: f32 = 2.0;
/// Leaves room for a handful of loud notes under the effects.
const NOTE_GAIN: f32 = 0.42;

const VOLUME: u8 = 7;
const PAN: u8 = 10;
const EXPRESSION: u8 = 11;
const PEDAL: u8 = 64;
const ALL_SOUND_OFF: u8 = 120;
const ALL_NOTES_OFF: u8 = 123;

#[derive(Clone, Copy)]
struct Channel {
    program: u8,
    volume: f32,
    expression: f32,
    pan: f32,
    bend: f32,
    pedal: bool,
}

impl Channel {
    const RESET: Self =
        Self { program: 0, volume: 0.79, expression: 1.0, pan: 0.5, bend: 0.0, pedal: false };
}

struct Note {
    channel: u8,
    key: u8,
    velocity: f32,
    instrument: Instrument,
    age: f32,
    held: bool,
    /// Falls from 1 to 0 once neither key nor pedal holds the note.
    ring: f32,
    oscillators: [Oscillator; 2],
}

pub(crate) struct Sequencer {
    song: Arc<Song>,
    position: f64,
    next_cue: usize,
    channels: [Channel; 16],
    /// Oldest first.
    notes: Vec<Note>,
}

impl Sequencer {
    pub fn new(song: Arc<Song>) -> Self {
        let notes = Vec::with_capacity(MAX_NOTES);
        Self { song, position: 0.0, next_cue: 0, channels: [Channel::RESET; 16], notes }
    }

    pub fn add_to(&mut self, block: &mut [Frame], rate: f32) {
        while let Some(&cue) = self.song.cues.get(self.next_cue)
            && cue.at <= self.position
        {
            self.take(cue);
            self.next_cue += 1;
        }
        if self.position >= self.song.seconds() {
            self.position -= self.song.seconds();
            self.next_cue = 0;
            for channel in &mut self.channels {
                channel.pedal = false;
            }
            self.lift(|_| true);
        }
        self.position += block.len() as f64 / f64::from(rate);
        let channels = &self.channels;
        self.notes.retain_mut(|note| note.add_to(block, rate, channels[usize::from(note.channel)]));
    }

    fn take(&mut self, Cue { channel: index, action, .. }: Cue) {
        let channel = &mut self.channels[usize::from(index)];
        match action {
            Action::Press { key, velocity } => {
                if self.notes.len() == MAX_NOTES {
                    self.notes.remove(self.notes.iter().position(|note| !note.held).unwrap_or(0));
                }
                self.notes.push(Note {
                    channel: index,
                    key,
                    velocity: unit(velocity),
                    instrument: Instrument::for_program(channel.program),
                    age: 0.0,
                    held: true,
                    ring: 1.0,
                    oscillators: Default::default(),
                });
            }
            Action::Lift { key } => self.lift(|note| note.channel == index && note.key == key),
            Action::Program(program) => channel.program = program,
            Action::Bend(bend) => channel.bend = BEND_SEMITONES * bend,
            Action::Control { number, value } => match number {
                VOLUME => channel.volume = unit(value),
                EXPRESSION => channel.expression = unit(value),
                PAN => channel.pan = unit(value),
                PEDAL => channel.pedal = value >= 64,
                ALL_SOUND_OFF | ALL_NOTES_OFF => self.lift(|note| note.channel == index),
                _ => {}
            },
        }
    }

    fn lift(&mut self, which: impl Fn(&Note) -> bool) {
        for note in self.notes.iter_mut().filter(|note| which(note)) {
            note.held = false;
        }
    }
}

impl Note {
    /// Returns whether the note still sounds.
    fn add_to(&mut self, block: &mut [Frame], rate: f32, channel: Channel) -> bool {
        let seconds = block.len() as f32 / rate;
        self.age += seconds;
        let chord = if self.channel == DRUM_CHANNEL {
            drum(self.key, self.age)
        } else {
            if self.ring < 1.0 || !(self.held || channel.pedal) {
                self.ring -= seconds / self.instrument.release;
            }
            let key = f32::from(self.key) + channel.bend;
            (self.ring > 0.0).then(|| self.instrument.at(key, self.age))
        };
        // General MIDI's controls are square-law.
        let loudness = self.velocity * channel.volume * channel.expression * self.ring;
        let gain = NOTE_GAIN * loudness * loudness;
        let (right, left) = (channel.pan * FRAC_PI_2).sin_cos();
        for (oscillator, tone) in self.oscillators.iter_mut().zip(chord.unwrap_or_default()) {
            let tone = Tone { level: tone.level * gain, ..tone };
            oscillator.add_to(block, rate, tone, [left, right]);
        }
        chord.is_some() || !self.oscillators.iter().all(Oscillator::is_silent)
    }
}

fn unit(value: u8) -> f32 {
    f32::from(value) / 127.0
}
