//! Wanders until it smells the player, and then gives chase at double speed.

use super::wanderer::Wanderer;
use crate::{Brain, Choice, Memory, Pace, View};

/// The steps along the corridors within which it picks up the scent, and beyond which it loses it.
const PICKS_UP: u32 = 8;
const LOSES: u32 = 11;
/// The byte of memory that says whether it is on the scent.
const ON_SCENT: usize = 6;

pub struct Bloodhound;

impl Brain for Bloodhound {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        let on_scent = view.senses_player(if memory[ON_SCENT] == 0 { PICKS_UP } else { LOSES });
        memory[ON_SCENT] = on_scent.into();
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
