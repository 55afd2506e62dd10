//! Covers the left half's cells with blocks: the house and the border's bulges, then the rest.

use std::ops::Range;
use std::sync::LazyLock;

use mazechase_core::Rng;

use super::between;
use super::lattice::Lattice;

/// Each block as it is drawn, with how often it is tried in each of its eight turns and flips.
const BLOCKS: [(&[&str], usize); 7] = [
    (&["##"], 2),
    (&["###"], 1),
    (&["##", "#"], 3),
    (&["###", "#"], 3),
    (&["###", " #"], 6),
    (&["###", " #", " #"], 1),
    (&[" #", "###", " #"], 2),
];
const RANDOM_TRIES: usize = 24;
const LOOSE_TRIES: usize = 6;
const CELLS_TO_TRY: usize = 80;

/// Steps from a block's first cell, in the order of filling: from the middle out, then down.
type Shape = [(isize, isize)];
const PILLAR: &Shape = &[(0, 0)];

static SHAPES: LazyLock<Vec<Vec<(isize, isize)>>> = LazyLock::new(|| {
    let turned = |rows: &[&str], turn: usize| {
        let mut cells: Vec<(isize, isize)> = Vec::new();
        for (row, line) in (0..).zip(rows) {
            for (col, _) in (0..).zip(line.chars()).filter(|&(_, symbol)| symbol == '#') {
                let (col, row) = if turn & 1 == 0 { (col, row) } else { (row, col) };
                cells.push((
                    if turn & 2 == 0 { col } else { -col },
                    if turn & 4 == 0 { row } else { -row },
                ));
            }
        }
        cells.sort_unstable_by_key(|&(col, row)| (-col, row));
        cells.iter().map(|&(col, row)| (col - cells[0].0, row - cells[0].1)).collect()
    };
    let copies = |(rows, weight)| (0..8 * weight).map(move |turn| turned(rows, turn));
    BLOCKS.into_iter().flat_map(copies).collect()
});

fn any_shape(rng: &mut Rng) -> &'static Shape {
    &SHAPES[rng.below(SHAPES.len() as u32) as usize]
}

pub type Block = u32;
const EMPTY: Block = 0;
/// The wall round the maze, and the cells that bulge in from it.
pub const BORDER: Block = 1;
const HOUSE: Block = 2;

#[derive(Clone)]
pub struct Tiling {
    cols: usize,
    rows: usize,
    cells: Vec<Block>,
    /// Whether a mirror doubles the last row, as one always does the last column.
    folded: bool,
    next_block: Block,
    /// How many blocks are an L, a T or a plus.
    bent_blocks: usize,
    /// The lines on which tunnels run, each between two bulges.
    pub tunnels: Vec<usize>,
}

impl Tiling {
    /// The arcade's: a house in the middle, and tunnels at the sides.
    pub fn new(lattice: &Lattice, rng: &mut Rng) -> Self {
        Self::with_house(lattice).best(rng, |tiling, rng| tiling.bulge(lattice, rng))
    }

    /// The same for a small maze, which has too few neat tilings. So its blocks are the first that
    /// fit, and where none is found soon there is a pillar.
    pub fn loose(lattice: &Lattice, rng: &mut Rng) -> Self {
        let mut tiling = Self::with_house(lattice);
        tiling.bulge(lattice, rng);
        tiling.fill(rng, |tiling, col, row, rng| {
            let mut drawn = (0..LOOSE_TRIES).map(|_| any_shape(rng));
            drawn.find(|shape| tiling.fits(col, row, shape)).unwrap_or(PILLAR)
        });
        tiling
    }

    fn with_house(lattice: &Lattice) -> Self {
        let mut tiling = Self::empty(lattice.middle() + 1, lattice.rows(), false);
        for col in [lattice.middle() - 1, lattice.middle()] {
            tiling.set(col, lattice.house_row..lattice.house_row + 2, HOUSE);
        }
        tiling
    }

    pub fn empty(cols: usize, rows: usize, folded: bool) -> Self {
        let (cells, tunnels) = (vec![EMPTY; cols * rows], Vec::new());
        Self { cols, rows, cells, folded, next_block: HOUSE + 1, bent_blocks: 0, tunnels }
    }

    /// Covers whatever `prepare` leaves empty. A small lattice may come out as nothing but bars,
    /// so it gets the best of a few tilings.
    pub fn best(self, rng: &mut Rng, prepare: impl Fn(&mut Self, &mut Rng)) -> Self {
        let tries = (CELLS_TO_TRY / self.cells.len()).max(1);
        let tilings = (0..tries).map(|_| {
            let mut tiling = self.clone();
            prepare(&mut tiling, rng);
            tiling.cover_the_rest(rng);
            tiling
        });
        tilings.max_by_key(|tiling| tiling.bent_blocks).expect("there is at least one try")
    }

    pub fn cover_the_rest(&mut self, rng: &mut Rng) {
        self.fill(rng, Self::neat_shape);
    }

