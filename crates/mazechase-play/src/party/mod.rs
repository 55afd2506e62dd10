//! Who has each seat of a game, and what they steer with.

mod seat;

pub use mazechase_net::lobby::{SEAT_SPEEDS, Strength, plain_name};
use mazechase_sim::{Holder, Session};

pub use self::seat::{Occupant, Seat};
use crate::input::{Action, Bindings, Controls, Device, KeySet, Side};

/// A game's seats, in order. Someone who is the only person at this machine steers with every device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party(Vec<Seat>);

impl Party {
    pub fn new(seats: Vec<Seat>) -> Self {
        Self(seats)
    }

    /// For a game with no lobby. The first two seats each get a set of keys, a pad and a side of
    /// the screen. The others are open.
    pub(crate) fn usual(seats: usize) -> Self {
        let seat = |index| Seat::new(index, "", Occupant::Local(usual_devices(index)));
        Self((0..seats).map(seat).collect())
    }

    /// One person, and bots in the other seats.
    pub(crate) fn with_bots(seats: usize) -> Self {
        let occupant = |index| match index {
            0 => Occupant::Local(Vec::new()),
            _ => Occupant::Bot(Strength::Strong),
        };
        Self((0..seats).map(|index| Seat::new(index, "", occupant(index))).collect())
    }

    /// The seats of a recording, with the usual devices for its people, in this order of the seats.
    /// If it had only bots, someone gets the first seat.
    pub(crate) fn of_recording(recording: &Session, order: impl Fn(usize) -> usize) -> Self {
        let count = recording.recipe().seats;
        let is_bot = |seat| matches!(recording.holder(seat), Some(Holder::Bot(_)));
        let is_person = |&seat: &usize| !is_bot(seat) || seat == 0 && (0..count).all(is_bot);
        let people = Vec::from_iter((0..count).map(&order).filter(is_person));
        let seat = |seat| match (people.iter().position(|&it| it == seat), recording.holder(seat)) {
            (Some(nth), holder) => {
                let name = if let Some(Holder::Person(name)) = holder { name.as_str() } else { "" };
                Seat::new(order(seat), name, Occupant::Local(usual_devices(nth)))
            }
            (None, _) => Seat::new(seat, "", Occupant::Bot(Strength::Strong)),
        };
        Self((0..count).map(seat).collect())
    }

