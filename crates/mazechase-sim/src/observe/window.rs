//! The tiles that an observation shows: the whole maze, or a square round the agent.

use mazechase_core::{Game, Maze, Tile, TileId};

#[derive(Clone, Copy)]
pub struct Window {
    first: Tile,
    cols: i32,
    rows: i32,
    is_whole: bool,
}

impl Window {
    /// `view` is the square's side, in tiles.
    #[inline]
    pub fn new(game: &Game, view: Option<u16>) -> Self {
        match view.map(i32::from) {
            None => {
                let (cols, rows) = (game.maze().width(), game.maze().height());
                Self { first: Tile::new(0, 0), cols, rows, is_whole: true }
            }
            Some(side) => {
                let Tile { col, row } = game.own_position().tile();
                let first = Tile::new(col - side / 2, row - side / 2);
                Self { first, cols: side, rows: side, is_whole: false }
            }
        }
    }

    pub fn shape(self) -> [usize; 2] {
        [self.rows as usize, self.cols as usize]
    }

    #[inline]
    pub fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    /// A tile's place in reading order. In the whole maze, a tunnel's unseen part is at its mouth.
    #[inline]
    pub fn place(self, tile: Tile) -> Option<usize> {
        let (col, row) = (tile.col - self.first.col, tile.row - self.first.row);
        let (across, down) = (col.clamp(0, self.cols - 1), row.clamp(0, self.rows - 1));
        (self.is_whole || (across, down) == (col, row))
            .then(|| (down * self.cols + across) as usize)
    }

    /// Gives `mark` the place of each tile that is not a wall or a door. Past the maze's edges, only
    /// tunnels are open.
    #[inline]
    pub fn for_each_open(self, maze: &Maze, mut mark: impl FnMut(usize, TileId)) {
        for (row, start) in (self.first.row..).zip((0..self.area()).step_by(self.cols as usize)) {
            for (col, place) in (self.first.col..).zip(start..start + self.cols as usize) {
                if let Some(id) = maze.id(Tile::new(col, row)).filter(|&id| maze.is_open(id)) {
                    mark(place, id);
                }
            }
        }
    }
}
