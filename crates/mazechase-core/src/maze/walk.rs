//! Follows every walk through a maze to its end, in linear time.

use super::{Maze, TileId};
use crate::Dir;

/// Arriving on a tile with a heading.
pub(super) type Arrival = (TileId, Dir);

/// An arrival's place in a table.
#[inline]
pub(super) fn slot((tile, heading): Arrival) -> usize {
    tile.index() * 4 + heading as usize
}

pub(super) enum Step<T> {
    Leave(Dir),
    End(Option<T>),
}

impl Maze {
    /// For each arrival on an open tile, what its walk ends in, or `None` if it circles for ever.
    /// `back` turns the result of one arrival into that of the arrival before it.
    pub(super) fn walk_all<T: Copy>(
        &self,
        step: impl Fn(Arrival) -> Step<T>,
        back: impl Fn(T) -> T,
    ) -> Vec<Option<T>> {
        let mut ends = vec![None; self.id_count() * 4];
        let mut seen = vec![false; ends.len()];
        let mut trail = Vec::new();
        let open = self.ids().filter(|&id| self.is_open(id));
        for mut arrival in open.flat_map(|id| Dir::ALL.map(|dir| (id, dir))) {
            while !std::mem::replace(&mut seen[slot(arrival)], true) {
                match step(arrival) {
                    Step::Leave(exit) => {
                        trail.push(slot(arrival));
                        arrival = (self.neighbour(arrival.0, exit), exit);
                    }
                    Step::End(end) => ends[slot(arrival)] = end,
                }
            }
            let mut end = ends[slot(arrival)];
            while let Some(earlier) = trail.pop() {
                end = end.map(&back);
                ends[earlier] = end;
            }
        }
        ends
    }
}
