//! Working space that a tick borrows. It is never cloned or saved, and emptying it changes no
//! result.

mod field;
mod paths;

use std::sync::Arc;

pub use field::UNREACHABLE;
pub use paths::{Paths, Route};

use self::field::{Field, Ways};
use self::paths::Search;
use crate::{Actor, Answer, MAX_PLAYERS, Maze, TextError, Tile, TileId};

/// It takes its room when a maze first needs it, and allocates no more after that.
#[derive(Debug, Default)]
pub struct Scratch {
    /// Held so that no other maze can take its address while its tables are here.
    maze: Option<Arc<Maze>>,
    /// For those who ignore no-up tiles, and for those who obey them.
    ways: [Option<Ways>; 2],
    corners: Option<[Tile; 4]>,
    /// The field round each player, which its hunters share, and then one for each ghost.
    fields: Vec<Field>,
    search: Search,
    /// What the brain that is being asked has given to [`View::fail`](crate::View::fail).
    pub(crate) failure: Option<TextError>,
    /// Where there is a list, [`View::on_record`](crate::View::on_record) adds to it.
    pub answers: Option<Vec<Answer>>,
}

impl Scratch {
    /// One that keeps [`Self::answers`].
    pub fn recording() -> Self {
        Self { answers: Some(Vec::new()), ..Self::default() }
    }

    /// The ways to `target`, in this actor's field. A field is searched again
    /// only when its target changes.
    pub(crate) fn paths(
        &mut self,
        maze: &Arc<Maze>,
        owner: Actor,
        target: TileId,
        obey_no_up: bool,
    ) -> Paths<'_> {
        self.enter(maze);
        let slot = match owner {
            Actor::Player(player) => player,
            Actor::Ghost(ghost) => MAX_PLAYERS + ghost,
        };
        if self.fields.len() <= slot {
            self.fields.resize_with(slot + 1, Field::default);
        }
        let maze = self.maze.as_deref().expect("it has just been entered");
        let ways = &mut self.ways[usize::from(obey_no_up)];
        let ways = ways.get_or_insert_with(|| Ways::new(maze, obey_no_up));
        let field = &mut self.fields[slot];
        field.aim(ways, target);
        Paths::new(maze, ways, field, &mut self.search)
    }

    /// Each tile's steps to `target`, for a ghost that ignores no-up tiles.
    pub(crate) fn distances(&mut self, maze: &Arc<Maze>, ghost: usize, target: TileId) -> &[u32] {
        self.paths(maze, Actor::Ghost(ghost), target, false).into_distances()
    }

    /// The floor nearest each corner of the maze, clockwise from the top left.
    pub(crate) fn corners(&mut self, maze: &Arc<Maze>) -> [Tile; 4] {
        self.enter(maze);
        *self.corners.get_or_insert_with(|| {
            let (right, bottom) = (maze.width() - 1, maze.height() - 1);
            [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(Tile::from).map(|corner| {
                let floor = maze.floor().map(|id| maze.tile(id));
                floor
                    .min_by_key(|tile| tile.distance_squared(corner))
                    .expect("the player has floor")
            })
        })
    }

    #[inline]
    fn enter(&mut self, maze: &Arc<Maze>) {
        if !self.maze.as_ref().is_some_and(|known| Arc::ptr_eq(known, maze)) {
            *self = Self {
                maze: Some(Arc::clone(maze)),
                failure: self.failure.take(),
                answers: self.answers.take(),
                ..Self::default()
            };
        }
    }
}
