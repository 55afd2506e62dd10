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

#[inline(always)]
fn those(holds: impl Fn(Dir) -> bool) -> Exits {
    Dir::ALL.into_iter().fold(Exits::NONE, |set, dir| set.with_if(dir, holds(dir)))
}

impl Maze {
    pub(super) fn lay_cells(&mut self) {
        let ((cols, rows), unseen) = (self.span(), self.blueprint.hidden_tunnel);
        let step = |dir: Dir| dir.delta().0 + dir.delta().1 * cols;
        let round = |dir: Dir| step(dir) * (1 - if dir.is_horizontal() { cols } else { rows });
        self.strides = [Dir::ALL.map(step), Dir::ALL.map(round)];

        let (width, height) = (self.width(), self.height());
        self.cells.reserve_exact((cols * rows) as usize);
        for row in -unseen..height + unseen {
            let ends = those(|dir| {
                [row == -unseen, false, row == height + unseen - 1, false][dir as usize]
            });
            self.cells.extend((-unseen..width + unseen).map(|col| {
                let wraps = ends.with_if(Dir::Left, col == -unseen);
                let wraps = wraps.with_if(Dir::Right, col == width + unseen - 1);
                Cell { col: col as i16, row: row as i16, wraps, ..Cell::default() }
            }));
        }
        let mut passable = vec![Exits::NONE; self.id_count()];
        let mut open = Vec::with_capacity(self.id_count());
        for id in self.ids() {
            let tile = self.tile(id);
            let square = self.square(tile);
            if square.terrain == Terrain::Floor {
                // Unseen tunnels that lie side by side do not open into each other.
                let across = cols > 1 && (0..height).contains(&tile.row);
                let down = rows > 1 && (0..width).contains(&tile.col);
                let axes = those(|dir| if dir.is_horizontal() { across } else { down });
                passable[id.index()] = passes(square) & axes;
                self.open_cell(id, square);
                open.push(id);
            }
        }
        self.number_dots();
        for id in open {
            let beyond = those(|dir| passable[self.neighbour(id, dir).index()].contains(dir));
            self.cells[id.index()].exits = passable[id.index()] & beyond;
        }
    }

    /// Gives each cell its place in `dots`.
    pub(super) fn number_dots(&mut self) {
        let bare = self.dots.len() as u32;
        self.cells.iter_mut().for_each(|cell| cell.dot = bare);
        (0..).zip(&self.dots).for_each(|(dot, id)| self.cells[id.index()].dot = dot);
    }

    #[inline]
    fn open_cell(&mut self, id: TileId, square: Square) {
        let cell = &mut self.cells[id.index()];
        cell.mark(Flags::OPEN, true);
        cell.mark(Flags::SLOW, square.slow);
        cell.mark(Flags::NO_UP, square.no_up);
        cell.mark(Flags::ENERGIZER, square.food == Some(Food::Energizer));
        if square.food.is_some() && cell.tile() != self.player.tile {
            self.dots.push(id);
        }
    }

    /// What is drawn on a tile. Off the maze, that is a passage if its two ends lead to each
    /// other, and one-way if they do so in only one direction.
    #[inline]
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
