//! How the player moves, corners and eats.

use super::stage::Stage;
use super::state::State;
use crate::maze::Flags;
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
    /// The halves for which it stands still.
    pause: u8,
}

/// A pixel within a tile, counted from its top-left one: `x + 8 * y`.
#[derive(Clone, Copy, Debug, Default)]
struct Offset(u8);

impl Offset {
    const CENTRE: (i32, i32) = (3, 4);

    const fn new(x: i32, y: i32) -> Self {
        Self((x.rem_euclid(TILE) + TILE * y.rem_euclid(TILE)) as u8)
    }

    const fn xy(self) -> (i32, i32) {
        (self.0 as i32 % TILE, self.0 as i32 / TILE)
    }
}

/// Where one step leads.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Step {
    to: Offset,
    leaves_tile: bool,
    /// Whether it starts level with the centre, and so needs an exit.
    needs_exit: bool,
}

/// The step from each offset in each direction: a pixel that way and, on the other axis, a pixel
/// toward the centre. That is the whole of cornering.
const STEPS: [[Step; 4]; 64] = {
    let mut steps = [[Step { to: Offset(0), leaves_tile: false, needs_exit: false }; 4]; 64];
    let mut index = 0;
    while index < 256 {
        let (from, dir) = (Offset((index / 4) as u8), Dir::from_index(index));
        let ((x, y), (dx, dy), (centre_x, centre_y)) = (from.xy(), dir.delta(), Offset::CENTRE);
        let (to_x, to_y, needs_exit) = match dir.is_horizontal() {
            true => (x + dx, y + (centre_y - y).signum(), x == centre_x),
            false => (x + (centre_x - x).signum(), y + dy, y == centre_y),
        };
        let leaves_tile = to_x.div_euclid(TILE) != 0 || to_y.div_euclid(TILE) != 0;
        steps[index / 4][index % 4] = Step { to: Offset::new(to_x, to_y), leaves_tile, needs_exit };
        index += 1;
    }
    steps
};

impl Player {
    pub fn at_start(stage: &Stage, speeds: [Speed; 2]) -> Self {
        let start = stage.maze.player_start();
        let facing = stage.maze.blueprint().player_facing.unwrap_or(Dir::Left);
        let mut player = Self { speeds, pause: u8::from(!stage.hops), ..Self::default() };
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
    fn step(&self) -> Step {
        STEPS[usize::from(self.offset.0) % 64][self.dir as usize]
    }

    /// Whether it stands against a wall.
    #[inline]
    pub fn is_blocked(&self) -> bool {
        self.step().needs_exit & !self.exits.contains(self.dir)
    }
}

impl State {
    #[inline(always)]
    pub fn move_player<const HOPS: bool>(&mut self, stage: &Stage, stick: Option<Dir>) {
        let round = &mut self.round;
        let player = &mut round.player;
        player.came_from = player.tile;
        if player.pause > 0 {
            player.pause -= 1;
            return;
        }
        if !player.speeds[usize::from(round.blue_left > 0)].rotate() {
            return;
        }
        round.dots_at_last_step = self.level.dots_eaten;
        player.dir = stick.filter(|&stick| player.exits.contains(stick)).unwrap_or(player.dir);
        if player.is_blocked() {
            return;
        }
        let step = player.step();
        if !HOPS {
            player.offset = step.to;
        }
        let leaves_tile = HOPS || step.leaves_tile;
        if leaves_tile {
            player.tile = stage.maze.neighbour(player.tile, player.dir);
            player.exits = stage.maze.exits(player.tile);
        }
        if round.fruit.is_showing() {
            self.reach_for_fruit(stage);
        }
        if leaves_tile && self.has_dot(stage.maze.cell(self.round.player.tile).dot) {
            self.eat(stage);
        }
    }

    fn eat(&mut self, stage: &Stage) {
        let cell = stage.maze.cell(self.round.player.tile);
        self.dots[cell.dot as usize / 64] &= !(1 << (cell.dot % 64));
        self.level.dots_eaten += 1;
        self.level.dots_left -= 1;
        self.count_dot_for_house(stage);
        self.round.unsettled = true;

        let rules = stage.rules();
        let (event, points, pause) = if cell.is(Flags::ENERGIZER) {
            self.energize(stage);
            (Event::EnergizerEaten, rules.energizer_points, ENERGIZER_PAUSE)
        } else {
            (Event::DotEaten, rules.dot_points, DOT_PAUSE)
        };
        self.report(event);
        self.score(stage, points.get());
        self.round.player.pause = if stage.hops { 0 } else { pause };
    }
}
