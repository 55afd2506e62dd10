//! SplitMix64: the same numbers from the same seed on every platform.

use crate::{Dir, Exits};

/// What each draw adds to the state, and the number that undoes multiplying by that.
const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
const INVERSE: u64 = 0xF1DE_83E1_9937_733D;
const _: () = assert!(STRIDE.wrapping_mul(INVERSE) == 1);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Rng(u64);

impl Rng {
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(STRIDE);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ z >> 31
    }

    pub(crate) fn draws_since(self, earlier: Self) -> u64 {
        self.0.wrapping_sub(earlier.0).wrapping_mul(INVERSE)
    }

    pub(crate) fn skip(&mut self, draws: u64) {
        self.0 = self.0.wrapping_add(STRIDE.wrapping_mul(draws));
    }

    /// Adds a word to a hash. Replays and the split of held-out mazes rest on it, so it never changes.
    #[inline]
    pub fn mix(hash: u64, word: u64) -> u64 {
        Self::new(hash ^ word).next_u64()
    }

    /// A number from 0 up to, but not including, `bound`; 0 if that is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// True this many times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// Puts the items in any order, each with equal chance.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of the exits, each with equal chance.
    #[inline]
    pub fn exit(&mut self, exits: Exits) -> Option<Dir> {
        DRAWN_EXIT[usize::from(exits.bits()) % 16][self.below(DRAWS as u32) as usize]
    }
}

/// Splits evenly among one, two, three or four exits.
const DRAWS: usize = 12;

/// The exit that each draw picks from each set. Drawing then neither branches nor waits for a count.
const DRAWN_EXIT: [[Option<Dir>; DRAWS]; 16] = {
    let mut table = [[None; DRAWS]; 16];
    let mut index = DRAWS;
    while index < 16 * DRAWS {
        let (exits, draw) = (index / DRAWS, index % DRAWS);
        let (mut left, mut skip) = (exits, draw * exits.count_ones() as usize / DRAWS);
        while skip > 0 {
            (left, skip) = (left & (left - 1), skip - 1);
        }
        table[exits][draw] = Some(Dir::from_index(left.trailing_zeros() as usize));
        index += 1;
    }
    table
};
