//! Listens to the mixer: pitches, timing, pauses, limits and what a game sets off.

mod files;
mod game;
mod mixing;
mod rig;
