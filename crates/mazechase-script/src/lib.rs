//! Ghosts' brains that are written in Rhai.
//!
//! Scripts come from strangers. They reach nothing but the [`View`](mazechase_core::View), and every
//! operation and every copy of a list is paid for from a budget that is the same on all platforms.

mod brain;
mod call;
mod engine;
mod errors;
mod examples;
mod lending;
mod library;
mod script;
mod values;

pub use examples::{BLANK, EXAMPLES};
pub use lending::{lend, with_view};
pub use library::{Item, MAX_LISTED, REFERENCE};
pub use script::{GhostScript, compile};
