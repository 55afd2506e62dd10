//! Gamepads on Windows and macOS.

use std::thread;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::platform::pads::{PadButton, Signal, SignalSender};

pub(super) fn watch_pads(wake: impl Fn() + Clone + Send + 'static, sender: SignalSender) {
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            for signal in signals(event.event) {
                if sender.send((event.id.into(), signal)).is_err() {
                    return;
                }
                wake();
            }
        }
    });
}

fn signals(event: EventType) -> Vec<Signal> {
    let ends = |minus, plus, at: f32| vec![Signal::Analog(minus, -at), Signal::Analog(plus, at)];
    match event {
        EventType::ButtonPressed(it, code) => vec![Signal::Button(button(it, code), true)],
        EventType::ButtonReleased(it, code) => vec![Signal::Button(button(it, code), false)],
        EventType::AxisChanged(Axis::LeftStickX, x, _) => vec![Signal::StickX(x)],
        EventType::AxisChanged(Axis::LeftStickY, up, _) => vec![Signal::StickY(-up)],
        EventType::AxisChanged(Axis::DPadX, x, _) => ends(PadButton::Left, PadButton::Right, x),
        EventType::AxisChanged(Axis::DPadY, up, _) => ends(PadButton::Down, PadButton::Up, up),
        EventType::AxisChanged(_, at, code) => {
            ends(PadButton::AxisMinus(number(code)), PadButton::AxisPlus(number(code)), at)
        }
        EventType::Disconnected => vec![Signal::Unplugged],
        _ => Vec::new(),
    }
}

/// The low half of a code is an index on Windows, and a HID usage on macOS.
fn number(code: Code) -> u16 {
    code.into_u32() as u16
}

fn button(button: Button, code: Code) -> PadButton {
    match button {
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
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => PadButton::Other(number(code)),
    }
}
