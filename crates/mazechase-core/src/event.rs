//! What happened in a tick, for sound, rewards and screens. The details are in the game's state.

use std::fmt;
use std::ops::BitOrAssign;

use crate::choice::choices;

choices! {
    pub enum Event {
        DotEaten = "dot",
        EnergizerEaten = "energizer",
        /// See [`Events::ghosts_eaten`].
        GhostEaten = "ghost",
        GhostRevived = "ghost_revived",
        BlueEnded = "blue_ended",
        FruitOffered = "fruit_offered",
        FruitEaten = "fruit",
        ExtraLife = "extra_life",
        /// A life is lost. See [`Game::catcher`](crate::Game::catcher).
        PlayerHit = "death",
        /// The pause after a hit is over, and the death animation begins.
        PlayerDying = "dying",
        /// The last life is lost. It comes with `PlayerHit`; the death still plays out.
        GameOver = "game_over",
        LevelCleared = "level_cleared",
        /// Everyone is back at the start, after a death or on a new level.
        RoundStarted = "round_started",
        GhostSwitched = "ghost_switched",
    }
}

/// A set of events, which takes no allocation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Events {
    kinds: u32,
    ghosts_eaten: u32,
}

impl Events {
    #[inline]
    pub const fn contains(self, event: Event) -> bool {
        self.kinds >> event as u32 & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.kinds == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::ALL.into_iter().filter(move |&event| self.contains(event))
    }

    /// The ghosts eaten, by their place in the order.
    pub fn ghosts_eaten(self) -> impl Iterator<Item = usize> {
        (0..crate::MAX_GHOSTS).filter(move |ghost| self.ghosts_eaten >> ghost & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, event: Event) {
        self.insert_if(event, true);
    }

    #[inline]
    pub(crate) fn insert_if(&mut self, event: Event, happened: bool) {
        self.kinds |= u32::from(happened) << event as u32;
    }

    pub fn insert_ghost_eaten(&mut self, ghost: usize) {
        self.insert(Event::GhostEaten);
        self.ghosts_eaten |= 1 << ghost;
    }
}

impl BitOrAssign for Events {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.kinds |= other.kinds;
        self.ghosts_eaten |= other.ghosts_eaten;
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
