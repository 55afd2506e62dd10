//! The one way in: a command from each seat for each tick.
//!
//! A *seat* is a person or a bot. The first seats steer the players, and any others steer ghosts.

use crate::{Dir, MAX_GHOSTS};

pub const MAX_PLAYERS: usize = 4;
/// The most seats in a game for people. Only these have a button.
pub const MAX_MODE_SEATS: usize = 5;
/// Enough for a seat for every player and every ghost.
pub const MAX_SEATS: usize = MAX_PLAYERS + MAX_GHOSTS;

const STICK_BITS: usize = 3;
/// The buttons' bits follow the sticks'.
const FIRST_BUTTON: usize = STICK_BITS * MAX_SEATS;

/// What a seat steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Player(usize),
    Ghost(usize),
}

/// Each seat's stick and button. Nothing is remembered from one tick to the next; buffering turns
/// is the caller's job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(u128);

impl Input {
    /// Only the first seat's stick.
    #[inline]
    pub const fn player(stick: Option<Dir>) -> Self {
        Self(0).with_stick(0, stick)
    }

    /// # Panics
    /// If there can be no such seat.
    #[inline]
    #[must_use]
    pub const fn with_stick(self, seat: usize, stick: Option<Dir>) -> Self {
        assert!(seat < MAX_SEATS, "there is no such seat");
        let code = match stick {
            Some(dir) => dir as u128 ^ 4,
            None => 0,
        };
        Self(self.0 & !(7 << (STICK_BITS * seat)) | code << (STICK_BITS * seat))
    }

    #[inline]
    pub const fn stick(self, seat: usize) -> Option<Dir> {
        let index = (self.0 >> (STICK_BITS * seat)) as usize & 7 ^ 4;
        if index < 4 { Some(Dir::from_index(index)) } else { None }
    }

    /// Each tick with a button down is one press. In versus it takes the next ghost.
    ///
    /// # Panics
    /// If the seat has no button.
    #[must_use]
    pub const fn with_button(self, seat: usize, down: bool) -> Self {
        assert!(seat < MAX_MODE_SEATS, "this seat has no button");
        Self(self.0 & !(1 << (FIRST_BUTTON + seat)) | (down as u128) << (FIRST_BUTTON + seat))
    }

    pub const fn button(self, seat: usize) -> bool {
        seat < MAX_MODE_SEATS && self.0 >> (FIRST_BUTTON + seat) & 1 == 1
    }

    #[inline]
    pub(crate) const fn any_button(self) -> bool {
        self.0 >> FIRST_BUTTON != 0
    }
}

impl From<Dir> for Input {
    #[inline]
    fn from(dir: Dir) -> Self {
        Self::player(Some(dir))
    }
}
