//! Taking, leaving and filling the lobby's seats.

use mazechase_core::{MAX_MODE_SEATS, Team};

use super::Lobby;
use crate::input::{Controls, Device, Hardware, KeySet, Side};
use crate::party::{Occupant, Party, Seat, Strength};
use crate::platform::PadButton;
use crate::saved::{Person, Settings};

/// These work the menus too, so their button confirms and does not leave.
const MENU_KEYS: Device = Device::Keys(KeySet::One);

impl Lobby {
    /// The seats, as the game would start with them.
    pub fn party(&self, settings: &Settings) -> Party {
        let seat = |(index, occupant): (usize, &Occupant)| {
            let name = self.person(index, settings).map_or("", |person| &person.name);
            Seat::new(index, name, occupant.clone())
        };
        Party::new(self.occupants.iter().enumerate().map(seat).collect())
    }

    /// Seats whoever has just steered or pressed a pad, and lets go of whoever has pressed their
    /// way out: a set of keys' button, or B on a pad. Returns the devices that came or went, whose
    /// presses must do nothing else.
    pub fn listen(&mut self, controls: &Controls, settings: &mut Settings) -> Vec<Device> {
        let backs = |device| {
            let is_back = |&(pad, button)| (Device::Pad(pad), button) == (device, PadButton::East);
            controls.pad_presses().iter().any(is_back)
        };
        let leaves = |device| match device {
            Device::Keys(_) => device != MENU_KEYS && controls.button_pressed(Some(&[device])),
            _ => controls.is_lost(device) || backs(device),
        };
        let mut moved = Vec::from_iter(self.devices().filter(|&device| leaves(device)));
        for &device in &moved {
            self.seat_of(device).into_iter().for_each(|seat| self.vacate(seat, settings));
        }
        for device in controls.used_devices() {
            // A swipe scrolls the page, and a pad's B goes back from it.
            let stays_out =
                device.is_touch() || backs(device) || device == MENU_KEYS && self.menu_keys_left;
            if !stays_out && self.join(device, settings) {
                moved.push(device);
            }
        }
        moved
    }

    /// Gives a device the open seat, or else a bot's, or else a new one. Says whether it did.
    pub fn join(&mut self, device: Device, settings: &Settings) -> bool {
        let find = |is: fn(&Occupant) -> bool| self.occupants.iter().position(is);
        let open = find(|it| *it == Occupant::Local(Vec::new()));
        let seat =
            open.or(find(|it| matches!(it, Occupant::Bot(_)))).unwrap_or(self.occupants.len());
        let joins = seat < MAX_MODE_SEATS && self.seat_of(device).is_none();
        if joins {
            self.occupants
                .splice(seat..self.occupants.len().min(seat + 1), [Occupant::Local(vec![device])]);
            self.fit(settings);
        }
        joins
    }

    /// Takes a person or a bot out of the game. A bot has the seat if the mode needs it.
    pub fn remove(&mut self, seat: usize, settings: &mut Settings) {
        match self.occupants.get(seat) {
            Some(Occupant::Bot(_)) => {
                let fewer =
                    Self::seat_counts(settings).into_iter().rfind(|&it| it < self.occupants.len());
                self.occupants.remove(seat);
                self.set_seat_count(fewer.unwrap_or(0), settings);
            }
            Some(Occupant::Local(devices)) => {
                self.menu_keys_left |= devices.contains(&MENU_KEYS);
                self.vacate(seat, settings);
            }
            None => {}
        }
    }

    fn vacate(&mut self, seat: usize, settings: &Settings) {
        self.occupants[seat] = Occupant::Bot(settings.lobby.bots[seat]);
        self.fit(settings);
    }

    /// How many seats the mode can have.
    fn seat_counts(settings: &Settings) -> Vec<usize> {
        settings.lobby.mode.seats().iter().copied().filter(|&count| count > 1).collect()
    }

    /// The counts of seats that leave everyone theirs.
    pub fn seat_choices(&self, settings: &Settings) -> Vec<usize> {
        Self::seat_counts(settings).into_iter().filter(|&it| it >= self.people().count()).collect()
    }

    pub fn most_seats(settings: &Settings) -> usize {
        Self::seat_counts(settings).last().copied().unwrap_or(MAX_MODE_SEATS)
    }

    pub fn seat_count(&self) -> usize {
        self.occupants.len()
    }

    /// Adds or takes away bots. Nobody else loses their seat.
    pub fn set_seat_count(&mut self, count: usize, settings: &mut Settings) {
        settings.lobby.seats = count;
        self.fit(settings);
        self.remember_bots(settings);
    }

