//! A maze seen from afar, as one picture with a few texels to a tile: the minimap, thumbnails and
//! the editor zoomed out.

use mazechase_core::{Food, MAX_SIDE, Terrain, Tile};

use super::Scene;
use super::board::Board;
use super::party::{storm_tint, team_colour};
use crate::atlas::Key;
use crate::{Camera, Image, Rgba, mix};

/// How many tiles of a minimap are brought up to date in a frame, whatever the maze's size.
const TILES_A_FRAME: i32 = 4096;

/// How far each is from the floor's colour to its own.
struct Shades {
    wall: f32,
    /// A tile that is too small to show its dot apart from the floor.
    dotted_floor: f32,
}

impl Scene<'_> {
    /// The maze as it is now.
    pub(super) fn overview(&mut self, board: &Board, camera: Camera) {
        let owner = self.atlas.next_map();
        // Dim dots let the corridors stand out.
        let shades = Shades { wall: 0.7, dotted_floor: 0.2 };
        self.map(board, camera, shades, owner, board.maze.height);
    }

    /// The maze known as `owner`. On the largest, an eaten dot may linger for a second.
    pub(super) fn minimap(&mut self, board: &Board, camera: Camera, owner: u64) {
        // Dim walls let the dots that are left stand out.
        let shades = Shades { wall: 0.37, dotted_floor: 0.5 };
        self.map(board, camera, shades, owner, TILES_A_FRAME / board.maze.width);
    }

    fn map(
        &mut self,
        board: &Board,
        camera: Camera,
        shades: Shades,
        owner: u64,
        rows_a_frame: i32,
    ) {
        let Board { maze, palette, .. } = *board;
        let (cols, rows) = (maze.width as usize, maze.height as usize);
        if cols == 0 || rows == 0 {
            return;
        }
        let grain = (camera.tile.ceil() as usize).min(MAX_SIDE as usize / cols.max(rows)).max(1);
        let (width, height) = (cols * grain, rows * grain);
        let key = Key::Map { owner, width, height };
        let stale = if self.atlas.contains(key) { rows.min(rows_a_frame as usize) } else { rows };
        let floor = Rgba::from(palette.floor);
        let Some(slot) = self.atlas.slot(key, || Image::filled(width, height, floor)) else {
            return;
        };

        let wall = Rgba::from(mix(palette.floor, palette.wall, shades.wall));
        let dot = Rgba::from(mix(
            palette.floor,
            palette.dot,
            if grain < 3 { shades.dotted_floor } else { 0.8 },
        ));
        // A tile's colour, and that of its middle.
        let look = |terrain, food| match (terrain, food) {
            (Terrain::Wall, _) => [wall; 2],
            (Terrain::Door, _) => [palette.door.into(); 2],
            (Terrain::Floor, Some(Food::Energizer)) => [palette.dot.into(); 2],
            (Terrain::Floor, Some(Food::Dot)) => [floor, dot],
            (Terrain::Floor, None) => [floor; 2],
        };
        let looks = [Terrain::Wall, Terrain::Floor, Terrain::Door].map(|terrain| {
            [Some(Food::Dot), Some(Food::Energizer), None].map(|food| look(terrain, food))
        });
        let middle = (grain - 1) / 2..grain / 2 + 1;
        let (mut tiles, mut texels) = (vec![[floor; 2]; cols], vec![floor; width]);
        let first = self.atlas.frame() * stale;
        for row in (first..first + stale).map(|row| row % rows) {
            for ((col, &square), tile) in (0..).zip(&maze.squares[row * cols..]).zip(&mut tiles) {
                let food = board.food(Tile::new(col, row as i32), square);
                *tile = looks[square.terrain as usize][food.map_or(2, |food| food as usize)];
            }
            if let Some(game) =
                board.game.filter(|it| it.battle().is_some() || it.capture().is_some())
            {
                for ((col, square), look) in (0..).zip(&maze.squares[row * cols..]).zip(&mut tiles)
                {
                    let tile = Tile::new(col, row as i32);
                    let tint = match square.terrain {
                        Terrain::Wall if board.has_teams() => board
                            .team_at(tile)
                            .map(|team| mix(palette.floor, team_colour(team), shades.wall)),
                        Terrain::Wall => None,
                        _ => storm_tint(game, tile, palette.floor),
                    };
                    *look = tint.map_or(*look, |tint| [tint.into(); 2]);
                }
            }
            for y in 0..grain {
                for x in 0..grain {
                    let part = usize::from(middle.contains(&x) && middle.contains(&y));
                    for (texels, tile) in texels.chunks_exact_mut(grain).zip(&tiles) {
                        texels[x] = tile[part];
                    }
                }
                self.atlas.repaint(slot, row * grain + y, &texels);
            }
        }
        self.place(Some(slot), camera.maze_rect(maze), Rgba::WHITE);
    }
}
