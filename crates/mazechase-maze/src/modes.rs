//! Which modes a maze can be played in.

use mazechase_core::{Maze, Mode, Spot};

use crate::check::compile;
use crate::{Document, Problem, fairness};

impl Document {
    /// Whether a mode can be played on this maze, and if not, why not.
    pub fn suits(&self, mode: Mode) -> Result<(), String> {
        suits(&compile(&self.blueprint).ok_or("it has no player")?, mode)
    }

    /// Each mode that takes a maze, with what [`Self::suits`] says of it. It needs a player.
    pub fn modes(&self) -> Vec<(Mode, Result<(), String>)> {
        let Some(maze) = compile(&self.blueprint) else { return Vec::new() };
        let modes = Mode::ALL.into_iter().filter(|mode| !mode.makes_mazes());
        modes.map(|mode| (mode, suits(&maze, mode))).collect()
    }

    /// The starts that the game would find in the maze's mode, in place of any that are not marked
    /// or will not do. Each comes with its player, counted from 0.
    pub fn found_starts(&self) -> Vec<(usize, Spot)> {
        let in_play = |mode: Mode| {
            let maze = compile(&self.blueprint).filter(|maze| suits(maze, mode).is_ok())?;
            Some(mode.starts(&maze, mode.players(*mode.seats().last()?)))
        };
        let marked = self.players();
        let starts = self.details.mode.and_then(in_play).into_iter().flatten().enumerate();
        starts
            .filter(|&(it, spot)| marked.get(it).is_none_or(|own| own.tile != spot.tile))
            .collect()
    }
}

fn suits(maze: &Maze, mode: Mode) -> Result<(), String> {
    match mode.makes_mazes() {
        true => Err(format!("{mode} makes its own mazes")),
        false => mode.check_maze(maze).map_err(str::to_owned),
    }
}

/// An error if the mode cannot be played here, and otherwise a warning for each unfairness.
pub fn problems(maze: &Maze, mode: Mode) -> Vec<Problem> {
    match (suits(maze, mode), mode) {
        (Err(why), _) => vec![Problem::error(format!("this maze does not suit {mode}: {why}"))],
        (Ok(()), Mode::Battle) => fairness::battle(maze),
        (Ok(()), Mode::Capture) => fairness::capture(maze),
        (Ok(()), _) => Vec::new(),
    }
}
