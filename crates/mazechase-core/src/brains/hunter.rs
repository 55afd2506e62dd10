//! Follows a true shortest path to the player.

use crate::{Brain, Choice, Memory, View};

pub struct Hunter;

impl Brain for Hunter {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| view.hunt("follows the shortest path"))
    }
}
