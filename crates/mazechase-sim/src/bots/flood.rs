//! A breadth-first search whose cost is the tiles that it finds, however large the maze.

use mazechase_core::{Game, GhostMode, GhostState, Maze, Mode, PlayerState, TileId, UNREACHABLE};

/// The steps of a tile that a search has to go round.
pub(super) const BLOCKED: u32 = UNREACHABLE - 1;

/// Whether the game needs a tile to be visited: it has food, or the fruit that rebuilds a half.
#[inline]
pub(super) fn is_goal(game: &Game, tile: TileId) -> bool {
    let has_fruit = || game.fruit().is_some_and(|it| it.position.tile() == game.maze().tile(tile));
    tile.index() < game.maze().id_count()
        && (game.food(tile).is_some() || game.setup().mode == Mode::Rush && has_fruit())
}

/// A generous count of the ticks that crossing a tile takes.
pub(super) fn step_ticks(game: &Game) -> u32 {
    game.rules().motion.steps_per_tile() * 3 / 2
}

/// Whether blue ghosts will stay so for long enough to be no threat.
pub(super) fn blue_is_safe(game: &Game) -> bool {
    game.blue_ticks_left() >= 3 * step_ticks(game)
}

/// The tiles that a train bars to the player.
pub(super) fn barred_tiles(game: &Game) -> impl Iterator<Item = TileId> {
    let is_barred = |&tile: &TileId| !blue_is_safe(game) && tile != game.player_tile();
    game.train_track().filter(is_barred)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    steps: Vec<u32>,
    found: Vec<TileId>,
    visited: usize,
}

impl Flood {
    pub fn clear(&mut self, maze: &Maze) {
        self.found.drain(..).for_each(|id| self.steps[id.index()] = UNREACHABLE);
        self.steps.resize(maze.id_count(), UNREACHABLE);
        self.visited = 0;
    }

    /// [`UNREACHABLE`] for a tile that has not been found.
    #[inline]
    pub fn steps(&self, tile: TileId) -> u32 {
        self.steps.get(tile.index()).copied().unwrap_or(UNREACHABLE)
    }

    /// Finds a tile, unless it has been found before.
    #[inline]
    pub fn add(&mut self, tile: TileId, steps: u32) {
        if self.steps[tile.index()] == UNREACHABLE {
            self.steps[tile.index()] = steps;
            self.found.push(tile);
        }
    }

    /// Spreads no further from the tiles found so far.
    pub fn seal(&mut self) {
        self.visited = self.found.len();
    }

    /// The next tile to spread from, and its steps.
    #[inline]
    pub fn visit(&mut self) -> Option<(TileId, u32)> {
        let tile = *self.found.get(self.visited)?;
        self.visited += 1;
        Some((tile, self.steps(tile)))
    }

    /// Finds the tiles one step on from this one, if they are `open`.
    #[inline]
    pub fn spread(&mut self, maze: &Maze, from: TileId, open: impl Fn(TileId) -> bool) {
        let (steps, mut exits) = (self.steps(from) + 1, maze.exits(from));
        while let Some(exit) = exits.first() {
            exits = exits.without(exit);
            let next = maze.neighbour(from, exit);
            if open(next) {
                self.add(next, steps);
            }
        }
    }

    /// Spreads danger for so many steps from each threat's stride, as [`stride`] gives it. A ghost
    /// does not turn back, so it spreads only from the tile ahead, and never from those found so far.
    pub fn spread_danger(&mut self, maze: &Maze, threats: &[(TileId, TileId)], steps: u32) {
        for &(behind, _) in threats.iter().filter(|it| threats.iter().all(|other| other.1 != it.0))
        {
            self.add(behind, 0);
        }
        self.seal();
        threats.iter().for_each(|&(_, ahead)| self.add(ahead, 0));
        while let Some((tile, _)) = self.visit().filter(|&(_, taken)| taken < steps) {
            self.spread(maze, tile, |_| true);
        }
    }

    /// Floods from the player as far as the nearest goal, and round a train that is not
    /// blue. Of two as near, it finds the one ahead.
    pub fn nearest_goal(
        &mut self,
        game: &Game,
        is_goal: impl Fn(&Game, TileId) -> bool,
    ) -> Option<TileId> {
        let (maze, here, heading) = (game.maze(), game.player_tile(), game.player_dir());
        self.clear(maze);
        barred_tiles(game).for_each(|tile| self.add(tile, BLOCKED));
        self.seal();
        self.add(here, 0);
        if maze.exits(here).contains(heading) {
            self.add(maze.neighbour(here, heading), 1);
        }
        loop {
            let (tile, steps) = self.visit()?;
            if steps > 0 && is_goal(game, tile) {
                return Some(tile);
            }
            self.spread(maze, tile, |_| true);
        }
    }
}

/// The columns and rows between two tiles, round the edge if that is shorter.
pub(super) fn gap(maze: &Maze, a: TileId, b: TileId) -> u32 {
    let (a, b, (cols, rows)) = (maze.tile(a), maze.tile(b), maze.span());
    let shorter = |gap: i32, span: i32| gap.abs().min(span - gap.abs());
    (shorter(a.col - b.col, cols) + shorter(a.row - b.row, rows)) as u32
}

/// The tiles behind and ahead of a ghost. One in a house counts once it is about to come out.
pub(super) fn stride(maze: &Maze, ghost: &GhostState) -> Option<(TileId, TileId)> {
    if ghost.mode != GhostMode::House {
        return Some((maze.neighbour(ghost.ahead, ghost.dir.opposite()), ghost.ahead));
    }
    let mut ahead =
        (0..=2).filter_map(|tiles| maze.id(ghost.position.tile().toward(ghost.dir, tiles)));
    ahead.find(|&tile| maze.is_outside(tile)).map(|doorstep| (doorstep, doorstep))
}

pub(super) fn tile_of(game: &Game, player: &PlayerState) -> TileId {
    game.maze().id(player.position.tile()).expect("a player is in the maze")
}
