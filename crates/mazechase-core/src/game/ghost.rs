//! A ghost's own state, and the counters that time its steps.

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

/// In the maze a ghost has no pixel of its own: it is some way short of the centre of `ahead`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ghost {
    /// The tile whose centre it reaches next.
    pub ahead: TileId,
    /// The pixels from its next stop to that centre: -1 if the stop is the step that leaves it.
    pub past_stop: i8,
    pub dir: Dir,
    /// The exit that it will take from `ahead`.
    pub plan: Dir,
    pub gait: Gait,
    pub gaits: Gaits,
    pub memory: Memory,
    pub lodging: Lodging,
    pub dot_counter: u32,
    /// Its place in the chain when it was last eaten, from 0.
    pub eaten_as: u8,
}

/// A ghost's state in a house.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lodging {
    pub berth: u32,
    /// Where it is while it leaves or enters.
    pub at: Pixel,
    /// While it leaves or enters, its place along the route. While it waits on a timer, the value
    /// of `house_ticks` at which it leaves.
    pub progress: u32,
    /// Its place in the bob when `house_ticks` was 0.
    pub bob: u8,
}

/// The speeds in use and the steps to the next stop of four ghosts, side by side so that one
/// vector instruction moves them all.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Lanes {
    pub speeds: [Speed; Self::WIDTH],
    pub steps_left: [i32; Self::WIDTH],
}

impl Default for Lanes {
    fn default() -> Self {
        Self { speeds: Default::default(), steps_left: [1; Self::WIDTH] }
    }
}

impl Lanes {
    pub const WIDTH: usize = 4;

    /// Runs one half, and gives a bit for each ghost that has come to its stop.
    #[inline(always)]
    pub fn advance(&mut self) -> u32 {
        let mut stopped = 0;
        for lane in 0..Self::WIDTH {
            self.steps_left[lane] -= i32::from(self.speeds[lane].rotate());
            stopped |= u32::from(self.steps_left[lane] == 0) << lane;
        }
        stopped
    }
}
