//! The browser's side of the platform. What is plainer in JavaScript is left to the page: see `host`.

mod clipboard;
mod files;
mod host;
mod relay;

use egui::{Context, Theme};
use wasm_bindgen::prelude::*;

pub use self::clipboard::Copying;
pub(super) use self::files::{dropped, pick, pick_folder, save};
pub use self::files::{read_path, typed_path, write_path};
use super::{Files, NoWindow, Platform};

/// Starts the app on the page's canvas and returns at once. The page reports any failure.
pub fn run<A: eframe::App + 'static>(
    make_app: impl FnOnce(&Context, Platform) -> A + 'static,
) -> Result<(), NoWindow> {
    let create = |creation: &eframe::CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        ctx.set_theme(Theme::Dark);
        ctx.add_plugin(relay::Relay);
        Ok(Box::new(make_app(ctx, connect(ctx))) as _)
    };
    wasm_bindgen_futures::spawn_local(async move {
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        match eframe::WebRunner::new().start(host::canvas(), options, Box::new(create)).await {
            Ok(()) => host::started(),
            Err(reason) => host::failed(reason),
        }
    });
    Ok(())
}

fn connect(ctx: &Context) -> Platform {
    files::watch_drops(ctx);
    let window = ctx.clone();
    let wake = Closure::<dyn Fn()>::new(move || window.request_repaint());
    host::on_change(wake.into_js_value().unchecked_ref());
    Platform::open(ctx, Files::native())
}

/// A link that the page was opened with or sent to, once.
pub fn opened_link() -> Option<String> {
    host::take_link()
}

/// The page's own address.
pub fn site_address() -> Option<String> {
    Some(host::site_address())
}

/// Tells a screen reader, which cannot see into the canvas.
pub fn announce(text: &str) {
    host::announce(text);
}

/// Keeps the browser's Back button and its address in step with the screens.
pub fn follow_screens(can_go_back: bool, link_left: bool) {
    host::follow_screens(can_go_back, link_left);
}

/// Shows text in a field of the page's own, which the user can always copy from.
pub fn show_selectable(text: &str) {
    host::show_selectable(text);
}

/// An iPhone has none.
pub fn has_full_screen() -> bool {
    host::has_full_screen()
}
