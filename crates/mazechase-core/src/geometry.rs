//! Directions, tiles and pixels. The origin is top-left, and y grows downward.

use std::fmt;
use std::ops::{BitAnd, BitOr};

use serde::{Deserialize, Serialize};

use crate::choice::choices;

/// Pixels along one side of a tile.
pub const TILE: i32 = 8;

choices! {
    /// A heading. The order is the one in which ghosts break ties.
    #[derive(Default)]
    pub enum Dir { #[default] Up = "up", Left = "left", Down = "down", Right = "right" }
}

impl Dir {
    /// The direction at this place in [`Dir::ALL`], going round.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index & 3 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    #[inline]
    pub const fn turned_left(self) -> Self {
        Self::from_index(self as usize + 1)
    }

    #[inline]
    pub const fn turned_right(self) -> Self {
        Self::from_index(self as usize + 3)
    }

    #[inline]
    pub const fn is_horizontal(self) -> bool {
        self as u8 & 1 == 1
    }

    /// One step this way, as `(x, y)`.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
        DELTAS[self as usize]
    }
}

/// A set of directions. Iterating goes up, left, down, right.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Exits(u8);

impl Exits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    #[inline]
    pub const fn only(dir: Dir) -> Self {
        Self(1 << dir as u8)
    }

    /// Bit `n` stands for `Dir::ALL[n]`.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub const fn contains(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    #[inline]
    pub const fn with_if(self, dir: Dir, condition: bool) -> Self {
        Self(self.0 | (condition as u8) << dir as u8)
    }

    #[inline]
    pub const fn without(self, dir: Dir) -> Self {
        Self(self.0 & !(1 << dir as u8))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is more than one to choose from.
    #[inline]
    pub const fn is_fork(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn first(self) -> Option<Dir> {
        if self.is_empty() { None } else { Some(Dir::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// `dir` if it is here, or else the first that turning right from it comes to.
    #[inline]
    pub const fn first_clockwise_from(self, dir: Dir) -> Option<Dir> {
        // Turning right counts down, so bring `dir` to the top bit and count the gaps below it.
        let from_dir = ((self.0 << 4) | self.0) << (3 - dir as u8);
        let turns = from_dir.leading_zeros() as usize;
        if self.is_empty() { None } else { Some(Dir::from_index(dir as usize + 4 - turns)) }
    }

    /// The exits left to one who arrives heading `dir`: all but the way back, unless that is the
    /// only one.
    #[inline]
    pub const fn onward(self, dir: Dir) -> Self {
        Self(self.0 & !(1 << (dir as u8 ^ 2))).or_else(self)
    }

    /// This set, or `other` if this one is empty.
    #[inline]
    pub const fn or_else(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub fn iter(self) -> impl Iterator<Item = Dir> + Clone {
        Dir::ALL.into_iter().filter(move |&dir| self.contains(dir))
    }

    /// The exit from `from` whose next tile is nearest `target` as the crow flies.
    #[inline]
    pub fn nearest(self, from: Tile, target: Tile) -> Option<Dir> {
        // Each step changes the squared distance by a constant, less twice the gap that it closes.
        let (cols, rows) = (target.col - from.col, target.row - from.row);
        self.lowest([rows, cols, -rows, -cols])
    }

    /// The exit from `from` whose next tile is farthest from `target` as the crow flies.
    #[inline]
    pub fn farthest(self, from: Tile, target: Tile) -> Option<Dir> {
        self.nearest(target, from)
    }

    /// The exit with the lowest cost, found without a branch: which one wins is unpredictable.
    #[inline]
    fn lowest(self, costs: [i32; 4]) -> Option<Dir> {
        let rank = |index: usize| {
            let closed = i64::from(!self.0 >> index & 1) << 40;
            closed + i64::from(costs[index]) * 4 + index as i64
        };
        let best = rank(0).min(rank(1)).min(rank(2).min(rank(3)));
        (!self.is_empty()).then_some(Dir::from_index(best as usize))
    }
}

impl BitOr for Exits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Exits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Dir> for Exits {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> Self {
        dirs.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

impl fmt::Debug for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A column and a row. It may lie in a wall or off the maze, as ghosts' targets do.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    pub col: i32,
    pub row: i32,
}

impl Tile {
    #[inline]
    pub const fn new(col: i32, row: i32) -> Self {
        Self { col, row }
    }

    #[inline]
    pub const fn centre(self) -> Pixel {
        Pixel::new(self.col * TILE + TILE / 2, self.row * TILE + TILE / 2)
    }

    /// The tile `tiles` away in a straight line, with no regard for walls or tunnels.
    #[inline]
    pub const fn toward(self, dir: Dir, tiles: i32) -> Self {
        let (cols, rows) = dir.delta();
        Self::new(self.col + cols * tiles, self.row + rows * tiles)
    }

    #[inline]
    pub const fn distance_squared(self, other: Self) -> i32 {
        (self.col - other.col).pow(2) + (self.row - other.row).pow(2)
    }

    #[inline]
    pub const fn manhattan(self, other: Self) -> i32 {
        (self.col - other.col).abs() + (self.row - other.row).abs()
    }
}

impl From<[i32; 2]> for Tile {
    fn from([col, row]: [i32; 2]) -> Self {
        Self { col, row }
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.col, tile.row]
    }
}

/// Where an actor's middle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// As in the arcade, a column's pixels start one to the right of a multiple of eight.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile::new((self.x - 1).div_euclid(TILE), self.y.div_euclid(TILE))
    }

    #[inline]
    pub const fn toward(self, dir: Dir, pixels: i32) -> Self {
        let (x, y) = dir.delta();
        Self::new(self.x + x * pixels, self.y + y * pixels)
    }
}

choices! {
    /// Half a tile on from a centre, which is on the line between two tiles.
    #[derive(Default)]
    pub enum Shift { #[default] None = "none", Right = "right", Down = "down" }
}

impl Shift {
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Self::None => None,
            Self::Right => Some(Dir::Right),
            Self::Down => Some(Dir::Down),
        }
    }
}

/// Where something starts: a tile's centre, or between that tile and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Spot {
    pub tile: Tile,
    pub shift: Shift,
}

impl Spot {
    pub const fn pixel(self) -> Pixel {
        match self.shift.dir() {
            Some(dir) => self.tile.centre().toward(dir, TILE / 2),
            None => self.tile.centre(),
        }
    }
}

impl From<Tile> for Spot {
    fn from(tile: Tile) -> Self {
        Self { tile, shift: Shift::None }
    }
}
