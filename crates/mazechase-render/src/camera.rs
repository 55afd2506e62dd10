//! Where a maze lies on the screen: tiles to points and back.

use std::ops::Range;

use mazechase_core::{Blueprint, Dir, Pixel, TILE, Tile};

use crate::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The maze's top-left corner.
    pub origin: Point,
    /// The side of a tile.
    pub tile: f32,
    /// Whether the maze is turned a quarter clockwise, about `origin`.
    pub turned: bool,
}

impl Camera {
    pub const fn new(origin: Point, tile: f32) -> Self {
        Self { origin, tile, turned: false }
    }

    /// Shows the whole maze in the middle of `area`, as large as it can be and stay sharp.
    pub fn fit(maze: &Blueprint, area: Rect) -> Self {
        Self::fit_turned(maze, area, false)
    }

    pub(crate) fn fit_turned(maze: &Blueprint, area: Rect, turned: bool) -> Self {
        let diagonal = Self { origin: Point::default(), tile: 1.0, turned }.project(size_of(maze));
        let tile = (area.width() / diagonal.x.abs()).min(area.height() / diagonal.y).max(0.01);
        let tile = if tile >= 8.0 { tile.floor() } else { tile };
        Self { origin: (area.centre() - diagonal * (tile / 2.0)).round(), tile, turned }
    }

    /// Keeps `focus`, given in tiles, as near the middle of `area` as the maze's edges allow.
    pub fn following(maze: &Blueprint, area: Rect, tile: f32, focus: Point) -> Self {
        let place = |start: f32, room: f32, tiles: f32, focus: f32| {
            let spare = room - tiles * tile;
            let centred = room / 2.0 - focus * tile;
            start + if spare >= 0.0 { spare / 2.0 } else { centred.clamp(spare, 0.0) }
        };
        let size = size_of(maze);
        let x = place(area.left, area.width(), size.x, focus.x);
        let y = place(area.top, area.height(), size.y, focus.y);
        Self::new(Point::new(x, y).round(), tile)
    }

    /// Closer by `factor`, with what is under `about` staying there.
    pub fn zoomed(self, factor: f32, about: Point) -> Self {
        Self { origin: about.lerp(self.origin, factor), tile: self.tile * factor, ..self }
    }

    /// The point at this many tiles from the maze's top-left corner.
    pub fn project(self, tiles: Point) -> Point {
        self.origin + if self.turned { Point::new(-tiles.y, tiles.x) } else { tiles } * self.tile
    }

    /// The way that a direction in the maze points on the screen.
    pub fn dir(self, dir: Dir) -> Dir {
        if self.turned { dir.turned_right() } else { dir }
    }

    pub fn point(self, pixel: Pixel) -> Point {
        self.project(in_tiles(pixel))
    }

    pub fn centre(self, tile: Tile) -> Point {
        self.point(tile.centre())
    }

    /// Whole pixels, so that neighbours meet with no seam.
    pub fn tile_rect(self, tile: Tile) -> Rect {
        let corner = |by: i32| {
            self.project(Point::new((tile.col + by) as f32, (tile.row + by) as f32)).round()
        };
        Rect::between(corner(0), corner(1))
    }

    pub fn maze_rect(self, maze: &Blueprint) -> Rect {
        Rect::between(self.origin, self.project(size_of(maze))).round()
    }

    /// The tile under a point, which may be off the maze.
    pub fn tile_at(self, point: Point) -> Tile {
        let tiles = (point - self.origin) * self.tile.recip();
        let tiles = if self.turned { Point::new(tiles.y, -tiles.x) } else { tiles };
        Tile::new(tiles.x.floor() as i32, tiles.y.floor() as i32)
    }

    /// The maze's columns and rows that show in `area`.
    pub fn visible(self, maze: &Blueprint, area: Rect) -> (Range<i32>, Range<i32>) {
        if area.is_empty() {
            return (0..0, 0..0);
        }
        let (first, last) =
            (self.tile_at(area.point(0.0, 0.0)), self.tile_at(area.point(1.0, 1.0)));
        let span = |a: i32, b: i32, len| a.min(b).max(0)..a.max(b).saturating_add(1).min(len);
        (span(first.col, last.col, maze.width), span(first.row, last.row, maze.height))
    }
}

/// A maze's width and height, in tiles.
pub(crate) fn size_of(maze: &Blueprint) -> Point {
    Point::new(maze.width.max(1) as f32, maze.height.max(1) as f32)
}

pub(crate) fn in_tiles(pixel: Pixel) -> Point {
    Point::new(pixel.x as f32, pixel.y as f32) * (TILE as f32).recip()
}
