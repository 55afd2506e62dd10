//! The one sound source that effects, notes and drums all play through.

use std::f32::consts::TAU;

/// A left and a right sample, each from -1 to 1.
pub type Frame = [f32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    /// High for this share of each cycle.
    Pulse(f32),
    /// Noise below the cutoff.
    Rumble,
    /// Noise above the cutoff.
    Hiss,
}

pub(crate) const SQUARE: Wave = Wave::Pulse(0.5);

/// Two tones sound at once: the lead, and what backs it.
pub(crate) type Chord = [Tone; 2];

/// What an oscillator is asked for at one moment. The default is silence.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tone {
    pub wave: Wave,
    /// A MIDI key, with fractions: 60 is middle C.
    pub key: f32,
    pub level: f32,
    /// Where the filter takes the edge off, in hertz.
    pub cutoff: f32,
}

impl Tone {
    pub fn new(wave: Wave, key: f32, level: f32) -> Self {
        Self { wave, key, level, cutoff: 4_000.0 }
    }

    pub fn cutoff(self, cutoff: f32) -> Self {
        Self { cutoff, ..self }
    }
}

pub(crate) fn hertz(key: f32) -> f32 {
    440.0 * ((key - 69.0) / 12.0).exp2()
}

/// The quickest that a level may move through its whole range, in seconds. Faster would click.
const SLEW: f32 = 0.004;

#[derive(Clone, Debug, Default)]
pub(crate) struct Oscillator {
    /// The last audible tone, which a fade into silence goes on playing.
    tone: Tone,
    level: f32,
    phase: f32,
    filter: [f32; 2],
    noise: u32,
}

impl Oscillator {
    pub fn is_silent(&self) -> bool {
        self.level == 0.0
    }

    /// Adds `tone` to a short block. `pan` is the gain on each side.
    pub fn add_to(&mut self, block: &mut [Frame], rate: f32, tone: Tone, pan: Frame) {
        if tone.level > 0.0 {
            self.tone = tone;
        } else if self.is_silent() {
            return;
        }
        let frames = block.len() as f32;
        let reach = frames / (SLEW * rate);
        let end_level = tone.level.max(0.0).clamp(self.level - reach, self.level + reach);
        let level_step = (end_level - self.level) / frames;
        let step = (hertz(self.tone.key) / rate).min(0.45);
        let smoothing = 1.0 - (-TAU * self.tone.cutoff / rate).exp();
        for [left, right] in block {
            let raw = self.next(step);
            self.filter[0] += smoothing * (raw - self.filter[0]);
            self.filter[1] += smoothing * (self.filter[0] - self.filter[1]);
            let filtered = match self.tone.wave {
                Wave::Hiss => raw - self.filter[1],
                _ => self.filter[1],
            };
            self.level += level_step;
            *left += filtered * self.level * pan[0];
            *right += filtered * self.level * pan[1];
        }
        self.level = end_level;
    }

    fn next(&mut self, step: f32) -> f32 {
        self.phase = wrap(self.phase + step);
        let phase = self.phase;
        match self.tone.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase, step),
            Wave::Pulse(duty) => saw(phase, step) - saw(wrap(phase + duty), step),
            Wave::Rumble | Wave::Hiss => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                self.noise.cast_signed() as f32 / i32::MAX as f32
            }
        }
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A ramp whose jump is rounded off (PolyBLEP), so that high notes do not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
