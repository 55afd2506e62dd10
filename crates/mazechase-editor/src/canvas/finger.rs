//! Where a finger means to draw. It hides what it points at, and wobbles.

use egui::{Pos2, Vec2};
use mazechase_core::{Blueprint, Tile};
use mazechase_maze::edit::Area;
use mazechase_ui::graphics::Board;

/// A finger this many points from the floor means the floor.
const REACH: f32 = 14.0;
/// Until it has moved this many points, it is still tapping.
const WOBBLE: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Finger {
    /// Where it came down, until it has left that place.
    resting: Option<Pos2>,
    /// Whether this stroke keeps to the floor.
    pub snaps: bool,
}

impl Finger {
    pub fn down(pos: Pos2, wants_floor: bool, board: Board, maze: &Blueprint) -> Self {
        Self { resting: Some(pos), snaps: wants_floor && nearest_floor(pos, board, maze).is_some() }
    }

    pub fn aim(&mut self, pos: Pos2, board: Board, maze: &Blueprint) -> Tile {
        self.resting.take_if(|start| start.distance(pos) > WOBBLE);
        let pos = self.resting.unwrap_or(pos);
        self.snaps.then(|| nearest_floor(pos, board, maze)).flatten().unwrap_or(board.tile_at(pos))
    }
}

fn nearest_floor(pos: Pos2, board: Board, maze: &Blueprint) -> Option<Tile> {
    let reach = Vec2::splat(REACH);
    let near =
        Area::between(board.tile_at(pos - reach), board.tile_at(pos + reach)).within(maze)?;
    let distance = |tile: &Tile| board.tile_rect(*tile).distance_to_pos(pos);
    let floor = near.tiles().filter(|tile| maze.is_floor(*tile) && distance(tile) <= REACH);
    floor.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
