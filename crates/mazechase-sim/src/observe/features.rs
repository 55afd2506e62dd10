//! A game as one vector of numbers from -1 to 1: the player, the level, each ghost, and the dots.

use std::sync::Arc;

use mazechase_core::{Food, Game, Maze, Pixel, TILE, Terrain};

const PLAYER_LEN: usize = 10;
const LEVEL_LEN: usize = 6;
const GHOST_LEN: usize = 12;
/// Blue time is given as a share of this many ticks, the arcade's longest.
const LONG_BLUE_TICKS: f32 = 360.0;

/// Each four-bit set as four numbers, so that a heading, a mode or the exits take one copy.
const FLAGS: [[f32; 4]; 16] = {
    let mut flags = [[0.0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        flags[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as f32;
        index += 1;
    }
    flags
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotLayout {
    /// A number for each of the maze's dots: 1 while it is there.
    Listed,
    /// A number for each tile, for when the maze changes: -1 wall, 0 floor, 0.5 dot, 1 energizer.
    ByTile,
}

/// Keeps one buffer up to date. Few dots change in a step, so only those are written.
#[derive(Clone, Debug)]
pub struct Features {
    layout: DotLayout,
    shown: Option<Shown>,
}

/// What the buffer holds.
#[derive(Clone, Debug)]
struct Shown {
    maze: Arc<Maze>,
    dots: Vec<u64>,
    /// The level and the dots left. While they stay the same, so do the dots.
    progress: (u32, u32),
    /// The unseen pixels past each edge.
    margin: i32,
    /// Turns pixels, blue ticks and dots into shares of the whole.
    per_pixel: [f32; 2],
    per_blue_tick: f32,
    per_dot: f32,
}

impl Features {
    pub fn new(layout: DotLayout) -> Self {
        Self { layout, shown: None }
    }

    pub fn len(layout: DotLayout, game: &Game) -> usize {
        let dots = match layout {
            DotLayout::Listed => game.maze().dots().len(),
            DotLayout::ByTile => game.maze().blueprint().squares.len(),
        };
        PLAYER_LEN + LEVEL_LEN + GHOST_LEN * game.ghost_count() + dots
    }

    /// Brings `out` up to date. It must hold what the last call left in it, and since then the game
    /// must have either played on, or been restarted and not yet played.
    ///
    /// # Panics
    /// If `out` is shorter than [`Self::len`].
    #[inline(always)]
    pub fn update(&mut self, game: &Game, out: &mut [f32]) {
        let (actors, dots) =
            out.split_at_mut(PLAYER_LEN + LEVEL_LEN + GHOST_LEN * game.ghost_count());
        let shown = match &mut self.shown {
            Some(shown) if Arc::ptr_eq(&shown.maze, game.maze()) => shown,
            stale => stale.insert(Shown::bare_maze(self.layout, game, dots)),
        };
        shown.write_actors(game, actors);
        if shown.progress != (game.level(), game.dots_left()) {
            shown.update_dots(self.layout, game, dots);
        }
    }
}

impl Shown {
    #[cold]
    fn bare_maze(layout: DotLayout, game: &Game, out: &mut [f32]) -> Self {
        let maze = Arc::clone(game.maze());
        out.fill(0.0);
        if layout == DotLayout::ByTile {
            for (number, square) in out.iter_mut().zip(&maze.blueprint().squares) {
                *number = if square.terrain == Terrain::Floor { 0.0 } else { -1.0 };
            }
        }
        Self {
            dots: vec![0; game.dot_bits().len()],
            progress: (0, 0),
            margin: maze.blueprint().hidden_tunnel * TILE,
            per_pixel: <[i32; 2]>::from(maze.span()).map(|tiles| ((tiles * TILE) as f32).recip()),
            per_blue_tick: game.rules().timer_divisor.get() as f32 / LONG_BLUE_TICKS,
            per_dot: (maze.dots().len().max(1) as f32).recip(),
            maze,
        }
    }

    #[inline(always)]
    fn write_actors(&self, game: &Game, out: &mut [f32]) {
        let flags = |set: u8| &FLAGS[usize::from(set) % FLAGS.len()];
        let (head, ghosts) = out.split_at_mut(PLAYER_LEN + LEVEL_LEN);

        let player = self.place(game.player().position);
        head[..2].copy_from_slice(&player);
        head[2..6].copy_from_slice(flags(1 << game.player_dir() as u8));
        head[6..PLAYER_LEN].copy_from_slice(flags(game.player_exits().bits()));

        let fruit = game.fruit().map(|fruit| self.place(fruit.position));
        let [fruit_x, fruit_y] = fruit.unwrap_or_default();
        head[PLAYER_LEN..].copy_from_slice(&[
            (game.blue_ticks_left() as f32 * self.per_blue_tick).min(1.0),
            game.wave().is_scatter().into(),
            game.dots_left() as f32 * self.per_dot,
            fruit.is_some().into(),
            fruit_x,
            fruit_y,
        ]);

        for (index, out) in ghosts.as_chunks_mut::<GHOST_LEN>().0.iter_mut().enumerate() {
            let ghost = game.ghost(index);
            let [x, y] = self.place(ghost.position);
            out[..4].copy_from_slice(&[x, y, x - player[0], y - player[1]]);
            out[4..8].copy_from_slice(flags(1 << ghost.dir as u8));
            out[8..].copy_from_slice(flags(1 << ghost.mode as u8));
        }
    }

    /// From 0 to 1 across the maze, its tunnels' unseen parts included.
    #[inline]
    fn place(&self, Pixel { x, y }: Pixel) -> [f32; 2] {
        [(x + self.margin) as f32 * self.per_pixel[0], (y + self.margin) as f32 * self.per_pixel[1]]
    }

    fn update_dots(&mut self, layout: DotLayout, game: &Game, out: &mut [f32]) {
        let before = std::mem::replace(&mut self.progress, (game.level(), game.dots_left()));
        // Mostly the one change is the dot under the player, and then no other is looked at.
        if before == (game.level(), game.dots_left() + 1)
            && let Some(dot) = self.maze.dot_number(game.player_tile())
            && self.dots[dot / 64] ^ game.dot_bits()[dot / 64] == 1 << (dot % 64)
        {
            return self.flip_dot(layout, dot, out);
        }
        for (word, &now) in game.dot_bits().iter().enumerate() {
            while self.dots[word] != now {
                let bit = (self.dots[word] ^ now).trailing_zeros() as usize;
                self.flip_dot(layout, word * 64 + bit, out);
            }
        }
    }

    #[inline]
    fn flip_dot(&mut self, layout: DotLayout, dot: usize, out: &mut [f32]) {
        let word = &mut self.dots[dot / 64];
        *word ^= 1 << (dot % 64);
        let is_there = f32::from(*word >> (dot % 64) & 1 == 1);
        match layout {
            DotLayout::Listed => out[dot] = is_there,
            DotLayout::ByTile => {
                let id = self.maze.dots()[dot];
                let tile = self.maze.tile(id);
                let worth = if self.maze.food(id) == Some(Food::Dot) { 0.5 } else { 1.0 };
                out[(tile.row * self.maze.width() + tile.col) as usize] = worth * is_there;
            }
        }
    }
}
