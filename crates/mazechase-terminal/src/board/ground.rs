//! What lies on the floor: a battle's storm, and the line between the halves of capture.

use mazechase_core::{Storm, Terrain, Tile};
use mazechase_render::{STORM_COLOUR, View, mix};

use super::layout::{Layout, cell_at};
use crate::colour::{WHITE, colour, ink};
use crate::painter::Painter;

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View) {
    if view.game.battle().is_some() {
        for (x, y) in (0..layout.window.1).flat_map(|y| (0..layout.window.0).map(move |x| (x, y))) {
            draw_storm(painter, x, y, storm_at(layout, view, x, y));
        }
    }
    if view.game.capture().is_some() {
        let maze = view.game.maze();
        let (x, _) = cell_at(layout.project(((maze.width() - 1) as f32 / 2.0, 0.0)));
        for y in 0..layout.window.1 {
            if floor_round(layout, view, x, y).next().is_some() {
                draw_line(painter, x, y);
            }
        }
    }
}

/// The tiles of floor that a cell is on or between.
fn floor_round(layout: &Layout, view: &View, x: i32, y: i32) -> impl Iterator<Item = Tile> {
    let (maze, cols) = (view.game.maze().blueprint(), layout.cols_at(x));
    let tiles =
        layout.rows_at(y).into_iter().flat_map(move |row| cols.map(|col| Tile::new(col, row)));
    tiles.filter(|&tile| maze.square(tile).is_some_and(|it| it.terrain == Terrain::Floor))
}

/// A cell between two tiles has the worse weather of the two.
fn storm_at(layout: &Layout, view: &View, x: i32, y: i32) -> Storm {
    let ids = floor_round(layout, view, x, y).filter_map(|tile| view.game.maze().id(tile));
    ids.map(|id| view.game.storm(id)).max_by_key(|&storm| storm as u8).unwrap_or(Storm::Clear)
}

pub fn draw_storm(painter: &mut Painter, x: i32, y: i32, storm: Storm) {
    let cloud = colour(mix(painter.palette.floor, STORM_COLOUR, 0.42));
    match storm {
        Storm::Clear => {}
        Storm::Coming => painter.glyph(x, y, '~', ink(STORM_COLOUR)),
        Storm::Here => painter.glyph(x, y, '≈', ink(mix(STORM_COLOUR, WHITE, 0.3)).bg(cloud)),
    }
}

pub fn draw_line(painter: &mut Painter, x: i32, y: i32) {
    painter.glyph(x, y, '╏', ink(painter.palette.text));
}
