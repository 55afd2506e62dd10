//! The rules of mazechase: the compiled maze, the tick, ghost brains and events.

mod blueprint;
mod choice;
mod colour;
mod event;
mod geometry;
mod input;
mod rng;

pub use blueprint::*;
pub use choice::UnknownName;
pub use colour::{NotAColour, Rgb};
pub use event::{Event, Events};
pub use geometry::*;
pub use input::Input;
pub use rng::Rng;
