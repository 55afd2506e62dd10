//! A game as arrays of numbers, for learning agents. `docs/python.md` gives the layouts.

mod features;
mod planes;

pub use features::{DotLayout, Features};
pub use planes::{Plane, write_planes};
