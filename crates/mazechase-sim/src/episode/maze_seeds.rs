//! Which generated maze an episode gets, and the split into training and test mazes.

use std::iter;
use std::num::NonZeroU64;

use mazechase_core::{Blueprint, Rng, Terrain};
use mazechase_maze::{Document, generate};

/// One set of walls in so many is held out. Some sizes have under thirty, and need a few.
const HELD_OUT_ONE_IN: u64 = 4;

pub struct MazeSeeds {
    pub first: u64,
    pub count: NonZeroU64,
    /// Takes only the test mazes, or only the training mazes. `None` takes every seed.
    pub held_out: Option<bool>,
}

impl MazeSeeds {
    /// An episode's maze, with the seed that it is generated from.
    pub fn draw(&self, width: i32, height: i32, episode_seed: u64) -> (u64, Document) {
        let mut rng = Rng::new(episode_seed.rotate_left(32) ^ 1);
        iter::repeat_with(|| self.first + rng.next_u64() % self.count)
            .map(|seed| (seed, generate(width, height, seed).expect("the first had this size")))
            .find(|(_, maze)| self.held_out.is_none_or(|it| it == is_held_out(maze.blueprint())))
            .expect("the draws never run out")
    }
}

/// Many seeds give the same walls, so only a split by the walls keeps the two sets apart.
/// The hash must never change, or results on the test set could no longer be compared.
fn is_held_out(maze: &Blueprint) -> bool {
    let words = maze.squares.chunks(u64::BITS as usize).map(|squares| {
        squares.iter().fold(0, |word, it| word << 1 | u64::from(it.terrain != Terrain::Floor))
    });
    words.fold(0, Rng::mix).is_multiple_of(HELD_OUT_ONE_IN)
}
