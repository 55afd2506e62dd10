//! One seat: its name, and the person or bot in it.

use serde::{Deserialize, Serialize};

use crate::input::{Bindings, Device};
use crate::saved::MAX_NAME_CHARS;

/// The handicaps that a menu offers: a player's speed, in percent.
pub const SEAT_SPEEDS: [u32; 5] = [80, 90, 100, 110, 120];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    #[default]
    Weak,
    Strong,
}

impl Strength {
    pub fn name(self) -> &'static str {
        ["Weak bot", "Strong bot"][self as usize]
    }

    /// Its name among the built-in bots.
    pub(crate) fn bot(self) -> &'static str {
        ["novice", "careful"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Someone at this machine. While they have no device, a bot stands in for them.
    Local(Vec<Device>),
    Bot(Strength),
}

impl Occupant {
    /// Such as `WASD` or `Weak bot`.
    pub fn name(&self, keys: &Bindings) -> String {
        match self {
            Self::Local(devices) => devices.first().map_or("Anyone".to_owned(), |it| it.name(keys)),
            Self::Bot(strength) => strength.name().to_owned(),
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Local(_))
    }

    pub fn devices(&self) -> &[Device] {
        match self {
            Self::Local(devices) => devices,
            Self::Bot(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub occupant: Occupant,
    /// Whether its pad has gone, and no other has taken its place.
    pub lost_pad: bool,
}

impl Seat {
    /// With no name, it goes by its number.
    pub fn new(index: usize, name: &str, occupant: Occupant) -> Self {
        let name = match (plain_name(name), &occupant) {
            (name, _) if !name.is_empty() => name,
            (_, Occupant::Local(_)) => format!("Player {}", index + 1),
            (_, Occupant::Bot(_)) => format!("Bot {}", index + 1),
        };
        Self { name, occupant, lost_pad: false }
    }

    pub fn is_person(&self) -> bool {
        self.occupant.is_person()
    }

    pub fn devices(&self) -> &[Device] {
        self.occupant.devices()
    }

    /// Whether it waits for someone with any device.
    pub fn is_open(&self) -> bool {
        self.is_person() && self.devices().is_empty()
    }
}

/// A name may be a stranger's text, so it is made plain and short.
pub fn plain_name(name: &str) -> String {
    let is_plain = |it: &char| it.is_alphanumeric() || it.is_ascii_graphic() || *it == ' ';
    String::from_iter(name.trim().chars().filter(is_plain).take(MAX_NAME_CHARS)).trim().to_owned()
}
