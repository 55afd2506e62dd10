//! What a future is worth to the search bot.

use mazechase_core::{Event, Events, Game, Mode, TileId};

use super::rush;
use crate::bots::flood::{Flood, is_goal};

/// A point, in the units in which futures are valued.
const POINT: i64 = 64;
/// The points for clearing a maze, beyond those of its dots.
const CLEARING: i64 = 300;
/// The points lost for each tile between the player and a ghost. Ghosts that are led together can
/// all be eaten on one energizer.
const STRAY_GHOST: i64 = 4;
const STRAY_BLUE_GHOST: i64 = 6;
/// Beyond this many tiles, a ghost is not worth fetching.
const FAR_OFF: i64 = 32;
/// The percentage of the ghosts' points asked of an energizer as a level begins, and the ticks over
/// which that falls to nothing.
const ASKING: i64 = 95;
const PATIENCE: i64 = 9_000;
/// How far past the best future the way to the next food is known.
const LURE_MARGIN: u32 = 24;

/// What a future's score does not show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledger {
    /// The points that its energizers were expected to bring in.
    owed: i64,
    energizers: u32,
    /// The live tick at which the level began.
    level_start: u64,
}

impl Ledger {
    pub fn new(game: &Game) -> Self {
        Self { owed: 0, energizers: 0, level_start: game.live_ticks() }
    }

    /// Books a tick's events, and says whether the player has lived through them.
    pub fn survives(&mut self, game: &Game, events: Events) -> bool {
        if events.contains(Event::EnergizerEaten) {
            self.energizers += 1;
            self.owed += self.price(game);
        }
        if events.contains(Event::LevelCleared) {
            self.level_start = game.live_ticks();
            self.owed -= CLEARING;
        }
        !events.contains(Event::PlayerHit)
    }

    /// An energizer is worth saving until it will catch most of the ghosts. Its price falls as the
    /// level goes on, or the bot might wait for ever.
    fn price(&self, game: &Game) -> i64 {
        let catchable = if game.blue_ticks_left() > 1 { game.ghost_count().min(4) } else { 0 };
        let chain = i64::from(game.rules().ghost_points.get()) * ((1 << catchable) - 1);
        chain * ASKING / 100 * self.patience(game) / PATIENCE
    }

    /// The ticks for which it will still herd ghosts and save energizers on this level. Rush
    /// leaves no time for that.
    fn patience(&self, game: &Game) -> i64 {
        if game.setup().mode == Mode::Rush {
            return 0;
        }
        let ticks =
            (game.live_ticks() - self.level_start) * u64::from(game.rules().timer_divisor.get());
        (PATIENCE - ticks as i64).max(0)
    }
}

/// Futures in the same niche are much alike.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Niche {
    /// Differs with the energizers eaten, and with whether the ghosts are blue.
    pub stage: usize,
    /// Differs with the stage, and with the player's tile.
    pub place: usize,
}

#[derive(Debug, Default)]
pub(super) struct Judge {
    /// The food nearest the best future's player, and the steps to it from the tiles around.
    lure: Option<TileId>,
    steps: Flood,
    farthest: u32,
}

impl Judge {
    /// A future's value, and its niche.
    pub fn weigh(&self, game: &Game, ledger: &Ledger) -> (i64, Niche) {
        let player = game.player_tile();
        let from_food = self.steps.steps(player).min(self.farthest);
        let mut value = (game.score() - ledger.owed) * POINT - 4 * i64::from(from_food);
        let (here, blue) = (game.maze().tile(player), game.blue_ticks_left() > 0);
        let herds = ledger.patience(game) > 0;
        for ghost in game.ghosts().filter(|ghost| !ghost.eaten) {
            let gap = i64::from(ghost.position.tile().manhattan(here)).min(FAR_OFF);
            value -= POINT
                * match (ghost.blue, blue) {
                    (true, _) => STRAY_BLUE_GHOST * gap,
                    (false, true) => 0,
                    (false, false) => STRAY_GHOST * if herds { gap } else { FAR_OFF },
                };
        }
        value += POINT * game.rush().map_or(0, |rush| rush::promise(game, rush));
        let stage = 2 * ledger.energizers as usize + usize::from(blue);
        (value, Niche { stage, place: player.index() + 1021 * stage })
    }

    /// Keeps the lure in front of the best future, so that food beyond the beam's reach is found.
    pub fn follow(&mut self, game: &Game) {
        let (maze, player) = (game.maze(), game.player_tile());
        let stands = |lure: TileId| is_goal(game, lure);
        if self.lure.is_some_and(stands) && self.steps.steps(player) < self.farthest {
            return;
        }
        self.lure = self.steps.nearest_goal(game, is_goal);
        self.farthest = self.lure.map_or(0, |lure| self.steps.steps(lure) + LURE_MARGIN);
        self.steps.clear(maze);
        self.lure.into_iter().for_each(|lure| self.steps.add(lure, 0));
        while let Some((tile, steps)) = self.steps.visit().filter(|it| it.1 < self.farthest) {
            maze.entrances(tile).for_each(|(from, _)| self.steps.add(from, steps + 1));
        }
    }
}
