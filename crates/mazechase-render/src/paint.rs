//! The headless painter: quads to pixels, as a graphics card would draw them.

use crate::{Image, Quad, Rect, Rgba};

/// Lays `quads` over the part `clip` of an image that shows `area` of the screen.
pub(crate) fn paint(image: &mut Image, area: Rect, clip: Rect, quads: &[Quad], atlas: &Image) {
    for quad in quads {
        let shown = quad.rect.intersection(clip);
        if shown.is_empty() {
            continue;
        }
        // A pixel belongs to the quad that holds its middle.
        let edges =
            [shown.left, shown.top, shown.right, shown.bottom].map(|edge| (edge - 0.5).ceil());
        let [left, top, right, bottom] = edges;
        let first = Rect::new(left, top, left + 1.0, top + 1.0).mapped(quad.rect, quad.uv);
        let columns = (left - area.left) as usize..(right - area.left) as usize;
        let rows = (top - area.top) as usize..(bottom - area.top) as usize;
        let is_whole = |texels: f32| (texels - texels.round()).abs() < 0.01;
        let is_copy = is_whole(first.left)
            && is_whole(first.top)
            && (quad.uv.width() - quad.rect.width()).abs() < 0.01
            && (quad.uv.height() - quad.rect.height()).abs() < 0.01;
        let is_flat =
            quad.uv.width() <= 1.0 && quad.uv.height() <= 1.0 && is_one_colour(atlas, quad.uv);
        let (across, down) =
            (quad.uv.width() / quad.rect.width(), quad.uv.height() / quad.rect.height());
        for (step, row) in rows.enumerate() {
            let pixels = &mut image.row_mut(row)[columns.clone()];
            if is_flat {
                fill(
                    pixels,
                    sample(atlas, quad.uv.centre().x, quad.uv.centre().y).times(quad.colour),
                );
            } else if is_copy {
                let texels =
                    &atlas.row(first.top.round() as usize + step)[first.left.round() as usize..];
                blend(pixels, texels.iter().copied(), quad.colour);
            } else {
                let y = first.centre().y + down * step as f32;
                let texels = (0..).map(|x| sample(atlas, first.centre().x + across * x as f32, y));
                blend(pixels, texels, quad.colour);
            }
        }
    }
}

fn is_one_colour(atlas: &Image, uv: Rect) -> bool {
    let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(across, down)| {
        let corner = uv.point(across, down);
        sample(atlas, corner.x, corner.y)
    });
    corners.iter().all(|&corner| corner == corners[0])
}

fn fill(pixels: &mut [Rgba], colour: Rgba) {
    match colour {
        Rgba([.., 255]) => pixels.fill(colour),
        _ => pixels.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel)),
    }
}

#[inline]
fn blend(pixels: &mut [Rgba], texels: impl Iterator<Item = Rgba>, colour: Rgba) {
    for (pixel, texel) in pixels.iter_mut().zip(texels) {
        *pixel = texel.times(colour).over(*pixel);
    }
}

/// The blend of the four texels nearest a point. The atlas's borders see to it that there are four.
#[inline]
fn sample(atlas: &Image, x: f32, y: f32) -> Rgba {
    let (x, y) = (((x - 0.5) * 256.0) as usize, ((y - 0.5) * 256.0) as usize);
    let (upper, lower) = (&atlas.row(y >> 8)[x >> 8..], &atlas.row((y >> 8) + 1)[x >> 8..]);
    lerp(lerp(upper[0], upper[1], x as u8), lerp(lower[0], lower[1], x as u8), y as u8)
}

/// Blends all four parts at once, each in sixteen bits of one number.
#[inline]
fn lerp(from: Rgba, to: Rgba, part: u8) -> Rgba {
    const LANES: u64 = 0x00ff_00ff_00ff_00ff;
    let spread = |colour: Rgba| {
        let packed = u64::from(u32::from_le_bytes(colour.0));
        packed & 0x00ff_00ff | (packed & 0xff00_ff00) << 24
    };
    let part = u64::from(part);
    let blended = (spread(from) * (256 - part) + spread(to) * part) >> 8 & LANES;
    Rgba(((blended | blended >> 24) as u32).to_le_bytes())
}
