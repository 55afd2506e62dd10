//! A game in progress: the one facade over the rules.

mod collision;
mod deciding;
mod forecast;
mod fruit;
mod ghost;
mod ghost_set;
mod house;
mod modes;
mod observe;
mod player;
mod release;
mod roaming;
mod stage;
mod state;
mod tick;
mod view;

use std::sync::Arc;

pub use forecast::{Decision, Forecast};
pub use observe::{FruitState, GhostMode, GhostState, Phase, PlayerState, Rival, Wave};
pub use tick::{
    CLEARED_TICKS, DYING_PAUSE_TICKS, DYING_TICKS, OPENING_TICKS, READY_TICKS,
    TICKS_PER_1000_SECONDS,
};
pub use view::View;

use self::ghost::Gait;
use self::ghost_set::GhostSet;
use self::stage::Stage;
use self::state::State;
use self::tick::{InterludeKind, Sticks};
use crate::{Events, Input, Maze, Memory, Mind, Scratch, Setup, Tile};

/// The same maze, setup and inputs give the same game everywhere. A copy is cheap, above all with
/// `clone_from`, and plays on exactly as the original would.
#[derive(Debug)]
pub struct Game {
    stage: Arc<Stage>,
    /// Takes the place of `stage` at the next level.
    next_stage: Option<Arc<Stage>>,
    state: State,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let (stage, next_stage) = (Arc::clone(&self.stage), self.next_stage.clone());
        Self { state: self.state.clone(), stage, next_stage }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.state.copy_from(&source.state, source.ghost_count());
        // Counting references is slow, and slower still when threads share the count.
        if !Arc::ptr_eq(&self.stage, &source.stage) {
            self.stage = Arc::clone(&source.stage);
        }
        self.next_stage.clone_from(&source.next_stage);
    }
}

impl Game {
    /// A game just past its opening READY.
    ///
    /// # Panics
    /// If the setup has more than [`MAX_GHOSTS`](crate::MAX_GHOSTS) ghosts.
    pub fn new(maze: Arc<Maze>, setup: Setup) -> Self {
        let seed = setup.seed;
        let stage = Arc::new(Stage::new(maze, setup));
        let mut game = Self { state: State::default(), stage, next_stage: None };
        game.restart(seed);
        game
    }

    /// Starts again with another seed, on the present maze and with the present minds.
    pub fn restart(&mut self, seed: u64) {
        self.next_stage = None;
        self.state.start_game(&self.stage, seed);
    }

    /// Runs one tick. Once the phase is [`Phase::Over`], it does nothing.
    #[inline(always)]
    pub fn tick(&mut self, input: Input, scratch: &mut Scratch) -> Events {
        self.state.tally.ticks += 1;
        if input.switch_ghost {
            self.state.switch_ghost(&self.stage);
        }
        let between_rounds = self.state.round.interlude.is_some();
        if !between_rounds || !self.state.wait() && self.resume() {
            let sticks = Sticks { player: input.player, input: &input };
            match self.stage.hops {
                true => self.state.play::<true>(&self.stage, sticks, scratch),
                false => self.state.play::<false>(&self.stage, sticks, scratch),
            }
        }
        std::mem::take(&mut self.state.tally.events)
    }

    /// Moves an interlude on, and says whether this tick is one of play after all.
    #[cold]
    fn resume(&mut self) -> bool {
        while let Some(interlude) = self.state.round.interlude {
            if interlude.kind == InterludeKind::Over {
                self.state.tally.ticks -= 1;
                return false;
            }
            if interlude.kind == InterludeKind::Cleared
                && let Some(next) = self.next_stage.take()
            {
                self.stage = next;
            }
            self.state.move_interlude_on(&self.stage, interlude);
            if self.state.wait() {
                return false;
            }
        }
        true
    }

    /// Plays the next level, and those after it, on another maze.
    pub fn set_next_maze(&mut self, maze: Arc<Maze>, ghosts: Vec<Mind>) {
        // Making room now spares the tick an allocation.
        self.state.dots.reserve(maze.dots().len() / 64 + 1);
        let setup = Setup { ghosts, ..self.setup().clone() };
        self.next_stage = Some(Arc::new(Stage::new(maze, setup)));
    }

    /// Gives a ghost another mind, with an empty memory. False if there is no such ghost.
    pub fn set_mind(&mut self, ghost: usize, mind: Mind) -> bool {
        let mut setup = self.setup().clone();
        let Some(old) = setup.ghosts.get_mut(ghost) else { return false };
        *old = mind;
        self.stage = Arc::new(Stage::new(Arc::clone(self.maze()), setup));
        let (stage, state) = (&*self.stage, &mut self.state);
        state.brake(&stage.maze, GhostSet::only(ghost));
        state.set_gait(ghost, Gait::Still);
        state.gaits[ghost] = stage.tier(state.level.tier).ghosts[ghost];
        state.ghosts[ghost].memory = Memory::default();
        state.round.rushing.take(ghost);
        state.update_gait(stage, ghost);
        true
    }

    /// Moves the player to a tile. False, and nothing changes, if nobody can stand there.
    pub fn place_player(&mut self, tile: Tile) -> bool {
        let allowed = self.can_place(tile);
        if allowed {
            let round = &mut self.state.round;
            round.player.put(&self.stage.maze, tile.centre(), round.player.dir);
            (round.safe_halves, round.fruit.safe_moves) = (0, 0);
        }
        allowed
    }

    /// Moves a ghost to a tile, out of its house if need be. It chooses its exit there at once.
    /// False, and nothing changes, if there is no such ghost or nobody can stand there.
    pub fn place_ghost(&mut self, ghost: usize, tile: Tile, scratch: &mut Scratch) -> bool {
        let allowed = ghost < self.ghost_count() && self.can_place(tile);
        if allowed {
            let (stage, state) = (&*self.stage, &mut self.state);
            let round = &mut state.round;
            if round.eyes.take(ghost) | round.entering.take(ghost) {
                round.blue.take(ghost);
            }
            for set in [&mut round.waiting, &mut round.timed, &mut round.leaving] {
                set.take(ghost);
            }
            round.just_out.take(ghost);
            round.reverse.take(ghost);
            round.ask(GhostSet::only(ghost));
            state.put_outside(stage, ghost, tile.centre(), state.ghosts[ghost].dir);
            state.decide(stage, scratch);
        }
        allowed
    }

    fn can_place(&self, tile: Tile) -> bool {
        self.maze().id(tile).is_some_and(|id| self.maze().is_outside(id))
    }
}
