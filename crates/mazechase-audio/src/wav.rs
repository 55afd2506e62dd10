//! Decodes a WAV file.

use std::io::Cursor;

use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::formats::WavReader;

use crate::SoundError;
use crate::clip::{MAX_CLIP_RATE, MAX_CLIP_SECONDS};

const CUT_SHORT: &str = "it is cut short";

/// The sample rate, and the frames of the first two channels.
pub fn decode(bytes: &[u8]) -> Result<(u32, Vec<[i16; 2]>), SoundError> {
    // Many programs get the length of the whole file wrong, so the reader is told it is unknown.
    let mut bytes = bytes.to_vec();
    bytes.iter_mut().take(8).skip(4).for_each(|byte| *byte = 0xff);
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = WavReader::try_new(stream, Default::default()).map_err(not_wav)?;
    let track = &reader.tracks()[0];
    let format = track.codec_params.as_ref().and_then(CodecParameters::audio);
    let format = format.expect("a WAV file's one track is audio");
    let rate = format.sample_rate.unwrap_or_default();
    if !(1..=MAX_CLIP_RATE).contains(&rate) {
        return Err(SoundError::ClipRate(rate));
    }
    let most_frames = u64::from(MAX_CLIP_SECONDS * rate);
    // A program that writes to a pipe cannot know the length, and gives a vast one or none.
    let promised = track.num_frames.filter(|&frames| frames <= most_frames);
    let codecs = symphonia::default::get_codecs();
    let mut decoder = codecs.make_audio_decoder(format, &Default::default()).map_err(not_wav)?;

    let (mut frames, mut samples) = (Vec::new(), Vec::new());
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) | Err(Error::IoError(_)) => break,
            Err(error) => return Err(not_wav(error)),
        };
        let audio = decoder.decode(&packet).map_err(not_wav)?;
        audio.copy_to_vec_interleaved::<i16>(&mut samples);
        let stereo = |frame: &[i16]| [frame[0], *frame.get(1).unwrap_or(&frame[0])];
        frames.extend(samples.chunks_exact(audio.spec().channels().count()).map(stereo));
        if frames.len() as u64 > most_frames {
            return Err(SoundError::ClipTooLong);
        }
    }
    if promised.is_some_and(|promised| (frames.len() as u64) < promised) {
        Err(SoundError::Wav(CUT_SHORT.to_owned()))
    } else if frames.is_empty() {
        Err(SoundError::Wav("it has no samples".to_owned()))
    } else {
        Ok((rate, frames))
    }
}

fn not_wav(error: Error) -> SoundError {
    SoundError::Wav(match error {
        Error::IoError(_) => CUT_SHORT.to_owned(),
        error => format!("{error}; save it as 16-bit PCM"),
    })
}
