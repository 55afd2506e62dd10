//! Passes on to the page what eframe leaves undone in a browser.

use eframe::egui::{Context, FullOutput, Plugin, ViewportCommand};

use super::host;

pub(super) struct Relay;

impl Plugin for Relay {
    fn debug_name(&self) -> &'static str {
        "page relay"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                ViewportCommand::Title(title) => host::set_title(title),
                ViewportCommand::Fullscreen(on) => host::set_full_screen(*on),
                _ => {}
            }
        }
        // The widget that was just focused, pressed or changed.
        let description = output.platform_output.events_description();
        if !description.is_empty() {
            host::announce(&description);
        }
    }
}
