//! Working space that a tick borrows. It is never cloned or saved, and emptying it changes no
//! result.

use std::sync::Arc;

use crate::{Maze, TileId};

/// The distance from a tile with no way to the target.
pub const UNREACHABLE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Scratch {
    /// Held so that no other maze can take its address while its fields are here.
    maze: Option<Arc<Maze>>,
    fields: Vec<Field>,
    queue: Vec<TileId>,
}

#[derive(Debug, Default)]
struct Field {
    target: Option<TileId>,
    distances: Vec<u32>,
}

impl Scratch {
    /// Each tile's steps to `target`. A slot is searched again only when its target changes.
    pub(crate) fn distances(&mut self, maze: &Arc<Maze>, slot: usize, target: TileId) -> &[u32] {
        if !self.maze.as_ref().is_some_and(|known| Arc::ptr_eq(known, maze)) {
            self.maze = Some(Arc::clone(maze));
            self.fields.iter_mut().for_each(|field| field.target = None);
        }
        if self.fields.len() <= slot {
            self.fields.resize_with(slot + 1, Field::default);
        }
        let Field { target: searched, distances } = &mut self.fields[slot];
        if searched.replace(target) != Some(target) {
            distances.clear();
            distances.resize(maze.id_count(), UNREACHABLE);
            distances[target.index()] = 0;
            self.queue.clear();
            self.queue.push(target);
            let mut visited = 0;
            while let Some(&id) = self.queue.get(visited) {
                visited += 1;
                for (from, _) in maze.entrances(id) {
                    if distances[from.index()] == UNREACHABLE {
                        distances[from.index()] = distances[id.index()] + 1;
                        self.queue.push(from);
                    }
                }
            }
        }
        distances
    }
}
