//! Pictures made of block characters. A cell holds four pixels, each twice as tall as it is wide.

use std::collections::BTreeMap;

use mazechase_core::Rgb;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;

use crate::colour::{colour, ink};
use crate::painter::Painter;

/// Sets of a cell's pixels.
const BOTTOM: usize = 0b1100;
const ALL: usize = 0b1111;

/// Only the cells that have been drawn on are kept. A pixel with no colour shows the background.
#[derive(Default)]
pub struct Canvas(BTreeMap<(i32, i32), [Option<Rgb>; 4]>);

impl Canvas {
    pub fn set(&mut self, x: i32, y: i32, rgb: Option<Rgb>) {
        self.0.entry((x >> 1, y >> 1)).or_default()[(x & 1 | (y & 1) << 1) as usize] = rgb;
    }

    /// Two pixels side by side, which make a square.
    pub fn set_square(&mut self, x: i32, y: i32, rgb: Rgb) {
        self.set(2 * x, y, Some(rgb));
        self.set(2 * x + 1, y, Some(rgb));
    }

    /// A cell can show two colours, so its two commonest win.
    pub fn paint(self, painter: &mut Painter) {
        for ((x, y), pixels) in self.0 {
            let count = |rgb: &Option<Rgb>| pixels.iter().filter(|pixel| *pixel == rgb).count();
            let Some(Some(front)) = pixels.into_iter().filter(Option::is_some).max_by_key(count)
            else {
                continue;
            };
            let back = pixels.into_iter().filter(|&rgb| rgb != Some(front)).max_by_key(count);
            let in_front = |at: usize| pixels[at].is_some() && Some(pixels[at]) != back;
            let shape: usize = (0..4).map(|at| usize::from(in_front(at)) << at).sum();
            let style = Style { bg: back.flatten().map(colour), ..ink(front) };
            // A font's blocks may stop short of the foot of the cell, but a background never does.
            match shape & BOTTOM == BOTTOM {
                true => painter.glyph(x, y, QUADRANTS[shape ^ ALL], style.reversed()),
                false => painter.glyph(x, y, QUADRANTS[shape], style),
            }
        }
    }
}
