//! What a brain sees when it chooses.

mod chance;
mod paths;

use std::cell::{Cell, RefCell};

use super::chances::Dice;
use super::config::GameConfig;
use super::state::State;
use crate::{
    BuiltInMemory, Choice, Dir, Exits, Food, GhostMode, Maze, Note, Rating, Rng, Rules, Scratch,
    TextError, Tile, TileId,
};

/// A read-only view of the game from the tile that a ghost is about to reach.
pub struct View<'a> {
    config: &'a GameConfig,
    state: &'a State,
    ghost: usize,
    exits: Exits,
    rng: &'a mut Rng,
    pub(crate) memory: &'a mut BuiltInMemory,
    scratch: &'a mut Scratch,
    watch: Option<&'a Watch<'a>>,
}

/// What a view has only in a forecast, which walks the ghost ahead through a copy of the state.
pub(super) struct Watch<'a> {
    /// The state in which the ghost has not been moved.
    pub present: &'a State,
    pub notes: Option<&'a RefCell<Vec<Note>>>,
    /// The ghost has chosen on this tile already, and is only being asked why.
    pub recalls: bool,
    /// Those that a script may still spend on the forecast.
    pub operations: &'a Cell<u32>,
    /// In place of the random state, while its chances are worked out.
    pub dice: Option<&'a RefCell<Dice>>,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(
        config: &'a GameConfig,
        state: &'a State,
        ghost: usize,
        exits: Exits,
        rng: &'a mut Rng,
        memory: &'a mut BuiltInMemory,
        scratch: &'a mut Scratch,
    ) -> Self {
        Self { config, state, ghost, exits, rng, memory, scratch, watch: None }
    }

    pub(super) fn watched(self, watch: &'a Watch<'a>) -> Self {
        Self { watch: Some(watch), ..self }
    }

    /// The same view, for a shorter time.
    #[inline]
    pub fn reborrow(&mut self) -> View<'_> {
        View { rng: self.rng, memory: self.memory, scratch: self.scratch, ..*self }
    }

    /// The state in which no forecast has moved the ghost.
    fn present(&self) -> &'a State {
        self.watch.map_or(self.state, |watch| watch.present)
    }

    #[inline]
    pub fn maze(&self) -> &'a Maze {
        &self.config.maze
    }

    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.config.rules()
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
        self.config.setup.ghosts.len()
    }

    /// The tile to choose an exit from.
    #[inline]
    pub fn id(&self) -> TileId {
        self.state.ghosts.mover(self.ghost).goal
    }

    #[inline]
    pub fn tile(&self) -> Tile {
        self.maze().tile(self.id())
    }

    /// The direction in which the ghost arrives.
    #[inline]
    pub fn heading(&self) -> Dir {
        self.state.ghosts.mover(self.ghost).dir
    }

    /// What there is to choose from. The way back is here only in a dead end.
    #[inline]
    pub fn exits(&self) -> Exits {
        self.exits
    }

    /// Whether the ghost has just come to a choice of exits.
    #[inline]
    pub fn at_new_junction(&self) -> bool {
        self.exits.is_fork() && !self.watch.is_some_and(|watch| watch.recalls)
    }

    /// While it scatters at random, this is the target that it has drawn.
    #[inline]
    pub fn corner(&self) -> Tile {
        self.state.corner(self.config, self.ghost)
    }

    pub fn waypoints(&self) -> &'a [Tile] {
        &self.maze().ghost_start(self.ghost).waypoints
    }

    /// The floor nearest each corner of the maze, clockwise from the top left.
    pub fn maze_corners(&mut self) -> [Tile; 4] {
        self.scratch.corners(&self.config.maze)
    }

    /// The player that this ghost hunts. It is "the player" of all the calls below.
    #[inline]
    pub fn prey(&self) -> usize {
        self.state.ghosts.prey(self.ghost)
    }

    #[inline]
    pub fn player_id(&self) -> TileId {
        self.state.prey_of(self.ghost).tile
    }

    #[inline]
    pub fn player_tile(&self) -> Tile {
        self.maze().tile(self.player_id())
    }

    #[inline]
    pub fn player_heading(&self) -> Dir {
        self.state.prey_of(self.ghost).dir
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
        self.config.wraps_at_256
    }

    /// The tile that a ghost reaches next. While it crosses a tunnel's end, that is the tile past
    /// the end, not the one at the other side.
    #[inline]
    pub fn ghost_ahead(&self, ghost: usize) -> Tile {
        let (maze, ghosts) = (self.maze(), &self.state.ghosts);
        let (other, (ahead, _)) = (ghosts.mover(ghost), ghosts.ahead(maze, ghost));
        let travels = ghosts.places().in_maze().has(ghost) & self.config.motion.has_part_tiles();
        let behind = maze.tile(maze.neighbour(ahead, other.dir.opposite()));
        if travels { behind.toward(other.dir, 1) } else { maze.tile(ahead) }
    }

    /// The direction in which a ghost comes to the tile that it reaches next.
    pub fn ghost_heading(&self, ghost: usize) -> Dir {
        self.state.ghosts.mover(ghost).dir
    }

    pub fn ghost_mode(&self, ghost: usize) -> GhostMode {
        self.state.ghosts.mode(ghost)
    }

    /// The tile and the heading of each player who is in play.
    pub fn players(&self) -> impl Iterator<Item = (Tile, Dir)> + use<'a> {
        let (maze, state) = (self.maze(), self.state);
        let players = state.round.in_play.iter().map(|index| &state.players[index]);
        players.map(|player| (maze.tile(player.tile), player.dir))
    }

    /// The ways out of any tile. A wall has none.
    pub fn exits_at(&self, tile: Tile) -> Exits {
        self.maze().id(tile).map_or(Exits::NONE, |id| self.maze().exits(id))
    }

    /// What is still there to be eaten on a tile.
    pub fn food_at(&self, tile: Tile) -> Option<Food> {
        self.state.food(self.maze(), self.maze().id(tile)?)
    }

    /// With the energizers.
    pub fn dots_left(&self) -> u32 {
        self.state.level.dots_left
    }

    /// Those that are still there. It looks at every dot.
    pub fn energizers(&self) -> impl Iterator<Item = Tile> {
        let tiles = self.maze().dots().iter().map(|&id| self.maze().tile(id));
        tiles.filter(|&tile| self.food_at(tile) == Some(Food::Energizer))
    }

    pub fn fruit(&self) -> Option<Tile> {
        let fruit = &self.state.round.fruit;
        fruit.is_showing().then(|| fruit.at.tile())
    }

    /// How many operations a script may spend on this choice.
    pub fn allowance(&self) -> u32 {
        self.config.operations_each()
    }

    /// Says how many it has spent, so that a forecast can end before it holds up a frame.
    pub fn report_spent(&self, operations: u32) {
        if let Some(watch) = self.watch {
            watch.operations.update(|left| left.saturating_sub(operations));
        }
    }

    /// Stops this brain for the rest of the game, and gives the choice that it should return.
    #[cold]
    pub fn fail(&mut self, error: TextError) -> Choice {
        self.scratch.failure = self.watch.is_none().then_some(error);
        self.draw(self.exits, "its script fails here")
    }

    /// Whether this ghost should make for its corner: in a scatter wave, unless it is Elroy.
    #[inline]
    pub fn scatters(&self) -> bool {
        self.state.scatters(self.ghost)
    }

    /// Whether anyone reads this brain's notes. In play, nobody does.
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.watch.is_some_and(|watch| watch.notes.is_some())
    }

    /// Shows a piece of working to whoever is watching.
    #[inline]
    pub fn note(&self, note: impl FnOnce() -> Note) {
        if let Some(notes) = self.watch.and_then(|watch| watch.notes) {
            notes.borrow_mut().push(note());
        }
    }

    /// The arcade's steering: the exit that ends nearest `target` as the crow flies.
    #[inline(always)]
    pub fn steer(&self, target: Tile, reason: &'static str) -> Choice {
        if self.is_watched() {
            self.note_lines_to(target);
        }
        let exit = self.exits.nearest(self.tile(), target).unwrap_or(self.heading());
        Choice::new(exit, reason).aimed_at(target)
    }

    #[cold]
    fn note_lines_to(&self, target: Tile) {
        for exit in self.exits.iter() {
            let squared = self.tile().toward(exit, 1).distance_squared(target);
            self.note(|| Note::Exit(exit, Rating::CrowFlies(squared)));
        }
    }

    /// The first of these directions that is open.
    pub fn first_open(
        &self,
        in_order: impl IntoIterator<Item = Dir>,
        reason: &'static str,
    ) -> Choice {
        let mut chosen = None;
        for (rank, dir) in (1..).zip(in_order) {
            self.note(|| Note::Exit(dir, Rating::Rank(rank)));
            chosen = chosen.or(self.exits.contains(dir).then_some(dir));
        }
        Choice::new(chosen.or(self.exits.first()).unwrap_or(self.heading()), reason)
    }

    /// The way to the ghost's corner, if it should scatter.
    #[inline(always)]
    pub fn scatter(&self) -> Option<Choice> {
        self.scatters().then(|| {
            let reason = match self.config.random_scatterers.has(self.ghost) {
                true => "scatters to a corner drawn at each junction",
                false => "scatters to its corner",
            };
            self.steer(self.corner(), reason)
        })
    }
}
