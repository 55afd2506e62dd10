//! The next junction in each direction from each tile, following bends.

use super::routes::ByWay;
use super::walk::Step;
use super::{Maze, TileId};
use crate::Dir;

/// Where a corridor next forks or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Junction {
    pub tile: TileId,
    /// The direction in which one arrives there.
    pub heading: Dir,
    /// In tiles.
    pub distance: u32,
}

impl Junction {
    fn one_further(self) -> Self {
        Self { distance: self.distance + 1, ..self }
    }
}

impl Maze {
    pub(super) fn find_junctions(&self) -> ByWay<Option<Junction>> {
        let step = |(tile, heading): (TileId, Dir)| {
            let onward = self.exits(tile).without(heading.opposite());
            match onward.first() {
                Some(exit) if !onward.is_fork() => Step::Leave(exit),
                _ => Step::End(Some(Junction { tile, heading, distance: 0 })),
            }
        };
        self.walk_all(step, Junction::one_further)
    }

    /// The junction that one who arrives on `tile` with this heading comes to first. That may be
    /// `tile` itself. `None` on a ring with no junction.
    #[inline]
    pub fn junction_ahead(&self, tile: TileId, heading: Dir) -> Option<Junction> {
        self.junctions()[tile.index()][heading as usize]
    }

    /// The first junction after leaving `tile` by `exit`. `None` if that way is closed.
    #[inline]
    pub fn next_junction(&self, tile: TileId, exit: Dir) -> Option<Junction> {
        let beyond = self.junction_ahead(self.neighbour(tile, exit), exit)?;
        self.exits(tile).contains(exit).then(|| beyond.one_further())
    }
}
