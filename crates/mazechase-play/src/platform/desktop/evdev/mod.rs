//! Gamepads on Linux, read from the kernel's event devices.

mod description;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsInfo, Device, EventSummary, InputEvent, SynchronizationCode};

use self::description::Description;
use crate::platform::pads::mapping::{Mapping, State};
use crate::platform::pads::{Signal, SignalSender};

const RESCAN: Duration = Duration::from_secs(2);

/// Looks for new pads now and then, and reads each on a thread of its own.
pub(super) fn watch_pads(wake: impl Fn() + Clone + Send + 'static, sender: SignalSender) {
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
                    && let Some(pad) = Description::of(&device).and_then(Decoder::new)
                    && let Some(id) = ids.next()
                {
                    let (wake, sender) = (wake.clone(), sender.clone());
                    let report = move |signal| {
                        _ = sender.send((id, signal));
                        wake();
                    };
                    readers.insert(path, thread::spawn(move || read(device, pad, report)));
                }
            }
            thread::sleep(RESCAN);
        }
    });
}

fn read(mut device: Device, mut pad: Decoder, report: impl Fn(Signal)) {
    while let Ok(events) = device.fetch_events() {
        events.flat_map(|event| pad.signals(event)).for_each(&report);
    }
    report(Signal::Unplugged);
}

/// Follows one device's events.
struct Decoder {
    description: Description,
    state: State,
    mapping: Mapping,
}

impl Decoder {
    /// `None` unless the device is a gamepad or a joystick.
    fn new(description: Description) -> Option<Self> {
        let state = State {
            buttons: vec![false; description.keys.len()],
            axes: description.axes.iter().map(|(_, info)| lean(info.value(), info)).collect(),
            hat: description.hat(),
        };
        let mapping = Mapping::new(&description.layout()?, &state);
        Some(Self { description, state, mapping })
    }

    fn signals(&mut self, event: InputEvent) -> Vec<Signal> {
        match event.destructure() {
            EventSummary::Key(_, key, value) if let Some(at) = self.description.key(key) => {
                self.state.buttons[at] = value != 0;
            }
            EventSummary::AbsoluteAxis(_, axis, value)
                if let Some(at) = self.description.axis(axis) =>
            {
                self.state.axes[at] = lean(value, &self.description.axes[at].1);
            }
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                return self.mapping.changes(&self.state);
            }
            _ => {}
        }
        Vec::new()
    }
}

/// From -1 to 1.
fn lean(value: i32, axis: &AbsInfo) -> f32 {
    let (least, most) = (axis.minimum() as f32, axis.maximum() as f32);
    (2.0 * value as f32 - least - most) / (most - least).max(1.0)
}
