//! What a game asks of the machine: storage, sound, pads, the network, background work, the date and seeds.
//!
//! `desktop` and `web` give the same few functions, and one of them is compiled as `native`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod job;
mod pads;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as native;
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::suggest_file_name;
pub use self::job::{Job, JobStatus};
pub(crate) use self::native::network::{dial, keep_for_reload, open_room};
pub use self::native::{
    fresh_seed, open_pads, open_sound, open_storage, prefers_reduced_motion, time_of_day, today,
};
pub use self::pads::{PadButton, PadEvent, Pads, Signal};
pub use self::storage::{MAX_STORED_BYTES, Storage, StorageError};
#[cfg(target_arch = "wasm32")]
use self::web as native;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// A host in this program, which runs until this is dropped.
pub(crate) struct Hosting {
    pub invitation: mazechase_net::Invitation,
    pub notes: Vec<&'static str>,
    _host: Box<dyn std::any::Any>,
}

/// A fresh seed that is short enough to read out to a friend.
pub fn short_seed() -> u64 {
    fresh_seed() % 1_000_000
}

/// The time in milliseconds since 1970.
pub fn unix_millis() -> u64 {
    web_time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
