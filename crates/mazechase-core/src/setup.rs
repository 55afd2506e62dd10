//! What a game is played with, apart from its maze.

use std::sync::Arc;

use crate::{Difficulty, Mind, Rules};

/// Who steers the ghosts. Steered ghosts keep to ghost rules and speed, and their eyes go home
/// unaided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steering {
    #[default]
    Brains,
    /// A rival steers one ghost at a time, with ghost stick 0.
    Versus,
    /// Each ghost whose bit is set follows its own stick.
    Agents(u32),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub difficulty: Difficulty,
    /// The first level, from 1.
    pub level: u32,
    /// At least 1.
    pub lives: u32,
    pub seed: u64,
    /// One for each ghost, in ghost order. At most [`MAX_GHOSTS`](crate::MAX_GHOSTS).
    pub ghosts: Vec<Mind>,
    pub steering: Steering,
}

impl Setup {
    /// Level 1 at normal difficulty, with three lives and seed 0.
    pub fn new(rules: Arc<Rules>, ghosts: Vec<Mind>) -> Self {
        Self {
            rules,
            difficulty: Difficulty::Normal,
            level: 1,
            lives: 3,
            seed: 0,
            ghosts,
            steering: Steering::Brains,
        }
    }
}
