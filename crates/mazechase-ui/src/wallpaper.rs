//! The faint maze behind the menus.

use std::sync::LazyLock;

use egui::{Mesh, Rect, Ui, lerp};
use mazechase_core::{Blueprint, Colours};
use mazechase_render::{Camera, Point};

use crate::graphics::Graphics;
use crate::theme;

/// Tiles across the window's longer side.
const TILES_SHOWN: f32 = 27.0;

static WALLS: LazyLock<Blueprint> = LazyLock::new(|| {
    let maze = mazechase_maze::generate(44, 44, 3).expect("the size is within the limits");
    let mut walls = maze.blueprint().clone();
    walls.squares.iter_mut().for_each(|square| {
        (square.food, square.slow, square.no_up) = (None, false, false);
    });
    Blueprint { player: None, ghosts: Vec::new(), fruit: Vec::new(), ..walls }
});

/// Fills the window with a faint maze.
pub fn paint_wallpaper(ui: &Ui, graphics: &mut Graphics) {
    let (window, painter) = (ui.ctx().viewport_rect(), ui.painter());
    let size = window.size() * painter.pixels_per_point();
    let tile = (size.max_elem() / TILES_SHOWN).ceil().max(4.0);
    let corner = |window: f32, tiles: i32| ((window - tile * tiles as f32) / 2.0).round();
    let origin = Point { x: corner(size.x, WALLS.width), y: corner(size.y, WALLS.height) };
    graphics.paint(painter, window, |scene| {
        scene.blueprint(&WALLS, Colours::default(), Camera::new(origin, tile));
    });
    painter.add(veil(window, if theme::is_narrow(ui.ctx()) { 0.88 } else { 0.72 }));
}

/// Dims the maze, most of all in the middle, where the text is.
fn veil(window: Rect, at_sides: f32) -> Mesh {
    let stops = [(0.0, at_sides), (0.28, 0.92), (0.72, 0.92), (1.0, at_sides)];
    let mut mesh = Mesh::default();
    for (column, (across, strength)) in (0..).zip(stops) {
        let colour = theme::BACKGROUND.gamma_multiply(strength);
        let x = lerp(window.x_range(), across);
        mesh.colored_vertex((x, window.top()).into(), colour);
        mesh.colored_vertex((x, window.bottom()).into(), colour);
        if column > 0 {
            let first = 2 * (column - 1);
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    mesh
}
