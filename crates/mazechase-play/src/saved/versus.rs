//! A match of two games, in which each player runs once and haunts once.

use std::cmp::Ordering;

use mazechase_core::Game;
use serde::{Deserialize, Serialize};

use crate::input::Seat;

/// How a match stands as one of its games begins. A replay does not know this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// Who steers the player. The other seat steers a ghost.
    #[serde(rename = "runner")]
    pub running_seat: Seat,
    /// Each seat's points in the first game, if this is the second.
    pub first_half: Option<[u64; 2]>,
}

impl Match {
    /// A seat's points in this game alone.
    pub fn points(&self, seat: Seat, game: &Game) -> u64 {
        if seat == self.running_seat {
            game.score()
        } else {
            game.rival().map_or(0, |rival| rival.score)
        }
    }

    pub fn total(&self, seat: Seat, game: &Game) -> u64 {
        let earlier = self.first_half.map_or(0, |points| points[seat as usize]);
        self.points(seat, game).saturating_add(earlier)
    }

    /// The match after this game. Only a swap after the first half carries the points on.
    pub fn next(&self, swap_sides: bool, game: &Game) -> Self {
        let points = Seat::BOTH.map(|seat| self.points(seat, game));
        Self {
            running_seat: if swap_sides { self.running_seat.other() } else { self.running_seat },
            first_half: (swap_sides && self.first_half.is_none()).then_some(points),
        }
    }

    /// Who has won, in words.
    pub fn result_text(&self, game: &Game) -> String {
        let what = if self.first_half.is_some() { " the match" } else { "" };
        match self.total(Seat::One, game).cmp(&self.total(Seat::Two, game)) {
            Ordering::Greater => format!("{} wins{what}", Seat::One.name()),
            Ordering::Less => format!("{} wins{what}", Seat::Two.name()),
            Ordering::Equal => "A draw".to_owned(),
        }
    }
}
