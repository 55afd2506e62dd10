//! Turns squares into cells. Walls, doors, tunnels and one-way passages all become exits.

use super::{Edge, Maze, TileId};
use crate::{Dir, Exits, Food, Square, Terrain, Tile};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flags(u8);

impl Flags {
    pub const OPEN: Self = Self(1);
    pub const OUTSIDE: Self = Self(1 << 1);
    pub const HOUSE: Self = Self(1 << 2);
    pub const ENERGIZER: Self = Self(1 << 3);
    pub const SLOW: Self = Self(1 << 4);
    pub const NO_UP: Self = Self(1 << 5);
    /// Some house can be reached from here.
    pub const HOMEWARD: Self = Self(1 << 6);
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
    /// The exit that eyes take, two bits for each heading that they may arrive with.
    pub homeward: u8,
}

impl Cell {
    #[inline]
    pub fn tile(&self) -> Tile {
        Tile::new(self.col.into(), self.row.into())
    }

    #[inline]
    pub fn is(&self, flag: Flags) -> bool {
        self.flags.0 & flag.0 != 0
    }

    pub fn mark(&mut self, flag: Flags, on: bool) {
        self.flags.0 |= flag.0 * u8::from(on);
    }
}

/// Brings back a place that is at most one past either end.
fn wrapped(at: i32, span: i32) -> i32 {
    if at < 0 {
        span - 1
    } else if at == span {
        0
    } else {
        at
    }
}

fn passable(square: Square, dir: Dir) -> bool {
    square.terrain == Terrain::Floor && square.one_way != Some(dir.opposite())
}

impl Maze {
    pub(super) fn lay_cells(&mut self) {
        let (cols, rows) = self.span();
        let unseen = self.blueprint.hidden_tunnel;
        let tiles = (0..rows).flat_map(|row| (0..cols).map(move |col| (col, row)));
        let squares: Vec<Square> = tiles
            .clone()
            .map(|(col, row)| self.square(Tile::new(col - unseen, row - unseen)))
            .collect();

        self.cells.reserve_exact(squares.len());
        self.edges.reserve_exact(squares.len() * Dir::ALL.len());
        for ((col, row), &square) in tiles.zip(&squares) {
            let next = Dir::ALL.map(|dir| {
                let (x, y) = dir.delta();
                TileId((wrapped(row + y, rows) * cols + wrapped(col + x, cols)) as u32)
            });
            let id = TileId(self.cells.len() as u32);
            let beyond = |dir: Dir| squares[next[dir as usize].index()];
            // Unseen tunnels that lie side by side do not open into each other.
            let may_go = |dir: Dir| match dir.is_horizontal() {
                true => (unseen..rows - unseen).contains(&row),
                false => (unseen..cols - unseen).contains(&col),
            };
            let exits: Exits = Exits::ALL
                .iter()
                .filter(|&dir| may_go(dir) && next[dir as usize] != id)
                .filter(|&dir| passable(square, dir) && passable(beyond(dir), dir))
                .collect();
            let (col, row) = ((col - unseen) as i16, (row - unseen) as i16);
            let mut cell = Cell { col, row, exits, dot: u32::MAX, ..Cell::default() };
            let open = square.terrain == Terrain::Floor;
            cell.mark(Flags::OPEN, open);
            cell.mark(Flags::SLOW, square.slow);
            cell.mark(Flags::NO_UP, square.no_up);
            cell.mark(Flags::ENERGIZER, square.food == Some(Food::Energizer));
            if open && square.food.is_some() && cell.tile() != self.player.tile {
                cell.dot = self.dots.len() as u32;
                self.dots.push(id);
            }
            self.cells.push(cell);
            self.edges.extend(next.map(|to| Edge { to, ..Edge::default() }));
        }
        let bare = self.dots.len() as u32;
        self.cells.iter_mut().for_each(|cell| cell.dot = cell.dot.min(bare));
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
            let leads = |dir: Dir| {
                ends.iter().all(|&end| blueprint.square(end).is_some_and(|end| passable(end, dir)))
            };
            match (leads(along), leads(along.opposite())) {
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
        let mut found = vec![start];
        let mut visited = 0;
        while let Some(&id) = found.get(visited) {
            visited += 1;
            for dir in Dir::ALL {
                let next = self.neighbour(id, dir);
                let joined =
                    self.exits(id).contains(dir) || self.exits(next).contains(dir.opposite());
                if joined && !self.is_outside(next) {
                    self.cells[next.index()].mark(Flags::OUTSIDE, true);
                    found.push(next);
                }
            }
        }
        let visible =
            found.iter().map(|&id| self.tile(id)).rfind(|&tile| self.blueprint.is_floor(tile));
        visible.unwrap_or(self.player.tile)
    }
}
