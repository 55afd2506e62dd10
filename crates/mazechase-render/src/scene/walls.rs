//! A maze's walls, a tile at a time.

use mazechase_core::{Blueprint, Rgb, Team, Tile};

use super::board::Board;
use super::party::{half, team_colour};
use super::rush::Halves;
use super::{Scene, drawn_size};
use crate::art::{self, Neighbours};
use crate::atlas::{Key, Slot};
use crate::colour::{BLACK, WHITE};
use crate::skin::MAX_CELL;
use crate::{Camera, Point, Rect, Rgba, mix};

/// The largest wall tile that is drawn at full size.
const MAX_WALL: usize = MAX_CELL / 2;
/// The core of an outline is soft, and bears stretching.
const MAX_CORE: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub tile: Tile,
    /// As they lie on the screen.
    pub neighbours: Neighbours,
}

impl Wall {
    pub fn new(maze: &Blueprint, tile: Tile, camera: Camera) -> Self {
        let neighbours = Neighbours::of(maze, tile);
        Self { tile, neighbours: if camera.turned { neighbours.turned() } else { neighbours } }
    }
}

/// One set of a wall's pictures. Each is looked for in the atlas once, however often it is used.
pub(super) struct Pieces {
    /// With none, they are only the core of the outline.
    colour: Option<Rgb>,
    size: usize,
    slots: [Option<Option<Slot>>; 256],
}

impl Pieces {
    pub fn new(colour: Option<Rgb>, tile: f32) -> Self {
        let most = if colour.is_some() { MAX_WALL } else { MAX_CORE };
        Self { colour, size: drawn_size(tile, most), slots: [None; 256] }
    }

    pub fn get(&mut self, scene: &mut Scene, neighbours: Neighbours) -> Option<Slot> {
        let (skin, size) = (scene.skin, self.size);
        *self.slots[usize::from(neighbours.0)].get_or_insert_with(|| match self.colour {
            Some(colour) => {
                let key = Key::Wall { skin: skin.id(), neighbours, colour, size };
                scene.atlas.slot(key, || art::wall(skin, neighbours, colour, size))
            }
            None => {
                let key = Key::WallCore { skin: skin.id(), neighbours, size };
                scene.atlas.slot(key, || art::wall_core(skin, neighbours, size))
            }
        })
    }
}

impl Scene<'_> {
    pub(super) fn walls(&mut self, board: &Board, walls: &[Wall], camera: Camera) {
        if let Some(halves) = board.halves {
            self.tinted_walls(halves, walls, camera);
            self.wall_layer(None, 0.5 * self.skin.manifest().glow, walls, camera);
        } else if board.has_teams() {
            for team in Team::ALL {
                // Darker than its ghosts, which would be lost against it.
                let colour = Some(mix(team_colour(team), BLACK, 0.1));
                let half = half(camera.maze_rect(board.maze), team);
                self.clipped(half, |scene| scene.wall_layer(colour, 1.0, walls, camera));
            }
        } else if board.flash < 1.0 {
            self.wall_layer(Some(board.palette.wall), 1.0, walls, camera);
        }
        self.wall_layer(Some(WHITE), board.flash, walls, camera);
    }

    fn wall_layer(&mut self, colour: Option<Rgb>, opacity: f32, walls: &[Wall], camera: Camera) {
        if opacity > 0.0 {
            let (mut pieces, tint) = (Pieces::new(colour, camera.tile), Rgba::WHITE.faded(opacity));
            for wall in walls {
                let slot = pieces.get(self, wall.neighbours);
                self.place(slot, camera.tile_rect(wall.tile), tint);
            }
        }
    }

    /// Rush's colours change in mid-game, so its walls are white ones, tinted.
    fn tinted_walls(&mut self, halves: &Halves, walls: &[Wall], camera: Camera) {
        let mut pieces = Pieces::new(Some(WHITE), camera.tile);
        for &Wall { tile, neighbours } in walls {
            let (slot, rect) = (pieces.get(self, neighbours), camera.tile_rect(tile));
            let (left, top) = (tile.col as f32, tile.row as f32);
            // A quad has one colour, so where that changes a tile is drawn in slices.
            let slices = if halves.is_middle(tile.col) { 4 } else { 1 };
            for slice in 0..slices {
                let x = |part: f32| left + (slice as f32 + part) / slices as f32;
                let corner = |part: f32| camera.project(Point::new(x(part), top + part));
                let colour = halves.colour(x(0.5)).into();
                self.clipped(Rect::between(corner(0.0), corner(1.0)), |it| {
                    it.place(slot, rect, colour)
                });
            }
        }
    }
}
