//! A game in progress: the one facade over the rules.

mod chances;
mod checksum;
mod collision;
mod config;
mod deciding;
mod eating;
mod forecast;
mod fruit;
mod ghosts;
mod log;
mod modes;
mod motion;
mod observe;
mod pauses;
mod player;
mod position;
mod rebuilding;
mod relations;
mod set;
mod sight;
mod state;
mod tick;
mod turns;
mod view;
mod watch;
mod waves;

use std::sync::Arc;

pub use chances::Chances;
pub use checksum::Checksum;
pub use config::{CHOICE_OPERATIONS, TICK_OPERATIONS};
pub use forecast::{Decision, Forecast};
pub use modes::{
    BattleStatus, CaptureStatus, Follower, Mode, Rival, RushStatus, Storm, VersusStatus,
};
pub use observe::{FruitState, GhostMode, GhostState, Phase, PlayerState, Wave};
pub use pauses::{
    CLEARED_TICKS, DYING_PAUSE_TICKS, DYING_TICKS, OPENING_TICKS, READY_TICKS, ROUND_OVER_TICKS,
};
pub use position::{Position, PositionError};
use prefetch_index::prefetch_index;
pub use relations::Relation;
pub use sight::Sight;
pub use tick::TICKS_PER_1000_SECONDS;
pub use view::View;
pub use watch::MazeWatch;

use self::config::GameConfig;
use self::pauses::InterludeKind;
use self::state::State;
use self::tick::Tick;
use crate::{
    Actor, BrainFault, Dir, Events, FruitMotion, Input, MAX_PLAYERS, Maze, Mind, Scratch, Setup,
    Tile,
};

/// The same maze, setup and inputs give the same game everywhere. A copy is cheap, above all with
/// `clone_from`, and plays on exactly as the original would.
#[derive(Debug)]
#[repr(C)]
pub struct Game {
    state: State,
    config: Arc<GameConfig>,
    /// The seat that it is seen from, and that seat's player and ghost. They change nothing in play.
    seat: u8,
    player: u8,
    ghost: Option<u8>,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), config: Arc::clone(&self.config), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let is_usual = self.config.tick != Tick::AnyMode && source.config.tick != Tick::AnyMode;
        self.state.copy_from(&source.state, &source.config, is_usual);
        // Counting references is slow, and slower still when threads share the count.
        if !Arc::ptr_eq(&self.config, &source.config) {
            self.config = Arc::clone(&source.config);
        }
        (self.seat, self.player, self.ghost) = (source.seat, source.player, source.ghost);
    }
}

impl Game {
    /// A game just past its opening READY. A mode that makes its own mazes leaves this one unused.
    ///
    /// # Panics
    /// If the setup has more than [`MAX_GHOSTS`](crate::MAX_GHOSTS) ghosts, or a count of seats
    /// that its mode does not allow.
    pub fn new(maze: Arc<Maze>, setup: Setup) -> Self {
        let seed = setup.seed;
        let config = GameConfig::finished(maze, setup, true);
        let mut game = Self { state: State::default(), config, seat: 0, player: 0, ghost: None };
        game.state.log.reserve();
        game.restart(seed);
        game
    }

    /// Starts again with another seed. Minds that were changed stay so, until the maze changes.
    pub fn restart(&mut self, seed: u64) {
        if let Some(maze) = self.config.mode.first_maze(self.rules(), seed) {
            self.config = self.config.on_own_maze(maze);
        } else if !self.config.is_first_maze {
            self.load_maze(self.setup().level.max(1));
        }
        self.state.start_game(&self.config, seed);
    }

    /// Starts again on another maze, with the same ghosts. It is for short games in great numbers,
    /// so a table that few of them read is left for the first tick that needs it.
    pub fn restart_on(&mut self, maze: Arc<Maze>, seed: u64) {
        let setup = Setup { mazes: None, ..self.setup().clone() };
        self.config = Arc::new(GameConfig::new(maze, setup, true));
        self.restart(seed);
    }

    /// The game as the next tick will find it, if that tick starts a round and also plays in it,
    /// as it does under rules with no freezes.
    #[inline]
    pub fn at_next_start(&self) -> Option<Self> {
        self.state.round.interlude.filter(|it| it.is_spent() && !self.is_over())?;
        let mut next = self.clone();
        next.state.totals.ticks += 1;
        next.resume().then_some(next)
    }

    /// Has the processor fetch the parts of the maze that the next tick will read. It pays when
    /// games on very many mazes take turns, so that their tables are not in the cache.
    #[inline]
    pub fn prefetch(&self) {
        let (config, tile) = (&*self.config, self.player_tile());
        for mover in config.all.iter().map(|ghost| self.state.ghosts.mover(ghost)) {
            config.runs.prefetch(mover.goal);
            config.maze.prefetch(mover.goal, mover.plan);
        }
        config.edges.prefetch(tile);
        config.maze.prefetch(tile, Dir::Up);
        config.maze.prefetch(tile, Dir::Down);
        prefetch_index(&self.state.dots, 0);
    }

