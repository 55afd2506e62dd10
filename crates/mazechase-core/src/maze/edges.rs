//! The moves from each tile, with all that awaits at their far end, so that each takes one load.

use std::iter;
use std::sync::Arc;

use super::{Edges, Flags, Maze, TileId};
use crate::{Dir, Exits};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub to: TileId,
    /// The exits of `to`.
    pub exits: Exits,
    /// The first way on from `to`, and whether there are others.
    pub onward: Dir,
    pub forks: bool,
    /// Its length, or 0 if a ghost cannot just roll along it: it is closed, or changes speed.
    pub tiles: u8,
}

impl Maze {
    pub(super) fn find_edges(&self) -> Edges {
        // Nobody is ever in a wall, and most tiles are walls.
        let closed = Edge {
            to: TileId::default(),
            exits: Exits::NONE,
            onward: Dir::Up,
            forks: false,
            tiles: 0,
        };
        let mut table: Arc<[_]> = iter::repeat_n([closed; 4], self.id_count()).collect();
        for (edges, id) in Arc::make_mut(&mut table).iter_mut().zip(self.ids()) {
            if self.is_open(id) {
                for (edge, dir) in edges.iter_mut().zip(Dir::ALL) {
                    *edge = self.find_edge(id, dir);
                }
            }
        }
        Edges(table)
    }

    #[inline]
    fn find_edge(&self, id: TileId, dir: Dir) -> Edge {
        let to = self.neighbour(id, dir);
        let (here, there) = (self.cell(id), self.cell(to));
        let onward = there.exits.onward(dir);
        let rolls = here.exits.contains(dir) & (here.is(Flags::SLOW) == there.is(Flags::SLOW));
        Edge {
            to,
            exits: there.exits,
            onward: onward.first().unwrap_or(dir),
            forks: onward.is_fork(),
            tiles: rolls.into(),
        }
    }

    pub(super) fn find_runs(&self) -> Edges {
        let mut table = self.edges().clone();
        let runs = Arc::make_mut(&mut table.0);
        let mut extend = |id: TileId, dir: Dir| {
            let first = runs[id.index()][dir as usize];
            let rest = runs[first.to.index()][dir as usize];
            let wraps = (self.cell(id).wraps | self.cell(first.to).wraps).contains(dir);
            let rolls_on = (first.tiles > 0) & !first.forks & (first.onward == dir) & !wraps;
            if rolls_on & (1..u8::MAX).contains(&rest.tiles) & !rest.forks {
                runs[id.index()][dir as usize] = Edge { tiles: rest.tiles + 1, ..rest };
            }
        };
        // Each run extends the one from the next tile, so that one has to be found first.
        for id in self.ids() {
            extend(id, Dir::Up);
            extend(id, Dir::Left);
        }
        for id in self.ids().rev() {
            extend(id, Dir::Down);
            extend(id, Dir::Right);
        }
        table
    }
}
