//! Marks every junction in sight with a small arm along each of its exits.

use egui::{Mesh, Rect, Vec2};
use mazechase_core::{Dir, Tile};
use mazechase_ui::theme;

use super::painter::{OverlayPainter, along, maze_rect};

/// On smaller tiles than this, in points, the marks would be a haze.
const SMALLEST_TILE: f32 = 7.0;

pub(super) fn paint(pen: &OverlayPainter) {
    let (maze, board, tile) = (pen.game.maze(), pen.board, pen.board.tile());
    let shown = maze_rect(board, pen.game).intersect(pen.painter.clip_rect()).shrink(0.5);
    if tile < SMALLEST_TILE || !shown.is_positive() {
        return;
    }
    let (first, last) = (board.tile_at(shown.min), board.tile_at(shown.max));
    let rows = first.row..=last.row;
    let tiles = rows.flat_map(|row| (first.col..=last.col).map(move |col| Tile::new(col, row)));
    let taken = pen.taken.borrow();
    let mut mesh = Mesh::default();
    for id in tiles.filter_map(|tile| maze.id(tile)) {
        let (exits, centre) = (maze.exits(id), board.centre(maze.tile(id)));
        let is_junction = exits.len() > 2 && maze.is_outside(id);
        if !is_junction || taken.iter().any(|(actor, _)| actor.contains(centre)) {
            continue;
        }
        // Heading up, a ghost has every exit but the way down, unless the tile bars it.
        let may_go_up =
            maze.ghost_exits(id, Dir::Up, pen.game.rules().no_up_tiles).contains(Dir::Up);
        for exit in exits.iter() {
            let colour = if exit == Dir::Up && !may_go_up { theme::RED } else { theme::DIM };
            let ends = [0.24, 0.5].map(|reach| centre + along(exit) * reach * tile);
            let width = Vec2::splat((0.045 * tile).max(0.75)) * along(exit).rot90().abs();
            mesh.add_colored_rect(
                Rect::from_points(&ends).expand2(width),
                colour.gamma_multiply(0.65),
            );
        }
    }
    pen.painter.add(mesh);
}
