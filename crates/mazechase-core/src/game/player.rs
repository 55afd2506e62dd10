//! How a player moves and corners.

use std::hint::select_unpredictable as select;

use serde::{Deserialize, Serialize};

use crate::maze::Edge;
use crate::{Dir, Exits, MAX_PLAYERS, Maze, Pixel, StepPattern, TILE, TileId};

pub(super) type Players = [Player; MAX_PLAYERS];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    pub score: i64,
    pub deaths: u32,
    pub tile: TileId,
    /// Its tile before its last move, for telling when it has swapped tiles with a ghost.
    pub came_from: TileId,
    /// Plain, then energized. Each keeps its place while the other is in use.
    speeds: [StepPattern; 2],
    offset: Offset,
    pub dir: Dir,
    exits: Exits,
    /// The halves for which it stands still. One who hops never does.
    pub pause: u8,
}

/// What came of a player's chance to step.
pub(super) struct Step {
    /// Whether its speed let it step, even if into a wall.
    pub was_due: bool,
    pub moved: bool,
    /// If so, [`Player::enter`] has to follow.
    pub leaves_tile: bool,
}

/// A pixel within a tile, counted from its top-left one: `x + 8 * y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Offset(u8);

impl Offset {
    const CENTRE: (i32, i32) = (3, 4);
    /// Added to an offset in the next tile.
    const NEXT_TILE: u8 = 64;

    const fn new(x: i32, y: i32) -> Self {
        Self((x.rem_euclid(TILE) + TILE * y.rem_euclid(TILE)) as u8)
    }

    const fn xy(self) -> (i32, i32) {
        (self.0 as i32 % TILE, self.0 as i32 / TILE)
    }

    /// A pixel that way and, on the other axis, a pixel toward the centre. That is the whole of
    /// cornering. With no exit ahead, the step stops level with the centre.
    const fn step(self, dir: Dir, open: bool) -> Self {
        let ((x, y), (dx, dy), (centre_x, centre_y)) = (self.xy(), dir.delta(), Self::CENTRE);
        let (to_x, to_y, centred) = match dir.is_horizontal() {
            true => (x + dx, y + (centre_y - y).signum(), x == centre_x),
            false => (x + (centre_x - x).signum(), y + dy, y == centre_y),
        };
        let leaves = to_x.div_euclid(TILE) != 0 || to_y.div_euclid(TILE) != 0;
        let to = Self(Self::new(to_x, to_y).0 + leaves as u8 * Self::NEXT_TILE);
        if centred && !open { self } else { to }
    }
}

/// Every step, by whether there is an exit ahead, by direction and by offset.
static STEPS: [[[Offset; 64]; 4]; 2] = {
    let mut steps = [[[Offset(0); 64]; 4]; 2];
    let mut index = 0;
    while index < 512 {
        let (open, dir, from) = (index / 256, index / 64 % 4, index % 64);
        steps[open][dir][from] = Offset(from as u8).step(Dir::from_index(dir), open == 1);
        index += 1;
    }
    steps
};

impl Player {
    pub fn start_round(&mut self, maze: &Maze, at: Pixel, speeds: [StepPattern; 2]) {
        (self.speeds, self.pause) = (speeds, 1);
        self.put(maze, at, maze.blueprint().player_facing.unwrap_or(Dir::Left));
    }

    pub fn set_speeds(&mut self, speeds: [StepPattern; 2]) {
        self.speeds = speeds;
    }

    pub fn put(&mut self, maze: &Maze, at: Pixel, dir: Dir) {
        self.tile = maze.id_within(at.tile());
        self.came_from = self.tile;
        self.exits = maze.exits(self.tile);
        self.offset = Offset::new(at.x - 1, at.y);
        self.dir = dir;
    }

    #[inline]
    pub fn position(&self, maze: &Maze) -> Pixel {
        let (tile, (x, y)) = (maze.tile(self.tile), self.offset.xy());
        Pixel::new(tile.col * TILE + 1 + x, tile.row * TILE + y)
    }

    #[inline]
    pub fn exits(&self) -> Exits {
        self.exits
    }

    #[inline]
    fn next_offset(&self) -> Offset {
        let open = self.exits.contains(self.dir);
        STEPS[usize::from(open)][self.dir as usize][usize::from(self.offset.0) % 64]
    }

    /// Whether it stands against a wall.
    #[inline]
    pub fn is_blocked(&self) -> bool {
        self.next_offset() == self.offset
    }

    #[inline]
    fn turn(&mut self, wish: Dir, allowed: bool) {
        self.dir = select(allowed & self.exits.contains(wish), wish, self.dir);
    }

    /// A half of moving by pixels. Whether it steps defeats branch prediction, so every half works
    /// the step out and then selects.
    #[inline(always)]
    pub fn glide(&mut self, stick: Option<Dir>, energized: bool) -> Step {
        let awake = self.pause == 0;
        self.pause -= u8::from(!awake);
        let was_due = self.speeds[usize::from(energized)].rotate_if(awake);
        self.came_from = self.tile;
        let wish = stick.unwrap_or(self.dir);
        if wish != self.dir {
            self.turn(wish, was_due);
        }
        let from = self.offset;
        self.offset = select(was_due, self.next_offset(), from);
        Step {
            was_due,
            moved: self.offset != from,
            leaves_tile: self.offset.0 >= Offset::NEXT_TILE,
        }
    }

    #[inline(always)]
    pub fn hop(&mut self, stick: Option<Dir>, energized: bool) -> Step {
        let was_due = self.speeds[usize::from(energized)].rotate_if(true);
        self.came_from = self.tile;
        self.turn(stick.unwrap_or(self.dir), was_due);
        let moved = was_due & self.exits.contains(self.dir);
        Step { was_due, moved, leaves_tile: moved }
    }

    /// Crosses into the tile at the end of this edge.
    #[inline(always)]
    pub fn enter(&mut self, edge: &Edge) {
        (self.tile, self.exits) = (edge.to, edge.exits);
        self.offset.0 %= Offset::NEXT_TILE;
    }
}
