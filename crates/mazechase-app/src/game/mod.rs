//! Games in the window: played, and watched.

mod chart;
mod dialogs;
mod medals;
mod picture;
mod replay;
mod route;
mod screen;

pub use replay::ReplayScreen;
pub use screen::GameScreen;
