//! Reading a file within a limit, decoding text, and saving atomically. This crate knows nothing of
//! the game.

pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod saving;
