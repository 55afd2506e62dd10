//! Pictures made by code, at any size: the default skin, walls, letters and lights.

mod actors;
mod badges;
mod fruits;
mod glyphs;
mod icon;
mod items;
mod lights;
mod pen;
mod walls;

pub use glyphs::{DISPLAY_FONT, FONT_LICENCE, TEXT_FONT};
pub(crate) use glyphs::{Face, Font};
pub use icon::icon;
pub(crate) use lights::{fade, halo, ring, spark, stripes};
use mazechase_core::{Dir, Rgb};
use pen::Pen;
pub(crate) use walls::{INSET, Neighbours, wall, wall_core};

use crate::colour::WHITE;
use crate::skin::{Item, Strip};
use crate::{Image, seats};

/// How many frames the default skin has in a strip.
pub(crate) fn frames(strip: Strip) -> usize {
    match strip {
        Strip::Death => 24,
        _ => strip.fixed_len().unwrap_or(8),
    }
}

/// One frame of the default skin, `size` pixels square.
pub(crate) fn cell(strip: Strip, frame: usize, dye: Rgb, size: usize) -> Image {
    let mut pen = Pen::new(size);
    let phase = frame as f64 / frames(strip) as f64;
    match strip {
        Strip::Chomp => actors::player(&mut pen, dye, phase),
        Strip::Death => actors::dying(&mut pen, phase),
        Strip::Body(_) | Strip::Follower => actors::body(&mut pen, dye, phase),
        Strip::Blue => actors::frightened(&mut pen, false, phase),
        Strip::Flash => actors::frightened(&mut pen, true, phase),
        Strip::Eyes => actors::eyes(&mut pen, Dir::from_index(frame)),
        Strip::ScentEyes => actors::scent_eyes(&mut pen, Dir::from_index(frame)),
        Strip::ShutEyes => actors::shut_eyes(&mut pen),
        Strip::Snore => actors::snore(&mut pen, dye),
        Strip::Badges => badges::badge(&mut pen, seats::badge(frame).shape, dye),
        Strip::Fruits => fruits::ALL[frame](&mut pen),
        Strip::Items => items::item(&mut pen, Item::ALL[frame], dye),
    }
    pen.finish()
}

pub(crate) fn disc(size: usize) -> Image {
    let mut pen = Pen::new(size);
    pen.fill(&pen::circle(0.0, 0.0, 50.0), WHITE);
    pen.finish()
}
