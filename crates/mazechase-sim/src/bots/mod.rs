//! Bots take seats. This is what one is, and the registry that names them.

mod careful;
mod contest;
mod coop;
mod flood;
mod haunt;
mod idle;
mod random;
mod search;

use std::fmt;
use std::sync::Arc;

use mazechase_core::{Dir, Event, Game, Input, Rng, Scratch, UnknownName};

pub use self::careful::Careful;
pub use self::idle::Idle;
pub use self::random::Random;
pub use self::search::Search;
use crate::{GameResult, Limits};

/// A bot plays one game. That game may jump under it: in the lab it is rewound, and its actors are
/// dragged about.
///
/// It is shown the game from its own seat: [`Game::seat`] says which that is, and [`Game::player`]
/// and its kin speak of that seat's player.
pub trait Bot: Send {
    /// Where to hold the stick in the next tick. Called before every tick, frozen or not.
    fn steer(&mut self, game: &Game) -> Option<Dir>;

    /// The same, while its seat steers this ghost. By default it makes straight for the player, or
    /// away while it is blue.
    fn steer_ghost(&mut self, game: &Game, ghost: usize) -> Option<Dir> {
        haunt::as_the_crow_flies(game, ghost)
    }

    /// Whether it would do the same if it were not called while a pause between rounds counts down.
    /// A batch then skips those ticks, which under the arcade's rules are a fifth of all.
    fn ignores_pauses(&self) -> bool {
        false
    }

    /// Plays a game with one seat to its end. Each bot gets its own copy of this loop, with `steer`
    /// and the tick inlined, so a `dyn Bot` costs one indirect call a game.
    fn play(&mut self, game: &mut Game, scratch: &mut Scratch, limits: Limits) -> GameResult {
        while limits.outcome(game).is_none() {
            if self.ignores_pauses() {
                game.skip_pause(limits.ticks);
            }
            for _ in game.ticks()..limits.ticks {
                let events = game.tick(Input::player(self.steer(game)), scratch);
                let stops = [
                    Event::GameOver,
                    Event::LevelCleared,
                    Event::PlayerHit,
                    Event::PlayerDying,
                    Event::RoundStarted,
                ];
                if stops.into_iter().fold(false, |any, event| any | events.contains(event)) {
                    break;
                }
            }
        }
        limits.result(game)
    }
}

/// A way to make a bot for each game.
#[derive(Clone)]
pub struct BotKind {
    pub name: String,
    /// One line, for menus and help.
    pub about: String,
    new: Arc<dyn Fn(u64) -> Box<dyn Bot> + Send + Sync>,
}

impl BotKind {
    /// `new` is given a seed for the bot's own random state.
    pub fn new<B: Bot + 'static>(
        name: impl Into<String>,
        about: impl Into<String>,
        new: impl Fn(u64) -> B + Send + Sync + 'static,
    ) -> Self {
        let new = Arc::new(move |seed| Box::new(new(seed)) as Box<dyn Bot>);
        Self { name: name.into(), about: about.into(), new }
    }

    /// A bot for the game with this seed.
    pub fn spawn(&self, game_seed: u64) -> Box<dyn Bot> {
        self.spawn_for_seat(game_seed, 0)
    }

    /// A bot whose chances differ from those of the other seats.
    pub fn spawn_for_seat(&self, game_seed: u64, seat: usize) -> Box<dyn Bot> {
        // With the very same seed, it would draw the same numbers as the ghosts.
        let mut seeds = Rng::new(!game_seed);
        (self.new)((0..=seat).fold(0, |_, _| seeds.next_u64()))
    }
}

impl fmt::Debug for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BotKind").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Bots by name.
#[derive(Clone, Debug)]
pub struct Bots {
    kinds: Vec<BotKind>,
}

impl Bots {
    pub fn builtin() -> Self {
        let kinds = vec![
            BotKind::new("idle", "Never touches the stick", |_| Idle),
            BotKind::new("random", "Takes any exit but the way back", Random::new),
            BotKind::new("novice", "Sees ghosts late, and misses turns", Careful::novice),
            BotKind::new("careful", "Plays like a fairly good human player", Careful::new),
            BotKind::new("search", "Plans ahead, and sees the future exactly", Search::new),
            BotKind::new(
                "fair-search",
                "Plans ahead, but cannot foresee chance",
                Search::without_foresight,
            ),
        ];
        Self { kinds }
    }

    pub fn iter(&self) -> impl Iterator<Item = &BotKind> {
        self.kinds.iter()
    }

    pub fn get(&self, name: &str) -> Result<&BotKind, UnknownName> {
        let found = self.iter().find(|kind| kind.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| UnknownName::new(name, self.iter().map(|kind| &kind.name)))
    }
}
