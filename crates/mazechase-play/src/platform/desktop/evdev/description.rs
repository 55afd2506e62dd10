//! The keys and axes that a device says it has, and from them its layout.

use std::ops::Range;

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, Device, KeyCode as Key};

use crate::platform::pads::layouts::{self, HAT, Model, PLAIN, STICK};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const JOYSTICK_KEYS: Range<u16> = 0x120..0x130;
const GAMEPAD_KEYS: Range<u16> = 0x130..0x140;
const HAT_AXES: Range<u16> = 0x10..0x18;

const CROSS: [(&str, Key); 4] = [
    ("dpup", Key::BTN_DPAD_UP),
    ("dpleft", Key::BTN_DPAD_LEFT),
    ("dpdown", Key::BTN_DPAD_DOWN),
    ("dpright", Key::BTN_DPAD_RIGHT),
];

/// Keys and axes are in SDL's order, by which its database numbers them.
pub(super) struct Description {
    model: Model,
    pub keys: Vec<Key>,
    pub axes: Vec<(Axis, AbsInfo)>,
}

impl Description {
    pub fn of(device: &Device) -> Option<Self> {
        let id = device.input_id();
        let (vendor, product, version) = (id.vendor(), id.product(), id.version());
        let model = Model { bus: id.bus_type().0, vendor, product, version };
        let axes = device.get_absinfo().into_iter().flatten();
        Some(Self::new(model, device.supported_keys()?.iter().collect(), axes.collect()))
    }

    pub fn new(model: Model, mut keys: Vec<Key>, mut axes: Vec<(Axis, AbsInfo)>) -> Self {
        keys.sort_by_key(|key| (key.0 < JOYSTICK_KEYS.start, key.0));
        axes.sort_by_key(|(axis, info)| (is_hat(*axis, info), axis.0));
        Self { model, keys, axes }
    }

    pub fn key(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|&it| it == key)
    }

    pub fn axis(&self, axis: Axis) -> Option<usize> {
        self.axes.iter().position(|&(it, _)| it == axis)
    }

    pub fn hat(&self) -> Option<usize> {
        self.axes.iter().position(|(axis, info)| is_hat(*axis, info))
    }

    /// `None` unless the device is a gamepad or a joystick.
    pub fn layout(&self) -> Option<String> {
        let first = self.keys.first()?.0;
        let guess = |buttons| format!("{buttons},{STICK}");
        let similar = || self.model.similar_layout().map(str::to_owned);
        let usual = if JOYSTICK_KEYS.contains(&first) {
            similar().unwrap_or_else(|| guess(PLAIN))
        } else if !GAMEPAD_KEYS.contains(&first) {
            return None;
        } else if let Some(buttons) = self.keys_in_sequence() {
            similar().unwrap_or_else(|| guess(layouts::guess(buttons)))
        } else {
            self.layout_by_names()
        };
        // Kernels differ in how they number a cross. A left Joy-Con's serves as its face buttons.
        let cross = self.entries(if first == Key::BTN_SOUTH.0 { &CROSS } else { &[] });
        Some([&cross, self.model.exact_layout().unwrap_or(&usual), HAT].join(","))
    }

    /// The generic driver hands out codes one after another, so their names mean nothing.
    fn keys_in_sequence(&self) -> Option<usize> {
        let codes = self.keys.iter().map(|key| key.0).filter(|code| GAMEPAD_KEYS.contains(code));
        let count = codes.clone().count();
        codes.eq(GAMEPAD_KEYS.take(count)).then_some(count)
    }

    fn layout_by_names(&self) -> String {
        // The code for north is also the code for X, which is west on an Xbox pad.
        let by_place = [SONY, NINTENDO].contains(&self.model.vendor);
        let (north, west) = if by_place { ("y", "x") } else { ("x", "y") };
        let mut layout = self.entries(&[
            ("a", Key::BTN_SOUTH),
            ("b", Key::BTN_EAST),
            (north, Key::BTN_NORTH),
            (west, Key::BTN_WEST),
            ("leftshoulder", Key::BTN_TL),
            ("rightshoulder", Key::BTN_TR),
            ("lefttrigger", Key::BTN_TL2),
            ("righttrigger", Key::BTN_TR2),
            ("back", Key::BTN_SELECT),
            ("start", Key::BTN_START),
        ]);
        if self.key(Key::BTN_TL2).is_none()
            && self.axis(Axis::ABS_RX).is_some()
            && let Some((left, right)) = self.axis(Axis::ABS_Z).zip(self.axis(Axis::ABS_RZ))
        {
            layout += &format!("lefttrigger:a{left},righttrigger:a{right},");
        }
        layout + STICK
    }

    /// An entry and a comma for each of these keys that the device has.
    fn entries(&self, names: &[(&str, Key)]) -> String {
        names
            .iter()
            .filter_map(|&(name, key)| Some(format!("{name}:b{},", self.key(key)?)))
            .collect()
    }
}

/// Some drivers report touchpads and triggers under a hat's codes.
fn is_hat(axis: Axis, info: &AbsInfo) -> bool {
    let digital = (info.minimum(), info.maximum()) == (-1, 1)
        || (info.fuzz(), info.flat(), info.resolution()) == (0, 0, 0);
    HAT_AXES.contains(&axis.0) && digital
}
