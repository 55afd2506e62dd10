//! Gamepads, reduced to presses and releases of a few buttons.

mod direction;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::mpsc::{self, Receiver, Sender};

use mazechase_core::Dir;
use serde::{Deserialize, Serialize};

use self::direction::Direction;

/// The face buttons are named by place, since each maker prints other letters on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    Up,
    Left,
    Down,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

impl PadButton {
    pub const ALL: [Self; 12] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::Select,
        Self::Start,
    ];

    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.get(self as usize).copied()
    }
}

impl From<Dir> for PadButton {
    fn from(dir: Dir) -> Self {
        Self::ALL[dir as usize]
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "Up",
            Self::Left => "Left",
            Self::Down => "Down",
            Self::Right => "Right",
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::LeftShoulder => "LB",
            Self::RightShoulder => "RB",
            Self::Select => "Select",
            Self::Start => "Start",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    /// From 0, in the order in which pads were first touched. A new pad takes the first free place.
    pub pad: usize,
    pub button: PadButton,
    pub pressed: bool,
}

/// What a driver reports of one device. It may repeat itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Button(PadButton, bool),
    /// From -1 at the left to 1.
    StickX(f32),
    /// From -1 at the top to 1.
    StickY(f32),
    Unplugged,
}

/// Takes signals, each with any number that tells its device from the others.
pub type Wire = Sender<(usize, Signal)>;

/// The stick and the cross together hold at most one direction.
pub struct Pads {
    wire: Wire,
    signals: Receiver<(usize, Signal)>,
    pads: BTreeMap<usize, Pad>,
    lost_one: bool,
}

impl Default for Pads {
    fn default() -> Self {
        let (wire, signals) = mpsc::channel();
        Self { wire, signals, pads: BTreeMap::new(), lost_one: false }
    }
}

impl Pads {
    /// What happened since the last call. The window is repainted whenever there is something.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        let mut events = Vec::new();
        while let Ok((device, signal)) = self.signals.try_recv() {
            self.take(device, signal, &mut events);
        }
        events
    }

    /// Whether a pad that was in use has gone, since the last call.
    pub fn lost_one(&mut self) -> bool {
        std::mem::take(&mut self.lost_one)
    }

    pub fn wire(&self) -> Wire {
        self.wire.clone()
    }

    fn take(&mut self, device: usize, signal: Signal, events: &mut Vec<PadEvent>) {
        let pad = self.pads.entry(device).or_default();
        let before = pad.held.clone();
        pad.take(signal);
        let (after, mut place) = (pad.held.clone(), pad.place);
        // A pad that only lies there, however its stick trembles, is nobody's.
        if place.is_none() && !after.is_empty() {
            place = (0..).find(|&free| self.pads.values().all(|pad| pad.place != Some(free)));
            self.pads.entry(device).and_modify(|pad| pad.place = place);
        }
        if signal == Signal::Unplugged {
            self.pads.remove(&device);
            self.lost_one |= place.is_some();
        }
        let Some(pad) = place else { return };
        for (these, those, pressed) in [(&before, &after, false), (&after, &before, true)] {
            let changed = these.difference(those);
            events.extend(changed.map(|&button| PadEvent { pad, button, pressed }));
        }
    }
}

#[derive(Default)]
struct Pad {
    place: Option<usize>,
    direction: Direction,
    held: BTreeSet<PadButton>,
}

impl Pad {
    fn take(&mut self, signal: Signal) {
        match signal {
            Signal::Button(button, pressed) => match button.dir() {
                Some(dir) => self.direction.press_cross(dir, pressed),
                None if pressed => _ = self.held.insert(button),
                None => _ = self.held.remove(&button),
            },
            Signal::StickX(x) => self.direction.move_stick(Some(x), None),
            Signal::StickY(y) => self.direction.move_stick(None, Some(y)),
            Signal::Unplugged => *self = Self { place: self.place, ..Self::default() },
        }
        self.held.retain(|button| button.dir().is_none());
        self.held.extend(self.direction.get().map(PadButton::from));
    }
}
