//! One effect or drone while it sounds, synthesised or recorded.

use std::sync::Arc;

use crate::clip::Clip;
use crate::oscillator::{Frame, Oscillator};
use crate::{Clips, Drone, Effect};

/// Recordings tend to be made at full scale, which is far above the synthesised effects.
const CLIP_GAIN: f32 = 0.5;
/// How long a recording takes to fade when it is cut off, in seconds.
const CLIP_FADE: f32 = 0.005;
/// In semitones. A recording that is sped up any more is only a squeak.
const MOST_CLIP_RISE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Effect(Effect),
    Drone(Drone),
}

pub(crate) struct Voice {
    pub source: Source,
    /// Set to make it fade out.
    pub stopped: bool,
    /// Seconds into the effect or the recording, or cycles into the drone.
    position: f64,
    oscillators: [Oscillator; 2],
    clip: Option<Arc<Clip>>,
    clip_level: f32,
}

impl Voice {
    pub fn new(source: Source, clips: &Clips) -> Self {
        let clip = clips.get(match source {
            Source::Effect(effect) => effect.name(),
            Source::Drone(drone) => drone.name(),
        });
        let oscillators = Default::default();
        Self { source, stopped: false, position: 0.0, oscillators, clip, clip_level: 1.0 }
    }

    pub fn has_sounded(&self) -> bool {
        self.position > 0.0
    }

    /// Returns whether the voice still sounds.
    pub fn add_to(&mut self, block: &mut [Frame], rate: f32) -> bool {
        match self.clip.clone() {
            Some(clip) => self.add_recording(&clip, block, rate),
            None => self.add_synthesis(block, rate),
        }
    }

    fn add_synthesis(&mut self, block: &mut [Frame], rate: f32) -> bool {
        let seconds = block.len() as f64 / f64::from(rate);
        let chord = match self.source {
            _ if self.stopped => None,
            Source::Effect(effect) => {
                self.position += seconds;
                effect.at(self.position as f32)
            }
            Source::Drone(drone) => {
                self.position += seconds / f64::from(drone.period());
                Some(drone.at(self.position.fract() as f32))
            }
        };
        for (oscillator, tone) in self.oscillators.iter_mut().zip(chord.unwrap_or_default()) {
            oscillator.add_to(block, rate, tone, [1.0; 2]);
        }
        chord.is_some() || !self.oscillators.iter().all(Oscillator::is_silent)
    }

    fn add_recording(&mut self, clip: &Clip, block: &mut [Frame], rate: f32) -> bool {
        let (rise, loop_length) = match self.source {
            Source::Effect(effect) => (effect.rise().min(MOST_CLIP_RISE), f64::INFINITY),
            Source::Drone(drone) => (drone.rise(), clip.seconds()),
        };
        let speed = (rise / 12.0).exp2();
        for [left, right] in block {
            if self.stopped {
                self.clip_level = (self.clip_level - 1.0 / (CLIP_FADE * rate)).max(0.0);
            }
            let frame = clip.at(self.position);
            *left += frame[0] * CLIP_GAIN * self.clip_level;
            *right += frame[1] * CLIP_GAIN * self.clip_level;
            self.position = (self.position + f64::from(speed / rate)) % loop_length;
        }
        self.clip_level > 0.0 && self.position < clip.seconds()
    }
}
