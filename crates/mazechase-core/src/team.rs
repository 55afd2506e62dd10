//! The two sides of a game of capture.

use std::cmp::Ordering;

use crate::choice::choices;
use crate::{Maze, Pixel, TILE, Tile};

choices! {
    pub enum Team { Left = "left", Right = "right" }
}

impl Team {
    /// Even seats are the left team.
    pub const fn of(player: usize) -> Self {
        Self::ALL[player % 2]
    }

    /// Whose half a tile is in. The middle column of a maze of odd width is nobody's.
    pub fn at(maze: &Maze, tile: Tile) -> Option<Self> {
        Self::at_pixel(maze, tile.centre())
    }

    /// Whose half a place is in, unless it is on the line.
    pub(crate) fn at_pixel(maze: &Maze, at: Pixel) -> Option<Self> {
        match at.x.cmp(&(maze.width() * TILE / 2)) {
            Ordering::Less => Some(Self::Left),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self::Right),
        }
    }

    pub const fn other(self) -> Self {
        Self::of(self as usize + 1)
    }
}
