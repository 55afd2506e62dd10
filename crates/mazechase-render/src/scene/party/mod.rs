//! What only games for friends have: badges and names, the storm, teams, and their scores.

pub mod explainer;
mod players;
mod readouts;
mod roster;
mod seating;
mod storm;
mod tags;
mod teams;

pub use players::PlayerLook;
pub(super) use players::{BIG, fallen};
pub use readouts::Readout;
pub use roster::SeatCard;
pub use storm::STORM_COLOUR;
pub(super) use storm::storm_tint;
pub(super) use tags::NameTag;
pub(super) use teams::half;
pub use teams::{dot_colour, team_colour};
