//! Closes in from the side opposite another ghost.

use crate::{Brain, Choice, Memory, Note, Tile, View};

pub struct Flanker;

impl Brain for Flanker {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let first_other = usize::from(view.ghost() == 0 && view.ghost_count() > 1);
            let (pivot, front) = (view.ghost_ahead(first_other), view.front(2));
            let mut target = Tile::new(2 * front.col - pivot.col, 2 * front.row - pivot.row);
            if target.col >= 60 && view.wraps_at_256() {
                target.col -= 256;
            }
            view.note(|| Note::Line(pivot, front));
            view.note(|| Note::Line(front, target));
            view.steer(target, "doubles the line from its partner")
        })
    }
}
