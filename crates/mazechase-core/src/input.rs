//! The one way in: what the sticks say during a tick.

use crate::{Dir, MAX_GHOSTS};

/// Nothing is remembered from one tick to the next; buffering turns is the caller's job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub player: Option<Dir>,
    /// In versus, hands the rival the next ghost. Each tick with this set is one press.
    pub switch_ghost: bool,
    ghosts_held: u32,
    ghost_dirs: u64,
}

impl Input {
    /// Only the player's stick.
    #[inline]
    pub const fn player(stick: Option<Dir>) -> Self {
        Self { player: stick, switch_ghost: false, ghosts_held: 0, ghost_dirs: 0 }
    }

    /// Sets a ghost stick. In versus, stick 0 is the rival's; otherwise each ghost has its own.
    #[must_use]
    pub fn with_ghost(mut self, stick: usize, dir: Option<Dir>) -> Self {
        assert!(stick < MAX_GHOSTS, "there are only {MAX_GHOSTS} ghost sticks");
        self.ghosts_held &= !(1 << stick);
        self.ghost_dirs &= !(3 << (2 * stick));
        if let Some(dir) = dir {
            self.ghosts_held |= 1 << stick;
            self.ghost_dirs |= (dir as u64) << (2 * stick);
        }
        self
    }

    pub fn ghost(self, stick: usize) -> Option<Dir> {
        (stick < MAX_GHOSTS && self.ghosts_held >> stick & 1 == 1)
            .then(|| Dir::from_index((self.ghost_dirs >> (2 * stick)) as usize))
    }
}

impl From<Dir> for Input {
    #[inline]
    fn from(dir: Dir) -> Self {
        Self::player(Some(dir))
    }
}
