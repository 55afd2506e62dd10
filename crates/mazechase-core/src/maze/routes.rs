//! The tables that only play needs. They are many times the size of the cells, so a maze that is
//! only being checked goes without.

use std::sync::Arc;

use super::{Edge, Junction, Maze, TileId};
use crate::Dir;

/// Something for each tile and each direction.
pub(super) type ByWay<T> = Vec<[T; 4]>;

#[derive(Debug)]
pub(crate) struct Routes {
    edges: ByWay<Edge>,
    runs: ByWay<Edge>,
    junctions: ByWay<Option<Junction>>,
    homeward: Vec<Option<[Dir; 4]>>,
}

impl Maze {
    #[inline]
    pub(crate) fn routes(&self) -> &Arc<Routes> {
        self.routes.get_or_init(|| {
            let edges = self.find_edges();
            let runs = self.find_runs(&edges);
            let (junctions, homeward) = (self.find_junctions(), self.find_ways_home());
            Arc::new(Routes { edges, runs, junctions, homeward })
        })
    }
}

impl Routes {
    /// The move to the next tile.
    #[inline]
    pub fn edge(&self, id: TileId, dir: Dir) -> &Edge {
        &self.edges[id.index()][dir as usize]
    }

    /// The straight run to the next tile that a ghost has to do more than leave straight on: a
    /// bend, or the last tile before a fork, a change of speed or a tunnel's end.
    #[inline]
    pub fn run(&self, id: TileId, dir: Dir) -> &Edge {
        &self.runs[id.index()][dir as usize]
    }

    #[inline]
    pub fn junction(&self, id: TileId, heading: Dir) -> Option<Junction> {
        self.junctions[id.index()][heading as usize]
    }

    /// The exit that eyes take from a tile, unless no house can be reached from it.
    pub fn way_home(&self, id: TileId, heading: Dir) -> Option<Dir> {
        self.homeward[id.index()].map(|exits| exits[heading as usize])
    }
}
