//! What tells seats and teams apart. It is the same in every skin, lobby and terminal.

use mazechase_core::{MAX_MODE_SEATS, Rgb};

use crate::hex;

/// A seat's colour, and the shape that does the same job without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub colour: Rgb,
    pub shape: Shape,
    /// The seat's name until it is given one.
    pub name: &'static str,
}

/// None is round, as food is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Star,
    Triangle,
    Square,
    Diamond,
    Heart,
}

impl Shape {
    pub const fn name(self) -> &'static str {
        ["star", "triangle", "square", "diamond", "heart"][self as usize]
    }

    /// It fills one cell of a terminal.
    pub const fn symbol(self) -> char {
        ['★', '▲', '■', '◆', '♥'][self as usize]
    }
}

/// No colour is that of one of the usual four ghosts. The one nearest Rush's train comes late.
const BADGES: [Badge; MAX_MODE_SEATS] = [
    Badge { colour: hex(0xffd52e), shape: Shape::Star, name: "Gold" },
    Badge { colour: hex(0xb07cff), shape: Shape::Triangle, name: "Violet" },
    Badge { colour: hex(0xf4f6ff), shape: Shape::Square, name: "White" },
    Badge { colour: hex(0x7dff3c), shape: Shape::Diamond, name: "Lime" },
    Badge { colour: hex(0xff2ee6), shape: Shape::Heart, name: "Magenta" },
];

/// The badge of a seat, counted from 0. Past the fifth, they come round again.
pub const fn badge(seat: usize) -> Badge {
    BADGES[seat % MAX_MODE_SEATS]
}

/// The teams of capture, left and right: colours that the colour-blind can tell apart.
pub const TEAM_COLOURS: [Rgb; 2] = [hex(0xff7a2f), hex(0x1fd2f0)];
pub const TEAM_NAMES: [&str; 2] = ["Orange", "Cyan"];
