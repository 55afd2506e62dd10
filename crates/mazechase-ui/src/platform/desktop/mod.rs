//! The desktop's side of the platform: a window, file dialogs and the clipboard.

mod clipboard;
#[cfg(windows)]
mod console;
mod dialogs;

use egui::{Context, IconData, Theme, ViewportBuilder};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

pub use self::clipboard::Copying;
pub(super) use self::dialogs::{dropped, pick, pick_folder, save};
pub use self::dialogs::{read_path, typed_path, write_path};
use super::{Files, NoWindow, Platform};

const NAME: &str = "mazechase";
const ICON_SIDE: u32 = 64;

/// Opens the window and runs the app in it until it is closed.
pub fn run<A: eframe::App + 'static>(
    make_app: impl FnOnce(&Context, Platform) -> A + 'static,
) -> Result<(), NoWindow> {
    #[cfg(windows)]
    console::close_if_unshared();
    let rgba = mazechase_render::icon(ICON_SIDE as usize).to_rgba();
    let viewport = ViewportBuilder::default()
        .with_app_id(NAME)
        .with_inner_size([1100.0, 800.0])
        .with_min_inner_size([320.0, 280.0])
        .with_clamp_size_to_monitor_size(true)
        .with_icon(IconData { rgba, width: ICON_SIDE, height: ICON_SIDE });
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        ctx.set_theme(Theme::Dark);
        let mut files = Files::native();
        // winit reports no drops on Wayland.
        files.takes_drops =
            !matches!(creation.display_handle()?.as_raw(), RawDisplayHandle::Wayland(_));
        Ok(Box::new(make_app(ctx, Platform::open(ctx, files))) as _)
    };
    eframe::run_native(NAME, options, Box::new(create)).map_err(|error| {
        let error = NoWindow(match error {
            // winit's own message only names a line in its source.
            eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
            error => error.to_string(),
        });
        #[cfg(windows)]
        console::show_if_unshared(&error);
        error
    })
}

/// In a browser, a link that the page was opened with or sent to, once.
pub fn opened_link() -> Option<String> {
    None
}

/// In a browser, the page's own address.
pub fn site_address() -> Option<String> {
    None
}

/// In a browser, tells a screen reader. On the desktop it reads the widgets themselves.
pub fn announce(_text: &str) {}

/// In a browser, keeps its Back button and its address in step with the screens.
pub fn follow_screens(_can_go_back: bool, _link_left: bool) {}

/// In a browser, shows text in a field of the page's own, which the user can always copy from.
pub fn show_selectable(_text: &str) {}

pub fn has_full_screen() -> bool {
    true
}
