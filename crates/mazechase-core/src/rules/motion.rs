//! The two ways of moving. Code that depends on the way asks these questions, and never which it is.

use crate::choice::choices;
use crate::{Pixel, TILE};

choices! {
    pub enum Motion {
        /// A pixel at a time, in each half of a tick.
        Pixel = "pixel",
        /// A whole tile at a time, once a tick.
        Hop = "hop",
    }
}

impl Motion {
    /// The pixels in one step.
    #[inline]
    pub const fn step_pixels(self) -> i32 {
        match self {
            Self::Pixel => 1,
            Self::Hop => TILE,
        }
    }

    /// The steps that cross a tile. At ordinary speeds that is also about how many ticks it takes.
    #[inline]
    pub const fn steps_per_tile(self) -> u32 {
        match self {
            Self::Pixel => TILE as u32,
            Self::Hop => 1,
        }
    }

    /// The most steps that an actor can take in a tick. The rules call each chance a *half*.
    #[inline]
    pub const fn halves_per_tick(self) -> u32 {
        match self {
            Self::Pixel => 2,
            Self::Hop => 1,
        }
    }

    /// Whether an actor can stand between two tiles' centres.
    #[inline]
    pub const fn has_part_tiles(self) -> bool {
        self.steps_per_tile() > 1
    }

    /// The most tiles that a player can enter in so many ticks.
    pub const fn most_tiles_in(self, ticks: u32) -> u32 {
        // A corner may be cut at either end.
        let cut = 2 * self.has_part_tiles() as u32;
        ticks / (self.steps_per_tile() / self.halves_per_tick()) + cut
    }

    /// The nearest place where an actor can stand.
    #[inline]
    pub(crate) fn snap(self, pixel: Pixel) -> Pixel {
        if self.has_part_tiles() { pixel } else { pixel.tile().centre() }
    }
}
