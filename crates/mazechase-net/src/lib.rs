//! Games over a network. The host's clock orders the commands, and each client shows a prediction.
//!
//! A [`lobby::Table`] holds the seats and the choices, on a sofa as in a room. A [`host::Room`] and a
//! [`Client`] take bytes and the time, and open no sockets, so tests join them by a simulated
//! [`Link`]. [`host::Host`] and [`Socket`] are the real network.

mod client;
#[cfg(not(target_arch = "wasm32"))]
pub mod host;
mod invitation;
pub mod lobby;
mod pacing;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
mod socket;

pub use client::{BotClient, Client, Closed, Link, Moment, Prediction, Status};
pub use invitation::{Invitation, InvitationError, Secret};
pub use pacing::Hold;
#[cfg(not(target_arch = "wasm32"))]
pub use socket::Socket;

/// The port that a host takes, unless it is given another.
pub const USUAL_PORT: u16 = 7447;
