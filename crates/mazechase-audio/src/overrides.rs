//! The music and effects that a skin brings in place of the built-in ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use mazechase_core::UnknownName;
use serde::{Deserialize, Serialize};

use crate::clip::{Clip, MAX_CLIP_RATE, MAX_CLIP_SECONDS};
use crate::song::{MAX_SONG_EVENTS, MAX_SONG_MINUTES, Song};
use crate::{Drone, Effect, Tune};

/// The largest MIDI or WAV file, in bytes.
pub const MAX_FILE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SoundError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("not a playable MIDI file: a tune must be MIDI, and this is {}", .0.to_uppercase())]
    NotMidi(&'static str),
    #[error("not a playable WAV file: an effect must be WAV, and this is {}", .0.to_uppercase())]
    NotWav(&'static str),
    #[error("not a playable MIDI file: track {track} is damaged or cut short at event {event}")]
    Track { track: usize, event: usize },
    #[error("not a playable MIDI file: {0}")]
    Midi(&'static str),
    #[error("the tune is longer than {MAX_SONG_MINUTES} minutes")]
    SongTooLong,
    #[error("the tune has more than {MAX_SONG_EVENTS} events")]
    TooManyEvents,
    #[error("not a playable WAV file: {0}")]
    Wav(String),
    #[error("the sound is longer than {MAX_CLIP_SECONDS} seconds")]
    ClipTooLong,
    #[error("the sample rate is {0}; it must be from 1 to {MAX_CLIP_RATE}")]
    ClipRate(u32),
}

/// Recorded effects and drones, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clips(BTreeMap<String, Arc<Clip>>);

impl Clips {
    pub(crate) fn get(&self, name: &str) -> Option<Arc<Clip>> {
        self.0.get(name).cloned()
    }
}

/// A skin's own sounds. What it leaves out is played as built in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub(crate) songs: [Option<Arc<Song>>; Tune::ALL.len()],
    pub(crate) clips: Clips,
}

impl Overrides {
    /// Every name that [`add`](Self::add) takes: the tunes, the effects, then the drones.
    pub fn names() -> Vec<&'static str> {
        let mut names = Tune::ALL.map(Tune::name).to_vec();
        names.extend(Effect::ALL.map(Effect::name));
        names.extend(Drone::KINDS.map(Drone::name));
        names.dedup();
        names
    }

    /// Replaces a tune with a MIDI file, or an effect or a drone with a WAV file.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), SoundError> {
        let name = (Self::names().into_iter())
            .find(|known| known.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownName::new(name, Self::names()))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(SoundError::TooLarge);
        }
        if let Some(tune) = Tune::ALL.into_iter().find(|tune| tune.name() == name) {
            expect_format(bytes, "midi").map_err(SoundError::NotMidi)?;
            self.songs[tune as usize] = Some(Arc::new(Song::read(bytes)?));
        } else {
            expect_format(bytes, "wav").map_err(SoundError::NotWav)?;
            self.clips.0.insert(name.to_owned(), Arc::new(Clip::read(bytes)?));
        }
        Ok(())
    }
}

/// Fails with the file's format, if it is a known one and not the one wanted.
fn expect_format(bytes: &[u8], wanted: &str) -> Result<(), &'static str> {
    let found = infer::get(bytes).map(|found| found.extension());
    found.filter(|&found| found != wanted).map_or(Ok(()), Err)
}
