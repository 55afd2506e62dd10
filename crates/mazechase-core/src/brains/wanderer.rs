//! Takes any exit but the one behind it, with equal chance.

use crate::{Brain, Choice, Memory, View};

pub struct Wanderer;

impl Brain for Wanderer {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| view.draw(view.exits(), "turns at random"))
    }
}
