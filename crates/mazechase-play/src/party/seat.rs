//! One seat: its name, and the person or bot in it.

use mazechase_net::lobby::{MemberId, Sitter, Strength, seat_name};

use crate::input::{Bindings, Device};
use crate::lobby::Devices;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Someone at this machine. While they have no device, a bot stands in for them.
    Local(Vec<Device>),
    /// Someone at another machine in the room.
    Remote,
    Bot(Strength),
}

impl Occupant {
    /// A table's sitter, as this member of its room sees them.
    pub(crate) fn of(sitter: &Sitter, member: MemberId, devices: &Devices) -> Self {
        match sitter {
            Sitter::Person(person) if person.member == member => Self::Local(Vec::from_iter(
                devices.get(usize::from(person.slot)).copied().flatten(),
            )),
            Sitter::Person(_) => Self::Remote,
            Sitter::Bot(strength) => Self::Bot(*strength),
        }
    }

    /// Such as `WASD` or `Weak bot`.
    pub fn name(&self, keys: &Bindings) -> String {
        match self {
            Self::Local(devices) => devices.first().map_or("Anyone".to_owned(), |it| it.name(keys)),
            Self::Remote => "Online".to_owned(),
            Self::Bot(strength) => strength.name().to_owned(),
        }
    }

    pub fn is_local(&self) -> bool {
        matches!(self, Self::Local(_))
    }

    pub fn devices(&self) -> &[Device] {
        match self {
            Self::Local(devices) => devices,
            _ => &[],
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
        let name = seat_name(index, name, matches!(occupant, Occupant::Bot(_)));
        Self { name, occupant, lost_pad: false }
    }

    pub fn is_local(&self) -> bool {
        self.occupant.is_local()
    }

    pub fn devices(&self) -> &[Device] {
        self.occupant.devices()
    }

    /// Whether it waits for someone with any device.
    pub fn is_open(&self) -> bool {
        self.is_local() && self.devices().is_empty()
    }
}
