//! Gamepads on Linux, read from the kernel's event devices.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use eframe::egui::Context;
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::platform::pads::{PadButton, Signal, Wire};

const RESCAN: Duration = Duration::from_secs(2);
const MICROSOFT: u16 = 0x045e;

/// Looks for new pads now and then, and reads each on a thread of its own.
pub(super) fn watch_pads(ctx: Context, wire: Wire) {
    thread::spawn(move || {
        let mut readers = BTreeMap::<PathBuf, JoinHandle<()>>::new();
        let mut ids = 0..;
        loop {
            readers.retain(|_, reader| !reader.is_finished());
            for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
                let path = entry.path();
                if entry.file_name().to_string_lossy().starts_with("event")
                    && !readers.contains_key(&path)
                    && let Ok(device) = Device::open(&path)
                    && let Some(layout) = Layout::of(&device)
                    && let Some(id) = ids.next()
                {
                    let (ctx, wire) = (ctx.clone(), wire.clone());
                    let report = move |signal| {
                        _ = wire.send((id, signal));
                        ctx.request_repaint();
                    };
                    readers.insert(path, thread::spawn(move || read(device, &layout, report)));
                }
            }
            thread::sleep(RESCAN);
        }
    });
}

fn read(mut device: Device, layout: &Layout, report: impl Fn(Signal)) {
    while let Ok(events) = device.fetch_events() {
        events.flat_map(|event| layout.signals(event)).for_each(&report);
    }
    report(Signal::Unplugged);
}

/// What differs from one make of pad to another.
struct Layout {
    /// The least and the most that the stick reports across, and down.
    ranges: [(i32, i32); 2],
    /// Xbox pads report X and Y by letter, which puts each in the other's place.
    by_letter: bool,
}

impl Layout {
    /// `None` unless the device is a gamepad or a joystick.
    fn of(device: &Device) -> Option<Self> {
        let keys = device.supported_keys()?;
        if !keys.contains(KeyCode::BTN_SOUTH) && !keys.contains(KeyCode::BTN_TRIGGER) {
            return None;
        }
        let ranges = [Axis::ABS_X, Axis::ABS_Y].map(|axis| {
            let info = device.get_absinfo().into_iter().flatten().find(|(code, _)| *code == axis);
            info.map_or((-1, 1), |(_, info)| (info.minimum(), info.maximum()))
        });
        Some(Self { ranges, by_letter: device.input_id().vendor() == MICROSOFT })
    }

