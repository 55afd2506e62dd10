//! Closes the larger gap to the player first, and widens it last.

use crate::{Brain, Choice, Dir, Memory, View};

pub struct Greedy;

impl Brain for Greedy {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let [first, other] = toward_player(view);
            let ranked = [first, other, other.opposite(), first.opposite()];
            view.first_open(ranked, "closes the larger gap first").aimed_at(view.player_tile())
        })
    }
}

/// Toward the player on the axis with the larger gap, and then on the other. Between equal gaps,
/// and along an axis with none, ties go up, left, down, right.
pub(super) fn toward_player(view: &View<'_>) -> [Dir; 2] {
    let (here, player) = (view.tile(), view.player_tile());
    let (cols, rows) = (player.col - here.col, player.row - here.row);
    let across = if cols > 0 { Dir::Right } else { Dir::Left };
    let upright = if rows > 0 { Dir::Down } else { Dir::Up };
    if (cols.abs(), upright) > (rows.abs(), across) { [across, upright] } else { [upright, across] }
}
