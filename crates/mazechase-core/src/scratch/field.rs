//! Each tile's steps to one target: a breadth-first search that goes only as far as it is asked to.

use crate::{Dir, Maze, TileId};

/// The distance from a tile with no way to the target.
pub const UNREACHABLE: u32 = u32::MAX;

/// The maze's steps, backward and packed close, for searching out from a target.
#[derive(Debug)]
pub(super) struct Ways {
    /// Each tile's place in `patterns`. At a byte a tile, a large maze stays in the cache.
    kinds: Vec<u8>,
    /// What to add to a tile's id for each tile from which a step leads to it, and 0 for none.
    patterns: Box<[[i32; 4]; 256]>,
    pub obey_no_up: bool,
    /// Whether a ghost that has taken one step down a field can go on so to the target. Only a
    /// no-up tile that lets some ghosts up, and not others, spoils this.
    pub downhill_is_open: bool,
}

impl Ways {
    pub fn new(maze: &Maze, obey_no_up: bool) -> Self {
        let allows =
            |from, heading, exit| maze.ghost_exits(from, heading, obey_no_up).contains(exit);
        let mut entrances = vec![[0; 4]; maze.id_count()];
        let mut downhill_is_open = true;
        for from in maze.ids() {
            let ever_allowed =
                |&exit: &Dir| Dir::ALL.iter().any(|&way_in| allows(from, way_in, exit));
            for exit in maze.exits(from).iter().filter(ever_allowed) {
                let to = maze.neighbour(from, exit).index();
                entrances[to][exit as usize] = from.index() as i32 - to as i32;
                let barred = |(_, way_in): (_, Dir)| {
                    way_in != exit.opposite() && !allows(from, way_in, exit)
                };
                downhill_is_open &= exit != Dir::Up || !maze.entrances(from).any(barred);
            }
        }
        // Each of the four is none, beside the tile, or round the far side: its sign tells which.
        let mut patterns = Box::new([[0; 4]; 256]);
        let kind = |offsets: [i32; 4]| {
            let kind =
                offsets.iter().fold(0, |kind, offset| kind << 2 | (offset.signum() + 1) as u8);
            patterns[usize::from(kind)] = offsets;
            kind
        };
        let kinds = entrances.into_iter().map(kind).collect();
        Self { kinds, patterns, obey_no_up, downhill_is_open }
    }

    /// The tiles from which a step leads to this one, which fills any spare places itself.
    #[inline]
    fn entrances(&self, id: TileId) -> [TileId; 4] {
        self.patterns[usize::from(self.kinds[id.index()])].map(|offset| id.plus(offset))
    }
}

#[derive(Debug, Default)]
pub(super) struct Field {
    /// The target, and whether no-up tiles were obeyed.
    aim: Option<(TileId, bool)>,
    distances: Vec<u32>,
    /// The first `found` are the tiles with a distance, nearest first.
    queue: Vec<TileId>,
    found: usize,
    /// How many of those have had their entrances looked at.
    visited: usize,
}

impl Field {
    pub fn aim(&mut self, ways: &Ways, target: TileId) {
        let aim = Some((target, ways.obey_no_up));
        if self.aim == aim {
            return;
        }
        let tiles = ways.kinds.len();
        if self.distances.is_empty() || self.found > tiles / 16 {
            self.distances.clear();
            self.distances.resize(tiles, UNREACHABLE);
            self.queue.resize(tiles + 1, target);
        } else {
            self.queue[..self.found].iter().for_each(|id| self.distances[id.index()] = UNREACHABLE);
        }
        (self.aim, self.found, self.visited) = (aim, 1, 0);
        (self.queue[0], self.distances[target.index()]) = (target, 0);
    }

    /// The steps from a tile to the target, unless they are more than `limit`.
    #[inline]
    pub fn steps(&mut self, ways: &Ways, from: TileId, limit: u32) -> Option<u32> {
        while self.distances[from.index()] == UNREACHABLE {
            self.grow(ways, limit)?;
        }
        Some(self.distances[from.index()]).filter(|&steps| steps <= limit)
    }

    /// The tiles at most `limit` steps from the target, nearest first.
    pub fn within(&mut self, ways: &Ways, limit: u32) -> &[TileId] {
        while self.grow(ways, limit).is_some() {}
        let found = &self.queue[..self.found];
        &found[..found.partition_point(|id| self.distances[id.index()] <= limit)]
    }

    pub fn whole(&mut self, ways: &Ways) -> &[u32] {
        while self.grow(ways, UNREACHABLE).is_some() {}
        &self.distances
    }

    /// Finds the tiles one step farther out, unless there are none or they are past the limit.
    fn grow(&mut self, ways: &Ways, limit: u32) -> Option<()> {
        let (distances, queue) = (&mut self.distances[..], &mut self.queue[..]);
        let rim = self.visited..self.found;
        let steps = distances[queue[rim.clone()].first()?.index()] + 1;
        if steps > limit {
            return None;
        }
        let mut found = self.found;
        for at in rim {
            // Which entrances are new is unpredictable, so all are written and the new ones kept.
            for from in ways.entrances(queue[at]) {
                let known = distances[from.index()];
                distances[from.index()] = known.min(steps);
                queue[found] = from;
                found += usize::from(known == UNREACHABLE);
            }
        }
        (self.visited, self.found) = (self.found, found);
        Some(())
    }
}
