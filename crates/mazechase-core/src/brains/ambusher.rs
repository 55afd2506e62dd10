//! Aims at where the player is going.

use crate::{Brain, Choice, Memory, Note, View};

const OVERFLOW: &str =
    "The arcade's overflow: when the player faces up, each tile ahead is also one to the left.";

pub struct Ambusher;

impl Brain for Ambusher {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let reason = match view.is_watched() && note_front(view, 4) {
                true => "aims four tiles up and four left",
                false => "aims four tiles ahead",
            };
            view.steer(view.front(4), reason)
        })
    }
}

/// Shows how [`View::front`] finds its tile, and says whether the overflow moved it.
#[cold]
pub(super) fn note_front(view: &View<'_>, tiles: i32) -> bool {
    let (player, front) = (view.player_tile(), view.front(tiles));
    let ahead = player.toward(view.player_heading(), tiles);
    view.note(|| Note::Line(player, ahead));
    if front != ahead {
        view.note(|| Note::Line(ahead, front));
        view.note(|| Note::Quirk(OVERFLOW));
    }
    front != ahead
}
