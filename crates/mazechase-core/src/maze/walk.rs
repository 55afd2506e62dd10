//! Follows every walk through a maze to its end, in linear time.

use super::routes::ByWay;
use super::{Maze, TileId};
use crate::Dir;

/// Arriving on a tile with a heading.
pub(super) type Arrival = (TileId, Dir);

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
    ) -> ByWay<Option<T>> {
        let slot = |(tile, heading): Arrival| tile.index() * 4 + heading as usize;
        let mut table = vec![[None; 4]; self.id_count()];
        let ends = table.as_flattened_mut();
        let mut seen = vec![false; ends.len()];
        let mut trail = Vec::new();
        for id in self.ids().filter(|&id| self.is_open(id)) {
            for mut arrival in Dir::ALL.map(|heading| (id, heading)) {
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
        }
        table
    }
}
