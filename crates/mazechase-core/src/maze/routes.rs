//! The tables that only play needs. They are many times the size of the cells, so each is worked
//! out when it is first asked for.

use std::sync::{Arc, OnceLock};

use prefetch_index::prefetch_index;

use super::{Edge, Junction, Maze, TileId};
use crate::{Dir, Motion};

/// Something for each tile and each direction.
pub(super) type ByWay<T> = Vec<[T; 4]>;

#[derive(Debug, Default)]
pub(super) struct Routes {
    edges: OnceLock<Edges>,
    runs: OnceLock<Edges>,
    junctions: OnceLock<ByWay<Option<Junction>>>,
    homeward: OnceLock<Vec<Option<[Dir; 4]>>>,
}

/// A move for each tile and each direction.
#[derive(Clone, Debug)]
pub(crate) struct Edges(pub(super) Arc<[[Edge; 4]]>);

impl Edges {
    #[inline]
    pub fn leaving(&self, id: TileId, dir: Dir) -> &Edge {
        &self.0[id.index()][dir as usize]
    }

    #[inline]
    pub fn prefetch(&self, id: TileId) {
        prefetch_index(&*self.0, id.index());
    }
}

impl Maze {
    /// The moves to the next tile.
    pub(crate) fn edges(&self) -> &Edges {
        self.routes.edges.get_or_init(|| self.find_edges())
    }

    /// The moves to the next tile at which a ghost has to stop. One that hops stops on each. Any
    /// other runs straight to a bend, or to the last tile before a fork, a change of speed or a
    /// tunnel's end.
    pub(crate) fn runs(&self, motion: Motion) -> &Edges {
        match motion {
            Motion::Hop => self.edges(),
            Motion::Pixel => self.routes.runs.get_or_init(|| self.find_runs()),
        }
    }

    #[inline]
    pub(super) fn junctions(&self) -> &ByWay<Option<Junction>> {
        self.routes.junctions.get_or_init(|| self.find_junctions())
    }

    /// The exit that eyes take from a tile, unless no house can be reached from it.
    pub(crate) fn way_home(&self, id: TileId, heading: Dir) -> Option<Dir> {
        let homeward = self.routes.homeward.get_or_init(|| self.find_ways_home());
        homeward[id.index()].map(|exits| exits[heading as usize])
    }

    /// Has the processor fetch the cells of a tile and of the next one that way.
    #[inline]
    pub(crate) fn prefetch(&self, id: TileId, dir: Dir) {
        prefetch_index(&self.cells, id.index());
        prefetch_index(&self.cells, self.offset(id, dir, 1).index());
    }

    /// Works out now what a tick might otherwise have to.
    pub(crate) fn finish_routes(&self) {
        self.junctions();
        self.way_home(TileId::default(), Dir::Up);
    }
}
