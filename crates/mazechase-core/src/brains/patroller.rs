//! Tours its waypoints by shortest paths, whatever the player or the waves do.

use crate::{Brain, Choice, Memory, Note, View};

/// The corner at which each ghost starts its tour, so that four patrollers spread out.
const FIRST_CORNER: [usize; 4] = [1, 0, 2, 3];

pub struct Patroller;

impl Brain for Patroller {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        let mut corners = view.maze_corners();
        corners.rotate_left(FIRST_CORNER[view.ghost() % 4]);
        let drawn = view.waypoints();
        let tour = if drawn.is_empty() { &corners } else { &drawn[..drawn.len().min(256)] };
        view.note(|| Note::Tour(tour.to_vec()));

        let stop = |count: usize| tour[count % tour.len()];
        let mut next = usize::from(view.memory.waypoint);
        next += (next..next + tour.len()).take_while(|&count| stop(count) == view.tile()).count();
        let target = view.maze().id(stop(next));
        let choice = target.and_then(|target| view.follow(target, "heads for its next waypoint"));
        view.memory.waypoint = ((next + usize::from(choice.is_none())) % tour.len()) as u8;
        choice.unwrap_or_else(|| view.draw(view.exits(), "skips a waypoint that is out of reach"))
    }

    fn watches_corridors(&self) -> bool {
        true
    }
}
