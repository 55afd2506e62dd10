//! Battle's storm, as stripes on the floor. It is a rule, not an effect, so it always shows.

use mazechase_core::{Dir, Game, Rgb, Storm, Terrain, Tile};

use crate::atlas::Key;
use crate::scene::board::Board;
use crate::scene::{Scene, drawn_size};
use crate::{Camera, Point, Rect, art, hex, mix};

pub const STORM_COLOUR: Rgb = hex(0xff2a5f);

/// The colour of a tile's floor, if the storm is on it or about to be.
pub fn storm_tint(game: &Game, tile: Tile, floor: Rgb) -> Option<Rgb> {
    match game.storm(game.maze().id(tile)?) {
        Storm::Clear => None,
        Storm::Coming => Some(mix(floor, STORM_COLOUR, 0.25)),
        Storm::Here => Some(mix(floor, STORM_COLOUR, 0.58)),
    }
}

impl Scene<'_> {
    /// It goes under the walls, whose outline trims it.
    pub(in crate::scene) fn storm(&mut self, board: &Board, camera: Camera) {
        let Some(game) = board.game.filter(|game| game.battle().is_some()) else { return };
        let (cols, rows) = camera.visible(board.maze, self.clip.grown(camera.tile));
        let is_shut = |tile| board.maze.square(tile).is_some_and(|it| it.terrain != Terrain::Floor);
        let has_outline = self.skin.backdrop().is_none();
        for tile in rows.flat_map(|row| cols.clone().map(move |col| Tile::new(col, row))) {
            let Some(tint) = storm_tint(game, tile, board.palette.floor).filter(|_| !is_shut(tile))
            else {
                continue;
            };
            let own = camera.tile_rect(tile);
            let into_wall = |dir: Dir| {
                let reach = if has_outline && is_shut(tile.toward(dir, 1)) { 0.45 } else { 0.0 };
                reach * camera.tile
            };
            let [up, left, down, right] =
                [Dir::Up, Dir::Left, Dir::Down, Dir::Right].map(into_wall);
            let ground =
                Rect::new(own.left - left, own.top - up, own.right + right, own.bottom + down);
            self.clipped(ground, |scene| scene.stripes(own, board.drift, tint));
        }
    }

    /// Stripes over a tile and half a tile round it, moved `drift` of a tile, from 0 to 1.
    pub(super) fn stripes(&mut self, tile: Rect, drift: f32, colour: Rgb) {
        let (side, is_smooth) = (tile.width(), !self.skin.manifest().pixelated);
        let size = drawn_size(side, 64);
        let slot =
            self.atlas.slot(Key::Stripes { size, is_smooth }, || art::stripes(size, is_smooth));
        let shift = Point::new(((drift - 0.5) * side).round(), 0.0);
        self.place(
            slot,
            Rect::around(tile.centre() + shift, 3.0 * side, 3.0 * side),
            colour.into(),
        );
    }
}
