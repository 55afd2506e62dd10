//! Soft white pictures, which are stretched to any size and take any colour.

use mazechase_core::Dir;

use crate::{Image, Rgba};

/// A square whose opacity depends on the place in it, which runs from -1 to 1 each way.
fn square(side: usize, opacity: impl Fn(f32, f32) -> f32) -> Image {
    let at = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
    Image::from_fn(side, side, |x, y| Rgba::WHITE.faded(opacity(at(x), at(y)).clamp(0.0, 1.0)))
}

/// It fades smoothly to nothing at the rim.
pub fn halo() -> Image {
    square(128, |x, y| (1.0 - x * x - y * y).powi(3))
}

/// A shock wave: a sharp rim, with a wake inside it.
pub fn ring() -> Image {
    square(192, |x, y| {
        let from_middle = x.hypot(y) / 0.95;
        let rim = (1.0 - (from_middle - 1.0).abs() / 0.05).max(0.0);
        if from_middle < 1.0 { rim + 0.4 * from_middle.powi(7) } else { rim }
    })
}

/// A bright point with four rays.
pub fn spark() -> Image {
    square(32, |x, y| {
        let left = (1.0 - x.hypot(y)).max(0.0);
        2.2 * left.powi(4) + 1.2 * left * (1.0 - 7.0 * x.abs().min(y.abs())).max(0.0)
    })
}

/// It thickens from nothing in the direction given.
pub fn fade(dir: Dir) -> Image {
    Image::from_fn(32, 32, |x, _| Rgba::WHITE.faded(((x + 1) as f32 / 32.0).powi(2))).facing(dir)
}

/// Three tiles each way of solid, slanting stripes in white and grey, one pair to a tile.
pub fn stripes(tile: usize, is_smooth: bool) -> Image {
    Image::from_fn(3 * tile, 3 * tile, |x, y| {
        let from_edge = ((x + y) % tile) as f32 - tile as f32 / 2.0;
        let inside = (from_edge.abs() - tile as f32 / 4.0 + 0.5).clamp(0.0, 1.0);
        let grey = (160.0 + 95.0 * if is_smooth { inside } else { inside.round() }) as u8;
        Rgba([grey, grey, grey, 255])
    })
}
