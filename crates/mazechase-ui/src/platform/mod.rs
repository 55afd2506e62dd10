//! What a window asks of the machine: itself, the user's files, the clipboard and a screen reader.
//!
//! `desktop` and `web` give the same few functions, and one of them is compiled as `native`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod kind;
mod speech;
#[cfg(target_arch = "wasm32")]
mod web;

use egui::{Context, ViewportCommand};
use mazechase_audio::Sound;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Pads, Storage, open_pads, open_sound, open_storage};
use mazechase_play::saved::Settings;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as native;
pub use self::files::{
    File, FileError, Files, MAX_PICKED_BYTES, Pending, PickResult, SaveResult, report_saved,
};
pub use self::kind::FileKind;
pub use self::native::{
    Copying, announce, follow_screens, has_full_screen, opened_link, read_path, run,
    show_selectable, typed_path, write_path,
};
pub use self::speech::describe;
#[cfg(target_arch = "wasm32")]
use self::web as native;

pub struct Platform {
    pub storage: Storage,
    pub files: Files,
    pub sound: Sound,
    pub pads: Pads,
}

impl Platform {
    fn open(ctx: &Context, files: Files) -> Self {
        let ctx = ctx.clone();
        let pads = open_pads(move || ctx.request_repaint());
        Self { storage: open_storage(), files, sound: open_sound(), pads }
    }

    /// A platform with no dialogs, sound device or pads, for tests.
    pub fn headless(storage: Storage) -> Self {
        Self { storage, files: Files::fake(), sound: Sound::new(drop), pads: Pads::default() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}\n`mazechase sim` plays games without one.")]
pub struct NoWindow(String);

/// The address that shared links lead to.
pub fn link_site(settings: &Settings) -> String {
    native::site_address().unwrap_or_else(|| settings.site.trim().to_owned())
}

/// Asks the window to fill the screen, or to stop. The setting follows once it has.
pub fn ask_full_screen(ctx: &Context, on: bool, notices: &mut Notices) {
    match has_full_screen() {
        true => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
        false => notices.warn("This browser has no full screen."),
    }
}
