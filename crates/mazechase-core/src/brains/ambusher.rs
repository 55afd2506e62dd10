//! Aims at where the player is going.

use crate::{Brain, Choice, Memory, Note, View};

pub struct Ambusher;

impl Brain for Ambusher {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            view.note(|| Note::Line(view.player_tile(), view.front(4)));
            view.steer(view.front(4), "aims four tiles ahead")
        })
    }
}
