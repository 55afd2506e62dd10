//! The browser's side of the platform. What is plainer in JavaScript is left to the page: see `host`.

mod host;
mod local_storage;
pub(super) mod network;
mod pads;
mod worker;

use mazechase_audio::{Command, Sound};

pub(super) use self::worker::Worker;
use super::{Pads, Storage};

/// The browser's local storage.
pub fn open_storage() -> Storage {
    Storage::new(local_storage::LocalStorage)
}

/// The mixer runs in an audio worklet, where a slow frame cannot starve it.
pub fn open_sound() -> Sound {
    Sound::new(|command| {
        let bytes = postcard::to_allocvec(&command).expect("commands are plain data");
        host::send_to_mixer(&bytes, !matches!(command, Command::Play(_)));
    })
}

/// Watches for pads. `wake` is called whenever there is something to poll.
pub fn open_pads(wake: impl Fn() + Clone + Send + 'static) -> Pads {
    let pads = Pads::default();
    pads::watch(wake, pads.sender());
    pads
}

/// Whether the browser's `prefers-reduced-motion` is set.
pub fn prefers_reduced_motion() -> bool {
    host::prefers_reduced_motion()
}

/// The local date, as `2027-01-31`.
pub fn today() -> String {
    host::today()
}

/// The local time at so many milliseconds since 1970, as `09:05`.
pub fn time_of_day(unix_millis: u64) -> Option<String> {
    let time = js_sys::Date::new(&(unix_millis as f64).into());
    time.get_time()
        .is_finite()
        .then(|| format!("{:02}:{:02}", time.get_hours(), time.get_minutes()))
}

/// A different number each time.
pub fn fresh_seed() -> u64 {
    let half = || (js_sys::Math::random() * 2_f64.powi(32)) as u64;
    half() << 32 | half()
}
