//! The desktop's side of the platform: a folder, threads and real devices.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod evdev;
mod file_name;
mod folder;
#[cfg(not(target_os = "linux"))]
mod gilrs;
mod motion;
pub(super) mod network;
mod speaker;
#[cfg(test)]
mod tests;
mod worker;

use std::hash::{BuildHasher, RandomState};

use mazechase_audio::Sound;

pub use self::file_name::suggest_file_name;
pub use self::motion::prefers_reduced_motion;
pub(super) use self::worker::Worker;
#[cfg(target_os = "linux")]
use self::{alsa::Device, evdev::watch_pads};
#[cfg(not(target_os = "linux"))]
use self::{cpal::Device, gilrs::watch_pads};
use super::{Pads, Storage};

/// The user's own folder, or the one in `MAZECHASE_HOME`.
pub fn open_storage() -> Storage {
    Storage::in_users_folder()
}

/// The default sound device. With none, the game is silent.
pub fn open_sound() -> Sound {
    speaker::open::<Device>()
}

/// Watches for pads. `wake` is called, from another thread, whenever there is something to poll.
pub fn open_pads(wake: impl Fn() + Clone + Send + 'static) -> Pads {
    let pads = Pads::default();
    watch_pads(wake, pads.sender());
    pads
}

/// The local date, as `2027-01-31`.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}

/// The local time at so many milliseconds since 1970, as `09:05`.
pub fn time_of_day(unix_millis: u64) -> Option<String> {
    let time = chrono::DateTime::from_timestamp_millis(unix_millis.try_into().ok()?)?;
    Some(time.with_timezone(&chrono::Local).format("%H:%M").to_string())
}

/// A different number each time.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
