//! Which device takes which seat, and what a menu can do with one.

use mazechase_core::{MAX_MODE_SEATS, Team};
use mazechase_net::lobby::{Edit, Sitter, Strength, plain_name};

use super::Lobby;
use crate::input::{Controls, Device, Hardware, KeySet, Side};
use crate::party::{Occupant, Party, Seat};
use crate::platform::PadButton;
use crate::saved::{Person, Settings};

/// These work the menus too, so their button confirms and does not leave.
const MENU_KEYS: Device = Device::Keys(KeySet::One);

impl Lobby {
    /// The seats, as the game would start with them. On a sofa, anyone too many comes after them.
    pub fn party(&self, settings: &Settings) -> Party {
        let sitters = if self.room.is_some() { self.table.seats() } else { self.table.sitters() };
        let seat = |(index, sitter): (usize, &Sitter)| {
            let name =
                self.person(index, settings).map_or(sitter.name(index), |it| it.name.clone());
            Seat::new(index, &name, Occupant::of(sitter, self.member, &self.devices))
        };
        Party::new(sitters.iter().enumerate().map(seat).collect())
    }

    /// Seats whoever has just steered or pressed a pad, and lets go of whoever has pressed their
    /// way out: a set of keys' button, or B on a pad. Returns the devices that came or went, whose
    /// presses must do nothing else.
    pub fn listen(&mut self, controls: &Controls, settings: &Settings) -> Vec<Device> {
        let backs = |device| {
            let is_back = |&(pad, button)| (Device::Pad(pad), button) == (device, PadButton::East);
            controls.pad_presses().iter().any(is_back)
        };
        let leaves = |device| match device {
            Device::Keys(_) => device != MENU_KEYS && controls.button_pressed(Some(&[device])),
            _ => controls.is_lost(device) || backs(device),
        };
        let seated = self.own().filter_map(|(_, slot)| self.devices[slot]);
        let mut moved = Vec::from_iter(seated.filter(|&device| leaves(device)));
        for &device in &moved {
            self.seat_of(device).into_iter().for_each(|seat| self.vacate(seat, settings));
        }
        // In a room the arrows take no second seat, since one who has tried WASD still needs the menu.
        let has_seat = self.room.is_some() && self.open_slot().is_none();
        for device in controls.used_devices() {
            // A swipe scrolls the page, and a pad's B goes back from it.
            let stays_out = device.is_touch()
                || backs(device)
                || device == MENU_KEYS && (self.menu_keys_left || has_seat);
            if !stays_out && self.join(device, settings) {
                moved.push(device);
            }
        }
        moved
    }

    /// Gives a device the open seat, or else a bot's, or else a new one. Says whether it did.
    pub fn join(&mut self, device: Device, settings: &Settings) -> bool {
        let slot = self.open_slot().or(self.free_slot()).filter(|_| self.seat_of(device).is_none());
        slot.inspect(|&slot| self.sit(slot, Some(device), None, settings)).is_some()
    }

    /// Gives a side of the screen this seat, or the nearest that there is to it.
    pub fn join_at(&mut self, seat: usize, side: Side, settings: &Settings) {
        let side =
            Some(Device::Touch(side)).filter(|&it| self.seat_of(it).is_none()).or(self.free_side());
        // Whoever taps on the right leaves the open seat for a friend on the left.
        let is_second = side == Some(Device::Touch(Side::Right)) && self.slot_at(seat).is_none();
        if let (Some(side), Some(slot)) =
            (side, self.open_slot().filter(|_| !is_second).or(self.free_slot()))
        {
            self.sit(slot, Some(side), None, settings);
        }
    }

    pub(super) fn sit(
        &mut self,
        slot: usize,
        device: Option<Device>,
        seat: Option<usize>,
        settings: &Settings,
    ) {
        self.devices[slot] = device;
        let Person { name, speed } = self.remembered(slot, settings);
        self.edit(Edit::Sit { slot: slot as u8, name, speed, seat });
    }

    /// Passes on any name or speed that has been changed in the settings.
    pub(super) fn send_people(&mut self, settings: &Settings) {
        for (seat, slot) in Vec::from_iter(self.own()) {
            let Person { name, speed } = self.remembered(slot, settings);
            let sent = self.table.sitters()[seat].person();
            if sent.is_some_and(|sent| (&sent.name, sent.speed) != (&plain_name(&name), speed)) {
                self.sit(slot, self.devices[slot], None, settings);
            }
        }
    }

