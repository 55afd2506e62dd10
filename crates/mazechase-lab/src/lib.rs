//! The ghost lab: a game that can be stopped, stepped and rearranged, with every ghost's thinking
//! drawn over it.
//!
//! Its panels and keys return the commands of `command.rs`, and `carry_out.rs` carries them out.
//! `writer` is the panel in which a ghost is written. The [`Overlay`] can also be drawn over any other game.

mod card;
mod carry_out;
mod command;
mod experiment;
mod keys;
mod lab;
mod layout;
mod maze_view;
mod narrator;
mod overlay;
mod panel;
mod transport;
mod writer;

pub use lab::Lab;
pub use overlay::{Layers, Overlay};
