//! Games in the window: played, and watched.

mod challenge;
mod chart;
mod delays;
mod medals;
mod pause;
mod picture;
mod replay;
mod results;
mod route;
mod scoreboard;
mod screen;

pub use challenge::ChallengeCard;
pub use replay::ReplayScreen;
pub use screen::GameScreen;