    /// Who a menu can put in a seat. With `touch`, that includes the sides of the screen.
    pub fn candidates(&self, seat: usize, touch: bool) -> Vec<Occupant> {
        let sides = Side::BOTH.map(Device::Touch).into_iter().filter(|_| touch);
        let free = sides.chain(KeySet::ALL.map(Device::Keys));
        let free = free.filter(|&device| self.seat_of(device).is_none_or(|its| its == seat));
        let mut all = Vec::from_iter(free.map(|device| Occupant::Local(vec![device])));
        // Someone has to play.
        if self.people().any(|other| other != seat) {
            all.extend([Strength::Weak, Strength::Strong].map(Occupant::Bot));
        }
        let present = self.occupants.get(seat).filter(|present| !all.contains(present));
        all.splice(0..0, present.cloned());
        all
    }

    /// Puts one of the [`Self::candidates`] in a seat.
    pub fn set_occupant(&mut self, seat: usize, occupant: Occupant, settings: &mut Settings) {
        let had_menu_keys = self.seat_of(MENU_KEYS).is_some();
        if let Some(present) = self.occupants.get_mut(seat) {
            *present = occupant;
        }
        self.menu_keys_left |= had_menu_keys && self.seat_of(MENU_KEYS).is_none();
        self.set_seat_count(self.occupants.len(), settings);
    }

    /// Has two change places, and so colours, and in capture maybe teams.
    pub fn swap(&mut self, one: usize, other: usize, settings: &mut Settings) {
        if one.max(other) < self.occupants.len() {
            self.occupants.swap(one, other);
            self.remember_bots(settings);
        }
    }

    /// Moves someone to the other team, in place of a bot if it has one. Returns their new seat.
    pub fn change_team(&mut self, seat: usize, settings: &mut Settings) -> usize {
        let others = (0..self.occupants.len()).filter(|&it| Team::of(it) != Team::of(seat));
        let other = others.min_by_key(|&it| self.occupants[it].is_person());
        other.inspect(|&other| self.swap(seat, other, settings)).unwrap_or(seat)
    }

    pub fn seat_of(&self, device: Device) -> Option<usize> {
        self.occupants.iter().position(|it| it.devices().contains(&device))
    }

    /// How the next person can take a seat, or what is wrong with those taken.
    pub fn invitation(&self, settings: &Settings, hardware: Hardware) -> String {
        let is_free = |&keys: &Device| {
            self.seat_of(keys).is_none() && (keys != MENU_KEYS || !self.menu_keys_left)
        };
        let free = KeySet::ALL.map(Device::Keys).into_iter().filter(is_free);
        let ways = hardware.ways_in(free.map(|keys| keys.name(&settings.bindings)));
        match self.problem(settings) {
            Some(problem) => problem,
            None if self.devices().count() >= Self::most_seats(settings) => {
                "Every seat is taken.".to_owned()
            }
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
        self.person(seat, settings).map_or(Person::default().speed, |person| person.speed)
    }

    /// A person's name and handicap, unless neither has been set.
    pub fn person<'a>(&self, seat: usize, settings: &'a Settings) -> Option<&'a Person> {
        settings.lobby.people.get(&self.person_key(seat)?)
    }

    /// `None` for a bot.
    pub fn person_mut<'a>(
        &self,
        seat: usize,
        settings: &'a mut Settings,
    ) -> Option<&'a mut Person> {
        Some(settings.lobby.people.entry(self.person_key(seat)?).or_default())
    }

    fn person_key(&self, seat: usize) -> Option<String> {
        let Occupant::Local(devices) = self.occupants.get(seat)? else { return None };
        Some(devices.first().unwrap_or(&MENU_KEYS).stored_name())
    }

    fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.occupants.len()).filter(|&seat| self.occupants[seat].is_person())
    }

    fn devices(&self) -> impl Iterator<Item = Device> {
        self.occupants.iter().flat_map(Occupant::devices).copied()
    }

    fn remember_bots(&self, settings: &mut Settings) {
        for (occupant, remembered) in self.occupants.iter().zip(&mut settings.lobby.bots) {
            if let Occupant::Bot(strength) = occupant {
                *remembered = *strength;
            }
        }
    }

    /// Adds or takes away bots, until there are as many seats as were asked for and the mode allows.
    pub(super) fn fit(&mut self, settings: &Settings) {
        if self.people().next().is_none() {
            self.occupants.splice(..self.occupants.len().min(1), [Occupant::Local(Vec::new())]);
        }
        let wanted =
            settings.lobby.seats.min(Self::most_seats(settings)).max(self.people().count());
        let count =
            Self::seat_counts(settings).into_iter().find(|&it| it >= wanted).unwrap_or(wanted);
        while self.occupants.len() > count
            && let Some(bot) = self.occupants.iter().rposition(|it| matches!(it, Occupant::Bot(_)))
        {
            self.occupants.remove(bot);
        }
        let empty = self.occupants.len()..count;
        self.occupants.extend(empty.map(|seat| Occupant::Bot(settings.lobby.bots[seat])));
    }
}
