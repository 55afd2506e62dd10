//! Gamepads on Windows and macOS.

use std::thread;

use eframe::egui::Context;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::platform::pads::{PadButton, Signal, Wire};

pub(super) fn watch_pads(ctx: Context, wire: Wire) {
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let Some(signal) = signal(event.event) else { continue };
            if wire.send((event.id.into(), signal)).is_err() {
                return;
            }
            ctx.request_repaint();
        }
    });
}

fn signal(event: EventType) -> Option<Signal> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => Signal::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => Signal::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => Signal::StickX(x),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => Signal::StickY(-up),
        EventType::Disconnected => Signal::Unplugged,
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadLeft => PadButton::Left,
        Button::DPadDown => PadButton::Down,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
