//! Corridors, pieces and houses, which snap to guides so that they come out one tile wide
//! with solid walls between them.

use mazechase_core::{Blueprint, Dir, Exits, MAX_GHOSTS, Shift, Spot, Square, Terrain, Tile};

use super::house::house_tiles;
use super::shape::{Image, line};
use super::{Area, Mirror, Outcome, refuse};
use crate::Document;

/// From one corridor to the next: a tile of floor and two of wall.
const PITCH: i32 = 3;

/// The columns and rows along which corridors run: those that the maze has, and a regular grid
/// wherever it has none. Each list is sorted and is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guides {
    pub cols: Vec<i32>,
    pub rows: Vec<i32>,
    /// The tiles that corridors keep out of.
    pub(super) houses: Vec<Tile>,
}

impl Guides {
    pub fn of(blueprint: &Blueprint) -> Self {
        let (width, height) = (blueprint.width, blueprint.height);
        let is = |terrain, tile| blueprint.square(tile).is_some_and(|it| it.terrain == terrain);
        let runs = |tile: Tile, along: Dir| {
            let walled = |dir| is(Terrain::Wall, tile.toward(dir, 1));
            let open = |tiles| is(Terrain::Floor, tile.toward(along, tiles));
            open(0)
                && open(1)
                && open(-1)
                && walled(along.turned_left())
                && walled(along.turned_right())
        };
        let cols =
            (0..width).filter(|&col| (0..height).any(|row| runs(Tile::new(col, row), Dir::Down)));
        let rows =
            (0..height).filter(|&row| (0..width).any(|col| runs(Tile::new(col, row), Dir::Right)));
        let (cols, rows) = (lines(width, cols.collect()), lines(height, rows.collect()));
        Self { cols, rows, houses: house_tiles(blueprint) }
    }

    /// The nearest crossing.
    pub fn snap(&self, tile: Tile) -> Tile {
        let nearest = |lines: &[i32], at: i32| {
            *lines.iter().min_by_key(|line| line.abs_diff(at)).expect("there is a guide")
        };
        Tile::new(nearest(&self.cols, tile.col), nearest(&self.rows, tile.row))
    }

    /// The first crossing past this tile, along its row or column.
    pub fn next(&self, from: Tile, dir: Dir) -> Option<Tile> {
        match dir {
            Dir::Left => {
                self.cols.iter().rfind(|&&col| col < from.col).map(|&col| Tile { col, ..from })
            }
            Dir::Right => {
                self.cols.iter().find(|&&col| col > from.col).map(|&col| Tile { col, ..from })
            }
            Dir::Up => {
                self.rows.iter().rfind(|&&row| row < from.row).map(|&row| Tile { row, ..from })
            }
            Dir::Down => {
                self.rows.iter().find(|&&row| row > from.row).map(|&row| Tile { row, ..from })
            }
        }
    }

    /// The corridor that would run round a house built here, if there is room for one.
    pub fn house(&self, at: Tile) -> Option<Area> {
        let span = |lines: &[i32], at: i32, reach: i32| {
            let (first, last) = (lines[0], lines[lines.len() - 1]);
            let at = at.max(first + reach).min(last - reach);
            let before = lines.iter().rfind(|&&line| line <= at - reach)?;
            Some((*before, *lines.iter().find(|&&line| line >= at + reach)?))
        };
        let ((left, right), (top, bottom)) =
            (span(&self.cols, at.col, 3)?, span(&self.rows, at.row, 2)?);
        Some(Area::between(Tile::new(left, top), Tile::new(right, bottom)))
    }
}

/// The lines that are `drawn`, and those of a symmetric grid that keep clear of them.
fn lines(side: i32, mut drawn: Vec<i32>) -> Vec<i32> {
    // In an even side the innermost line is the one just before the two middle tiles.
    let innermost = if side % 2 == 1 { side / 2 } else { (side / 2 - 2).max(1) };
    let (gaps, spare) = ((innermost - 1) / PITCH, (innermost - 1) % PITCH);
    let half = (0..=gaps)
        .map(|gap| 1 + gap * PITCH + if gap == gaps && gap > 0 { spare } else { gap.min(spare) });
    let grid = half.flat_map(|line| [line, side - 1 - line]).map(|line| line.clamp(0, side - 1));
    let clear: Vec<i32> =
        grid.filter(|line| drawn.iter().all(|old| (old - line).abs() >= PITCH)).collect();
    drawn.extend(clear);
    drawn.sort_unstable();
    drawn.dedup();
    drawn
}

impl Document {
    pub(super) fn carve(&mut self, guides: &Guides, from: Tile, to: Tile, image: Image) {
        let maze = Area::of(&self.blueprint);
        let start = guides.snap(from);
        let mut here = start;
        for tile in line(maze.nearest(from), maze.nearest(to)) {
            let next = guides.snap(tile);
            // A brush that touches its own reflection joins the two halves.
            let touches = tile.manhattan(image.tile(tile)) == 1;
            let across = if touches { image.tile(next) } else { next };
            for tile in line(here, next).chain(line(next, across)) {
                self.dig(image.tile(tile), Square::DOT);
            }
            here = next;
        }
        if self.blueprint.player.is_none() && self.ghost_at(start).is_none() {
            self.blueprint.player = Some(start.into());
        }
    }

