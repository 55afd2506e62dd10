//! Aims straight at the player.

use crate::{Brain, Choice, Memory, View};

pub struct Chaser;

impl Brain for Chaser {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| view.steer(view.player_tile(), "aims at the player"))
    }
}
