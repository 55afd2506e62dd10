//! READY, TIME UP and GAME OVER, on the row of the maze where they hide least.

use mazechase_core::{Phase, Rgb, Tile};

use super::layout::Layout;
use super::{Lettering, Scene, View};
use crate::{Camera, Point, Rect, hex};

/// How far the banner keeps from the middle of an actor or of a house's floor, in tiles.
const CLEARANCE: f32 = 0.75;

impl Scene<'_> {
    pub(super) fn banner(&mut self, view: &View, camera: Camera, layout: &Layout, ground: Rgb) {
        let (words, colour) = match view.game.phase() {
            Phase::Over if view.game.is_finished() => ("TIME UP", self.skin.palette().player),
            Phase::Over => ("GAME OVER", hex(0xff4d5e)),
            _ if view.is_ready() => ("READY!", self.skin.palette().player),
            _ => return,
        };
        let shown = camera.maze_rect(view.game.maze().blueprint()).intersection(layout.viewport);
        let size = camera.tile.clamp(layout.unit * 0.6, layout.unit * 1.4) * 0.84;
        let size = if view.game.is_finished() { 1.7 * size } else { size };
        let lettering = Lettering::new(size, colour).within(0.8 * self.area.width());
        let width = self.text_width(words, lettering).min(lettering.max_width);
        let plate = place(view, camera, shown, Point::new(width + 1.6 * size, 1.8 * size));
        let edge = (size / 14.0).round().max(1.0);
        self.glow(plate.grown(1.6 * size), colour, 0.3);
        self.plate(plate.round().grown(edge), size + edge, colour);
        self.plate(plate, size, ground);
        self.text(words, plate.centre(), lettering);
    }
}

/// The place nearest the middle of what is `shown` that spares the player, the ghosts and the house.
fn place(view: &View, camera: Camera, shown: Rect, size: Point) -> Rect {
    let (maze, middle) = (view.game.maze(), shown.centre());
    let plate_at = |y: f32| Rect::around(Point::new(middle.x, y), size.x, size.y);
    // The fruit's row is a corridor, and the arcade's own choice.
    let fruit_row = camera.point(maze.fruit_spots()[0].pixel()).y;
    let fruit_row = Some(fruit_row).filter(|y| (y - middle.y).abs() < shown.height() / 4.0);
    let (cols, rows) = camera.visible(maze.blueprint(), shown);
    let rows = if camera.turned { cols } else { rows };
    let rows = rows.map(|row| camera.centre(Tile::new(row, row)).y);
    let rows = rows.filter(|y| (y - middle.y).abs() <= (shown.height() - size.y) / 2.0);
    let cost = |&y: &f32| {
        let aside = if Some(y) == fruit_row { 0.0 } else { (y - middle.y).abs() + 1.0 };
        // Of two rows as near, the lower is the side away from most houses' doors.
        (hidden(view, camera, plate_at(y)), aside as u32, y < middle.y)
    };
    plate_at(fruit_row.into_iter().chain(rows).min_by_key(cost).unwrap_or(middle.y))
}

/// What a plate would hide, the worst first: the player, how many ghosts, how much of a house.
fn hidden(view: &View, camera: Camera, plate: Rect) -> (bool, usize, usize) {
    let (maze, reach) = (view.game.maze(), plate.grown(CLEARANCE * camera.tile));
    let ghosts = view.shown_ghosts().map(|(ghost, _)| camera.project(view.ghost(ghost)));
    let (cols, rows) = camera.visible(maze.blueprint(), reach);
    let tiles = rows.flat_map(|row| cols.clone().map(move |col| Tile::new(col, row)));
    let is_in_house = |&tile: &Tile| {
        maze.blueprint().is_floor(tile) && maze.id(tile).is_some_and(|id| maze.is_house(id))
    };
    (
        view.is_ready() && reach.contains(camera.project(view.player())),
        ghosts.filter(|&ghost| reach.contains(ghost)).count(),
        tiles.filter(is_in_house).filter(|&tile| reach.contains(camera.centre(tile))).count(),
    )
}
