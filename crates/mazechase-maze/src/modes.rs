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

    /// Where as many players as the maze's mode can have would start: on the starts that are
    /// marked, and then on those that the game finds.
    pub fn starts_in_play(&self) -> Vec<Spot> {
        let found = |mode: Mode| {
            let maze = compile(&self.blueprint).filter(|maze| suits(maze, mode).is_ok())?;
            Some(mode.starts(&maze, mode.players(*mode.seats().last()?)))
        };
        let mut starts = self.players();
        let found = self.details.mode.and_then(found).unwrap_or_default();
        starts.extend(found.into_iter().skip(starts.len()));
        starts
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
