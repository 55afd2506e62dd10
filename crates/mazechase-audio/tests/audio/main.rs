//! Listens to the mixer: pitches, timing, pauses, limits and what a game sets off.

mod beat;
mod chain;
mod files;
mod game;
mod mixing;
mod party;
mod rig;
mod rush;
