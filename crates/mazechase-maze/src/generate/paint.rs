//! Turns a tiling into tiles: corridors between the blocks, the house, food and starts.

use std::ops::RangeInclusive;

use mazechase_core::{Blueprint, Dir, GhostStart, Shift, Spot, Square, Tile};

use super::lattice::Lattice;
use super::tiling::{Block, Tiling};

pub const TUNNEL: Square = Square { slow: true, ..Square::FLOOR };
/// In a large maze, every so many lines cross at another energizer.
const ENERGIZER_SPACING: usize = 6;

/// A maze that is drawn on the left and mirrored on the right.
pub struct Mirrored(pub Blueprint);

impl Mirrored {
    pub fn solid(lattice: &Lattice) -> Self {
        Self(Blueprint::filled(lattice.width, lattice.height, Square::WALL))
    }

    pub fn lay(&mut self, Corridor { from, to, .. }: Corridor, square: Square) {
        self.fill(from.col..=to.col, from.row..=to.row, square);
    }

    pub fn fill(&mut self, cols: RangeInclusive<i32>, rows: RangeInclusive<i32>, square: Square) {
        let width = self.0.width;
        for row in rows {
            for col in cols.clone() {
                self.0.squares[(row * width + col) as usize] = square;
                self.0.squares[(row * width + width - 1 - col) as usize] = square;
            }
        }
    }

    pub fn set(&mut self, col: i32, row: i32, square: Square) {
        self.fill(col..=col, row..=row, square);
    }

    /// The last column of the left half.
    pub fn axis(&self) -> i32 {
        (self.0.width - 1) / 2
    }

    /// A spot on the axis, or so many tiles beside it. In an even width that is between two tiles.
    pub fn spot(&self, beside: i32, row: i32) -> Spot {
        let shift = if self.0.width % 2 == 0 { Shift::Right } else { Shift::None };
        Spot { tile: Tile::new(self.axis() + beside, row), shift }
    }
}

pub fn paint(lattice: &Lattice, tiling: &Tiling) -> Blueprint {
    let mut maze = Mirrored::solid(lattice);
    corridors(lattice, tiling).for_each(|corridor| maze.lay(corridor, Square::DOT));
    // The outer corridor always runs near the corners.
    maze.set(1, lattice.ys[1] - 1, Square::ENERGIZER);
    maze.set(1, lattice.ys[lattice.rows() - 1] + 1, Square::ENERGIZER);
    spread_energizers(&mut maze, lattice);
    house(&mut maze, lattice);
    player(&mut maze, lattice);
    for &line in &tiling.tunnels {
        maze.fill(0..=lattice.xs[1] - 1, lattice.ys[line]..=lattice.ys[line], TUNNEL);
    }
    Blueprint { hidden_tunnel: 1, ..maze.0 }
}

/// The side of a cell at which two blocks meet, from its top left end.
#[derive(Clone, Copy)]
pub struct Corridor {
    pub from: Tile,
    pub to: Tile,
    pub between: [Block; 2],
}

/// Those of the cells that straddle a middle end there.
pub fn corridors(
    Lattice { xs, ys, width, height, .. }: &Lattice,
    tiling: &Tiling,
) -> impl Iterator<Item = Corridor> {
    let cells = (0..).zip(ys).flat_map(move |row| (0..).zip(xs).map(move |col| (col, row)));
    cells.flat_map(move |((col, &x), (row, &y))| {
        let right = xs.get(col as usize + 1).copied().unwrap_or((width - 1) / 2);
        let bottom = ys.get(row as usize + 1).copied().unwrap_or((height - 1) / 2);
        let (from, block) = (Tile::new(x, y), tiling.at(col, row));
        let sides = [
            (Tile::new(right, y), tiling.at(col, row - 1)),
            (Tile::new(x, bottom), tiling.at(col - 1, row)),
        ];
        let sides = sides.into_iter().filter(move |&(_, other)| other != block);
        sides.map(move |(to, other)| Corridor { from, to, between: [block, other] })
    })
}

/// Energizers all across a large maze. A small one gets none of these.
pub fn spread_energizers(maze: &mut Mirrored, Lattice { xs, ys, .. }: &Lattice) {
    let spaced = |lines: &[i32]| {
        let inner = lines.len().saturating_sub(ENERGIZER_SPACING / 2);
        lines[..inner]
            .iter()
            .copied()
            .skip(ENERGIZER_SPACING / 2)
            .step_by(ENERGIZER_SPACING)
            .collect::<Vec<_>>()
    };
    let (cols, rows) = (spaced(xs), spaced(ys));
    let cols = if cols.is_empty() && rows.len() > 1 { vec![xs[1]] } else { cols };
    let rows = if rows.is_empty() { vec![ys[1]] } else { rows };
    for (&col, &row) in cols.iter().flat_map(|col| rows.iter().map(move |row| (col, row))) {
        if maze.0.is_floor(Tile::new(col, row)) {
            maze.set(col, row, Square::ENERGIZER);
        }
    }
}

/// The house, in a ring of bare corridor, with the first ghost on its doorstep and fruit below it.
fn house(maze: &mut Mirrored, lattice: &Lattice) {
    let (left, axis) = (lattice.xs[lattice.middle() - 1], maze.axis());
    let (top, bottom) = (lattice.ys[lattice.house_row], lattice.ys[lattice.house_row + 2]);
    for (inset, square) in [(0, Square::FLOOR), (1, Square::WALL), (2, Square::FLOOR)] {
        maze.fill(left + inset..=axis, top + inset..=bottom - inset, square);
    }
    maze.set(axis, top + 1, Square::DOOR);
    let middle = (top + bottom) / 2;
    let starts =
        [(0, top, None), (0, middle, Some(Dir::Down)), (-2, middle, None), (2, middle, None)];
    let start = |(beside, row, facing)| GhostStart {
        spot: maze.spot(beside, row),
        facing,
        ..GhostStart::default()
    };
    maze.0.ghosts = starts.map(start).into();
    maze.0.fruit = vec![maze.spot(0, bottom)];
}

/// On a corridor across the axis, two lines below the house or as near to that as there is one.
fn player(maze: &mut Mirrored, lattice: &Lattice) {
    let (axis, below) = (maze.axis(), lattice.house_row + 2);
    let lines = (below + 1..=lattice.rows())
        .filter(|&line| maze.0.is_floor(Tile::new(axis, lattice.ys[line])));
    let line =
        lines.min_by_key(|line| line.abs_diff(below + 2)).expect("a block ends below the house");
    maze.set(axis, lattice.ys[line], Square::FLOOR);
    maze.0.player = Some(maze.spot(0, lattice.ys[line]));
}
