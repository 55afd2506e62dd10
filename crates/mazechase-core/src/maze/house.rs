//! Finds the houses, their doorsteps, and the routes that ghosts take in and out.

use std::collections::HashMap;

use super::{Flags, Maze, TileId};
use crate::{Dir, Pixel, Shift, Spot, TILE, Terrain, Tile};

/// How far past the doorstep a ghost from elsewhere goes to revive, in tiles.
const GUEST_DEPTH: i32 = 3;

/// For each tile of a house, its nearest gate and the step toward it.
type WaysOut = HashMap<Tile, (u32, Dir)>;

/// A way through a door. A door two tiles wide has one, in its middle.
#[derive(Debug)]
pub(crate) struct Gate {
    pub doorstep: Spot,
    pub inward: Dir,
    /// Where a ghost revives if its own slot is not behind this gate.
    pub guest_slot: u32,
}

/// A place in a house where a ghost waits or revives.
#[derive(Debug)]
pub(crate) struct HouseSlot {
    pub at: Pixel,
    /// Whether there is room to bob half a tile up and down.
    pub bobs: bool,
    pub gate: u32,
    /// The way out, ending on the doorstep. Each leg goes along x and then along y.
    pub route: Vec<Pixel>,
}

impl HouseSlot {
    /// Where an entering ghost revives: the bottom of its bob.
    pub fn revival(&self) -> Pixel {
        self.at.toward(Dir::Down, i32::from(self.bobs) * TILE / 2)
    }
}

/// The tiles that a spot touches.
fn covered(spot: Spot) -> impl Iterator<Item = Tile> {
    [spot.tile].into_iter().chain(spot.shift.dir().map(|dir| spot.tile.toward(dir, 1)))
}

fn moved(spot: Spot, dir: Dir, tiles: i32) -> Spot {
    Spot { tile: spot.tile.toward(dir, tiles), ..spot }
}

impl Maze {
    pub(crate) fn gate(&self, gate: u32) -> &Gate {
        &self.gates[gate as usize]
    }

    /// The gate whose doorstep touches this tile.
    pub(crate) fn gate_on(&self, id: TileId) -> Option<(u32, &Gate)> {
        self.cell(id).gate.checked_sub(1).map(|gate| (gate, self.gate(gate)))
    }

    pub(crate) fn slot(&self, slot: u32) -> &HouseSlot {
        &self.slots[slot as usize]
    }

    pub(crate) fn start_slot(&self, ghost: usize) -> Option<u32> {
        self.start_slots[ghost % self.start_slots.len()]
    }

    pub(super) fn find_houses(&mut self) {
        let doors: Vec<Tile> =
            self.blueprint.tiles_where(|it| it.terrain == Terrain::Door).collect();
        self.mark_houses(&doors);
        self.find_gates(&doors);
        let ways_out = self.ways_out();
        for index in 0..self.starts.len() {
            let spot = self.starts[index].spot;
            let slot = self.own_slot(spot, &ways_out);
            self.start_slots.push(slot.is_some().then_some(self.slots.len() as u32));
            self.slots.extend(slot);
        }
    }

    fn outside(&self, tile: Tile) -> bool {
        self.blueprint.is_floor(tile) && self.is_outside(self.id_within(tile))
    }

    fn housed(&self, tile: Tile) -> bool {
        self.id(tile).is_some_and(|id| self.is_house(id))
    }

    fn mark_houses(&mut self, doors: &[Tile]) {
        let mut seen = vec![false; self.id_count()];
        for &door in doors {
            let entrance = Dir::ALL.iter().any(|&dir| self.outside(door.toward(dir, 1)));
            if !entrance || std::mem::replace(&mut seen[self.id_within(door).index()], true) {
                continue;
            }
            let mut found = vec![door];
            let mut visited = 0;
            while let Some(&tile) = found.get(visited) {
                visited += 1;
                for next in Dir::ALL.map(|dir| tile.toward(dir, 1)) {
                    let within = self.blueprint.is_door(next)
                        || self.blueprint.is_floor(next) && !self.outside(next);
                    if within && !std::mem::replace(&mut seen[self.id_within(next).index()], true) {
                        found.push(next);
                    }
                }
            }
            // A door with no floor behind it is only a wall.
            let has_floor = found.iter().any(|&tile| self.blueprint.is_floor(tile));
            for tile in found {
                let id = self.id_within(tile);
                self.cells[id.index()].mark(Flags::HOUSE, has_floor);
            }
        }
    }

