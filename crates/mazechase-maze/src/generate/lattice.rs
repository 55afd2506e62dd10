//! The lines along which corridors may run, spaced to fill a maze of any size.

use mazechase_core::Rng;

use super::between;

/// Below this many tiles a side has no room for walls two tiles thick.
const THIN_BELOW: i32 = 18;
/// With a side under this many tiles, thick walls leave room for few different mazes.
pub const SMALL_BELOW: i32 = 26;

pub struct Lattice {
    pub width: i32,
    pub height: i32,
    /// The columns of the lines in the left half. The cells after the last straddle the middle.
    pub xs: Vec<i32>,
    /// The rows of the lines, from the top one to the bottom one.
    pub ys: Vec<i32>,
    /// The house fills this row of cells and the next, in the middle three columns.
    pub house_row: usize,
}

impl Lattice {
    pub fn new(width: i32, height: i32, rng: &mut Rng) -> Self {
        let rows = ((height - 3) / pitch(height)) as usize;
        let house_row = (rows - 2) / 2 + usize::from(rows > 6 && rows % 2 == 1 && rng.percent(25));
        Self::round_house(width, height, house_row, [width, height].map(pitch), rng)
    }

    /// For a small maze: its walls are one tile thick, and its house is at any height near the middle.
    pub fn fine(width: i32, height: i32, rng: &mut Rng) -> Self {
        let rows = (height as usize - 3) / 2;
        let house_row = between(rng, (rows - 2) / 2 - 1, (rows - 2) / 2 + 1);
        Self::round_house(width, height, house_row, [2, 2], rng)
    }

    /// What is left over thickens some cells, but not the house's.
    fn round_house(
        width: i32,
        height: i32,
        house_row: usize,
        [across, down]: [i32; 2],
        rng: &mut Rng,
    ) -> Self {
        let rows = ((height - 3) / down) as usize;
        let xs = half_lines(width, across, rng);
        let ys = lines(height - 3, down, || {
            let row = between(rng, 0, rows - 3);
            if row < house_row { row } else { row + 2 }
        });
        Self { width, height, xs, ys, house_row }
    }

    /// The top left quarter of a maze with two mirrors. Its last row of cells straddles the
    /// middle, as its last column does, and its house is at the top.
    pub fn quarter(width: i32, height: i32, rng: &mut Rng) -> Self {
        let [xs, ys] = [width, height].map(|side| half_lines(side, pitch(side), rng));
        Self { width, height, xs, ys, house_row: 0 }
    }

    /// The column of cells that straddles the middle.
    pub fn middle(&self) -> usize {
        self.xs.len() - 1
    }

    pub fn rows(&self) -> usize {
        self.ys.len() - 1
    }
}

fn pitch(side: i32) -> i32 {
    if side < THIN_BELOW { 2 } else { 3 }
}

/// The lines before the middle of a side that is mirrored.
fn half_lines(side: i32, pitch: i32, rng: &mut Rng) -> Vec<i32> {
    let middle = if side % 2 == 1 {
        3
    } else if pitch == 2 {
        4
    } else {
        2
    };
    let half = (side - middle) / 2 - 2;
    let cells = (half / pitch) as usize;
    lines(half, pitch, || between(rng, 0, cells - 2))
}

/// Lines from 1 to `1 + length`, at least `pitch` apart. `thicken` picks a cell for a spare tile.
fn lines(length: i32, pitch: i32, mut thicken: impl FnMut() -> usize) -> Vec<i32> {
    let mut lines: Vec<i32> = (0..=length / pitch).map(|line| 1 + line * pitch).collect();
    for _ in 0..length % pitch {
        lines[thicken() + 1..].iter_mut().for_each(|line| *line += 1);
    }
    lines
}
