//! Gamepads in a browser, by its standard layout.

use eframe::egui::Context;
use wasm_bindgen::prelude::*;

use super::host;
use crate::platform::pads::{PadButton, Signal, Wire};

const STANDARD_LAYOUT: [(u32, PadButton); 12] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

pub(super) fn watch(ctx: Context, wire: Wire) {
    let report = move |pad: usize, buttons: Option<u32>, x: f32, y: f32| {
        let send = |signal| _ = wire.send((pad, signal));
        if let Some(buttons) = buttons {
            for (bit, button) in STANDARD_LAYOUT {
                send(Signal::Button(button, buttons >> bit & 1 == 1));
            }
            send(Signal::StickX(x));
            send(Signal::StickY(y));
        } else {
            send(Signal::Unplugged);
        }
        ctx.request_repaint();
    };
    let report = Closure::<dyn Fn(usize, Option<u32>, f32, f32)>::new(report);
    host::watch_pads(report.into_js_value().unchecked_ref());
}
