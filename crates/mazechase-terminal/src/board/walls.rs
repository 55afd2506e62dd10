//! Walls, as rounded outlines through the middles of their tiles, or as solid blocks where rows are few.

use mazechase_core::{Dir, Terrain, Tile};
use mazechase_render::{Halves, Skin, View, mix, team_colour};

use super::layout::Layout;
use crate::colour::{WHITE, colour, ink};
use crate::painter::Painter;

/// A line's glyph, by the directions in which it runs on. Bit `n` stands for `Dir::ALL[n]`.
const LINES: [char; 16] =
    [' ', '│', '─', '╯', '│', '│', '╮', '┤', '─', '╰', '─', '┴', '╭', '├', '┬', '┼'];

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View, skin: &Skin) {
    let (palette, grid) = (painter.palette, Grid::new(layout, view));
    let halves = Halves::of(view, skin, palette.wall);
    for x in 0..layout.window.0 {
        let [col, _] = layout.cols_at(x);
        // A team's players would merge with solid walls of its colour.
        let team =
            super::team_at(view, Tile::new(col, 0)).filter(|_| !layout.scale.has_solid_walls());
        let (own, flash) = match &halves {
            Some(halves) => (halves.colour(col as f32 + 0.5), halves.heat(col)),
            None => (team.map_or(palette.wall, team_colour), view.wall_flash()),
        };
        let (wall, lit) = (mix(own, WHITE, flash), flash > 0.0);
        // A dark shade of a half's own colour would be muddy or grey in 256 colours.
        let inside = mix(palette.floor, mix(palette.wall, WHITE, flash), 0.16);
        let outline = ink(wall).bg(colour(inside));
        let block = ink(palette.dot).bg(colour(mix(palette.floor, wall, 0.42)));
        for y in 0..layout.window.1 {
            let (glyph, style) = match grid.at(x, y) {
                Terrain::Floor => continue,
                Terrain::Door if grid.is_wall(x - 1, y) || grid.is_wall(x + 1, y) => {
                    ('╌', ink(palette.door))
                }
                Terrain::Door => ('╎', ink(palette.door)),
                _ if !layout.scale.has_solid_walls() => (grid.line(x, y), outline),
                _ if painter.mono => (if lit { '▓' } else { '░' }, block),
                _ => (' ', block),
            };
            painter.glyph(x, y, glyph, style);
        }
    }
}

/// The terrain of each cell in the window, and of one more all round.
struct Grid {
    cells: Vec<Terrain>,
    width: i32,
}

impl Grid {
    fn new(layout: &Layout, view: &View) -> Self {
        let (maze, (width, height)) = (view.game.maze().blueprint(), layout.window);
        let terrain = |col, row| maze.square(Tile::new(col, row)).unwrap_or_default().terrain;
        let cols: Vec<_> = (-1..=width).map(|x| layout.cols_at(x)).collect();
        let cells = (-1..=height).map(|y| layout.rows_at(y)).flat_map(|[top, bottom]| {
            cols.iter().map(move |&[left, right]| {
                let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
                let around = corners.map(|(col, row)| terrain(col, row));
                let mut open = [Terrain::Floor, Terrain::Door].into_iter();
                open.find(|kind| around.contains(kind)).unwrap_or(Terrain::Wall)
            })
        });
        Self { cells: cells.collect(), width: width + 2 }
    }

    fn at(&self, x: i32, y: i32) -> Terrain {
        self.cells[((y + 1) * self.width + x + 1) as usize]
    }

    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.at(x, y) != Terrain::Floor
    }

    /// A line runs on to the next cell of a wall, unless it would have wall on both its sides.
    fn line(&self, x: i32, y: i32) -> char {
        let runs = |dir: Dir| {
            let (dx, dy) = dir.delta();
            let flanks = [(dy, dx), (-dy, -dx), (dx + dy, dy + dx), (dx - dy, dy - dx)];
            self.is_wall(x + dx, y + dy)
                && !flanks.into_iter().all(|(dx, dy)| self.is_wall(x + dx, y + dy))
        };
        match Dir::ALL.into_iter().map(|dir| usize::from(runs(dir)) << dir as usize).sum() {
            0 if !self.is_wall(x + 1, y) => '□',
            arms => LINES[arms],
        }
    }
}
