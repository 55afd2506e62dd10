//! The way home for eyes: the arcade's greedy steering wherever that arrives, and the shortest
//! path wherever it would circle for ever.

use super::walk::{Arrival, Step};
use super::{Gate, Maze, TileId};
use crate::{Dir, Shift};

/// A tile's nearest gate, and the first step of the shortest path to it.
#[derive(Clone, Copy)]
struct Shortest {
    gate: u32,
    exit: Dir,
}

impl Maze {
    /// For each tile from which a house can be reached, the exit for each heading.
    pub(super) fn find_ways_home(&self) -> Vec<Option<[Dir; 4]>> {
        let shortest = self.shortest_ways_home();
        let greedy = |(id, heading): Arrival| {
            let doorstep = self.gate(shortest[id.index()]?.gate).doorstep.tile;
            self.exits(id).onward(heading).nearest(self.tile(id), doorstep)
        };
        let step = |arrival: Arrival| match greedy(arrival) {
            Some(exit) if self.crosses_doorstep(arrival.0, exit) => Step::End(Some(())),
            Some(exit) => Step::Leave(exit),
            None => Step::End(None),
        };
        let arrives = self.walk_all(step, |()| ());
        let exits = |id: TileId| {
            let fallback = shortest[id.index()]?.exit;
            let exit = |heading| arrives[id.index()][heading as usize].and(greedy((id, heading)));
            Some(Dir::ALL.map(|heading| exit(heading).unwrap_or(fallback)))
        };
        self.ids().map(exits).collect()
    }

    fn shortest_ways_home(&self) -> Vec<Option<Shortest>> {
        let mut ways = vec![None; self.id_count()];
        let mut found = Vec::new();
        for id in self.ids() {
            let Some((gate, _)) = self.gate_on(id) else { continue };
            let across = self.exits(id).iter().find(|&exit| self.crosses_doorstep(id, exit));
            let exit = across.or(self.exits(id).first()).unwrap_or(Dir::Up);
            ways[id.index()] = Some(Shortest { gate, exit });
            found.push((id, gate));
        }
        let mut visited = 0;
        while let Some(&(id, gate)) = found.get(visited) {
            visited += 1;
            for (from, exit) in self.entrances(id) {
                if ways[from.index()].is_none() {
                    ways[from.index()] = Some(Shortest { gate, exit });
                    found.push((from, gate));
                }
            }
        }
        ways
    }

    /// Whether the walk from a tile's centre to the next one's lands on a doorstep.
    #[inline]
    fn crosses_doorstep(&self, from: TileId, exit: Dir) -> bool {
        let to = self.neighbour(from, exit);
        let lands = |(_, gate): (u32, &Gate)| match gate.doorstep.shift {
            Shift::None => gate.doorstep.tile == self.tile(to),
            _ => gate.doorstep.pixel() == self.tile(from).centre().toward(exit, crate::TILE / 2),
        };
        self.gate_on(from).is_some_and(lands) || self.gate_on(to).is_some_and(lands)
    }
}
