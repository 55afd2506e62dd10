//! What only Rush has: two halves, sleepers, trains and dials.

mod dials;
mod ghosts;
mod halves;
mod preload;

pub(super) use dials::Dials;
pub(super) use halves::HALF;
pub use halves::Halves;