    fn find_gates(&mut self, doors: &[Tile]) {
        for (door, inward) in doors.iter().flat_map(|&door| Dir::ALL.map(|dir| (door, dir))) {
            let Some(doorstep) = self.doorstep(door.toward(inward.opposite(), 1), inward) else {
                continue;
            };
            let (gate, guest_slot) = (self.gates.len() as u32, self.slots.len() as u32);
            self.gates.push(Gate { doorstep, inward, guest_slot });
            for tile in covered(doorstep) {
                let id = self.id_within(tile);
                if self.gate_on(id).is_none() {
                    self.cells[id.index()].gate = gate + 1;
                }
            }
            let inside = (1..=GUEST_DEPTH).map(|depth| moved(doorstep, inward, depth));
            let deepest =
                inside.take_while(|&spot| covered(spot).all(|tile| self.housed(tile))).last();
            let slot = self.slot_at(deepest.expect("the door itself is in the house"), gate, []);
            self.slots.push(slot);
        }
    }

    /// The doorstep on `tile`, unless there is none or it is the second half of a wide one.
    fn doorstep(&self, tile: Tile, inward: Dir) -> Option<Spot> {
        let (shift, along) = if inward.is_horizontal() {
            (Shift::Down, Dir::Down)
        } else {
            (Shift::Right, Dir::Right)
        };
        let faces_door = |tiles: i32| {
            let step = tile.toward(along, tiles);
            self.outside(step) && self.housed(step.toward(inward, 1))
        };
        let wide_from = |first: i32| {
            [-1, 0, 1, 2].map(|tiles| faces_door(first + tiles)) == [false, true, true, false]
                && self.joined_both_ways(tile.toward(along, first), along)
        };
        let shift = if wide_from(0) { shift } else { Shift::None };
        (faces_door(0) && !wide_from(-1)).then_some(Spot { tile, shift })
    }

    fn ways_out(&self) -> WaysOut {
        let mut ways = WaysOut::new();
        let mut found = Vec::new();
        for (number, gate) in (0..).zip(&self.gates) {
            found.extend(covered(gate.doorstep).map(|step| (step, gate.inward, number)));
        }
        let mut visited = 0;
        while let Some(&(from, dir, gate)) = found.get(visited) {
            visited += 1;
            let tile = from.toward(dir, 1);
            if self.housed(tile) && !ways.contains_key(&tile) {
                ways.insert(tile, (gate, dir.opposite()));
                found.extend(Dir::ALL.map(|dir| (tile, dir, gate)));
            }
        }
        ways
    }

    fn own_slot(&self, spot: Spot, ways_out: &WaysOut) -> Option<HouseSlot> {
        let way = |tile: Tile| ways_out.get(&tile).copied();
        let (gate, _) = way(spot.tile)?;
        let path =
            std::iter::successors(Some(spot.tile), |&tile| Some(tile.toward(way(tile)?.1, 1)));
        Some(self.slot_at(spot, gate, path.take_while(|&tile| self.housed(tile))))
    }

    /// A slot whose ghost cuts straight to the doorstep as the arcade's do if nothing is in the
    /// way, and otherwise follows `path` to the door.
    fn slot_at(&self, spot: Spot, gate: u32, path: impl IntoIterator<Item = Tile>) -> HouseSlot {
        let Gate { doorstep, inward, .. } = *self.gate(gate);
        let (at, exit) = (spot.pixel(), doorstep.pixel());
        let roomy = |tile: Tile| self.blueprint.is_floor(tile) && self.housed(tile);
        let bobs = covered(spot)
            .all(|tile| [Dir::Up, Dir::Down].iter().all(|&dir| roomy(tile.toward(dir, 1))));

        let sway = i32::from(bobs) * TILE / 2;
        let between = |a: i32, b: i32| a.min(b)..=a.max(b);
        let clear = |x: i32, y: i32| {
            let tile = Pixel::new(x, y).tile();
            self.housed(tile) || covered(doorstep).any(|step| step == tile)
        };
        let direct = [at.y - sway, at.y + sway].into_iter().all(|y| {
            between(at.x, exit.x).all(|x| clear(x, y))
                && between(y, exit.y).all(|y| clear(exit.x, y))
        });
        let mut route = Vec::new();
        if !direct {
            route.push(at);
            route.extend(path.into_iter().map(Tile::centre));
            route.push(exit.toward(inward, TILE));
        }
        route.push(exit);
        HouseSlot { at, bobs, gate, route }
    }
}
