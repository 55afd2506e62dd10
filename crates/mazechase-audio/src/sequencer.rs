//! Plays a song round and round on the synthesiser.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use crate::Position;
use crate::instrument::{Instrument, drum};
use crate::oscillator::{Frame, Oscillator, Tone};
use crate::playhead::Playhead;
use crate::song::{Action, Cue, Song};

/// The most notes that sound at once. One more takes the place of the oldest.
const MAX_NOTES: usize = 32;
const DRUM_CHANNEL: u8 = 9;
const BEND_SEMITONES: f32 = 2.0;
/// Leaves room for a handful of loud notes under the effects.
const NOTE_GAIN: f32 = 0.42;
/// Layers fade in and out one after another, at this rate.
const LAYERS_PER_SECOND: f32 = 3.0;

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
    layer: u8,
    instrument: Instrument,
    age: f32,
    held: bool,
    /// Falls from 1 to 0 once neither key nor pedal holds the note.
    ring: f32,
    oscillators: [Oscillator; 2],
}

pub(crate) struct Sequencer {
    song: Arc<Song>,
    playhead: Playhead,
    /// The playhead's time when the song last began.
    began: f64,
    next_cue: usize,
    /// The highest layer that should be heard.
    level: u8,
    /// It moves towards `level`, and the layer that it is passing is partly heard.
    faded_level: f32,
    channels: [Channel; 16],
    /// Oldest first.
    notes: Vec<Note>,
}

impl Sequencer {
    pub fn new(song: Arc<Song>) -> Self {
        Self {
            song,
            playhead: Playhead::START,
            began: 0.0,
            next_cue: 0,
            level: 0,
            faded_level: 0.0,
            channels: [Channel::RESET; 16],
            notes: Vec::with_capacity(MAX_NOTES),
        }
    }

    /// Keeps to a game's time, and to the layers that it calls for.
    pub fn follow(&mut self, Position { seconds, level }: Position) {
        self.level = level.min(self.song.top_layer);
        if self.playhead.follow(seconds) {
            self.faded_level = f32::from(self.level);
            self.seek();
        }
    }

    pub fn let_go(&mut self) {
        self.playhead.let_go();
    }

    pub fn add_to(&mut self, block: &mut [Frame], rate: f32) {
        let position = self.playhead.seconds() - self.began;
        while let Some(&cue) = self.song.cues.get(self.next_cue)
            && cue.at <= position
        {
            self.take(cue);
            self.next_cue += 1;
        }
        if position >= self.song.seconds() {
            self.began += self.song.seconds();
            self.next_cue = 0;
            for channel in &mut self.channels {
                channel.pedal = false;
            }
            self.lift(|_| true);
        }
        let elapsed = block.len() as f64 / f64::from(rate);
        self.playhead.advance(elapsed);
        let step = LAYERS_PER_SECOND * elapsed as f32;
        self.faded_level += (f32::from(self.level) - self.faded_level).clamp(-step, step);
        self.notes.retain_mut(|note| {
            let fade = (self.faded_level + 1.0 - f32::from(note.layer)).clamp(0.0, 1.0);
            note.add_to(block, rate, self.channels[usize::from(note.channel)], fade)
        });
    }

    /// Moves to the playhead. The notes that sound ring out, and those passed over are not struck.
    fn seek(&mut self) {
        let song = Arc::clone(&self.song);
        let position = self.playhead.seconds() % song.seconds();
        self.began = self.playhead.seconds() - position;
        self.next_cue = song.cues.partition_point(|cue| cue.at < position);
        self.lift(|_| true);
        self.channels = [Channel::RESET; 16];
        for &cue in &song.cues[..self.next_cue] {
            if !matches!(cue.action, Action::Press { .. } | Action::Lift { .. }) {
                self.take(cue);
            }
        }
    }

    fn take(&mut self, Cue { channel: index, action, .. }: Cue) {
        let channel = &mut self.channels[usize::from(index)];
        match action {
            Action::Press { key, velocity, layer } => {
                if self.notes.len() == MAX_NOTES {
                    self.notes.remove(self.notes.iter().position(|note| !note.held).unwrap_or(0));
                }
                self.notes.push(Note {
                    channel: index,
                    key,
                    velocity: unit(velocity),
                    layer,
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
    fn add_to(&mut self, block: &mut [Frame], rate: f32, channel: Channel, fade: f32) -> bool {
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
        let gain = NOTE_GAIN * loudness * loudness * fade;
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
