//! The geometry of drawing: areas, shapes and mirrors.

use mazechase_core::{Blueprint, Dir, Shift, Spot, Square, Tile};

use crate::region::Pockets;

/// A rectangle of tiles, its edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top-left tile.
    pub first: Tile,
    /// The bottom-right tile.
    pub last: Tile,
}

impl Area {
    /// From any two opposite corners.
    pub fn between(a: Tile, b: Tile) -> Self {
        let first = Tile::new(a.col.min(b.col), a.row.min(b.row));
        Self { first, last: Tile::new(a.col.max(b.col), a.row.max(b.row)) }
    }

    /// The whole maze.
    pub fn of(blueprint: &Blueprint) -> Self {
        Self { first: Tile::new(0, 0), last: Tile::new(blueprint.width - 1, blueprint.height - 1) }
    }

    pub fn width(self) -> i32 {
        self.last.col - self.first.col + 1
    }

    pub fn height(self) -> i32 {
        self.last.row - self.first.row + 1
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.nearest(tile) == tile
    }

    /// The tile of this area that is nearest another.
    pub fn nearest(self, tile: Tile) -> Tile {
        let Self { first, last } = self;
        Tile::new(tile.col.max(first.col).min(last.col), tile.row.max(first.row).min(last.row))
    }

    /// The same rectangle with its top-left tile somewhere else.
    pub fn at(self, first: Tile) -> Self {
        Self { first, last: Tile::new(first.col + self.width() - 1, first.row + self.height() - 1) }
    }

    /// The part that is on the maze, if any is.
    pub fn within(self, blueprint: &Blueprint) -> Option<Self> {
        let maze = Self::of(blueprint);
        let part = Self { first: maze.nearest(self.first), last: maze.nearest(self.last) };
        self.contains(part.first).then_some(part)
    }

    pub(super) fn inset(self, by: i32) -> Self {
        let first = Tile::new(self.first.col + by, self.first.row + by);
        Self { first, last: Tile::new(self.last.col - by, self.last.row - by) }
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Tile::new(col, row)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each tile shares a side with the next, so that the line can be walked.
    Line(Tile, Tile),
    /// The floor that a line passes over.
    Trail(Tile, Tile),
    /// The edge of an area.
    Frame(Area),
    Block(Area),
    /// The tiles that are joined to this one and look like it.
    Flood(Tile),
}

impl Shape {
    pub(super) fn tiles(self, blueprint: &Blueprint) -> Vec<Tile> {
        let visible = |area: Area| area.within(blueprint).into_iter().flat_map(Area::tiles);
        match self {
            Self::Line(from, to) => line(from, to).collect(),
            Self::Trail(from, to) => line(from, to).filter(|&it| blueprint.is_floor(it)).collect(),
            Self::Block(area) => visible(area).collect(),
            Self::Frame(Area { first, last }) => {
                let corners = [Tile::new(last.col, first.row), Tile::new(first.col, last.row)];
                let sides =
                    corners.into_iter().flat_map(|a| [first, last].map(|b| Area::between(a, b)));
                sides.flat_map(visible).collect()
            }
            Self::Flood(start) => {
                let look = |tile| blueprint.square(tile).map(|it: Square| (it.terrain, it.food));
                Pockets::without_tunnels(blueprint).around(start, |tile| look(tile) == look(start))
            }
        }
    }
}

pub(super) fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (cols, rows) = (to.col - from.col, to.row - from.row);
    let steps = i64::from(cols.abs() + rows.abs());
    (0..=steps).map(move |step| {
        let across = ((2 * step * i64::from(cols.abs()) + steps) / (2 * steps).max(1)) as i32;
        let down = step as i32 - across;
        Tile::new(from.col + across * cols.signum(), from.row + down * rows.signum())
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftRight,
    TopBottom,
}

/// Which halves of the maze copy each other as one draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    pub const NONE: Self = Self { left_right: false, top_bottom: false };

    /// The maze as it is, and then each of its reflections.
    pub(super) fn images(self, blueprint: &Blueprint) -> Vec<Image> {
        let flips = [(false, false), (true, false), (false, true), (true, true)];
        let flips = flips.map(|(left_right, top_bottom)| Self { left_right, top_bottom });
        let allowed =
            |flip: &Self| flip.left_right <= self.left_right && flip.top_bottom <= self.top_bottom;
        flips
            .into_iter()
            .filter(allowed)
            .map(|flip| Image::within(Area::of(blueprint), flip))
            .collect()
    }

    /// A tile, and its reflections.
    pub fn tiles(self, blueprint: &Blueprint, tile: Tile) -> Vec<Tile> {
        self.images(blueprint).into_iter().map(|image| image.tile(tile)).collect()
    }

    /// Where something that is put on a tile stands. Beside its own reflection, that is between them.
    pub(super) fn spot(self, blueprint: &Blueprint, tile: Tile) -> Spot {
        let straddles = |at: i32, side: i32| (2 * at - (side - 1)).abs() == 1;
        if self.left_right && straddles(tile.col, blueprint.width) {
            Spot { tile: Tile { col: blueprint.width / 2 - 1, ..tile }, shift: Shift::Right }
        } else if self.top_bottom && straddles(tile.row, blueprint.height) {
            Spot { tile: Tile { row: blueprint.height / 2 - 1, ..tile }, shift: Shift::Down }
        } else {
            tile.into()
        }
    }

    /// As [`Self::spot`], in each image, with none twice.
    pub(super) fn spots(self, blueprint: &Blueprint, tile: Tile) -> Vec<Spot> {
        let mut spots = Vec::new();
        for spot in self.tiles(blueprint, tile).into_iter().map(|tile| self.spot(blueprint, tile)) {
            spots.extend(Some(spot).filter(|spot| !spots.contains(spot)));
        }
        spots
    }
}

/// Takes the tiles of one area to those of another of its size, perhaps flipped.
#[derive(Clone, Copy)]
pub(super) struct Image {
    pub from: Area,
    pub to: Area,
    pub flip: Mirror,
}

impl Image {
    pub fn within(area: Area, flip: Mirror) -> Self {
        Self { from: area, to: area, flip }
    }

    pub fn moved(from: Area, to: Tile) -> Self {
        Self { from, to: from.at(to), flip: Mirror::NONE }
    }

    pub fn tile(self, tile: Tile) -> Tile {
        let Self { from, to, flip } = self;
        let (cols, rows) = (tile.col - from.first.col, tile.row - from.first.row);
        Tile::new(
            if flip.left_right { to.last.col - cols } else { to.first.col + cols },
            if flip.top_bottom { to.last.row - rows } else { to.first.row + rows },
        )
    }

    pub fn dir(self, dir: Dir) -> Dir {
        let flipped = if dir.is_horizontal() { self.flip.left_right } else { self.flip.top_bottom };
        if flipped { dir.opposite() } else { dir }
    }

    /// A spot between two tiles belongs to the one that is further left or up, flipped or not.
    pub fn spot(self, spot: Spot) -> Spot {
        let flipped = spot.shift.dir().filter(|&dir| self.dir(dir) != dir);
        Spot { tile: self.tile(flipped.map_or(spot.tile, |dir| spot.tile.toward(dir, 1))), ..spot }
    }

    pub fn square(self, square: Square) -> Square {
        Square { one_way: square.one_way.map(|dir| self.dir(dir)), ..square }
    }
}
