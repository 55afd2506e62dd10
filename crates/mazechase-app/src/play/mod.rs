//! Games on the screen: played, watched, and shown off by a bot.

mod attempt;
mod checkpoint;
mod demo;
mod dialogs;
mod flow;
mod game;
mod hint;
mod keeping;
mod picture;
mod route;
mod runner;
mod terms;
mod watch;

pub(crate) use checkpoint::recover_checkpoints;
pub(crate) use demo::Demo;
pub use game::Play;
pub use runner::Runner;
pub use terms::{Purpose, Terms, maze_named, maze_names, start_mazes};
pub(crate) use terms::{course_of, recipe_of};
pub use watch::Watch;
