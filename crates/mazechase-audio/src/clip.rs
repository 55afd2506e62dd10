//! A recorded sound, read from a WAV file.

use serde::{Deserialize, Serialize};

use crate::{Frame, SoundError, wav};

/// The longest recorded effect, in seconds.
pub const MAX_CLIP_SECONDS: u32 = 10;
/// The highest sample rate of a recorded effect.
pub const MAX_CLIP_RATE: u32 = 192_000;
const FULL_SCALE: f32 = 32_768.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clip {
    rate: u32,
    frames: Vec<[i16; 2]>,
}

impl Clip {
    pub fn read(bytes: &[u8]) -> Result<Self, SoundError> {
        wav::decode(bytes).map(|(rate, frames)| Self { rate, frames })
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    /// The sound `t` seconds in, which is silence past the end.
    pub fn at(&self, t: f64) -> Frame {
        let place = t * f64::from(self.rate);
        let (index, between) = (place as usize, place.fract() as f32);
        let frame = |index| {
            self.frames.get(index).map_or([0.0; 2], |frame: &[i16; 2]| frame.map(f32::from))
        };
        let (this, next) = (frame(index), frame(index + 1));
        [0, 1].map(|side| (this[side] + (next[side] - this[side]) * between) / FULL_SCALE)
    }
}
