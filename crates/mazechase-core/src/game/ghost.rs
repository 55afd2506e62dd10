//! A ghost's own state, and the counters that time its steps.

use wide::i32x4;

use crate::maze::Edge;
use crate::{ByLevel, Dir, Memory, Pixel, Rules, Speed, TileId};

/// Which of its speeds a ghost moves at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Gait {
    Plain,
    Elroy1,
    Elroy2,
    Rush,
    Blue,
    Slow,
    /// In a house or as eyes, when something other than a speed moves it.
    #[default]
    Still,
}

/// A speed for each [`Gait`]. Each keeps its place while another is in use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gaits(pub [Speed; 7]);

impl Gaits {
    pub fn new(rules: &Rules, level: u32, percent: u32) -> Self {
        let speed = |figure: &ByLevel<Speed>| figure.at(level).scaled(percent);
        let plain = speed(&rules.ghost_speed);
        Self([
            plain,
            speed(&rules.elroy_1_speed),
            speed(&rules.elroy_2_speed),
            plain.scaled(200),
            speed(&rules.blue_speed),
            speed(&rules.slow_speed),
            Speed::default(),
        ])
    }
}

/// In the maze a ghost has no pixel of its own: it is some way short of the centre of `goal`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ghost {
    /// The tile at the end of its straight run. When it decides, that is the very next one.
    pub goal: TileId,
    /// The pixels from its next stop to that centre: -1 if the stop is the step that leaves it.
    pub past_stop: i8,
    pub dir: Dir,
    /// The exit that it will take from `goal`.
    pub plan: Dir,
    pub gait: Gait,
    pub memory: Memory,
}

impl Ghost {
    /// Leaves the centre of `goal` by the planned exit, whose edge this is.
    #[inline(always)]
    pub fn take(&mut self, edge: Edge) {
        (self.dir, self.goal, self.plan) = (self.plan, edge.to, edge.onward);
    }
}

/// What few ticks need to know of a ghost. With this kept apart, four ghosts fit a cache line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    pub berth: u32,
    /// Its place in the bob when `house_ticks` was 0.
    pub bob: u8,
    pub dot_counter: u32,
    /// While it waits on a timer, the value of `house_ticks` at which it leaves.
    pub leaves_at: u32,
    pub walk: Walk,
    /// Its place in the chain when it was last eaten, from 0.
    pub eaten_as: u8,
    /// The pixels that it has gone as eyes with no house to go to.
    pub strayed: u8,
}

/// How far a ghost has got in leaving or entering a house.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Walk {
    pub at: Pixel,
    /// The waypoint that it makes for.
    pub leg: u32,
    /// The pixels for which it keeps straight on.
    pub line_left: i32,
}

impl Walk {
    pub fn starting_at(at: Pixel) -> Self {
        Self { at, ..Self::default() }
    }
}

/// The speeds in use and the steps to the next stop of four ghosts, side by side so that one
/// vector instruction moves them all.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Lanes {
    speeds: [i32; Self::WIDTH],
    pub steps_left: [i32; Self::WIDTH],
}

impl Default for Lanes {
    fn default() -> Self {
        Self { speeds: Default::default(), steps_left: [1; Self::WIDTH] }
    }
}

impl Lanes {
    pub const WIDTH: usize = 4;

    pub fn swap_speed(&mut self, lane: usize, speed: Speed) -> Speed {
        Speed(std::mem::replace(&mut self.speeds[lane], speed.0.cast_signed()).cast_unsigned())
    }

    /// Runs one half, and gives a bit for each ghost that has come to its stop. Those are left
    /// one step from their next, as a hop needs.
    #[inline(always)]
    pub fn advance(&mut self) -> u32 {
        let speeds = i32x4::from(self.speeds);
        // Spreading the top bit gives -1 for those who step, and 0 for the rest.
        let steps = speeds >> 31_u32;
        let left = i32x4::from(self.steps_left) + steps;
        let stopped = left.simd_eq(i32x4::ZERO);
        self.speeds = (speeds + speeds - steps).to_array();
        self.steps_left = (left - stopped).to_array();
        stopped.to_bitmask()
    }
}
