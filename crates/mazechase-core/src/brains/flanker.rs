//! Closes in from the side opposite another ghost.

use super::ambusher::note_front;
use crate::{Brain, Choice, Memory, Note, Tile, View};

const WRAP: &str = "The arcade counts columns in eight bits, so this target wraps to the far left.";

pub struct Flanker;

impl Brain for Flanker {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let partner = usize::from(view.ghost() == 0 && view.ghost_count() > 1);
            let (pivot, front) = (view.ghost_ahead(partner), view.front(2));
            let mut target = Tile::new(2 * front.col - pivot.col, 2 * front.row - pivot.row);
            if target.col >= 60 && view.wraps_at_256() {
                target.col -= 256;
                view.note(|| Note::Quirk(WRAP));
            }
            if view.is_watched() {
                note_working(view, partner, target);
            }
            view.steer(target, "doubles the line from its partner")
        })
    }
}

#[cold]
fn note_working(view: &View<'_>, partner: usize, target: Tile) {
    view.note(|| Note::Partner(partner));
    note_front(view, 2);
    view.note(|| Note::Line(view.ghost_ahead(partner), view.front(2)));
    view.note(|| Note::Line(view.front(2), target));
}
