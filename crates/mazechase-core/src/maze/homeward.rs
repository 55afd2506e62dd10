//! The way home for eyes: the arcade's greedy steering wherever that arrives, and the shortest
//! path wherever it would circle for ever.

use super::walk::{Arrival, Step, slot};
use super::{Flags, Gate, Maze, TileId};
use crate::{Dir, Shift};

/// A tile's nearest gate, and the first step of the shortest path to it.
#[derive(Clone, Copy)]
struct Shortest {
    gate: u32,
    exit: Dir,
}

impl Maze {
    pub(super) fn find_way_home(&mut self) {
        if self.gates.is_empty() {
            return;
        }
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

        let packed = |id: TileId| {
            let fallback = shortest[id.index()]?.exit;
            let exit = |heading| arrives[slot((id, heading))].and(greedy((id, heading)));
            let bits = |heading| (exit(heading).unwrap_or(fallback) as u8) << (2 * heading as u8);
            Some(Dir::ALL.into_iter().map(bits).sum())
        };
        let table: Vec<Option<u8>> = self.ids().map(packed).collect();
        for (cell, exits) in self.cells.iter_mut().zip(table) {
            cell.homeward = exits.unwrap_or(0);
            cell.mark(Flags::HOMEWARD, exits.is_some());
        }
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
    fn crosses_doorstep(&self, from: TileId, exit: Dir) -> bool {
        let to = self.neighbour(from, exit);
        if self.cell(from).gate == 0 && self.cell(to).gate == 0 {
            return false;
        }
        let midway = self.tile(from).centre().toward(exit, crate::TILE / 2);
        let lands = |(_, gate): (u32, &Gate)| match gate.doorstep.shift {
            Shift::None => gate.doorstep.tile == self.tile(to),
            _ => gate.doorstep.pixel() == midway,
        };
        [from, to].into_iter().filter_map(|id| self.gate_on(id)).any(lands)
    }

    /// The exit that eyes take from a tile, unless no house can be reached from it.
    pub(crate) fn way_home(&self, id: TileId, heading: Dir) -> Option<Dir> {
        let exit = Dir::from_index((self.cell(id).homeward >> (2 * heading as u8)).into());
        (self.leads_to_a_house(id) && self.exits(id).contains(exit)).then_some(exit)
    }
}
