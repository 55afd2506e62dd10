//! A match of two games, in which each of two people runs once and haunts once.
//!
//! They are counted from 0, by their seats in the first game.

use std::cmp::Ordering;

use mazechase_core::Game;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Runner {
    #[default]
    One,
    Two,
}

/// How a match stands as one of its games begins. A replay does not know this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Match {
    runner: Runner,
    /// Each one's points in the first game, if this is the second.
    pub first_half: Option<[i64; 2]>,
}

impl Match {
    /// Someone's seat in this game. Seat 0 runs.
    pub fn seat(&self, person: usize) -> usize {
        person ^ self.runner as usize
    }

    /// Someone's points in this game alone.
    pub fn points(&self, person: usize, game: &Game) -> i64 {
        game.scores().nth(self.seat(person)).unwrap_or(0)
    }

    pub fn total(&self, person: usize, game: &Game) -> i64 {
        let earlier = self.first_half.map_or(0, |points| points[person]);
        self.points(person, game).saturating_add(earlier)
    }

    /// The match after this game. Only a swap after the first half carries the points on.
    pub fn next(&self, swap_sides: bool, game: &Game) -> Self {
        let points = [0, 1].map(|person| self.points(person, game));
        Self {
            runner: [Runner::One, Runner::Two][self.seat(swap_sides.into())],
            first_half: (swap_sides && self.first_half.is_none()).then_some(points),
        }
    }

    /// Who is ahead, unless they are level.
    pub fn leader(&self, game: &Game) -> Option<usize> {
        match self.total(0, game).cmp(&self.total(1, game)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }
}
