//! The part of a maze that an eye's picture shows, and how its walls and food are painted.

use std::ops::Range;

use mazechase_core::{Food, Game, Pixel, TILE, Tile};

use super::ink::{self, Ink};

/// Columns and rows of the picture.
pub type Area = [Range<usize>; 2];

#[derive(Clone, Copy)]
pub struct Canvas {
    across: Axis,
    down: Axis,
}

/// How the maze's pixels are stretched over the picture's, in one direction.
#[derive(Clone, Copy)]
struct Axis {
    /// The first of the maze's pixels that is shown, and how many are.
    first: i32,
    length: i32,
    pixels: i32,
    scale: f32,
}

impl Axis {
    #[inline]
    fn new(first: i32, tiles: i32, pixels: usize) -> Self {
        let length = tiles * TILE;
        Self { first, length, pixels: pixels as i32, scale: pixels as f32 / length as f32 }
    }

    /// The picture's pixels that a thing covers: at least one, unless it is out of sight.
    #[inline]
    fn span(self, centre: i32, side: i32) -> Range<usize> {
        let length = (side as f32 * self.scale + 0.5).max(1.0) as i32;
        // A cast rounds toward zero, so the sum is kept positive for it.
        let end = ((centre - self.first) as f32 * self.scale + length as f32 / 2.0 + 0.5) as i32;
        let clip = |edge: i32| edge.clamp(0, self.pixels) as usize;
        clip(end - length)..clip(end)
    }

    /// The tile under the middle of one of the picture's pixels.
    #[inline]
    fn tile(self, pixel: usize) -> i32 {
        (self.first + (2 * pixel as i32 + 1) * self.length / (2 * self.pixels)).div_euclid(TILE)
    }

    /// Splits pixels into the runs that lie over one tile.
    #[inline]
    fn runs(self, mut pixels: Range<usize>) -> impl Iterator<Item = (i32, Range<usize>)> {
        std::iter::from_fn(move || {
            let start = pixels.next()?;
            let tile = self.tile(start);
            let edge = 2 * self.pixels * ((tile + 1) * TILE - self.first);
            pixels.start = pixels.end.min(((edge + self.length - 1) / (2 * self.length)) as usize);
            Some((tile, start..pixels.start))
        })
    }

    /// The tiles whose food may reach into these pixels.
    #[inline]
    fn tiles_near(self, pixels: &Range<usize>) -> Range<i32> {
        let reach = 1 + self.length / (self.pixels * TILE);
        self.tile(pixels.start) - reach..self.tile(pixels.end - 1) + reach + 1
    }
}

impl Canvas {
    /// Of the whole maze, or of a square of `view` tiles round the seat's own actor.
    #[inline]
    pub fn new(game: &Game, width: usize, height: usize, view: Option<u16>) -> Self {
        let (first, cols, rows) = match view.map(i32::from) {
            None => (Pixel::new(0, 0), game.maze().width(), game.maze().height()),
            Some(side) => {
                let Pixel { x, y } = game.own_position();
                (Pixel::new(x - side * TILE / 2, y - side * TILE / 2), side, side)
            }
        };
        Self { across: Axis::new(first.x, cols, width), down: Axis::new(first.y, rows, height) }
    }

    pub fn whole(self) -> Area {
        [self.across, self.down].map(|axis| 0..axis.pixels as usize)
    }

    #[inline]
    pub fn square(self, centre: Pixel, side: i32) -> Area {
        [self.across.span(centre.x, side), self.down.span(centre.y, side)]
    }

    #[inline]
    pub fn food(self, tile: Tile, food: Food) -> (Area, Ink) {
        let (side, ink) =
            if food == Food::Dot { (TILE / 3, ink::DOT) } else { (TILE, ink::ENERGIZER) };
        (self.square(tile.centre(), side), ink)
    }

    /// The places in the picture of each of an area's rows.
    #[inline]
    pub fn rows(self, [cols, rows]: Area) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let width = self.across.pixels as usize;
        rows.map(move |y| y * width + cols.start..y * width + cols.end)
    }

    /// Paints the walls, the floor and the food in an area. Past the maze, all but tunnels is wall.
    pub fn paint<const CHANNELS: usize>(
        self,
        game: &Game,
        area: &Area,
        out: &mut [[u8; CHANNELS]],
    ) {
        let ([cols, rows], maze, width) = (area, game.maze(), self.across.pixels as usize);
        if cols.is_empty() || rows.is_empty() {
            return;
        }
        for (row, lines) in self.down.runs(rows.clone()) {
            let top = lines.start * width;
            for (col, run) in self.across.runs(cols.clone()) {
                out[top..][run].fill(ground(game, Tile::new(col, row)).bytes());
            }
            for line in lines.skip(1) {
                out.copy_within(top + cols.start..top + cols.end, line * width + cols.start);
            }
        }
        let within = |a: Range<usize>, b: &Range<usize>| {
            let start = a.start.clamp(b.start, b.end);
            start..a.end.clamp(start, b.end)
        };
        for row in self.down.tiles_near(rows) {
            for tile in self.across.tiles_near(cols).map(|col| Tile::new(col, row)) {
                let Some(food) = maze.id(tile).and_then(|id| game.food(id)) else { continue };
                let ([across, down], ink) = self.food(tile, food);
                let area = [within(across, cols), within(down, rows)];
                self.rows(area).for_each(|line| out[line].fill(ink.bytes()));
            }
        }
    }
}

#[inline]
fn ground(game: &Game, tile: Tile) -> Ink {
    let maze = game.maze();
    match maze.id(tile).filter(|&id| maze.is_open(id)) {
        Some(id) if game.is_hostile(id) => ink::HOSTILE,
        Some(_) => ink::FLOOR,
        None if maze.blueprint().is_door(tile) => ink::DOOR,
        None => ink::WALL,
    }
}
