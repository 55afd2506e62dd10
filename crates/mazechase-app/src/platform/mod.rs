//! All that the app asks of the machine, the same on the desktop and in a browser.
//!
//! Only `desktop` and `web` know which it is. Each gives the same few functions as `native`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod job;
mod kind;
mod pads;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

use mazechase_audio::Sound;
pub use web_time::Instant;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as native;
pub use self::files::{File, FileError, Files, MAX_PICKED_BYTES, Pending, Picked, Saved};
pub use self::job::{Job, Progress};
pub use self::kind::FileKind;
pub use self::native::{
    Copying, announce, follow_screens, fresh_seed, has_full_screen, opened_link, read_path, run,
    show_selectable, site_address, today, typed_path, write_path,
};
pub use self::pads::{PadButton, PadEvent, Pads, Signal};
pub use self::storage::{MAX_STORED_BYTES, Storage, StorageError};
#[cfg(target_arch = "wasm32")]
use self::web as native;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// A fresh seed that is short enough to read out to a friend.
pub fn short_seed() -> u64 {
    fresh_seed() % 1_000_000
}

/// The time in milliseconds since 1970.
pub fn unix_millis() -> u64 {
    web_time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

pub struct Platform {
    pub storage: Storage,
    pub files: Files,
    pub sound: Sound,
    pub pads: Pads,
}

impl Platform {
    /// A platform with no dialogs, sound device or pads, for tests.
    pub fn headless(storage: Storage) -> Self {
        Self { storage, files: Files::staged(), sound: Sound::new(drop), pads: Pads::default() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}\n`mazechase sim` plays games without one.")]
pub struct NoWindow(String);
