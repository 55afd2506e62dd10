//! Bots play a maze many times over, in the mode that it is made for, to see how hard or how fair
//! it is.

mod balance;
mod rating;
mod trial;

use mazechase_core::{BrainFault, Mode, Tile};
use mazechase_maze::{Document, builtin};
use serde::Serialize;

pub use self::balance::Balance;
pub use self::rating::{Grade, Rating};
use self::trial::Trial;
use crate::SetupError;

/// A play-test in progress. It runs in slices, so it needs no thread. To cancel it, drop it.
pub struct PlayTest {
    maze: Trial,
    /// One player on the classic maze: a team is caught there too seldom to be a measure. An arena
    /// is compared with nothing.
    classic: Option<Trial>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum TestReport {
    Rating(Rating),
    /// Of `battle` and `capture`.
    Balance(Balance),
}

impl TestReport {
    /// In a word or three.
    pub fn verdict(&self) -> String {
        match self {
            Self::Rating(rating) => rating.grade.to_string(),
            Self::Balance(balance) => balance.verdict(),
        }
    }

    pub fn deaths(&self) -> &[(Tile, u32)] {
        let (Self::Rating(Rating { deaths, .. }) | Self::Balance(Balance { deaths, .. })) = self;
        deaths
    }
}

impl PlayTest {
    pub const GAMES: u32 = 200;

    pub fn new(document: &Document) -> Result<Self, SetupError> {
        let mode = document.details.mode.unwrap_or(Mode::Solo);
        if mode.makes_mazes() {
            return Err(SetupError::Unsuited { mode, reason: "it makes its own" });
        }
        // As many play as have starts, and with only one start, as many as are usual.
        let marked = document.players().len();
        let seats = match mode {
            Mode::Battle | Mode::Capture | Mode::Coop if mode.seats().contains(&marked) => marked,
            Mode::Battle | Mode::Capture => 4,
            _ => mode.seats()[0],
        };
        let classic =
            (!document.is_arena()).then(|| Trial::new(&builtin::classic(), Mode::Solo, 1));
        Ok(Self { maze: Trial::new(document, mode, seats)?, classic: classic.transpose()? })
    }

    /// Plays at most this many ticks, and says whether the test is done. How the work is sliced
    /// changes no figure.
    pub fn run(&mut self, mut ticks: u64) -> bool {
        // The classic maze goes first, so a test that is cut short still has a sound baseline.
        for trial in self.classic.iter_mut().chain([&mut self.maze]) {
            while ticks > 0 && trial.games < Self::GAMES {
                ticks -= trial.play(ticks);
            }
        }
        self.maze.games == Self::GAMES || self.fault().is_some()
    }

    /// The games played, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.maze.games, Self::GAMES)
    }

    /// Why one of the maze's scripts was stopped, if one was. The figures are then of no use.
    pub fn fault(&self) -> Option<&BrainFault> {
        self.maze.fault.as_ref()
    }

    /// The figures so far.
    pub fn report(&self) -> TestReport {
        match &self.classic {
            Some(classic) => TestReport::Rating(Rating::of(&self.maze, classic)),
            None => TestReport::Balance(Balance::of(&self.maze)),
        }
    }
}
