//! A game as arrays of numbers, for learning agents. `docs/training.md` gives the layouts.
//!
//! Each kind keeps one buffer up to date, and writes only what has changed. So the buffer must hold
//! what the last update left in it, and since then the game must have either played on, or been
//! restarted and not yet played. The game is shown from its [seat](mazechase_core::Game::seat).

mod actors;
mod features;
mod planes;
mod window;

pub use features::{DotLayout, Features};
pub use planes::{Plane, Planes};
