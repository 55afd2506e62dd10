//! Menus and play in a terminal.
//!
//! An [`App`] takes keys and time, and draws to a buffer of cells. A [`Display`] sends the cells that
//! changed. [`run`] joins the two to the real terminal. The game itself is `mazechase-play`'s.

mod app;
mod board;
mod canvas;
mod colour;
mod display;
mod field;
mod gate;
mod keys;
mod menu;
mod offscreen;
mod painter;
mod screen;
mod screens;
mod tty;

pub use app::{App, Launch, Start};
pub use colour::ColourDepth;
pub use display::Display;
pub use offscreen::Offscreen;
pub use tty::{TerminalError, is_available, run};