    /// Puts the usual devices' first pad with this set of keys, and the second with the other.
    pub(crate) fn give_first_pad(&mut self, set: KeySet) {
        for seat in &mut self.0 {
            if let Occupant::Local(devices) = &mut seat.occupant
                && let [Device::Keys(keys), Device::Pad(pad), ..] = &mut devices[..]
            {
                *pad = usize::from(*keys != set.for_pad(0));
            }
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.0
    }

    pub(crate) fn swap(&mut self, one: usize, other: usize) {
        self.0.swap(one, other);
    }

    /// Takes a room's word on who has a seat. Someone at this machine keeps their devices.
    pub(crate) fn follow(&mut self, index: usize, seat: Seat) {
        match self.0.get_mut(index) {
            Some(own) if own.is_local() && seat.is_local() => own.name = seat.name,
            Some(own) => *own = seat,
            None => {}
        }
    }

    /// Whether just one is at this machine.
    pub fn has_one_person(&self) -> bool {
        self.0.iter().filter(|seat| seat.is_local()).count() == 1
    }

    /// Whether two people share a touch screen.
    pub fn splits_screen(&self) -> bool {
        let touches = |seat: &&Seat| seat.devices().iter().any(|device| device.is_touch());
        self.0.iter().filter(touches).count() > 1
    }

    /// The devices that steer a seat, or `None` if all do. One toucher has the whole screen.
    pub(crate) fn steering(&self, seat: usize) -> Option<Vec<Device>> {
        let mut devices = self.0[seat].devices().to_vec();
        if !self.splits_screen() && devices.iter().any(|device| device.is_touch()) {
            devices.extend(Side::BOTH.map(Device::Touch));
        }
        (!(self.has_one_person() && self.0[seat].is_local())).then_some(devices)
    }

    /// The devices of everyone who is seated, as [`Self::steering`] gives them.
    pub(crate) fn all_steering(&self) -> Option<Vec<Device>> {
        let each: Option<Vec<_>> = (0..self.0.len()).map(|seat| self.steering(seat)).collect();
        each.map(|each| each.concat())
    }

    /// The bot that plays a seat just now, if one does.
    pub fn bot(&self, seat: usize) -> Option<Strength> {
        match self.0[seat].occupant {
            Occupant::Bot(strength) => Some(strength),
            _ => (self.0[seat].is_open() && !self.has_one_person()).then_some(Strength::Strong),
        }
    }

    pub(crate) fn holder(&self, seat: usize) -> Holder {
        let name = self.0[seat].name.clone();
        if self.bot(seat).is_some() { Holder::Bot(name) } else { Holder::Person(name) }
    }

    /// The seat that the next free pad will take up, since its own has gone.
    pub fn without_pad(&self) -> Option<&Seat> {
        self.0.iter().find(|seat| seat.lost_pad)
    }

    /// Takes away the pads that have gone.
    pub(crate) fn drop_lost_pads(&mut self, controls: &Controls) {
        for seat in &mut self.0 {
            if let Occupant::Local(devices) = &mut seat.occupant {
                seat.lost_pad |= devices.extract_if(.., |it| controls.is_lost(*it)).count() > 0;
            }
        }
    }

    /// Gives a free device a seat that has lost its pad or is open, and says which.
    pub(crate) fn take_up(&mut self, device: Device) -> Option<usize> {
        let steers = |seat| self.steering(seat).is_some_and(|it| it.contains(&device));
        if (0..self.0.len()).any(steers) || self.0.iter().any(|it| it.devices().contains(&device)) {
            return None;
        }
        let lost =
            self.0.iter().position(|seat| seat.lost_pad && (device.is_pad() || seat.is_open()));
        let open = || self.0.iter().position(Seat::is_open).filter(|_| !self.has_one_person());
        let index = lost.or_else(open)?;
        let seat = &mut self.0[index];
        (seat.occupant, seat.lost_pad) =
            (Occupant::Local([seat.devices(), &[device]].concat()), false);
        Some(index)
    }

    /// The one of a person's devices to speak of. With `touch`, a touch screen is preferred.
    fn main_device(&self, seat: usize, touch: bool) -> Device {
        let devices = self.0[seat].devices();
        let usual = if touch { Device::Touch(Side::Left) } else { Device::Keys(KeySet::One) };
        let own = devices.iter().find(|device| touch && device.is_touch()).or(devices.first());
        own.copied().unwrap_or(usual)
    }

    /// What a person steers with, in a word or two.
    pub(crate) fn device_name(&self, seat: usize, keys: &Bindings, touch: bool) -> String {
        match self.main_device(seat, touch) {
            Device::Touch(_) if !self.splits_screen() => "swipe".to_owned(),
            device => device.name(keys),
        }
    }

    /// What takes them to the next ghost.
    pub(crate) fn button_name(&self, seat: usize, keys: &Bindings, touch: bool) -> String {
        match self.main_device(seat, touch) {
            Device::Keys(set) => keys.key_name(Action::NextGhost(set)).to_owned(),
            Device::Pad(_) => {
                let button = keys.get(Action::NextGhost(KeySet::One)).button;
                button.map_or("no button".to_owned(), |button| button.to_string())
            }
            Device::Touch(_) => "a tap".to_owned(),
        }
    }

    /// The sets of keys that nobody has.
    pub fn free_keys(&self) -> impl Iterator<Item = KeySet> {
        let is_taken = |set| self.0.iter().any(|seat| seat.devices().contains(&Device::Keys(set)));
        KeySet::ALL.into_iter().filter(move |&set| !is_taken(set))
    }
}

fn usual_devices(nth: usize) -> Vec<Device> {
    let Some(&set) = KeySet::WITH_PADS.get(nth) else { return Vec::new() };
    vec![Device::Keys(set), Device::Pad(nth), Device::Touch(Side::BOTH[nth])]
}