    fn signals(&self, event: InputEvent) -> Vec<Signal> {
        let lean = |value: i32, (least, most): (i32, i32)| {
            2.0 * (value as f32 - least as f32) / (most as f32 - least as f32).max(1.0) - 1.0
        };
        let hat = |value: i32, less, more| {
            vec![Signal::Button(less, value < 0), Signal::Button(more, value > 0)]
        };
        match event.destructure() {
            EventSummary::Key(_, key, value) => self
                .button(key)
                .map(|button| Signal::Button(button, value != 0))
                .into_iter()
                .collect(),
            EventSummary::AbsoluteAxis(_, axis, value) => match axis {
                Axis::ABS_X => vec![Signal::StickX(lean(value, self.ranges[0]))],
                Axis::ABS_Y => vec![Signal::StickY(lean(value, self.ranges[1]))],
                Axis::ABS_HAT0X => hat(value, PadButton::Left, PadButton::Right),
                Axis::ABS_HAT0Y => hat(value, PadButton::Up, PadButton::Down),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The second name of each pair is what plain joysticks and arcade sticks report.
    fn button(&self, key: KeyCode) -> Option<PadButton> {
        Some(match key {
            KeyCode::BTN_NORTH if self.by_letter => PadButton::West,
            KeyCode::BTN_WEST if self.by_letter => PadButton::North,
            KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => PadButton::South,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
            KeyCode::BTN_WEST | KeyCode::BTN_THUMB2 => PadButton::West,
            KeyCode::BTN_NORTH | KeyCode::BTN_TOP => PadButton::North,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => PadButton::LeftShoulder,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => PadButton::RightShoulder,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
            KeyCode::BTN_DPAD_UP => PadButton::Up,
            KeyCode::BTN_DPAD_LEFT => PadButton::Left,
            KeyCode::BTN_DPAD_DOWN => PadButton::Down,
            KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Pads;

    const XBOX: Layout = Layout { ranges: [(-32_768, 32_767); 2], by_letter: true };
    const DUALSHOCK: Layout = Layout { ranges: [(0, 255); 2], by_letter: false };

    // Events as the kernel numbers them: type, code, value.
    type Raw = (u16, u16, i32);
    const fn key(code: u16, value: i32) -> Raw {
        (1, code, value)
    }
    const fn axis(code: u16, value: i32) -> Raw {
        (3, code, value)
    }
    const X: u16 = 0x00;
    const Y: u16 = 0x01;
    const HAT_X: u16 = 0x10;
    const HAT_Y: u16 = 0x11;

    fn plug(pads: &Pads, device: usize, layout: &Layout, stream: &[Raw]) {
        for &(kind, code, value) in stream {
            for signal in layout.signals(InputEvent::new(kind, code, value)) {
                pads.wire().send((device, signal)).unwrap();
            }
        }
    }

    /// Such as `0+Left 0-Left`.
    fn heard(pads: &mut Pads) -> String {
        let words = pads.poll().into_iter().map(|event| {
            format!("{}{}{:?}", event.pad, if event.pressed { '+' } else { '-' }, event.button)
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn check(layout: &Layout, stream: &[Raw], expected: &str) {
        let mut pads = Pads::default();
        plug(&pads, 7, layout, stream);
        assert_eq!(heard(&mut pads), expected);
    }

    #[test]
    fn a_drifting_stick_stays_in_the_dead_zone() {
        check(&XBOX, &[axis(X, 4_100), axis(Y, -7_800), axis(X, 9_000), axis(Y, -12_000)], "");
        check(&DUALSHOCK, &[axis(X, 127), axis(Y, 131), axis(X, 100), axis(Y, 160)], "");
    }

    #[test]
    fn a_stick_trembling_at_the_edge_presses_once() {
        let stream = [16_000, 14_000, 15_500, 13_000, 15_000, 2_000].map(|x| axis(X, -x));
        check(&XBOX, &stream, "0+Left 0-Left");
    }

    #[test]
    fn a_diagonal_keeps_its_direction_until_the_stick_clearly_turns() {
        let wobble = [axis(X, 255), axis(Y, 40), axis(X, 215), axis(Y, 35), axis(X, 222)];
        check(&DUALSHOCK, &wobble, "0+Right");
        let turn = [&wobble[..], &[axis(Y, 10), axis(X, 190), axis(X, 222), axis(Y, 35)]].concat();
        check(&DUALSHOCK, &turn, "0+Right 0-Right 0+Up");
    }

    #[test]
    fn on_the_cross_the_newer_press_wins_and_the_older_returns() {
        let stream = [axis(HAT_X, -1), axis(HAT_Y, 1), axis(HAT_Y, 0), axis(HAT_X, 0)];
        check(&XBOX, &stream, "0+Left 0-Left 0+Down 0-Down 0+Left 0-Left");
    }

    #[test]
    fn face_buttons_go_by_place_and_repeats_are_ignored() {
        check(&XBOX, &[key(0x133, 1), key(0x133, 2), key(0x133, 0)], "0+West 0-West");
        check(&DUALSHOCK, &[key(0x133, 1), key(0x130, 1), (0, 0, 0)], "0+North 0+South");
    }

    #[test]
    fn unplugging_lets_go_of_everything_and_frees_only_that_place() {
        let mut pads = Pads::default();
        plug(&pads, 1, &DUALSHOCK, &[axis(X, 130)]);
        plug(&pads, 2, &XBOX, &[axis(Y, 32_767), key(0x13b, 1)]);
        plug(&pads, 3, &XBOX, &[key(0x130, 1)]);
        assert_eq!(heard(&mut pads), "0+Down 0+Start 1+South");

        pads.wire().send((2, Signal::Unplugged)).unwrap();
        plug(&pads, 3, &XBOX, &[key(0x130, 0)]);
        plug(&pads, 4, &XBOX, &[key(0x131, 1)]);
        assert_eq!(heard(&mut pads), "0-Down 0-Start 1-South 0+East");
    }
}
