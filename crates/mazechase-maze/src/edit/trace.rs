//! Walls from the light and dark of a picture.

use std::collections::BTreeMap;

use mazechase_core::{Blueprint, MAX_SIDE, Square, Tile};

use super::{Area, MIN_SIDE};
use crate::Document;
use crate::region::Pockets;

/// Tile sizes that programs draw mazes at, the likeliest first.
const USUAL_TILES: [usize; 7] = [32, 24, 20, 16, 12, 10, 8];
/// The most pixels along a side of a picture that may have one for each tile.
const TINY: usize = 64;

/// From and to, as fractions of a whole.
type Part = (f32, f32);
/// Outlines cross this part of a tile, and what stands on the next tile does not reach it.
const MIDDLE: Part = (0.25, 0.75);
const CORNERS: [Part; 2] = [(0.25, 0.406), (0.594, 0.75)];

type Colour = [u8; 3];

/// A colour is as bright as its strongest channel, so that blue walls count as light.
fn brightness(colour: Colour) -> u8 {
    colour.into_iter().fold(0, u8::max)
}

/// How far a colour is from grey.
fn chroma(colour: Colour) -> u32 {
    u32::from(brightness(colour) - colour.into_iter().fold(u8::MAX, u8::min))
}

pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    pub fn new(width: usize, height: usize, rgba: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let pixel = |at: usize| {
            let [red, green, blue, _] = rgba(at % width, at / width);
            [red, green, blue]
        };
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}

/// How the picture shows its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Light,
    Dark,
    /// As the arcade does: a light line round a dark inside.
    Outlined,
}

/// How a grid lies over a picture, and what counts as wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tracing {
    pub cols: u32,
    pub rows: u32,
    /// The grid's left, top, right and bottom edges, as fractions of the picture.
    pub frame: [f32; 4],
    pub walls: Walls,
    /// From 0 to 100: the higher, the more is taken for wall.
    pub reach: u32,
}

impl Tracing {
    /// A first guess: the whole picture, in square tiles, with a wall round it.
    pub fn of(picture: &Picture) -> Self {
        let Picture { width, height, .. } = *picture;
        let fits = |tile: &usize| {
            let whole = |side: usize| {
                side.is_multiple_of(*tile) && (5..=MAX_SIDE as usize).contains(&(side / tile))
            };
            whole(width) && whole(height)
        };
        let tile =
            if width.max(height) <= TINY { Some(1) } else { USUAL_TILES.into_iter().find(fits) };
        let size = tile.map_or([28, 28 * height / width], |tile| [width / tile, height / tile]);
        let [cols, rows] =
            size.map(|tiles| tiles.clamp(MIN_SIDE as usize, MAX_SIDE as usize) as u32);
        let light =
            Self { cols, rows, frame: [0.0, 0.0, 1.0, 1.0], walls: Walls::Light, reach: 50 };

        let Document { blueprint, .. } = light.trace(picture);
        let mostly = |test: &dyn Fn(Tile) -> bool| {
            border(&blueprint).filter(|&tile| test(tile)).count() * 2 > border(&blueprint).count()
        };
        let is_lined = |tile| {
            let shades = light.middle(picture, tile).map(brightness);
            shades.clone().max().zip(shades.min()).is_some_and(|(most, least)| most - least > 80)
        };
        let walls = match (mostly(&is_lined), mostly(&|tile| blueprint.is_floor(tile))) {
            (true, _) => Walls::Outlined,
            (_, true) => Walls::Dark,
            _ => Walls::Light,
        };
        Self { walls, ..light }
    }

    /// A maze of walls and bare floor.
    pub fn trace(&self, picture: &Picture) -> Document {
        let mut document = Document::blank(self.cols as i32, self.rows as i32);
        let grid = &document.blueprint;
        let floor = match self.walls {
            Walls::Light | Walls::Dark => self.floor_by_shade(picture, grid),
            Walls::Outlined => self.floor_between_lines(picture, grid),
        };
        floor.into_iter().for_each(|tile| document.set(tile, Square::FLOOR));
        document
    }

