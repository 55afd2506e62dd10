//! What has changed on the maze since one last looked, for keeping a picture of it up to date.

use std::sync::Arc;

use tinyvec::TinyVec;

use super::Game;
use crate::{Maze, Mode};

/// Between two looks a game may play on, or be restarted, but not both.
#[derive(Clone, Debug)]
pub struct MazeWatch {
    maze: Arc<Maze>,
    /// In place for a maze of the usual size, which saves a trip to memory.
    dots: TinyVec<[u64; 6]>,
    /// The level and the dots left. In `solo` no dot changes while these stay the same.
    progress: (u32, u32),
    has_storm: bool,
}

impl MazeWatch {
    pub fn new(game: &Game) -> Self {
        Self {
            maze: Arc::clone(game.maze()),
            dots: game.dot_bits().into(),
            progress: (game.level(), game.dots_left()),
            has_storm: has_storm(game),
        }
    }

    /// Whether nothing but food can have changed. If more has, start a new watch.
    #[inline]
    pub fn holds(&self, game: &Game) -> bool {
        Arc::ptr_eq(&self.maze, game.maze()) && !self.has_storm && !has_storm(game)
    }

    /// Gives `changed` each dot that has come or gone: its place in [`Maze::dots`], and whether it
    /// is there now.
    #[inline(always)]
    pub fn catch_up(&mut self, game: &Game, mut changed: impl FnMut(usize, bool)) {
        let (level, left) = (game.level(), game.dots_left());
        let before = std::mem::replace(&mut self.progress, (level, left));
        if game.setup().mode == Mode::Solo {
            if before == (level, left) {
                return;
            }
            // Mostly the one change is the dot under the player, and then no other is looked at.
            if before == (level, left + 1)
                && let Some(dot) = self.maze.dot_number(game.player_tile())
                && self.dots[dot / 64] ^ game.dot_bits()[dot / 64] == 1 << (dot % 64)
            {
                self.dots[dot / 64] ^= 1 << (dot % 64);
                return changed(dot, false);
            }
        }
        self.compare(game.dot_bits(), changed);
    }

    #[inline(never)]
    fn compare(&mut self, dots: &[u64], mut changed: impl FnMut(usize, bool)) {
        for (word, (seen, &now)) in self.dots.iter_mut().zip(dots).enumerate() {
            while *seen != now {
                let bit = (*seen ^ now).trailing_zeros() as usize;
                *seen ^= 1 << bit;
                changed(word * 64 + bit, now >> bit & 1 == 1);
            }
        }
    }
}

#[inline]
fn has_storm(game: &Game) -> bool {
    game.setup().mode == Mode::Battle && game.battle().is_some_and(|it| it.ticks_to_storm == 0)
}
