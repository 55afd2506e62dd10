//! Turns squares into cells. Walls, doors, tunnels and one-way passages all become exits.

use super::{Maze, TileId};
use crate::{Dir, Exits, Food, Square, Terrain, Tile};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Flags: u8 {
        const OPEN = 1;
        const OUTSIDE = 1 << 1;
        const HOUSE = 1 << 2;
        const ENERGIZER = 1 << 3;
        const SLOW = 1 << 4;
        const NO_UP = 1 << 5;
    }
}

/// What a tick asks about a tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    /// Its dot's number. Bare tiles have the number after the last, which is never there to eat.
    pub dot: u32,
    /// One more than the number of the gate whose doorstep this is, or 0.
    pub gate: u32,
    col: i16,
    row: i16,
    pub exits: Exits,
    flags: Flags,
    /// The directions in which the next tile is on the far side of the maze.
    pub wraps: Exits,
}

impl Cell {
    #[inline]
    pub fn tile(&self) -> Tile {
        Tile::new(self.col.into(), self.row.into())
    }

    #[inline]
    pub fn is(&self, flag: Flags) -> bool {
        self.flags.intersects(flag)
    }

    pub fn mark(&mut self, flag: Flags, on: bool) {
        self.flags |= if on { flag } else { Flags::empty() };
    }
}

/// The directions in which one may enter or leave a square.
#[inline]
fn passes(square: Square) -> Exits {
    let ways = square.one_way.map_or(Exits::ALL, |arrow| Exits::ALL.without(arrow.opposite()));
    if square.terrain == Terrain::Floor { ways } else { Exits::NONE }
}

fn those(holds: impl Fn(Dir) -> bool) -> Exits {
    Dir::ALL.into_iter().fold(Exits::NONE, |set, dir| set.with_if(dir, holds(dir)))
}

impl Maze {
    pub(super) fn lay_cells(&mut self) {
        let ((cols, rows), unseen) = (self.span(), self.blueprint.hidden_tunnel);
        let step = |dir: Dir| dir.delta().0 + dir.delta().1 * cols;
        let round = |dir: Dir| step(dir) * (1 - if dir.is_horizontal() { cols } else { rows });
        self.strides = [Dir::ALL.map(step), Dir::ALL.map(round)];

        self.cells.reserve_exact((cols * rows) as usize);
        let mut passable = Vec::with_capacity(self.cells.capacity());
        for row in 0..rows {
            for col in 0..cols {
                let tile = Tile::new(col - unseen, row - unseen);
                let square = self.square(tile);
                // Unseen tunnels that lie side by side do not open into each other.
                let axes = those(|dir| match dir.is_horizontal() {
                    true => cols > 1 && (0..self.height()).contains(&tile.row),
                    false => rows > 1 && (0..self.width()).contains(&tile.col),
                });
                passable.push(passes(square) & axes);
                let last = [row == 0, col == 0, row == rows - 1, col == cols - 1];
                self.add_cell(tile, square, those(|dir| last[dir as usize]));
            }
        }
        let bare = self.dots.len() as u32;
        for id in self.ids() {
            let beyond = those(|dir| passable[self.neighbour(id, dir).index()].contains(dir));
            let cell = &mut self.cells[id.index()];
            cell.exits = passable[id.index()] & beyond;
            cell.dot = cell.dot.min(bare);
        }
    }

    fn add_cell(&mut self, tile: Tile, square: Square, wraps: Exits) {
        let (col, row) = (tile.col as i16, tile.row as i16);
        let mut cell = Cell { col, row, wraps, dot: u32::MAX, ..Cell::default() };
        let open = square.terrain == Terrain::Floor;
        cell.mark(Flags::OPEN, open);
        cell.mark(Flags::SLOW, square.slow);
        cell.mark(Flags::NO_UP, square.no_up);
        cell.mark(Flags::ENERGIZER, square.food == Some(Food::Energizer));
        if open && square.food.is_some() && tile != self.player.tile {
            cell.dot = self.dots.len() as u32;
            self.dots.push(TileId(self.cells.len() as u32));
        }
        self.cells.push(cell);
    }

    /// What is drawn on a tile. Off the maze, that is a passage if its two ends lead to each
    /// other, and one-way if they do so in only one direction.
    fn square(&self, tile: Tile) -> Square {
        let blueprint = &self.blueprint;
        blueprint.square(tile).unwrap_or_else(|| {
            let (ends, along) = if (0..blueprint.height).contains(&tile.row) {
                ([0, blueprint.width - 1].map(|col| Tile { col, ..tile }), Dir::Right)
            } else {
                ([0, blueprint.height - 1].map(|row| Tile { row, ..tile }), Dir::Down)
            };
            let [near, far] = ends.map(|end| blueprint.square(end).map_or(Exits::NONE, passes));
            match ((near & far).contains(along), (near & far).contains(along.opposite())) {
                (true, true) => Square::FLOOR,
                (true, false) => Square { one_way: Some(along), ..Square::FLOOR },
                (false, true) => Square { one_way: Some(along.opposite()), ..Square::FLOOR },
                (false, false) => Square::WALL,
            }
        })
    }

    /// Marks the floor that is joined to the player's start, and gives its farthest visible tile.
    pub(super) fn mark_outside(&mut self) -> Tile {
        let start = self.id_within(self.player.tile);
        self.cells[start.index()].mark(Flags::OUTSIDE, true);
        let mut found = vec![start; self.id_count() + 1];
        let (mut visited, mut count) = (0, 1);
        while visited < count {
            let id = found[visited];
            visited += 1;
            // Which neighbours are new is unpredictable, so all are written and the new ones kept.
            for dir in Dir::ALL {
                let (next, exits) = (self.neighbour(id, dir), self.exits(id));
                let cell = &mut self.cells[next.index()];
                let joined = exits.contains(dir) | cell.exits.contains(dir.opposite());
                found[count] = next;
                count += usize::from(joined & !cell.is(Flags::OUTSIDE));
                cell.mark(Flags::OUTSIDE, joined);
            }
        }
        found.truncate(count);
        let visible =
            found.iter().map(|&id| self.tile(id)).rfind(|&tile| self.blueprint.is_floor(tile));
        visible.unwrap_or(self.player.tile)
    }
}
