//! What a brain sees when it chooses.

use super::stage::Stage;
use super::state::State;
use crate::{Choice, Dir, Exits, Maze, Rng, Rules, Scratch, Tile, TileId};

/// A read-only view of the game from the tile that a ghost is about to reach.
pub struct View<'a> {
    stage: &'a Stage,
    state: &'a State,
    ghost: usize,
    exits: Exits,
    rng: &'a mut Rng,
    scratch: &'a mut Scratch,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(
        stage: &'a Stage,
        state: &'a State,
        ghost: usize,
        exits: Exits,
        rng: &'a mut Rng,
        scratch: &'a mut Scratch,
    ) -> Self {
        Self { stage, state, ghost, exits, rng, scratch }
    }

    #[inline]
    pub fn maze(&self) -> &'a Maze {
        &self.stage.maze
    }

    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.stage.rules()
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.state.level.number
    }

    /// This ghost's place in the order.
    #[inline]
    pub fn ghost(&self) -> usize {
        self.ghost
    }

    #[inline]
    pub fn ghost_count(&self) -> usize {
        self.stage.setup.ghosts.len()
    }

    /// The tile to choose an exit from.
    #[inline]
    pub fn id(&self) -> TileId {
        self.state.ghosts[self.ghost].ahead
    }

    #[inline]
    pub fn tile(&self) -> Tile {
        self.maze().tile(self.id())
    }

    /// The direction in which the ghost arrives.
    #[inline]
    pub fn heading(&self) -> Dir {
        self.state.ghosts[self.ghost].dir
    }

    /// What there is to choose from. The way back is here only in a dead end.
    #[inline]
    pub fn exits(&self) -> Exits {
        self.exits
    }

    #[inline]
    pub fn corner(&self) -> Tile {
        self.stage.corners[self.ghost]
    }

    pub fn waypoints(&self) -> &'a [Tile] {
        &self.maze().ghost_start(self.ghost).waypoints
    }

    #[inline]
    pub fn player_id(&self) -> TileId {
        self.state.round.player.tile
    }

    #[inline]
    pub fn player_tile(&self) -> Tile {
        self.maze().tile(self.player_id())
    }

    #[inline]
    pub fn player_heading(&self) -> Dir {
        self.state.round.player.dir
    }

    /// The tile this far in front of the player, with the facing-up overflow if the rules have it.
    #[inline]
    pub fn front(&self, tiles: i32) -> Tile {
        let heading = self.player_heading();
        let overflows = (heading == Dir::Up) & self.rules().facing_up_overflow;
        self.player_tile().toward(heading, tiles).toward(Dir::Left, tiles * i32::from(overflows))
    }

    /// Whether columns wrap round at 256, as they do in the arcade's eight-bit arithmetic.
    #[inline]
    pub fn wraps_at_256(&self) -> bool {
        self.stage.wraps_at_256
    }

    /// The tile that a ghost reaches next. While it crosses a tunnel's end, that is the tile past
    /// the end, not the one at the other side.
    #[inline]
    pub fn ghost_ahead(&self, ghost: usize) -> Tile {
        let (maze, other) = (self.maze(), &self.state.ghosts[ghost]);
        let round = &self.state.round;
        let travels = (round.outside | round.eyes).has(ghost) & !self.stage.hops;
        let behind = maze.tile(maze.neighbour(other.ahead, other.dir.opposite()));
        if travels { behind.toward(other.dir, 1) } else { maze.tile(other.ahead) }
    }

    /// Whether this ghost should make for its corner: in a scatter wave, unless it is Elroy.
    #[inline]
    pub fn scatters(&self) -> bool {
        let round = &self.state.round;
        round.wave.is_multiple_of(2) & !((self.ghost == 0) & (round.elroy > 0))
    }

    /// The game's own random state, which keeps a brain repeatable.
    #[inline]
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// Each tile's steps to `target`, by [`TileId::index`].
    pub fn distances_to(&mut self, target: TileId) -> &[u32] {
        self.scratch.distances(&self.stage.maze, self.ghost, target)
    }

    /// The arcade's steering: the exit that ends nearest `target` as the crow flies.
    #[inline]
    pub fn steer(&self, target: Tile, reason: &'static str) -> Choice {
        let exit = self.exits.nearest(self.tile(), target).unwrap_or(self.heading());
        Choice::new(exit, reason).aimed_at(target)
    }

    /// The way to the ghost's corner, if it should scatter.
    #[inline]
    pub fn scatter(&self) -> Option<Choice> {
        self.scatters().then(|| self.steer(self.corner(), "scatters to its corner"))
    }
}
