//! New mazes in the arcade's manner, from a seed.
//!
//! The left half is a lattice of cells, tiled with blocks like a puzzle. Corridors run wherever two
//! blocks meet. Such corridors cannot end blind, and are all joined because no block is a ring, so
//! every seed gives a good maze at the first try.

mod battle;
mod capture;
mod lattice;
mod paint;
mod tiling;

use mazechase_core::{Blueprint, Colours, MAX_SIDE, Mode, Rgb, Rng};

use self::lattice::{Lattice, SMALL_BELOW};
use self::tiling::Tiling;
use crate::Document;

/// The fewest tiles along either side of a generated maze.
pub const MIN_GENERATED_SIDE: i32 = 15;

/// Walls and dots that go well together.
const PALETTES: [(u32, u32); 10] = [
    (0xff5fa8, 0xffe3f0),
    (0x35e0ff, 0xfff2a8),
    (0xff9a3d, 0xfff0d8),
    (0x3ddc84, 0xeaffd0),
    (0xa56bff, 0xffe0fb),
    (0xff4d5e, 0xffe9c9),
    (0x2fd6c0, 0xffe8b8),
    (0x5b8cff, 0xffd9b8),
    (0xe05cff, 0xd8f6ff),
    (0xb4e33d, 0xffffff),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a generated maze is from {MIN_GENERATED_SIDE}x{MIN_GENERATED_SIDE} to {MAX_SIDE}x{MAX_SIDE} tiles"
)]
pub struct SizeError;

/// The same size and seed give the same maze on every platform, in time linear in its area.
pub fn generate(width: i32, height: i32, seed: u64) -> Result<Document, SizeError> {
    generate_for(Mode::Solo, width, height, seed)
}

/// As [`generate`], but a fair arena if the mode is `battle` or `capture`.
pub fn generate_for(mode: Mode, width: i32, height: i32, seed: u64) -> Result<Document, SizeError> {
    check_size(width, height)?;
    let rng = &mut Rng::new(seed);
    let (blueprint, mode, noun) = match mode {
        Mode::Battle => (battle::arena(width, height, rng), Some(mode), "Arena"),
        Mode::Capture => (capture::arena(width, height, rng), Some(mode), "Field"),
        _ if width.min(height) < SMALL_BELOW => (small(width, height, rng), None, "Maze"),
        _ => (arcade(width, height, rng), None, "Maze"),
    };
    Ok(dress(blueprint, mode, format!("{noun} {seed}"), rng))
}

/// As [`generate`], but with thick walls wherever they fit. A pickled environment of format 1 has
/// only the seed of such a maze.
pub fn generate_thick(width: i32, height: i32, seed: u64) -> Result<Document, SizeError> {
    check_size(width, height)?;
    let rng = &mut Rng::new(seed);
    Ok(dress(arcade(width, height, rng), None, format!("Maze {seed}"), rng))
}

fn check_size(width: i32, height: i32) -> Result<(), SizeError> {
    let fits = |side| (MIN_GENERATED_SIDE..=MAX_SIDE).contains(&side);
    if fits(width) && fits(height) { Ok(()) } else { Err(SizeError) }
}

fn dress(blueprint: Blueprint, mode: Option<Mode>, name: String, rng: &mut Rng) -> Document {
    let mut document = Document::new(blueprint);
    let rgb = |hex: u32| Some(Rgb([16, 8, 0].map(|shift| (hex >> shift) as u8)));
    let (wall, dot) = PALETTES[rng.below(PALETTES.len() as u32) as usize];
    document.details.colours = Colours { wall: rgb(wall), dot: rgb(dot), ..Colours::default() };
    document.details.name = name;
    document.details.mode = mode;
    document
}

/// The columns and rows that suit a mode best.
pub fn usual_size(mode: Mode) -> (i32, i32) {
    match mode {
        Mode::Battle => (30, 21),
        Mode::Capture => (32, 18),
        _ => (28, 31),
    }
}

fn arcade(width: i32, height: i32, rng: &mut Rng) -> Blueprint {
    let lattice = Lattice::new(width, height, rng);
    paint::paint(&lattice, &Tiling::new(&lattice, rng))
}

fn small(width: i32, height: i32, rng: &mut Rng) -> Blueprint {
    let lattice = Lattice::fine(width, height, rng);
    paint::paint(&lattice, &Tiling::loose(&lattice, rng))
}

/// A number from `least` to `most`, both included.
fn between(rng: &mut Rng, least: usize, most: usize) -> usize {
    least + rng.below((most - least + 1) as u32) as usize
}
