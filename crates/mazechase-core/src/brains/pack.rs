//! Ghosts that share out the player's escape routes.
//!
//! The nearest takes the shortest path, and claims the end of it. Each of the others, in order of
//! nearness, pays a toll for every claimed tile that it uses, and so comes in by a way that is
//! still open.

use crate::{Brain, Choice, Memory, View};

/// The most ghosts that share out routes, and how near they have to be. The rest just close in.
const SQUAD: usize = 6;
const RANGE: u32 = 60;
/// The tolls on a claimed route, in steps, from the tile beside the player outward. Coming in from
/// the other side matters most.
const TOLLS: [u8; 12] = [18, 6, 6, 6, 6, 6, 4, 4, 4, 4, 4, 4];

pub struct Pack;

impl Brain for Pack {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter()
            .or_else(|| cut_off(view))
            .unwrap_or_else(|| view.hunt("closes in by the shortest path"))
    }

    fn joins_pack(&self) -> bool {
        true
    }
}

/// `None` for the nearest ghost, and for those outside the squad.
fn cut_off(view: &mut View<'_>) -> Option<Choice> {
    let pack = view.pack_within(RANGE);
    let rank = pack.iter().take(SQUAD).position(|&ghost| ghost == view.ghost());
    let nearer = &pack[..rank.filter(|&rank| rank > 0)?];
    view.cut_off(nearer, &TOLLS, "cuts off another escape route")
}