    fn floor_by_shade(&self, picture: &Picture, grid: &Blueprint) -> Vec<Tile> {
        // The median passes over a dot.
        let shade = |tile| {
            let mut shades: Vec<u8> = self.middle(picture, tile).map(brightness).collect();
            let half = shades.len() / 2;
            let median = *shades.select_nth_unstable(half).1;
            u32::from(if self.walls == Walls::Light { 255 - median } else { median })
        };
        let shades: Vec<u32> = grid.tiles().map(shade).collect();
        let mut sorted = shades.clone();
        sorted.sort_unstable();
        // Not the extremes, which may be those of a ghost or a blot.
        let [wall, floor] = [1, 19].map(|twentieths| sorted[sorted.len() * twentieths / 20]);
        let threshold = wall + (floor - wall) * self.reach / 100;
        grid.tiles()
            .zip(shades)
            .filter(|&(_, shade)| shade > threshold)
            .map(|(tile, _)| tile)
            .collect()
    }

    /// The largest stretch that no line crosses. The others are the insides of walls.
    fn floor_between_lines(&self, picture: &Picture, grid: &Blueprint) -> Vec<Tile> {
        let line = self.line_colour(picture, grid);
        let is_line = |colour: &Colour| {
            let gaps = colour.iter().zip(line).map(|(&a, b)| u32::from(a.abs_diff(b)));
            gaps.sum::<u32>() <= self.reach * self.reach / 36
                // White eyes are near a pale line's colour, but lack its tint.
                && 2 * chroma(*colour) >= chroma(line)
        };
        let is_crossed = |tile| {
            // A door or a dot may be of the walls' colour, but misses the corners of the middle.
            let corners = CORNERS.into_iter().flat_map(|across| CORNERS.map(|down| [across, down]));
            let corners = corners.flat_map(|part| self.pixels(picture, tile, part));
            let lined = corners.clone().filter(is_line).count() * 100 >= corners.count() * 6;
            // So may a ghost, but that fills the middle.
            let middle = self.middle(picture, tile);
            let bright = middle.clone().filter(|&it| brightness(it) > brightness(line) / 4 * 3);
            lined && bright.count() * 5 < middle.count() * 3
        };
        let crossed: Vec<bool> = grid.tiles().map(is_crossed).collect();
        let is_clear = |tile| grid.index(tile).is_some_and(|index| !crossed[index]);
        Pockets::new(grid).all(is_clear).max_by_key(Vec::len).unwrap_or_default()
    }

    /// The commonest of the border's brightest colours.
    fn line_colour(&self, picture: &Picture, grid: &Blueprint) -> Colour {
        let sum = |colour: &Colour| colour.iter().map(|&channel| u32::from(channel)).sum::<u32>();
        let mut counts: BTreeMap<Colour, usize> = BTreeMap::new();
        for brightest in border(grid).filter_map(|tile| self.middle(picture, tile).max_by_key(sum))
        {
            *counts.entry(brightest).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count).map_or([255; 3], |(colour, _)| colour)
    }

    fn middle(&self, picture: &Picture, tile: Tile) -> impl Iterator<Item = Colour> + Clone {
        self.pixels(picture, tile, [MIDDLE; 2])
    }

    /// The pixels in one part of a tile, across and down. There is at least one.
    fn pixels(
        &self,
        picture: &Picture,
        tile: Tile,
        [across, down]: [Part; 2],
    ) -> impl Iterator<Item = Colour> + Clone {
        let span = |at: i32, tiles: u32, part: Part, (from, to): Part, side: usize| {
            let pixel = |part: f32| {
                ((from + (at as f32 + part) / tiles as f32 * (to - from)) * side as f32 + 0.25)
                    as usize
            };
            let first = pixel(part.0).min(side - 1);
            first..pixel(part.1).clamp(first + 1, side)
        };
        let [left, top, right, bottom] = self.frame;
        let cols = span(tile.col, self.cols, across, (left, right), picture.width);
        let rows = span(tile.row, self.rows, down, (top, bottom), picture.height);
        rows.flat_map(move |row| {
            picture.pixels[row * picture.width..][cols.clone()].iter().copied()
        })
    }
}

fn border(grid: &Blueprint) -> impl Iterator<Item = Tile> {
    let inside = Area::of(grid).inset(1);
    grid.tiles().filter(move |&tile| !inside.contains(tile))
}
