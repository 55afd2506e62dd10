//! A game in real time, with its devices and saved data. It knows no toolkit, so the window and the
//! terminal share it.
//!
//! A front end loads [`saved::UserData`], and opens sound and pads from [`platform`]. Its menus edit
//! the settings and a [`game::NewGame`] or a [`lobby::Lobby`], which starts a [`game::GameDriver`].
//! On each frame it:
//!
//! 1. reports keys and pad buttons to [`input::Controls`];
//! 2. gives those and the elapsed time to the driver, or to a [`replay::ReplayPlayer`];
//! 3. passes what the driver returns to a [`game::OutcomeHandler`], which plays sounds and saves;
//! 4. draws the game and the [`notices::Notices`].

pub mod clock;
pub mod cue;
pub mod day;
pub mod demo;
pub mod game;
pub mod input;
pub mod live;
pub mod lobby;
pub mod notices;
mod online;
pub mod party;
pub mod platform;
pub mod replay;
pub mod saved;
pub mod share;

pub use mazechase_net::Invitation;
