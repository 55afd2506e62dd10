//! Chases from afar, and loses its nerve up close.

use crate::{Brain, Choice, Memory, Note, View};

/// In tiles, as the crow flies.
const NERVE: i32 = 8;

pub struct Shy;

impl Brain for Shy {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            view.note(|| Note::Circle { centre: view.player_tile(), radius: NERVE });
            if view.tile().distance_squared(view.player_tile()) < NERVE * NERVE {
                view.steer(view.corner(), "too close: backs off")
            } else {
                view.steer(view.player_tile(), "far off: aims at the player")
            }
        })
    }
}
