//! All that can be pressed on a pad.

use std::fmt;

use mazechase_core::Dir;
use serde::{Deserialize, Serialize};

/// The face buttons are named by place, since each maker prints other letters on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    Up,
    Left,
    Down,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    /// Any other button, by the number that its driver gives it.
    Other(u16),
    /// One end of any other axis.
    AxisMinus(u16),
    AxisPlus(u16),
}

impl PadButton {
    /// Those that have a name.
    pub const ALL: [Self; 14] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
    ];

    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| Self::from(dir) == self)
    }
}

impl From<Dir> for PadButton {
    fn from(dir: Dir) -> Self {
        Self::ALL[dir as usize]
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "Up",
            Self::Left => "Left",
            Self::Down => "Down",
            Self::Right => "Right",
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::LeftShoulder => "LB",
            Self::RightShoulder => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Other(number) => return write!(f, "Button {number}"),
            Self::AxisMinus(number) => return write!(f, "Axis {number}-"),
            Self::AxisPlus(number) => return write!(f, "Axis {number}+"),
        })
    }
}
