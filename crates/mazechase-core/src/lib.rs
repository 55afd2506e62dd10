//! The rules of mazechase: the compiled maze, the tick, ghost brains and events.
//!
//! This crate knows nothing of files, clocks, threads, floats or the screen. Compile a
//! [`Blueprint`] to a [`Maze`], start a [`Game`] on it, and give it one [`Input`] a tick.

mod blueprint;
mod brain;
mod brains;
mod choice;
mod colour;
mod event;
mod game;
mod geometry;
mod history;
mod input;
mod maze;
mod personality;
mod rng;
mod rules;
mod scratch;
mod setup;
mod team;
mod text_error;

pub use blueprint::*;
pub use brain::*;
pub use brains::*;
pub use choice::UnknownName;
pub use colour::{Colours, NotAColour, Rgb};
pub use event::{Event, Events, GameEvent};
pub use game::*;
pub use geometry::*;
pub use history::{History, Pose};
pub use input::{Actor, Input, MAX_MODE_SEATS, MAX_PLAYERS, MAX_SEATS};
pub use maze::{Junction, Maze, MazeError, TileId};
pub use personality::{
    CompileScript, MAX_MIND_NAME_CHARS, MAX_PERSONALITY_FILE_BYTES, Personalities, PersonalityError,
};
pub use rng::Rng;
pub use rules::*;
pub use scratch::{Paths, Route, Scratch, UNREACHABLE};
pub use setup::{MazeSequence, Setup};
pub use team::Team;
pub use text_error::{TextError, parse_toml};
