//! Draws among the exits that bring it closer to the player on either axis.

use crate::{Brain, Choice, Exits, Memory, View};

pub struct Seeker;

impl Brain for Seeker {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let (here, player) = (view.tile(), view.player_tile());
            let gains = |&exit: &_| here.toward(exit, 1).manhattan(player) < here.manhattan(player);
            let closer: Exits = view.exits().iter().filter(gains).collect();
            let choice = match closer.is_empty() {
                false => view.draw(closer, "takes any exit that brings it closer"),
                true => view.draw(view.exits(), "no exit gets closer: takes any"),
            };
            choice.aimed_at(player)
        })
    }
}
