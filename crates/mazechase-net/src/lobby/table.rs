//! Taking, leaving and filling seats. The seats are always just those that the game would start
//! with: bots fill what the mode needs, and people for whom it has no room wait behind them.

use mazechase_core::MAX_MODE_SEATS;
use mazechase_sim::{seed_of, typed_seed};
use serde::{Deserialize, Serialize};

use super::{Choices, MemberId, Person, Sitter, Strength};

const MOST_PEOPLE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// Brings one of the member's people to the table, or changes their name and speed. They get
    /// this seat if a bot has it, or else the first that one has, or else a new one.
    Sit {
        slot: u8,
        name: String,
        speed: u32,
        seat: Option<usize>,
    },
    Stand(u8),
    Choose(Choices),
    /// Adds or takes away bots. Nobody else loses their seat.
    SeatCount(usize),
    Bot(usize, Strength),
    RemoveBot(usize),
    /// Has two change places, and so colours, and in capture maybe teams.
    Swap(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub choices: Choices,
    /// The seats, and then the people who wait for one.
    sitters: Vec<Sitter>,
    count: usize,
    /// How many seats were asked for.
    pub wanted: usize,
    /// The strength of the bot for each seat.
    pub bots: [Strength; MAX_MODE_SEATS],
    /// For generated mazes, while no seed is typed.
    pub fresh_seed: u64,
    /// While a game is on, its seats stay as many and in their order.
    in_play: bool,
    /// Whether newcomers may add seats.
    grows: bool,
}

impl Table {
    pub fn new(choices: Choices, wanted: usize, bots: [Strength; MAX_MODE_SEATS]) -> Self {
        let sitters = Vec::new();
        let mut table = Self {
            choices,
            sitters,
            count: 0,
            wanted,
            bots,
            fresh_seed: 0,
            in_play: false,
            grows: true,
        };
        table.fit();
        table
    }

    /// One at which newcomers get only so many seats.
    pub fn fixed(choices: Choices, seats: usize) -> Self {
        let mut table = Self { grows: false, ..Self::new(choices, seats, Default::default()) };
        table.fit();
        table
    }

    pub fn seats(&self) -> &[Sitter] {
        &self.sitters[..self.count]
    }

    /// The seats, and after them the people who have none.
    pub fn sitters(&self) -> &[Sitter] {
        &self.sitters
    }

    /// Each with their place among the [`Self::sitters`].
    pub fn people(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.sitters.iter().enumerate().filter_map(|(at, sitter)| Some((at, sitter.person()?)))
    }

    pub fn people_of(&self, member: MemberId) -> impl Iterator<Item = (usize, &Person)> {
        self.people().filter(move |(_, person)| person.member == member)
    }

    pub fn seats_of(&self, member: MemberId) -> impl Iterator<Item = usize> {
        self.people_of(member).map(|(at, _)| at).filter(|&at| at < self.count)
    }

    pub fn is_in_play(&self) -> bool {
        self.in_play
    }

    /// The seed of mazes that are made from one.
    pub fn seed(&self) -> u64 {
        typed_seed(&self.choices.seed).map_or(self.fresh_seed, seed_of)
    }

    /// How many seats the mode can have. A lone one is no game for friends, unless it is asked for.
    pub fn seat_counts(&self) -> Vec<usize> {
        let counts = self.choices.mode.seats();
        let is_offered = |&count: &usize| count > 1 || counts == [1] || !self.grows;
        counts.iter().copied().filter(is_offered).collect()
    }

    pub fn most_seats(&self) -> usize {
        *self.choices.mode.seats().last().expect("every mode has seats")
    }

    /// The edits that would make an empty table like this one.
    pub fn edits(&self) -> Vec<Edit> {
        let edit = |(seat, sitter): (usize, &Sitter)| match sitter.clone() {
            Sitter::Person(Person { slot, name, speed, .. }) => {
                Edit::Sit { slot, name, speed, seat: Some(seat) }
            }
            Sitter::Bot(strength) => Edit::Bot(seat, strength),
        };
        let first = [Edit::Choose(self.choices.clone()), Edit::SeatCount(self.count)];
        first.into_iter().chain(self.sitters.iter().enumerate().map(edit)).collect()
    }

