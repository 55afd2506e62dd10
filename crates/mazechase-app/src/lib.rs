//! mazechase in a window, on the desktop and the web: its menus, its shows, and play.
//!
//! [`App`] runs the frame loop, and brings in the editor and the lab from their own crates.

mod app;
pub mod game;
mod launch;
mod medal;
pub mod menus;
pub mod shows;
mod windowless;

pub use app::{App, run};
pub use launch::{Launch, Start};
pub use windowless::Windowless;
