//! The bot that never touches the stick.

use mazechase_core::{Dir, Game};

use super::Bot;

#[derive(Clone, Copy, Debug)]
pub struct Idle;

impl Bot for Idle {
    fn steer(&mut self, _: &Game) -> Option<Dir> {
        None
    }

    fn ignores_pauses(&self) -> bool {
        true
    }

    fn steer_ghost(&mut self, _: &Game, _: usize) -> Option<Dir> {
        None
    }
}
