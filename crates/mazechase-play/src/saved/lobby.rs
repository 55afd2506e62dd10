//! What the lobby remembers.

use std::collections::BTreeMap;

use mazechase_core::{MAX_MODE_SEATS, Mode};
use serde::{Deserialize, Serialize};

use super::RushChoices;
use crate::party::{SEAT_SPEEDS, Strength, plain_name};

/// The rest of its choices are in [`Settings::friends`](super::Settings::friends).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LobbyChoices {
    pub mode: Mode,
    /// Bots fill those that people do not.
    pub seats: usize,
    /// The strength of the bot for each seat.
    pub bots: [Strength; MAX_MODE_SEATS],
    /// The length of a Rush.
    pub minutes: u32,
    /// By the mode's name: the name of a maze, or nothing for a generated one.
    pub arenas: BTreeMap<String, String>,
    /// By their device, since they come in any order and mostly keep to one.
    pub people: BTreeMap<String, Person>,
}

impl Default for LobbyChoices {
    fn default() -> Self {
        Self {
            mode: Mode::Coop,
            seats: 2,
            bots: Default::default(),
            minutes: RushChoices::LENGTHS[0],
            arenas: BTreeMap::new(),
            people: BTreeMap::new(),
        }
    }
}

impl LobbyChoices {
    pub(super) fn tidy(&mut self) {
        if self.mode == Mode::Solo {
            self.mode = Self::default().mode;
        }
        if !RushChoices::LENGTHS.contains(&self.minutes) {
            self.minutes = RushChoices::LENGTHS[0];
        }
        for person in self.people.values_mut() {
            person.name = plain_name(&person.name);
            if !SEAT_SPEEDS.contains(&person.speed) {
                person.speed = Person::default().speed;
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// With none, they go by their seat's number.
    pub name: String,
    /// In percent.
    pub speed: u32,
}

impl Default for Person {
    fn default() -> Self {
        Self { name: String::new(), speed: 100 }
    }
}
