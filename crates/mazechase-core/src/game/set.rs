//! A set of ghosts or players in one word, so that "is any ghost ...?" is one test.

use std::num::NonZeroU32;
use std::ops::{BitAnd, BitOr, Sub};

use crate::{MAX_PLAYERS, Rng};

pub(super) type GhostSet = BitSet;
pub(super) type PlayerSet = BitSet;

/// Iterating goes from the lowest number up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct BitSet(pub u32);

impl BitSet {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// This member and all later ones.
    #[inline]
    pub fn starting_at(member: usize) -> Self {
        Self(u32::MAX << member)
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    #[inline]
    pub fn add(&mut self, member: usize) {
        self.add_if(member, true);
    }

    #[inline]
    pub fn add_if(&mut self, member: usize, condition: bool) {
        self.0 |= u32::from(condition) << member;
    }

    /// Takes a member out, and says whether it was in.
    #[inline]
    pub fn take(&mut self, member: usize) -> bool {
        let had = self.has(member);
        self.0 &= !(1 << member);
        had
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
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

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Players, in the order that this seed gives.
    pub fn shuffled(self, seed: u64) -> impl Iterator<Item = usize> + Clone {
        let (mut members, mut count) = ([0; MAX_PLAYERS], 0);
        for member in self.iter() {
            (members[count], count) = (member, count + 1);
        }
        Rng::new(seed).shuffle(&mut members[..count]);
        members.into_iter().take(count)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|member| member as usize)
    }
}

impl BitOr for BitSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for BitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for BitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for BitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        Self(members.into_iter().fold(0, |bits, member| bits | 1 << member))
    }
}
