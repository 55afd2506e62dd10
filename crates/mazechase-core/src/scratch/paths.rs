//! True shortest paths for a ghost, which may not turn back.
//!
//! A distance field knows nothing of headings, so it can only say how short a path might be. That
//! makes it the estimate of an A* search over tiles and headings, which mostly ends after one step:
//! a ghost that has started down the field can follow it to the end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Field, UNREACHABLE, Ways};
use crate::{Dir, Exits, Maze, TileId};

/// The best way to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub exit: Dir,
    /// Its steps, and the tolls of the claimed tiles on it.
    pub cost: u32,
}

/// The ways to one target, with tunnels, one-way passages and no-up tiles taken into account.
#[derive(Debug)]
pub struct Paths<'a> {
    maze: &'a Maze,
    ways: &'a Ways,
    field: &'a mut Field,
    search: &'a mut Search,
}

/// A step that the search may take next. The fields are in the order in which steps are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// The least that the whole route can cost.
    estimate: u32,
    first_exit: Dir,
    steps_left: u32,
    tile: TileId,
    heading: Dir,
    /// The place in the trail of the step before.
    after: Option<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Search {
    open: BinaryHeap<Reverse<Step>>,
    /// The steps taken. The last is the end of the route found.
    trail: Vec<Step>,
    /// The headings with which the trail arrives on each tile.
    arrivals: Vec<Exits>,
    tolls: Vec<u8>,
    claimed: Vec<TileId>,
}

impl<'a> Paths<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        ways: &'a Ways,
        field: &'a mut Field,
        search: &'a mut Search,
    ) -> Self {
        let tiles = maze.id_count();
        if search.tolls.is_empty() {
            *search = Search {
                open: BinaryHeap::with_capacity(4 * tiles),
                trail: Vec::with_capacity(4 * tiles),
                arrivals: vec![Exits::NONE; tiles],
                tolls: vec![0; tiles],
                claimed: Vec::with_capacity(tiles),
            };
        }
        search.claimed.drain(..).for_each(|id| search.tolls[id.index()] = 0);
        Self { maze, ways, field, search }
    }

    /// The steps to the target for one who may set off either way, unless more than `limit`.
    #[inline]
    pub fn steps(&mut self, from: TileId, limit: u32) -> Option<u32> {
        self.field.steps(self.ways, from, limit)
    }

    /// The tiles at most `limit` steps from the target, nearest first.
    pub fn within(&mut self, limit: u32) -> &[TileId] {
        self.field.within(self.ways, limit)
    }

    /// The tile that is nearest the target, of those that pass a test.
    pub fn nearest(&mut self, is_wanted: impl Fn(TileId) -> bool) -> Option<TileId> {
        let (mut seen, mut limit) = (0, 8);
        loop {
            let fresh = self.within(limit).get(seen..).filter(|fresh| !fresh.is_empty())?;
            if let Some(&found) = fresh.iter().find(|&&id| is_wanted(id)) {
                return Some(found);
            }
            (seen, limit) = (seen + fresh.len(), 2 * limit);
        }
    }

    /// The next tile of a shortest path to the target, for one who may set off either way.
    pub fn step(&mut self, from: TileId) -> Option<TileId> {
        let (maze, obey_no_up) = (self.maze, self.ways.obey_no_up);
        let rest = self.steps(from, UNREACHABLE)?.checked_sub(1)?;
        let exits = Dir::ALL.map(|way_in| maze.ghost_exits(from, way_in, obey_no_up));
        let exits = exits.into_iter().fold(Exits::NONE, |all, some| all | some);
        exits
            .iter()
            .map(|exit| maze.neighbour(from, exit))
            .find(|&id| self.steps(id, rest).is_some())
    }

    pub(super) fn into_distances(self) -> &'a [u32] {
        self.field.whole(self.ways)
    }

    /// The cheapest route that starts by one of `exits`. Ties go up, left, down, right.
    pub fn route(&mut self, from: TileId, exits: Exits) -> Option<Route> {
        self.search(from, exits, self.ways.downhill_is_open && self.search.claimed.is_empty())
    }

    /// Takes the cheapest route, and puts these tolls on its tiles from the target back, so that
    /// later routes go another way if they can.
    pub fn claim(&mut self, from: TileId, exits: Exits, added: &[u8]) -> Option<Route> {
        let route = self.search(from, exits, false)?;
        let Search { trail, tolls, claimed, .. } = &mut *self.search;
        for (id, &toll) in backward(trail).chain([from]).zip(added) {
            claimed.extend((tolls[id.index()] == 0).then_some(id));
            tolls[id.index()] = tolls[id.index()].saturating_add(toll);
        }
        Some(route)
    }

    /// The junction nearest the target that the cheapest route has to itself, if it has one.
    pub fn own_junction(&mut self, from: TileId, exits: Exits) -> Option<TileId> {
        self.search(from, exits, false)?;
        let unclaimed = |id: &TileId| self.search.tolls[id.index()] == 0;
        backward(&self.search.trail).filter(unclaimed).find(|&id| self.maze.exits(id).len() > 2)
    }

    fn search(&mut self, from: TileId, exits: Exits, stop_downhill: bool) -> Option<Route> {
        let Search { open, trail, arrivals, .. } = &mut *self.search;
        trail.drain(..).for_each(|step| arrivals[step.tile.index()] = Exits::NONE);
        open.clear();
        let steps_from_start = self.steps(from, UNREACHABLE)?;
        self.offer(from, exits, None);
        loop {
            let Search { open, trail, arrivals, .. } = &mut *self.search;
            let Reverse(step) = open.pop()?;
            let arrivals = &mut arrivals[step.tile.index()];
            if arrivals.contains(step.heading) {
                continue;
            }
            *arrivals = *arrivals | Exits::only(step.heading);
            trail.push(step);
            let before = step.after.map_or(steps_from_start, |at| trail[at as usize].steps_left);
            if step.steps_left == 0 || stop_downhill && step.steps_left < before {
                return Some(Route { exit: step.first_exit, cost: step.estimate });
            }
            let exits = self.maze.ghost_exits(step.tile, step.heading, self.ways.obey_no_up);
            self.offer(step.tile, exits, Some(step));
        }
    }

    /// Queues the steps out of a tile. `last` is the end of the trail, unless this is the start.
    fn offer(&mut self, from: TileId, exits: Exits, last: Option<Step>) {
        let spent = last.map_or(0, |last| last.estimate - last.steps_left);
        let after = last.map(|_| self.search.trail.len() as u32 - 1);
        for heading in exits.iter() {
            let tile = self.maze.neighbour(from, heading);
            let Some(steps_left) = self.steps(tile, UNREACHABLE) else { continue };
            let estimate = spent + 1 + u32::from(self.search.tolls[tile.index()]) + steps_left;
            let first_exit = last.map_or(heading, |last| last.first_exit);
            let step = Step { estimate, first_exit, steps_left, tile, heading, after };
            self.search.open.push(Reverse(step));
        }
    }
}

/// The tiles of the route that a trail ends in, from the one before the target back to the first.
fn backward(trail: &[Step]) -> impl Iterator<Item = TileId> {
    let steps = std::iter::successors(trail.last(), |step| Some(&trail[step.after? as usize]));
    steps.skip(1).map(|step| step.tile)
}
