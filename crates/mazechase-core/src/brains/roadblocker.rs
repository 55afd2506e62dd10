//! Aims at the junction that the player will come to next.

use crate::{Brain, Choice, Junction, Memory, Note, View};

pub struct Roadblocker;

impl Brain for Roadblocker {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| block(view, view.player_junction()))
    }
}

pub(super) fn block(view: &View<'_>, junction: Option<Junction>) -> Choice {
    let Some(junction) = junction else {
        return view.steer(view.player_tile(), "no junction ahead: aims at the player");
    };
    let target = view.maze().tile(junction.tile);
    view.note(|| Note::Line(view.player_tile(), target));
    view.steer(target, "aims at the player's next junction")
}
