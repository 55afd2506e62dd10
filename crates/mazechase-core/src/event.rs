//! What happened in a tick, for sound, rewards and screens.

use std::fmt;
use std::ops::BitOrAssign;

use crate::Pixel;
use crate::choice::choices;

choices! {
    pub enum Event {
        DotEaten = "dot",
        EnergizerEaten = "energizer",
        GhostEaten = "ghost",
        GhostRevived = "ghost_revived",
        /// With a player, it has shrunk or is no longer blue.
        BlueEnded = "blue_ended",
        FruitOffered = "fruit_offered",
        FruitEaten = "fruit",
        ExtraLife = "extra_life",
        /// A player is caught. Among several, play may go on.
        PlayerHit = "death",
        /// The pause after a hit is over, and the death animation begins.
        PlayerDying = "dying",
        /// The game has ended. If that is by the last life, the death still plays out.
        GameOver = "game_over",
        LevelCleared = "level_cleared",
        /// Everyone is back at the start, after a death or on a new level.
        RoundStarted = "round_started",
        GhostSwitched = "ghost_switched",
        SleeperWoke = "sleeper_woke",
        /// Its place is the middle of that half.
        HalfRebuilt = "rebuild",
        SpeedRose = "speed_rose",
        TimeUp = "time_up",
        /// A fallen player is up again.
        Rescued = "rescued",
        Bounced = "bounced",
        /// Food that had run out has been laid again.
        Refilled = "refilled",
        StormBegan = "storm_began",
        /// A round of a match is over. Its player is the winner, if there is one.
        RoundEnded = "round_ended",
        /// A thief has brought dots home, a point for each.
        Banked = "banked",
        /// A ghost's script has failed. [`Game::faults`](crate::Game::faults) says why.
        BrainStopped = "brain_stopped",
        /// Fruit on a tour sets off for the next tile.
        FruitHopped = "fruit_hopped",
    }
}

/// One event, with who took part, where and for how much. [`Game::events`] lists a tick's.
///
/// [`Game::events`]: crate::Game::events
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEvent {
    pub kind: Event,
    pub tick: u64,
    pub player: Option<usize>,
    /// The player who caught, rescued or bounced off that one.
    pub other: Option<usize>,
    /// `None` also for a ghost of a train.
    pub ghost: Option<usize>,
    /// `None` for what happens to the whole game.
    pub at: Option<Pixel>,
    pub points: u32,
    /// An eaten ghost's place in its chain, or a woken one's in its train, from 1; or the dots that a
    /// thief drops. Otherwise 0.
    pub count: u32,
}

/// The kinds of event in a tick.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Events(u32);

impl Events {
    #[inline]
    pub const fn contains(self, event: Event) -> bool {
        self.0 >> event as u32 & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::ALL.into_iter().filter(move |&event| self.contains(event))
    }

    #[inline]
    pub fn insert(&mut self, event: Event) {
        self.insert_if(event, true);
    }

    #[inline]
    pub(crate) fn insert_if(&mut self, event: Event, happened: bool) {
        self.0 |= u32::from(happened) << event as u32;
    }
}

impl BitOrAssign for Events {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
