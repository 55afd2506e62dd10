//! What a game is played with, apart from its first maze.

use std::fmt::Debug;
use std::sync::Arc;

use crate::{Difficulty, Maze, Mind, Mode, Rules};

/// The maze of each level. Every copy of a game asks the same one, so it must always give the same
/// answer.
pub trait MazeSequence: Debug + Send + Sync {
    /// A level's maze, and a mind for each of its ghosts.
    fn level(&self, level: u32) -> (Arc<Maze>, Vec<Mind>);

    /// A number that differs between any two sequences, for the checksum.
    fn identity(&self) -> u64;
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub mode: Mode,
    /// One of the counts in [`Mode::seats`].
    pub seats: usize,
    /// Ghosts that are steered from further seats, in the order of those seats. They keep to the
    /// ghosts' rules and speed, and their eyes go home unaided.
    pub ghost_agents: Vec<usize>,
    pub difficulty: Difficulty,
    /// The first level, from 1.
    pub level: u32,
    /// At least 1.
    pub lives: u32,
    pub seed: u64,
    /// One for each ghost, in ghost order. At most [`MAX_GHOSTS`](crate::MAX_GHOSTS).
    pub ghosts: Vec<Mind>,
    /// With none, every level is on the first maze.
    pub mazes: Option<Arc<dyn MazeSequence>>,
    /// Whether ghosts coast, and tests that cannot succeed are skipped. The game is the same either
    /// way: tests turn this off to show that.
    pub short_cuts: bool,
}

impl Setup {
    /// One player on level 1 at normal difficulty, with three lives and seed 0.
    pub fn new(rules: Arc<Rules>, ghosts: Vec<Mind>) -> Self {
        Self {
            rules,
            mode: Mode::Solo,
            seats: 1,
            ghost_agents: Vec::new(),
            difficulty: Difficulty::Normal,
            level: 1,
            lives: 3,
            seed: 0,
            ghosts,
            mazes: None,
            short_cuts: true,
        }
    }
}
