//! Gets in front: once the player is nearly at a junction, aims at the one beyond.

use super::roadblocker::block;
use crate::{Brain, Choice, Junction, Memory, Note, View};

/// The player is nearly at a junction within this many steps of it.
const NEARLY: u32 = 3;

pub struct Interceptor;

impl Brain for Interceptor {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let next = view.player_junction();
            let near = next.filter(|next| next.distance <= NEARLY);
            near.and_then(|near| get_beyond(view, near)).unwrap_or_else(|| block(view, next))
        })
    }
}

/// `None` if the junction is a dead end.
fn get_beyond(view: &mut View<'_>, near: Junction) -> Option<Choice> {
    let maze = view.maze();
    let onward = maze.exits(near.tile).without(near.heading.opposite());
    let (exit, reason) = match onward.contains(near.heading) {
        true => (near.heading, "aims a junction further, straight on"),
        false => (view.random_exit(onward)?, "guesses the player's turn"),
    };
    let [near, beyond] =
        [near.tile, maze.next_junction(near.tile, exit)?.tile].map(|id| maze.tile(id));
    view.note(|| Note::Line(view.player_tile(), near));
    view.note(|| Note::Line(near, beyond));
    Some(view.steer(beyond, reason))
}
