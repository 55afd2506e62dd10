//! The moves from each tile, with all that awaits at their far end, so that each takes one load.

use super::walk::slot;
use super::{Flags, Maze, TileId};
use crate::{Dir, Exits};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub to: TileId,
    /// The dot number and the exits of `to`.
    pub dot: u32,
    pub exits: Exits,
    /// The first way on from `to`, and whether there are others.
    pub onward: Dir,
    pub forks: bool,
    /// Its length, or 0 if a ghost cannot just roll along it: it is closed, or changes speed.
    pub tiles: u8,
}

impl Maze {
    /// The move to the next tile.
    #[inline]
    pub(crate) fn edge(&self, id: TileId, dir: Dir) -> Edge {
        self.edges[slot((id, dir))]
    }

    /// The straight run to the next tile that a ghost has to do more than leave straight on: a
    /// bend, or the last tile before a fork, a change of speed or a tunnel's end.
    #[inline]
    pub(crate) fn run(&self, id: TileId, dir: Dir) -> Edge {
        self.runs[slot((id, dir))]
    }

    /// Fills in the edges, of which only the far ends are known so far.
    pub(super) fn describe_edges(&mut self) {
        for (from, edges) in self.cells.iter().zip(self.edges.chunks_mut(Dir::ALL.len())) {
            for (dir, edge) in Dir::ALL.into_iter().zip(edges) {
                let to = &self.cells[edge.to.index()];
                let onward = to.exits.onward(dir);
                let rolls = from.exits.contains(dir) && from.is(Flags::SLOW) == to.is(Flags::SLOW);
                (edge.dot, edge.exits) = (to.dot, to.exits);
                edge.onward = onward.first().unwrap_or(dir);
                edge.forks = onward.is_fork();
                edge.tiles = rolls.into();
            }
        }
    }

    pub(super) fn find_runs(&mut self) {
        self.runs = self.edges.clone();
        // Each run extends the one from the next tile, so that one has to be found first.
        for id in self.ids() {
            self.extend_run(id, Dir::Up);
            self.extend_run(id, Dir::Left);
        }
        for id in self.ids().rev() {
            self.extend_run(id, Dir::Down);
            self.extend_run(id, Dir::Right);
        }
    }

    fn extend_run(&mut self, id: TileId, dir: Dir) {
        let first = self.edge(id, dir);
        if first.tiles == 0 || first.forks || first.onward != dir {
            return;
        }
        let rest = self.run(first.to, dir);
        let straight = self.tile(id).toward(dir, i32::from(rest.tiles) + 1) == self.tile(rest.to);
        if (1..u8::MAX).contains(&rest.tiles) && !rest.forks && straight {
            self.runs[slot((id, dir))] = Edge { tiles: rest.tiles + 1, ..rest };
        }
    }
}
