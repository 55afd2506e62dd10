//! Where a maze's tiles go on the screen: the largest scale that fits, or else a scrolling window.
//!
//! A terminal is short of rows. So a row of tiles with a corridor along it gets the most height, and
//! rows that only repeat the one above are squeezed, or folded into it. A maze that is a little too
//! wide, as that of Rush is for 80 columns, is narrowed between its corridors.

use std::sync::Arc;

use mazechase_core::{Game, Maze, Tile};
use mazechase_render::View;

use super::sprites::SpriteSize;

/// The side panel's columns, with two before it and one after.
pub const PANEL_WIDTH: i32 = 23;
/// The most cells by which a maze is narrowed. With more, actors would lurch as they cross it.
const MOST_NARROWING: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HudPlace {
    Beside,
    /// In one line, with the seats and the keys in others below.
    Above,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Squeeze {
    None,
    /// Only the third and later of a run of rows that are alike.
    LongRuns,
    All,
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub sprites: SpriteSize,
    squeeze: Squeeze,
}

/// Largest first.
const SCALES: [(SpriteSize, Squeeze); 8] = [
    (SpriteSize::Large, Squeeze::None),
    (SpriteSize::Large, Squeeze::LongRuns),
    (SpriteSize::Large, Squeeze::All),
    (SpriteSize::Medium, Squeeze::None),
    (SpriteSize::Medium, Squeeze::LongRuns),
    (SpriteSize::Small, Squeeze::None),
    (SpriteSize::Small, Squeeze::LongRuns),
    (SpriteSize::Small, Squeeze::All),
];

impl Scale {
    /// The cells from one column of tiles to the next.
    fn pitch(self) -> i32 {
        (self.sprites.columns() + 1) / 2
    }

    /// Whether walls may be one cell high, which leaves no room for an outline.
    pub fn has_solid_walls(self) -> bool {
        (self.sprites, self.squeeze) == (SpriteSize::Small, Squeeze::All)
    }

    /// The middle of each row of tiles, in cells from the top.
    fn middles(self, rows: &[RowKind]) -> Vec<f32> {
        let height = |row: &RowKind| match self.sprites {
            SpriteSize::Large => 2.0,
            SpriteSize::Medium if row.is_corridor => 2.0,
            _ => 1.0,
        };
        let mut middles = vec![if rows[0].is_corridor { height(&rows[0]) / 2.0 } else { 0.5 }];
        for (above, pair) in rows.windows(2).enumerate() {
            let squeezed = match self.squeeze {
                Squeeze::None => false,
                Squeeze::LongRuns => pair[0].repeats && pair[1].repeats,
                Squeeze::All => pair[1].repeats,
            };
            let gap = (height(&pair[0]) + height(&pair[1])) / 2.0 - f32::from(squeezed);
            middles.push(middles[above] + gap);
        }
        middles
    }
}

struct RowKind {
    /// Whether anyone can walk along it.
    is_corridor: bool,
    /// Whether it is no corridor, and has the walls of the row above.
    repeats: bool,
}

fn is_open(maze: &Maze, col: i32, row: i32) -> bool {
    maze.id(Tile::new(col, row)).is_some_and(|id| maze.is_outside(id))
}

fn row_kind(game: &Game, row: i32) -> RowKind {
    let maze = game.maze();
    let terrain = |col, row| maze.blueprint().square(Tile::new(col, row)).map(|it| it.terrain);
    let is_corridor =
        (1..maze.width()).any(|col| is_open(maze, col - 1, row) && is_open(maze, col, row));
    let alike = (0..maze.width()).all(|col| terrain(col, row) == terrain(col, row - 1));
    // Rows that are alike in Rush may differ after the next rebuild.
    RowKind { is_corridor, repeats: alike && !is_corridor && game.rush().is_none() }
}

/// The cell of each column of tiles. Up to `excess` cells are taken out, from the middle outwards,
/// between columns that nobody can walk along.
fn columns(maze: &Maze, pitch: i32, excess: i32) -> Vec<i32> {
    let is_corridor =
        |col| (1..maze.height()).any(|row| is_open(maze, col, row - 1) && is_open(maze, col, row));
    let mut narrowed = Vec::from_iter(1..maze.width());
    narrowed.sort_by_key(|col| (2 * col - maze.width()).abs());
    let spare = narrowed.into_iter().filter(|&col| !is_corridor(col - 1) && !is_corridor(col));
    let narrowed = Vec::from_iter(spare.take(excess.max(0) as usize));
    let lost = |col| narrowed.iter().filter(|&&at| at <= col).count() as i32;
    (0..maze.width()).map(|col| col * pitch - lost(col)).collect()
}

pub struct Layout {
    maze: Arc<Maze>,
    room: (i32, i32),
    pub scale: Scale,
    pub hud: HudPlace,
    /// The column of cells on which each column's walls, actors and food are.
    columns: Vec<i32>,
    /// The line of cells on which each row's walls are drawn.
    lines: Vec<i32>,
    /// Where actors and food are in each row.
    middles: Vec<f32>,
    /// The whole maze, in cells.
    size: (i32, i32),
    /// The part of it that shows.
    pub window: (i32, i32),
    scroll: (i32, i32),
}

impl Layout {
    pub fn new(view: &View, room: (i32, i32)) -> Self {
        let (game, maze) = (view.game, view.game.maze());
        let bars = 1 + i32::from(view.has_badges());
        let rows: Vec<_> = (0..maze.height()).map(|row| row_kind(game, row)).collect();
        let make = |(sprites, squeeze), hud, excess| {
            let scale = Scale { sprites, squeeze };
            let columns = columns(maze, scale.pitch(), excess);
            let middles = scale.middles(&rows);
            let lines: Vec<_> = middles.iter().map(|&y| cell_at((0.0, y)).1).collect();
            let size = (columns[columns.len() - 1] + 1, lines[lines.len() - 1] + 1);
            let window = match hud {
                HudPlace::Beside => (size.0.min(room.0 - PANEL_WIDTH), size.1.min(room.1)),
                HudPlace::Above => (size.0.min(room.0), size.1.min(room.1 - bars)),
            };
            let (maze, middles) = (maze.clone(), evened(middles, &rows));
            Self { maze, room, scale, hud, columns, lines, middles, size, window, scroll: (0, 0) }
        };
        let places = [HudPlace::Beside, HudPlace::Above];
        let places = &places[usize::from(room.1 < super::hud::PANEL_HEIGHT)..];
        let plain = SCALES.iter().flat_map(|&scale| places.iter().map(move |&hud| (scale, hud, 0)));
        let excess = 2 * maze.width() - 1 - room.0;
        let narrowed = SCALES
            .iter()
            .filter(|(sprites, _)| *sprites == SpriteSize::Small && excess <= MOST_NARROWING)
            .map(|&scale| (scale, HudPlace::Above, excess));
        let mut all = plain.chain(narrowed).map(|(scale, hud, excess)| make(scale, hud, excess));
        let whole = all.find(|layout| !layout.scrolls());
        whole.unwrap_or_else(|| {
            let roomy = room.0 >= 110 && room.1 >= 45;
            let sprites = if roomy { SpriteSize::Medium } else { SpriteSize::Small };
            make((sprites, Squeeze::None), if room.0 < 70 { HudPlace::Above } else { places[0] }, 0)
        })
    }

    /// It outlasts the rebuilds of Rush, so that nothing jumps.
    pub fn is_for(&self, game: &Game, room: (i32, i32)) -> bool {
        (Arc::ptr_eq(&self.maze, game.maze()) || game.rush().is_some()) && self.room == room
    }

    /// Keeps all these places in sight, or as many of the first ones as the window can hold.
    pub fn follow(&mut self, places: impl IntoIterator<Item = (f32, f32)>) {
        let (columns, rows) = (self.scale.sprites.columns(), self.scale.sprites.rows());
        // Each needs room for its figure and its tag, and to see what is coming.
        let room =
            |window: i32, size, margin| if window < size { window - margin } else { i32::MAX };
        let room = (
            room(self.window.0, self.size.0, 3 * columns),
            room(self.window.1, self.size.1, 3 * rows + 2),
        );
        let cells = places.into_iter().map(|place| cell_at(self.project(place)));
        let group = cells.map(|(x, y)| ([x, x], [y, y])).reduce(|(xs, ys), ([x, _], [y, _])| {
            let with = |[least, most]: [i32; 2], at: i32| [least.min(at), most.max(at)];
            match (with(xs, x), with(ys, y)) {
                (xs, ys) if xs[1] - xs[0] <= room.0 && ys[1] - ys[0] <= room.1 => (xs, ys),
                _ => (xs, ys),
            }
        });
        if let Some((xs, ys)) = group {
            self.scroll = (
                scrolled(self.scroll.0, xs, self.window.0, self.size.0, self.scale.pitch()),
                scrolled(self.scroll.1, ys, self.window.1, self.size.1, rows),
            );
        }
    }

    /// From tiles, in which whole numbers are the tiles' middles, to cells of the window.
    pub fn project(&self, (col, row): (f32, f32)) -> (f32, f32) {
        let pitch = self.scale.pitch() as f32;
        let x = interpolate(self.columns.len(), |col| self.columns[col] as f32 + 0.5, col, pitch);
        let y = interpolate(self.middles.len(), |row| self.middles[row], row, pitch / 2.0);
        (x - self.scroll.0 as f32, y - self.scroll.1 as f32)
    }

    pub fn centre(&self, tile: Tile) -> (f32, f32) {
        self.project((tile.col as f32, tile.row as f32))
    }

    /// The columns of tiles on either side of a cell. For a cell on a column, both are that one.
    pub fn cols_at(&self, x: i32) -> [i32; 2] {
        either_side(&self.columns, (x + self.scroll.0).clamp(0, self.size.0 - 1))
    }

    /// As [`Self::cols_at`], for rows.
    pub fn rows_at(&self, y: i32) -> [i32; 2] {
        either_side(&self.lines, (y + self.scroll.1).clamp(0, self.size.1 - 1))
    }

    pub fn scrolls(&self) -> bool {
        self.window != self.size
    }

    /// Whether a point, in cells, is in the window.
    pub fn shows(&self, point: (f32, f32)) -> bool {
        let (x, y) = cell_at(point);
        (0..self.window.0).contains(&x) && (0..self.window.1).contains(&y)
    }

    pub fn visible_tiles(&self) -> impl Iterator<Item = Tile> {
        let cols = self.cols_at(0)[0]..self.cols_at(self.window.0)[1] + 1;
        let rows = self.rows_at(-1)[0]..=self.rows_at(self.window.1)[1];
        rows.flat_map(move |row| cols.clone().map(move |col| Tile::new(col, row)))
    }
}

/// The scroll that keeps a span of cells in the window's middle third, or if it is wider, in the
/// middle. Scrolling is costly to send, so it goes by whole steps.
fn scrolled(scroll: i32, [first, last]: [i32; 2], window: i32, size: i32, step: i32) -> i32 {
    let margin = (window / 3).min((window - (last - first)) / 2).max(0);
    let overshoot = (first - margin).min(0) + (last - (window - margin)).max(0);
    (scroll + overshoot / step * step).clamp(0, size - window)
}

/// Where a place lies between `count` known ones. Past either end it goes on at `pitch`.
fn interpolate(count: usize, known: impl Fn(usize) -> f32, place: f32, pitch: f32) -> f32 {
    let before = (place.max(0.0) as usize).min(count - 1);
    let inside = place >= 0.0 && before + 1 < count;
    let gap = if inside { known(before + 1) - known(before) } else { pitch };
    known(before) + gap * (place - before as f32)
}

/// The indices of the two lines that a cell lies between, or twice that of the line that it is on.
fn either_side(lines: &[i32], cell: i32) -> [i32; 2] {
    let after = lines.partition_point(|&line| line < cell);
    [after as i32 - i32::from(lines[after] != cell), after as i32]
}

/// Spaces the rows between two corridors evenly, so that actors cross them at a steady speed.
fn evened(mut middles: Vec<f32>, rows: &[RowKind]) -> Vec<f32> {
    let corridors: Vec<_> = (0..rows.len()).filter(|&row| rows[row].is_corridor).collect();
    for pair in corridors.windows(2) {
        let (top, gap) = (middles[pair[0]], middles[pair[1]] - middles[pair[0]]);
        for (step, middle) in middles[pair[0]..pair[1]].iter_mut().enumerate() {
            let even = top + gap * step as f32 / (pair[1] - pair[0]) as f32;
            // A row stays on its own line of cells, or a dead end's dot would land on a wall.
            *middle = even.clamp(*middle - 0.48, *middle + 0.5);
        }
    }
    middles
}

/// A point on the line between two cells belongs to the upper or the left one.
pub fn cell_at((x, y): (f32, f32)) -> (i32, i32) {
    ((x - 0.01).floor() as i32, (y - 0.01).floor() as i32)
}
