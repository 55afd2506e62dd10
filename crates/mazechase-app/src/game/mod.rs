//! Games in the window: played, and watched.

mod dialogs;
mod picture;
mod replay;
mod route;
mod screen;

pub use replay::ReplayScreen;
pub use screen::GameScreen;
