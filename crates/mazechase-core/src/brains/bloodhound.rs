//! Wanders until it smells the player, and then gives chase at double speed.

use super::wanderer::Wanderer;
use crate::{Brain, Choice, Memory, Pace, View};

/// The steps along the corridors within which it picks up the scent, and beyond which it loses it.
const PICKS_UP: u32 = 8;
const LOSES: u32 = 11;

pub struct Bloodhound;

impl Brain for Bloodhound {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        let on_scent = view.senses_player(if view.memory.on_scent { LOSES } else { PICKS_UP });
        view.memory.on_scent = on_scent;
        match on_scent {
            true => Choice {
                pace: Pace::Double,
                ..view.hunt("on the scent: follows the shortest path")
            },
            false => Wanderer.choose(view, memory),
        }
    }

    fn watches_corridors(&self) -> bool {
        true
    }
}
