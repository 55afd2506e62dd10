//! General MIDI's programs and drums, each mapped to a chip-style patch of the same temper.

use std::f32::consts::TAU;

use crate::oscillator::{Chord, Tone, Wave, hertz};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instrument {
    wave: Wave,
    gain: f32,
    /// Seconds to full level.
    attack: f32,
    /// Seconds for the level to fall most of the way to `sustain`.
    decay: f32,
    sustain: f32,
    /// Seconds to silence once the key is let go.
    pub release: f32,
    /// The filter's cutoff, in harmonics of the note.
    brightness: f32,
    /// In semitones. It sets in on long notes only.
    vibrato: f32,
    /// A second, quieter oscillator: its wave and its interval in semitones.
    partner: (Wave, f32),
}

impl Instrument {
    const KEYS: Self = Self {
        wave: Wave::Pulse(0.35),
        gain: 0.7,
        attack: 0.002,
        decay: 0.5,
        sustain: 0.0,
        release: 0.1,
        brightness: 5.0,
        vibrato: 0.0,
        partner: (Wave::Sine, 0.0),
    };
    const BELL: Self = Self {
        wave: Wave::Sine,
        gain: 1.2,
        decay: 0.35,
        release: 0.3,
        brightness: 12.0,
        partner: (Wave::Sine, 24.0),
        ..Self::KEYS
    };
    const PLUCK: Self =
        Self { wave: Wave::Pulse(0.2), gain: 1.0, decay: 0.25, brightness: 8.0, ..Self::KEYS };
    const BASS: Self = Self {
        wave: Wave::Triangle,
        gain: 1.3,
        decay: 0.15,
        sustain: 0.5,
        release: 0.04,
        brightness: 16.0,
        partner: (Wave::Saw, 0.0),
        ..Self::KEYS
    };
    const LEAD: Self = Self {
        wave: Wave::Pulse(0.5),
        gain: 0.6,
        decay: 0.15,
        sustain: 0.6,
        release: 0.06,
        vibrato: 0.2,
        partner: (Wave::Pulse(0.25), 0.08),
        ..Self::KEYS
    };
    const ORGAN: Self =
        Self { sustain: 1.0, gain: 0.45, vibrato: 0.0, partner: (Wave::Sine, 12.0), ..Self::LEAD };
    const BRASS: Self = Self { wave: Wave::Saw, gain: 1.1, attack: 0.02, ..Self::LEAD };
    const REED: Self = Self { wave: Wave::Pulse(0.3), attack: 0.02, ..Self::LEAD };
    const FLUTE: Self = Self {
        wave: Wave::Triangle,
        gain: 1.0,
        attack: 0.025,
        sustain: 0.8,
        partner: (Wave::Pulse(0.5), -12.0),
        ..Self::LEAD
    };
    const STRINGS: Self = Self {
        wave: Wave::Saw,
        attack: 0.08,
        sustain: 0.9,
        release: 0.25,
        partner: (Wave::Saw, 0.1),
        ..Self::LEAD
    };

    /// Programs come in families of eight.
    pub fn for_program(program: u8) -> Self {
        match program / 8 {
            0 => Self::KEYS,
            1 | 14 => Self::BELL,
            2 => Self::ORGAN,
            3 | 13 | 15 => Self::PLUCK,
            4 => Self::BASS,
            5 | 6 | 11 | 12 => Self::STRINGS,
            7 => Self::BRASS,
            8 => Self::REED,
            9 => Self::FLUTE,
            _ => Self::LEAD,
        }
    }

    /// The sound of `key`, `t` seconds after it was struck.
    pub fn at(&self, key: f32, t: f32) -> Chord {
        let strike = (-t / self.decay).exp();
        let envelope = (t / self.attack).min(1.0) * (self.sustain + (1.0 - self.sustain) * strike);
        let key = key + self.vibrato * (4.0 * t - 0.6).clamp(0.0, 1.0) * (TAU * 5.5 * t).sin();
        let cutoff = (hertz(key) * self.brightness * (0.6 + strike)).min(7_000.0);
        let level = self.gain * envelope;
        let (partner, interval) = self.partner;
        [Tone::new(self.wave, key, level), Tone::new(partner, key + interval, 0.25 * level)]
            .map(|tone| tone.cutoff(cutoff))
    }
}

/// The drum on `key`, `t` seconds after it was struck, or `None` once it has died away.
pub(crate) fn drum(key: u8, t: f32) -> Option<Chord> {
    // The length; the skin's key and level; the rattle's cutoff and level.
    let (length, (pitch, skin), (cutoff, rattle)) = match key {
        35 | 36 => (0.2, (33.0, 2.0), (0.0, 0.0)),
        37 | 75..=77 => (0.05, (79.0, 0.7), (2_000.0, 0.3)),
        38..=40 => (0.18, (52.0, 0.7), (900.0, 0.7)),
        41 | 43 | 45 | 47 | 48 | 50 | 60..=66 => (0.28, (f32::from(key), 1.3), (1_500.0, 0.1)),
        46 => (0.25, (0.0, 0.0), (8_000.0, 0.9)),
        49 | 52 | 55 | 57 => (1.2, (0.0, 0.0), (4_000.0, 0.7)),
        51 | 53 | 59 => (0.5, (98.0, 0.08), (7_000.0, 0.5)),
        56 | 67 | 68 | 80 | 81 => (0.2, (f32::from(key) + 18.0, 0.6), (0.0, 0.0)),
        _ => (0.06, (0.0, 0.0), (8_000.0, 1.0)),
    };
    let fade = (t < length).then(|| (1.0 - t / length).powi(3))?;
    let tightening = 20.0 * (-t * 60.0).exp();
    Some([
        Tone::new(Wave::Sine, pitch + tightening, skin * fade),
        Tone::new(Wave::Hiss, 0.0, rattle * fade).cutoff(cutoff),
    ])
}
