//! A ghost's speeds, and the counters that time its steps.

use serde::{Deserialize, Serialize};
use wide::i32x4;

use crate::{ByLevel, Rules, Speed, StepPattern};

/// Which of its speeds a ghost moves at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum SpeedKind {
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

/// A pattern for each [`SpeedKind`]. Each keeps its place while another is in use.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct SpeedTable(pub(super) [StepPattern; 7]);

impl SpeedTable {
    pub fn new(rules: &Rules, level: u32, percent: u32) -> Self {
        let speed = |figure: &ByLevel<Speed>| figure.at(level).scaled(percent);
        let plain = speed(&rules.ghost_speed);
        let speeds = [
            plain,
            speed(&rules.elroy_1_speed),
            speed(&rules.elroy_2_speed),
            plain.scaled(200),
            speed(&rules.blue_speed),
            speed(&rules.slow_speed),
            Speed::default(),
        ];
        Self(speeds.map(StepPattern::from))
    }
}

/// The speeds in use and the steps to the next stop of four ghosts, side by side so that one
/// vector instruction moves them all.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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

    pub fn pattern(&self, lane: usize) -> StepPattern {
        StepPattern(self.speeds[lane].cast_unsigned())
    }

    pub fn set_pattern(&mut self, lane: usize, pattern: StepPattern) {
        self.speeds[lane] = pattern.0.cast_signed();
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
