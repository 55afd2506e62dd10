//! A recorded sound, read from a WAV file.

use hound::{SampleFormat, WavReader};
use serde::{Deserialize, Serialize};

use crate::{Frame, SoundError};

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
        let reader = WavReader::new(bytes).map_err(not_wav)?;
        let spec = reader.spec();
        if !(1..=MAX_CLIP_RATE).contains(&spec.sample_rate) {
            return Err(SoundError::ClipRate(spec.sample_rate));
        }
        if reader.duration() > MAX_CLIP_SECONDS * spec.sample_rate {
            return Err(SoundError::ClipTooLong);
        }
        let samples: Result<Vec<i16>, _> = match spec.sample_format {
            SampleFormat::Float => {
                reader.into_samples::<f32>().map(|s| Ok((s? * FULL_SCALE) as i16)).collect()
            }
            SampleFormat::Int => {
                let to_16_bits = |s: i32| ((i64::from(s) << 16) >> spec.bits_per_sample) as i16;
                reader.into_samples().map(|sample| sample.map(to_16_bits)).collect()
            }
        };
        let frames: Vec<_> = (samples.map_err(not_wav)?.chunks_exact(spec.channels.into()))
            .map(|frame| [frame[0], *frame.get(1).unwrap_or(&frame[0])])
            .collect();
        if frames.is_empty() {
            return Err(SoundError::Wav("it has no samples".to_owned()));
        }
        Ok(Self { rate: spec.sample_rate, frames })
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

fn not_wav(error: hound::Error) -> SoundError {
    SoundError::Wav(match error {
        hound::Error::IoError(_) => "it is cut short".to_owned(),
        hound::Error::FormatError(reason) => reason.to_owned(),
        _ => "its encoding is not supported; save it as 16-bit PCM".to_owned(),
    })
}