    /// Runs one tick, and gives the kinds of event in it; [`Self::events`] has the details. Once
    /// the phase is [`Phase::Over`], it does nothing.
    #[inline(always)]
    pub fn tick(&mut self, input: Input, scratch: &mut Scratch) -> Events {
        self.state.log.clear();
        self.state.totals.ticks += 1;
        if input.any_button() && self.phase() != Phase::Over {
            self.config.mode.press(&mut self.state, &self.config, input);
        }
        let between_rounds = self.state.round.interlude.is_some();
        if !between_rounds || !self.state.wait() && self.resume() {
            self.play(input, scratch);
        } else if matches!(self.phase(), Phase::Dying { .. }) {
            self.state.tour_on_after_hit(&self.config);
        }
        // What is stale stays so for many ticks, so a sample finds it and keeps debug builds quick.
        if cfg!(debug_assertions) && self.ticks().is_multiple_of(7) {
            self.state.ghosts.assert_consistent(&self.config);
        }
        self.state.log.kinds()
    }

    /// Runs at once the ticks, if any are next, in which a pause between rounds only counts down.
    /// It stops at the tick `limit`.
    pub fn skip_pause(&mut self, limit: u64) {
        if self.config.fruit_motion != FruitMotion::Tour && self.setup().short_cuts {
            self.state.wait_out(limit.saturating_sub(self.ticks()));
        }
    }

    /// As [`Self::tick`], but nobody is caught. It is for predicting a game whose true inputs are
    /// yet to come, where a death that is shown could not be taken back.
    pub fn guess(&mut self, input: Input, scratch: &mut Scratch) -> Events {
        self.state.log.is_guess = true;
        let events = self.tick(input, scratch);
        self.state.log.is_guess = false;
        events
    }

    /// Moves an interlude on, and says whether this tick is one of play after all.
    #[cold]
    fn resume(&mut self) -> bool {
        while let Some(interlude) = self.state.round.interlude {
            if interlude.kind == InterludeKind::Over {
                self.state.totals.ticks -= 1;
                return false;
            }
            if interlude.kind == InterludeKind::Cleared {
                self.load_maze(self.level().saturating_add(1));
            }
            self.state.move_interlude_on(&self.config, interlude);
            if self.state.wait() {
                return false;
            }
        }
        true
    }

    fn load_maze(&mut self, level: u32) {
        if let Some(mazes) = &self.setup().mazes {
            let (maze, ghosts) = mazes.level(level);
            let has_mind =
                |it: &BrainFault| ghosts.get(it.ghost).is_some_and(|mind| mind.name == it.mind);
            self.state.retain_faults(has_mind);
            let setup = Setup { ghosts, ..self.setup().clone() };
            let is_first = level == setup.level.max(1);
            self.config = GameConfig::finished(maze, setup, is_first);
        }
    }

    /// The seat from which the game is seen: 0, unless [`Self::view_from`] has chosen another.
    /// A bot is shown the game from its own.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat.into()
    }

    /// Makes [`Self::player`] and its kin speak of this seat's player or, if the seat steers a
    /// ghost, of the player that the ghost now hunts. Play is not affected.
    #[inline]
    pub fn view_from(&mut self, seat: usize) {
        let (player, ghost) = match self.actor(seat) {
            Some(Actor::Player(player)) => (player, None),
            Some(Actor::Ghost(ghost)) => (self.state.ghosts.prey(ghost), Some(ghost as u8)),
            None => (0, None),
        };
        (self.seat, self.player, self.ghost) = (seat as u8, player as u8, ghost);
    }

    /// The player of the seat from which the game is seen.
    #[inline]
    fn own_player(&self) -> usize {
        usize::from(self.player) % MAX_PLAYERS
    }

    /// Gives a ghost another mind, with an empty memory. False if there is no such ghost.
    pub fn set_mind(&mut self, ghost: usize, mind: Mind) -> bool {
        let mut setup = self.setup().clone();
        let Some(old) = setup.ghosts.get_mut(ghost) else { return false };
        *old = mind;
        let (maze, is_first) = (Arc::clone(self.maze()), self.config.is_first_maze);
        self.config = GameConfig::finished(maze, setup, is_first);
        self.state.ghosts.reset_mind(&self.config, ghost);
        self.state.retain_faults(|fault| fault.ghost != ghost);
        true
    }

    /// Moves a player to a tile. False, and nothing changes, if there is no such player or nobody
    /// can stand there.
    pub fn place_player(&mut self, player: usize, tile: Tile) -> bool {
        let allowed = player < self.player_count() && self.can_place(tile);
        if allowed {
            self.state.log.clear();
            self.state.teleport_player(&self.config, player, tile.centre());
        }
        allowed
    }

    /// Moves a ghost to a tile, out of its house if need be. It chooses its exit there at once.
    /// False, and nothing changes, if there is no such ghost or nobody can stand there.
    pub fn place_ghost(&mut self, ghost: usize, tile: Tile, scratch: &mut Scratch) -> bool {
        let allowed = ghost < self.ghost_count() && self.can_place(tile);
        if allowed {
            self.state.log.clear();
            self.state.ghosts.teleport(&self.config, ghost, tile);
            self.state.decide(&self.config, scratch);
        }
        allowed
    }

    fn can_place(&self, tile: Tile) -> bool {
        self.maze().id(tile).is_some_and(|id| self.maze().is_outside(id))
    }
}
