//! What a brain sees when it chooses.

use std::cell::RefCell;

use super::config::GameConfig;
use super::state::State;
use crate::{
    Actor, Choice, Dir, Exits, Maze, Note, Paths, Rating, Rng, Rules, Scratch, Tile, TileId,
};

/// A read-only view of the game from the tile that a ghost is about to reach.
pub struct View<'a> {
    config: &'a GameConfig,
    state: &'a State,
    ghost: usize,
    exits: Exits,
    rng: &'a mut Rng,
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
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(
        config: &'a GameConfig,
        state: &'a State,
        ghost: usize,
        exits: Exits,
        rng: &'a mut Rng,
        scratch: &'a mut Scratch,
    ) -> Self {
        Self { config, state, ghost, exits, rng, scratch, watch: None }
    }

    pub(super) fn watched(self, watch: &'a Watch<'a>) -> Self {
        Self { watch: Some(watch), ..self }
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

    #[inline]
    pub fn corner(&self) -> Tile {
        self.config.corners[self.ghost]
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

    /// The ghosts of the pack that hunt this one's player: each one's place in the order, the tile
    /// that it reaches next, and its exits there.
    pub fn pack(&self) -> impl Iterator<Item = (usize, TileId, Exits)> + use<'a> {
        let (config, state) = (self.config, self.watch.map_or(self.state, |watch| watch.present));
        let (ghosts, prey) = (&state.ghosts, self.prey());
        let hunting = ghosts.places().outside - ghosts.moods().blue - ghosts.moods().steered;
        let joins = move |&it: &usize| {
            ghosts.prey(it) == prey && config.setup.ghosts[it].brain.joins_pack()
        };
        let member = move |it: usize| {
            let (ahead, _) = ghosts.ahead(&config.maze, it);
            (it, ahead, config.ghost_exits(ahead, ghosts.mover(it).dir, false))
        };
        hunting.iter().filter(joins).map(member)
    }

    /// Whether this ghost should make for its corner: in a scatter wave, unless it is Elroy.
    #[inline]
    pub fn scatters(&self) -> bool {
        let is_elroy = (self.ghost == 0) & (self.state.ghosts.moods().elroy > 0);
        self.state.round.waves.number.is_multiple_of(2) & !is_elroy
    }

    /// The game's own random state, which keeps a brain repeatable.
    #[inline]
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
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

    /// The ways to the player, which are searched once for all ghosts that hunt it.
    pub fn paths_to_player(&mut self) -> Paths<'_> {
        self.paths(Actor::Player(self.prey()), self.player_id())
    }

    fn paths(&mut self, owner: Actor, target: TileId) -> Paths<'_> {
        self.scratch.paths(&self.config.maze, owner, target, self.config.no_up_tiles)
    }

    /// Whether the player is at most this many steps away, along the corridors.
    pub fn senses_player(&mut self, range: u32) -> bool {
        let (maze, here) = (self.maze(), self.id());
        if self.is_watched() {
            let scent =
                self.paths_to_player().within(range).iter().map(|&id| maze.tile(id)).collect();
            self.note(|| Note::Scent(scent));
        }
        self.paths_to_player().steps(here, range).is_some()
    }

    /// The first step of the shortest path to `target`, if the ghost can get there.
    pub fn follow(&mut self, target: TileId, reason: &'static str) -> Option<Choice> {
        self.set_off(Actor::Ghost(self.ghost), target, reason)
    }

    /// The shortest path to the player or, with no way there, the arcade's steering.
    pub fn hunt(&mut self, reason: &'static str) -> Choice {
        self.set_off(Actor::Player(self.prey()), self.player_id(), reason)
            .unwrap_or_else(|| self.steer(self.player_tile(), "finds no way to the player"))
    }

    fn set_off(&mut self, owner: Actor, target: TileId, reason: &'static str) -> Option<Choice> {
        let (here, exits) = (self.id(), self.exits);
        if self.is_watched() {
            for exit in exits.iter() {
                if let Some(route) = self.paths(owner, target).route(here, Exits::only(exit)) {
                    self.note(|| Note::Exit(exit, Rating::Steps(route.cost)));
                }
            }
        }
        let route = self.paths(owner, target).route(here, exits)?;
        Some(Choice::new(route.exit, reason).aimed_at(self.maze().tile(target)))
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

    /// One of these exits, each with equal chance. With nothing to choose, nothing is drawn.
    #[inline]
    pub fn draw(&mut self, among: Exits, reason: &'static str) -> Choice {
        let exit = if among.is_fork() { self.rng.exit(among) } else { among.first() };
        Choice::new(exit.unwrap_or(self.heading()), reason)
    }

    /// The way to the ghost's corner, if it should scatter.
    #[inline(always)]
    pub fn scatter(&self) -> Option<Choice> {
        self.scatters().then(|| self.steer(self.corner(), "scatters to its corner"))
    }
}
