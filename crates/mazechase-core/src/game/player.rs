//! How the player moves, corners and eats.

use std::hint::select_unpredictable as select;

use super::stage::Stage;
use super::state::State;
use crate::maze::{Cell, Flags};
use crate::{Dir, Event, Exits, Maze, Pixel, Speed, TILE, TileId};

const DOT_PAUSE: u8 = 2;
const ENERGIZER_PAUSE: u8 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Player {
    pub tile: TileId,
    /// Its tile before its last move, for telling when it has swapped tiles with a ghost.
    pub came_from: TileId,
    /// Plain, then energized. Each keeps its place while the other is in use.
    speeds: [Speed; 2],
    offset: Offset,
    pub dir: Dir,
    exits: Exits,
    /// The halves for which it stands still. One who hops never does.
    pause: u8,
}

/// A pixel within a tile, counted from its top-left one: `x + 8 * y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub fn at_start(stage: &Stage, speeds: [Speed; 2]) -> Self {
        let start = stage.maze.player_start();
        let facing = stage.maze.blueprint().player_facing.unwrap_or(Dir::Left);
        let mut player = Self { speeds, pause: 1, ..Self::default() };
        player.put(&stage.maze, stage.snap(start.pixel()), facing);
        player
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
}

impl State {
    /// Whether the player steps in a given half defeats branch prediction, so every half works the
    /// step out and then selects.
    #[inline(always)]
    pub fn move_player<const HOPS: bool>(&mut self, stage: &Stage, stick: Option<Dir>) {
        let round = &mut self.round;
        let player = &mut round.player;
        let awake = HOPS || player.pause == 0;
        player.pause -= u8::from(!awake);
        let steps = player.speeds[usize::from(round.blue_left > 0)].rotate_if(awake);
        round.ate_at_last_step &= !steps;
        player.came_from = player.tile;

        let wish = stick.unwrap_or(player.dir);
        if HOPS || wish != player.dir {
            player.turn(wish, steps);
        }
        let from = player.offset;
        let leaves_tile = if HOPS {
            steps & player.exits.contains(player.dir)
        } else {
            player.offset = select(steps, player.next_offset(), from);
            player.offset.0 >= Offset::NEXT_TILE
        };
        if leaves_tile {
            let edge = stage.routes.edge(player.tile, player.dir);
            (player.tile, player.exits) = (edge.to, edge.exits);
            player.offset.0 %= Offset::NEXT_TILE;
            self.eat(stage, stage.maze.cell(edge.to));
        }
        if self.round.fruit.showing {
            self.reach_for_fruit(stage, leaves_tile | (self.round.player.offset != from));
        }
    }

    /// Eats whatever is on the tile just entered. Whether a dot is there is as good as random, so
    /// a bare tile counts as a dot worth nothing.
    #[inline(always)]
    fn eat(&mut self, stage: &Stage, entered: &Cell) {
        if entered.is(Flags::ENERGIZER) {
            return self.eat_energizer(stage, entered.dot);
        }
        let ate = self.swallow(stage, entered.dot, stage.dot_points, DOT_PAUSE);
        self.tally.events.insert_if(Event::DotEaten, ate);
    }

    #[cold]
    fn eat_energizer(&mut self, stage: &Stage, dot: u32) {
        if self.swallow(stage, dot, stage.rules().energizer_points.get(), ENERGIZER_PAUSE) {
            self.report(Event::EnergizerEaten);
            self.energize(stage);
        }
    }

    /// Takes a dot or an energizer, and says whether it was there.
    #[inline(always)]
    fn swallow(&mut self, stage: &Stage, dot: u32, points: u32, pause: u8) -> bool {
        let ate = self.has_dot(dot);
        self.dots[dot as usize / 64] &= !(1 << (dot % 64));
        self.level.dots_eaten += u32::from(ate);
        self.level.dots_left -= u32::from(ate);
        self.round.player.pause = u8::from(ate) * pause;
        self.score(u32::from(ate) * points);
        if stage.releases_by_dots {
            self.count_for_house(stage, ate);
        }
        ate
    }
}