    /// Covers each cell that is still empty with a block of the shape that `choose` gives for it.
    fn fill(
        &mut self,
        rng: &mut Rng,
        choose: impl Fn(&mut Self, isize, isize, &mut Rng) -> &'static Shape,
    ) {
        let (cols, rows) = (self.cols as isize, self.rows as isize);
        for (col, row) in (0..cols).rev().flat_map(|col| (0..rows).map(move |row| (col, row))) {
            if self.at(col, row) == EMPTY {
                let (shape, block) = (choose(self, col, row, rng), self.new_block());
                self.place(col, row, shape, block);
                let bent = shape.iter().any(|it| it.0 != 0) && shape.iter().any(|it| it.1 != 0);
                self.bent_blocks += usize::from(bent);
            }
        }
    }

    /// A block that is in no cell yet.
    pub fn new_block(&mut self) -> Block {
        self.next_block += 1;
        self.next_block - 1
    }

    /// The block in a cell. Everything off the lattice is border.
    pub fn at(&self, col: isize, row: isize) -> Block {
        self.index(col, row).map_or(BORDER, |index| self.cells[index])
    }

    fn index(&self, col: isize, row: isize) -> Option<usize> {
        let (col, row) = (col as usize, row as usize);
        (col < self.cols && row < self.rows).then(|| row * self.cols + col)
    }

    pub fn set(&mut self, col: usize, rows: Range<usize>, block: Block) {
        rows.for_each(|row| self.cells[row * self.cols + col] = block);
    }

    /// Adds the tunnels, stubs on the sides, and perhaps a notch in the top or the bottom.
    fn bulge(&mut self, lattice: &Lattice, rng: &mut Rng) {
        let rows = self.rows;
        for attempt in 0..=rows / 7 {
            let line = between(rng, 2, rows - 2);
            let mut depth = || 1 + usize::from(attempt == 0 && rows > 7 && rng.percent(35));
            let (top, bottom) = ((line - depth()).max(1), (line + depth()).min(rows - 1));
            if self.bulge_side(top..bottom) {
                self.tunnels.push(line);
            }
        }
        for _ in 0..rows / 8 {
            let row = between(rng, 1, rows - 2);
            self.bulge_side(row..row + 1);
        }
        let room_above = lattice.house_row > 1;
        let room_below = rows - lattice.house_row > 5;
        for (row, room, chance) in [(0, room_above, 45), (rows - 1, room_below, 20)] {
            if room && rng.percent(chance) {
                self.set(self.cols - 1, row..row + 1, BORDER);
            }
        }
    }

    /// Joins these rows of the first column to the border, unless they would touch another bulge.
    fn bulge_side(&mut self, rows: Range<usize>) -> bool {
        let free = (rows.start - 1..=rows.end).all(|row| self.at(0, row as isize) == EMPTY);
        if free {
            self.set(0, rows, BORDER);
        }
        free
    }

    /// A block for this cell that strands no cell, if any does, or else any that fits.
    fn neat_shape(&mut self, col: isize, row: isize, rng: &mut Rng) -> &'static Shape {
        let mut fallback = PILLAR;
        let drawn = (0..RANDOM_TRIES).map(|_| any_shape(rng));
        // The shapes of the smallest block come first, and are the likeliest to fit.
        for shape in drawn.chain(SHAPES[..2].iter().map(Vec::as_slice)) {
            if !self.fits(col, row, shape) {
                continue;
            }
            self.place(col, row, shape, self.next_block);
            let stranded = shape.iter().any(|&(x, y)| self.strands(col + x, row + y));
            self.place(col, row, shape, EMPTY);
            fallback = shape;
            if !stranded {
                break;
            }
        }
        fallback
    }

    /// A block in the middle is doubled by the mirror, so it must be narrow and small.
    fn fits(&self, col: isize, row: isize, shape: &Shape) -> bool {
        if shape.iter().any(|&(x, y)| self.at(col + x, row + y) != EMPTY) {
            return false;
        }
        let doubled = col as usize == self.cols - 1;
        let beside = shape.iter().filter(|&&(x, _)| x != 0).count();
        let too_large = doubled && (beside > 2 || beside > 1 && self.cols > 3 || shape.len() > 4);
        // Doubled by both mirrors it could close into a ring, and by a fold it must stay low.
        let on_fold = self.folded && shape.iter().any(|&(_, y)| row + y + 1 == self.rows as isize);
        let too_large = too_large
            || on_fold && (doubled || shape.iter().any(|&(_, y)| row + y + 2 < self.rows as isize));
        !too_large
    }

    fn place(&mut self, col: isize, row: isize, shape: &Shape, block: Block) {
        for &(x, y) in shape {
            self.cells[(row + y) as usize * self.cols + (col + x) as usize] = block;
        }
    }

    /// Whether a neighbour of this cell is empty, with no empty neighbour of its own.
    fn strands(&self, col: isize, row: isize) -> bool {
        let empty_beside = |(col, row): (isize, isize)| {
            let beside = [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)];
            beside.into_iter().filter(|&(col, row)| self.at(col, row) == EMPTY)
        };
        empty_beside((col, row)).any(|cell| empty_beside(cell).next().is_none())
    }
}
