//! A game that people play, from the menu's choices to its results.

mod attempt;
mod coach;
mod driver;
mod friends;
mod handler;
mod kind;
mod medals;
mod new_game;
mod online;
mod options;
mod outcome;
mod results;
mod route;
mod scoreboard;
mod shadow;
mod slow_motion;
mod standing;
mod start;
mod steering;
mod text;
mod update;

pub use attempt::PlayPhase;
pub use coach::Advice;
pub use driver::{Command, GameDriver};
pub use handler::OutcomeHandler;
pub use kind::{GameKind, mode_about, mode_title};
pub use medals::{Award, Goal};
pub use new_game::{LAST_PRACTICE_LEVEL, NewGame};
pub use options::{PlayOptions, Purpose, course_of, full_recipe_of, latest_table, recipe_of};
pub use outcome::{Intermission, Outcome};
pub use results::{RushResults, ScoreCurve};
pub use route::Route;
pub use scoreboard::{ScoreRow, Scoreboard};
pub use shadow::{Shadow, ShadowKind};
pub(crate) use standing::daily_recipe;
pub use text::grouped;