    /// On a sofa, until someone joins, the first seat is open to whoever starts.
    pub(super) fn keep_a_seat_open(&mut self, settings: &Settings) {
        if self.room.is_none() && self.own().next().is_none() {
            self.sit(0, None, None, settings);
        }
    }

    /// What a menu calls taking a seat's holder out of the game, if this machine can.
    pub fn removal(&self, seat: usize) -> Option<&'static str> {
        let can_shrink = self.seat_choices().iter().any(|&count| count < self.seat_count());
        match self.slot_at(seat) {
            Some(_) if self.room.is_some() && self.own().count() == 1 => Some("Only watch"),
            Some(slot) => self.devices[slot].map(|_| "Leave seat"),
            None if self.table.seats().get(seat)?.is_bot() => can_shrink.then_some("Remove bot"),
            None => self.room.as_ref()?.client().is_owner().then_some("Remove"),
        }
    }

    /// Takes a person or a bot out of the game. A bot has the seat if the mode needs it.
    pub fn remove(&mut self, seat: usize, settings: &mut Settings) {
        match (self.slot_at(seat), self.table.sitters().get(seat).and_then(Sitter::person)) {
            (Some(slot), _) => {
                self.menu_keys_left |= self.devices[slot] == Some(MENU_KEYS);
                self.vacate(seat, settings);
            }
            (None, Some(person)) => self.remove_guest(person.member),
            (None, None) => self.edit(Edit::RemoveBot(seat)),
        }
        self.remember(settings);
    }

    fn vacate(&mut self, seat: usize, settings: &Settings) {
        self.slot_at(seat).into_iter().for_each(|slot| self.edit(Edit::Stand(slot as u8)));
        self.keep_a_seat_open(settings);
    }

    /// Whether this machine may add, remove and move seats just now.
    pub fn arranges(&self) -> bool {
        self.leads() && !self.table.is_in_play()
    }

    /// The counts of seats that leave everyone theirs.
    pub fn seat_choices(&self) -> Vec<usize> {
        let people = self.table.people().count().min(self.table.most_seats());
        let allowed = |&count: &usize| {
            if self.arranges() { count >= people } else { count == self.seat_count() }
        };
        self.table.seat_counts().into_iter().filter(allowed).collect()
    }

    pub fn seat_count(&self) -> usize {
        self.table.seats().len()
    }

    /// Adds or takes away bots. Nobody else loses their seat.
    pub fn set_seat_count(&mut self, count: usize, settings: &mut Settings) {
        self.edit(Edit::SeatCount(count));
        self.remember(settings);
    }

    /// Who a menu can put in a seat. With `touch`, that includes the sides of the screen.
    pub fn candidates(&self, seat: usize, touch: bool) -> Vec<Occupant> {
        let Some(sitter) = self.table.sitters().get(seat) else { return Vec::new() };
        let present = Occupant::of(sitter, self.member, &self.devices);
        if present == Occupant::Remote {
            return vec![present];
        }
        let sides = Side::BOTH.map(Device::Touch).into_iter().filter(|_| touch);
        let free = sides.chain(KeySet::ALL.map(Device::Keys));
        let free = free.filter(|&device| self.seat_of(device).is_none_or(|its| its == seat));
        let mut all = Vec::from_iter(free.map(|device| Occupant::Local(vec![device])));
        // On a sofa, someone has to play.
        if self.arranges() && (self.room.is_some() || self.own().any(|(other, _)| other != seat)) {
            all.extend([Strength::Weak, Strength::Strong].map(Occupant::Bot));
        }
        all.splice(0..0, Some(present).filter(|present| !all.contains(present)));
        all
    }

    /// Puts one of the [`Self::candidates`] in a seat.
    pub fn set_occupant(&mut self, seat: usize, occupant: Occupant, settings: &mut Settings) {
        let had_menu_keys = self.seat_of(MENU_KEYS).is_some();
        // A seat that a bot takes must stay.
        self.edit(Edit::SeatCount(self.seat_count()));
        match (occupant, self.slot_at(seat).or(self.free_slot())) {
            (Occupant::Local(devices), Some(slot)) => {
                self.sit(slot, devices.first().copied(), Some(seat), settings);
            }
            (Occupant::Bot(strength), _) => {
                self.vacate(seat, settings);
                self.edit(Edit::Bot(seat, strength));
            }
            _ => {}
        }
        self.menu_keys_left |= had_menu_keys && self.seat_of(MENU_KEYS).is_none();
        self.remember(settings);
    }

    /// The seats with which one may change places, and itself.
    pub fn swaps(&self, seat: usize) -> Vec<usize> {
        let may = |other| self.leads() || self.table.allows(self.member, &Edit::Swap(seat, other));
        let is_offered = |&other: &usize| other == seat || may(other) && !self.table.is_in_play();
        (0..self.seat_count()).filter(is_offered).collect()
    }

    /// Has two change places, and so colours, and in capture maybe teams.
    pub fn swap(&mut self, one: usize, other: usize, settings: &mut Settings) {
        self.edit(Edit::Swap(one, other));
        self.remember(settings);
    }

    /// Moves someone to the other team, in place of a bot if it has one. Returns their new seat.
    pub fn change_team(&mut self, seat: usize, settings: &mut Settings) -> usize {
        let others = self.swaps(seat).into_iter().filter(|&it| Team::of(it) != Team::of(seat));
        let other = others.min_by_key(|&it| !self.table.seats()[it].is_bot());
        other.inspect(|&other| self.swap(seat, other, settings)).unwrap_or(seat)
    }

    pub fn seat_of(&self, device: Device) -> Option<usize> {
        self.own().find(|&(_, slot)| self.devices[slot] == Some(device)).map(|(seat, _)| seat)
    }

    /// How the next person can take a seat, or what is wrong with those taken.
    pub fn advice(&self, settings: &Settings, hardware: Hardware) -> String {
        let is_free = |&keys: &Device| {
            self.seat_of(keys).is_none() && (keys != MENU_KEYS || !self.menu_keys_left)
        };
        let free = KeySet::ALL.map(Device::Keys).into_iter().filter(is_free);
        let ways = hardware.ways_in(free.map(|keys| keys.name(&settings.bindings)));
        let taken = self.own().filter(|&(_, slot)| self.devices[slot].is_some()).count();
        match self.problem().or_else(|| self.room_advice()) {
            Some(advice) => advice,
            None if taken >= self.table.most_seats() => "Every seat is taken.".to_owned(),
            None if hardware == Hardware::Touch && self.free_side().is_some() => {
                "Two can share this screen. Pads can join too.".to_owned()
            }
            None => ways.map_or("Every set of keys is taken.".to_owned(), |ways| {
                format!("Press {ways} to join.")
            }),
        }
    }

    /// The side of the screen that the next toucher gets.
    pub fn free_side(&self) -> Option<Device> {
        Side::BOTH.map(Device::Touch).into_iter().find(|&side| self.seat_of(side).is_none())
    }

    /// A seat's handicap, in percent.
    pub fn speed(&self, seat: usize, settings: &Settings) -> u32 {
        let sent = self.table.sitters().get(seat).and_then(Sitter::person).map(|it| it.speed);
        self.person(seat, settings).map(|it| it.speed).or(sent).unwrap_or(Person::default().speed)
    }

    /// The name and handicap of someone at this machine, unless neither has been set.
    pub fn person<'a>(&self, seat: usize, settings: &'a Settings) -> Option<&'a Person> {
        settings.lobby.people.get(&self.key(self.slot_at(seat)?))
    }

    /// `None` for a bot, and for someone at another machine.
    pub fn person_mut<'a>(
        &self,
        seat: usize,
        settings: &'a mut Settings,
    ) -> Option<&'a mut Person> {
        Some(settings.lobby.people.entry(self.key(self.slot_at(seat)?)).or_default())
    }

    fn remembered(&self, slot: usize, settings: &Settings) -> Person {
        settings.lobby.people.get(&self.key(slot)).cloned().unwrap_or_default()
    }

    fn key(&self, slot: usize) -> String {
        self.devices[slot].unwrap_or(MENU_KEYS).stored_name()
    }

    /// The place and the slot of each person at this machine.
    pub(super) fn own(&self) -> impl Iterator<Item = (usize, usize)> {
        let people = self.table.people_of(self.member);
        people.map(|(seat, it)| (seat, usize::from(it.slot))).filter(|it| it.1 < MAX_MODE_SEATS)
    }

    fn slot_at(&self, seat: usize) -> Option<usize> {
        self.own().find(|&(its, _)| its == seat).map(|(_, slot)| slot)
    }

    fn open_slot(&self) -> Option<usize> {
        self.own().map(|(_, slot)| slot).find(|&slot| self.devices[slot].is_none())
    }

    fn free_slot(&self) -> Option<usize> {
        (0..MAX_MODE_SEATS).find(|&slot| self.own().all(|(_, taken)| taken != slot))
    }
}
