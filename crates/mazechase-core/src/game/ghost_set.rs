//! A set of ghosts in one word, so that "is any ghost ...?" is one test.

use std::num::NonZeroU32;
use std::ops::{BitAnd, BitOr, Sub};

/// Iterating goes in ghost order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct GhostSet(pub u32);

impl GhostSet {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn only(ghost: usize) -> Self {
        Self(1 << ghost)
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, ghost: usize) -> bool {
        self.0 >> ghost & 1 == 1
    }

    #[inline]
    pub fn add(&mut self, ghost: usize) {
        self.add_if(ghost, true);
    }

    #[inline]
    pub fn add_if(&mut self, ghost: usize, condition: bool) {
        self.0 |= u32::from(condition) << ghost;
    }

    /// Takes a ghost out, and says whether it was in.
    #[inline]
    pub fn take(&mut self, ghost: usize) -> bool {
        let had = self.has(ghost);
        self.0 &= !(1 << ghost);
        had
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let bits = NonZeroU32::new(self.0)?;
            self.0 &= self.0 - 1;
            Some(bits.trailing_zeros() as usize)
        })
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|ghost| ghost as usize)
    }
}

impl BitOr for GhostSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for GhostSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for GhostSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for GhostSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(ghosts: I) -> Self {
        Self(ghosts.into_iter().fold(0, |bits, ghost| bits | 1 << ghost))
    }
}