    /// Whether a member who does not lead may make an edit.
    pub fn allows(&self, member: MemberId, edit: &Edit) -> bool {
        let is_bot = |seat| self.seats().get(seat).is_some_and(Sitter::is_bot);
        match *edit {
            Edit::Sit { .. } | Edit::Stand(_) => true,
            Edit::Swap(own, other) => self.seats_of(member).any(|it| it == own) && is_bot(other),
            _ => false,
        }
    }

    /// An edit that cannot be made changes nothing.
    pub fn apply(&mut self, member: MemberId, edit: Edit) {
        let is_bot = |seat| self.seats().get(seat).is_some_and(Sitter::is_bot);
        match edit {
            Edit::Sit { slot, name, speed, seat } => {
                let seat = seat.filter(|&seat| is_bot(seat) && !self.in_play);
                self.sit(Person { member, slot, name, speed }, seat);
            }
            Edit::Stand(slot) => self.stand(member, slot),
            Edit::Choose(choices) => {
                self.choices = choices;
                self.choices.tidy();
            }
            _ if self.in_play => {}
            Edit::SeatCount(count) => self.wanted = count.min(MAX_MODE_SEATS),
            Edit::Bot(seat, strength) if is_bot(seat) => self.sitters[seat] = Sitter::Bot(strength),
            Edit::RemoveBot(seat) if is_bot(seat) => {
                self.wanted =
                    self.seat_counts().into_iter().rfind(|&it| it < self.count).unwrap_or(0);
                self.sitters.swap_remove(seat);
            }
            Edit::Swap(one, other) if one.max(other) < self.count => self.sitters.swap(one, other),
            _ => {}
        }
        if !self.in_play {
            self.fit();
        }
    }

    fn place_of(&self, member: MemberId, slot: u8) -> Option<usize> {
        self.people_of(member).find(|(_, person)| person.slot == slot).map(|(at, _)| at)
    }

    fn sit(&mut self, mut person: Person, seat: Option<usize>) {
        person.tidy();
        let has_room = self.sitters.len() < MOST_PEOPLE;
        match self.place_of(person.member, person.slot).or(seat) {
            _ if usize::from(person.slot) >= MAX_MODE_SEATS => {}
            Some(at) => self.sitters[at] = Sitter::Person(person),
            None => self.sitters.extend(has_room.then_some(Sitter::Person(person))),
        }
    }

    fn stand(&mut self, member: MemberId, slot: u8) {
        match self.place_of(member, slot) {
            Some(seat) if seat < self.count => self.sitters[seat] = Sitter::Bot(self.bots[seat]),
            Some(at) => _ = self.sitters.remove(at),
            None => {}
        }
    }

    pub fn set_in_play(&mut self, in_play: bool) {
        self.in_play = in_play;
        if !in_play {
            self.fit();
        }
    }

    /// Gives the bots' seats to those who wait.
    pub fn seat_latecomers(&mut self) {
        while self.sitters.len() > self.count
            && let Some(seat) = self.seats().iter().position(Sitter::is_bot)
        {
            self.sitters[seat] = self.sitters.remove(self.count);
        }
    }

    /// Adds or takes away bots, until there are as many seats as were asked for and the mode allows.
    fn fit(&mut self) {
        self.count = self.count.min(self.sitters.len());
        self.seat_latecomers();
        let wanted = self.wanted.max(if self.grows { self.people().count() } else { 0 });
        let enough = self.seat_counts().into_iter().find(|&count| count >= wanted);
        self.count = enough.unwrap_or(self.most_seats());
        // Only someone whose seat has gone is moved, so the others keep their colours.
        let beyond = self.sitters.split_off(self.count.min(self.sitters.len()));
        self.sitters.extend(beyond.into_iter().filter(|sitter| !sitter.is_bot()));
        self.seat_latecomers();
        let empty = self.sitters.len()..self.count;
        self.sitters.extend(empty.map(|seat| Sitter::Bot(self.bots[seat])));
        for (sitter, strength) in self.sitters.iter().zip(&mut self.bots) {
            if let Sitter::Bot(its) = sitter {
                *strength = *its;
            }
        }
    }

    /// Makes a host's words plain, and says whether its table could be a real one.
    pub(crate) fn tidy(&mut self) -> bool {
        self.choices.tidy();
        for sitter in &mut self.sitters {
            if let Sitter::Person(person) = sitter {
                person.tidy();
            }
        }
        (1..=MAX_MODE_SEATS).contains(&self.count)
            && (self.count..=MOST_PEOPLE).contains(&self.sitters.len())
            && !self.sitters[self.count..].iter().any(Sitter::is_bot)
    }
}
