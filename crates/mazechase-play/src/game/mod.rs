//! A game that people play, from the menu's choices to its results.

mod attempt;
mod driver;
mod handler;
mod new_game;
mod options;
mod outcome;
mod route;
mod start;
mod text;
mod update;

pub use attempt::PlayPhase;
pub use driver::{Command, GameDriver};
pub use handler::OutcomeHandler;
pub use new_game::{LAST_PRACTICE_LEVEL, NewGame};
pub use options::{PlayOptions, Purpose, course_of, recipe_of, table_of};
pub use outcome::{Intermission, Outcome};
pub use route::Route;
