//! Passes between the page and the app what eframe leaves undone in a browser.

use egui::{Context, Event, FullOutput, Key, Modifiers, Plugin, RawInput, ViewportCommand};

use super::host;
use crate::platform::describe;

pub(super) struct Relay;

impl Plugin for Relay {
    fn debug_name(&self) -> &'static str {
        "page relay"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let window = input.viewports.entry(input.viewport_id).or_default();
        window.fullscreen = Some(host::is_full_screen());
        if host::take_back() {
            let (key, physical_key, modifiers) = (Key::Escape, None, Modifiers::NONE);
            let escape =
                |pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
            input.events.extend([escape(true), escape(false)]);
        }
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
        if let Some(event) = output.platform_output.events.last() {
            host::announce(&describe(event.widget_info()));
        }
    }
}