    /// Each exit is dug as far as the next crossing, and each side without one is walled up as far,
    /// so the neighbours always agree with the piece.
    pub(super) fn lay_piece(&mut self, guides: &Guides, at: Tile, exits: Exits, image: Image) {
        let centre = guides.snap(at);
        for dir in Dir::ALL {
            self.set(image.tile(centre.toward(dir, 1).toward(dir.turned_left(), 1)), Square::WALL);
            let way = self.way_on(guides, centre, dir);
            let (&end, between) = way.split_last().expect("a way has an end");
            if exits.contains(dir) {
                way.iter().for_each(|&tile| self.dig(image.tile(tile), Square::DOT));
                continue;
            }
            between.iter().for_each(|&tile| self.set(image.tile(tile), Square::WALL));
            let end = image.tile(end);
            if !Dir::ALL.into_iter().any(|dir| self.blueprint.is_floor(end.toward(dir, 1))) {
                self.set(end, Square::WALL);
            }
        }
        if exits.is_empty() {
            self.set(image.tile(centre), Square::WALL);
        } else {
            self.dig(image.tile(centre), Square::DOT);
        }
    }

    /// The tiles after a crossing, up to the next. From the outermost that is through a tunnel.
    fn way_on(&self, guides: &Guides, from: Tile, dir: Dir) -> Vec<Tile> {
        let is_crossing = |tile: Tile| guides.next(tile.toward(dir, -1), dir) == Some(tile);
        let mut way = vec![crate::border::next(&self.blueprint, from, dir)];
        while let Some(&tile) = way
            .last()
            .filter(|&&tile| !is_crossing(tile) && way.len() < self.blueprint.squares.len())
        {
            way.push(crate::border::next(&self.blueprint, tile, dir));
        }
        way
    }

    pub(super) fn build_houses(&mut self, guides: &Guides, at: Tile, mirror: Mirror) -> Outcome {
        let Some(ring) = guides.house(at) else { return refuse("There is no room for a house.") };
        let mut built: Vec<Area> = Vec::new();
        for image in mirror.images(&self.blueprint) {
            let ring = Area::between(image.tile(ring.first), image.tile(ring.last));
            if !ring.inset(1).tiles().any(|tile| built.iter().any(|old| old.contains(tile))) {
                self.build_house(ring)?;
                built.push(ring);
            }
        }
        Ok(())
    }

    fn build_house(&mut self, ring: Area) -> Outcome {
        self.remove_where(|spot| ring.inset(1).contains(spot.tile));
        for (inset, square) in [(0, Square::FLOOR), (1, Square::WALL), (2, Square::FLOOR)] {
            ring.inset(inset).tiles().for_each(|tile| self.set(tile, square));
        }
        self.join(ring);
        let Area { first, last } = ring;
        let (col, row) = ((first.col + last.col) / 2, (first.row + last.row) / 2);
        for col in [col, first.col + last.col - col] {
            self.set(Tile::new(col, first.row + 1), Square::DOOR);
        }
        let shift = if ring.width() % 2 == 0 { Shift::Right } else { Shift::None };
        let spot = |beside, row| Spot { tile: Tile::new(col + beside, row), shift };
        if self.blueprint.fruit.is_empty() {
            self.blueprint.fruit.push(spot(0, last.row));
        }
        let apart = if ring.width() >= 9 { 2 } else { 1 };
        let mut starts = vec![spot(-apart, row), spot(apart, row)];
        if self.blueprint.ghosts.len() < 2 {
            starts.splice(0..0, [spot(0, first.row), spot(0, row)]);
        }
        starts.retain(|start| self.starts().all(|other| other.tile != start.tile));
        starts.truncate(MAX_GHOSTS - self.blueprint.ghosts.len());
        starts.into_iter().try_for_each(|start| self.add_ghost(start))
    }

    /// Digs from the corners of a ring that meets no corridor to the nearest ones in line.
    fn join(&mut self, ring: Area) {
        let Area { first, last } = ring;
        let corners =
            [first, Tile { col: last.col, ..first }, Tile { row: last.row, ..first }, last];
        for dirs in [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]] {
            if ring
                .inset(-1)
                .tiles()
                .any(|tile| !ring.contains(tile) && self.blueprint.is_floor(tile))
            {
                return;
            }
            for (corner, dir) in
                corners.into_iter().flat_map(|corner| dirs.map(|dir| (corner, dir)))
            {
                let mut ahead = (1..).map(|tiles| corner.toward(dir, tiles));
                let end = ahead.find(|&tile| self.blueprint.square(tile) != Some(Square::WALL));
                if let Some(end) = end.filter(|&end| self.blueprint.is_floor(end)) {
                    line(corner, end).for_each(|tile| self.dig(tile, Square::DOT));
                }
            }
        }
    }
}
