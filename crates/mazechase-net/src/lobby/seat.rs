//! Who can have a seat: a person, or a bot.

use mazechase_core::Game;
use mazechase_sim::{BotSeats, Bots};
use serde::{Deserialize, Serialize};

use super::plain_text;

pub const MAX_NAME_CHARS: usize = 12;
/// The handicaps that a menu offers: a player's speed, in percent.
pub const SEAT_SPEEDS: [u32; 5] = [80, 90, 100, 110, 120];

/// A *member* of a room is one window or terminal, with any number of people at it.
pub type MemberId = u32;
/// The member who opened the room. On a sofa there is no other.
pub const OWNER: MemberId = 0;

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

    /// A bot for each seat that has a strength. The other seats' sticks are left alone.
    pub fn bots(seats: &[Option<Self>], game: &Game) -> BotSeats {
        let bots = Bots::builtin();
        let name =
            |seat: &Option<Self>| seat.map_or("idle", |it| ["novice", "careful"][it as usize]);
        let kind = |seat| bots.get(name(seat)).expect("it is built in").clone();
        BotSeats::spawn(&Vec::from_iter(seats.iter().map(kind)), game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub member: MemberId,
    /// Tells apart the people of one member.
    pub slot: u8,
    /// With none, they go by their seat's number.
    pub name: String,
    /// In percent.
    pub speed: u32,
}

impl Person {
    pub(super) fn tidy(&mut self) {
        self.name = plain_name(&self.name);
        if !SEAT_SPEEDS.contains(&self.speed) {
            self.speed = 100;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sitter {
    Person(Person),
    Bot(Strength),
}

impl Sitter {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Bot(_) => None,
        }
    }

    pub fn is_bot(&self) -> bool {
        self.person().is_none()
    }

    pub fn name(&self, seat: usize) -> String {
        seat_name(seat, self.person().map_or("", |person| &person.name), self.is_bot())
    }
}

/// With no name, a seat goes by its number.
pub fn seat_name(seat: usize, name: &str, is_bot: bool) -> String {
    match plain_name(name) {
        name if !name.is_empty() => name,
        _ => format!("{} {}", if is_bot { "Bot" } else { "Player" }, seat + 1),
    }
}

/// A name may be a stranger's text, so it is made plain and short.
pub fn plain_name(name: &str) -> String {
    plain_text(name.trim(), MAX_NAME_CHARS).trim().to_owned()
}
