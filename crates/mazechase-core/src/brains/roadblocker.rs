//! Aims at the junction that the player will come to next.

use crate::{Brain, Choice, Junction, Memory, Note, View};

pub struct Roadblocker;

impl Brain for Roadblocker {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| block(view, junction_ahead(view)))
    }
}

/// A player who faces a wall follows the bend or, on a junction, is there already.
pub(super) fn junction_ahead(view: &View<'_>) -> Option<Junction> {
    let (maze, tile, heading) = (view.maze(), view.player_id(), view.player_heading());
    maze.next_junction(tile, heading).or_else(|| maze.junction_ahead(tile, heading))
}

pub(super) fn block(view: &View<'_>, junction: Option<Junction>) -> Choice {
    let Some(junction) = junction else {
        return view.steer(view.player_tile(), "no junction ahead: aims at the player");
    };
    let target = view.maze().tile(junction.tile);
    view.note(|| Note::Line(view.player_tile(), target));
    view.steer(target, "aims at the player's next junction")
}
