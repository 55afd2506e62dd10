//! Rows of small pictures: lives, catches and fruits.

use crate::scene::{Align, Lettering, Scene, Sprite};
use crate::{Point, Rect, Rgba};

/// The size of an icon's tile and the step from one icon to the next, in units.
const ICON: f32 = 0.88;
const PITCH: f32 = 1.55;

impl Scene<'_> {
    /// A row of like things, each made of `sprites`.
    pub(in crate::scene) fn tally(
        &mut self,
        sprites: &[Sprite],
        count: u32,
        row: Rect,
        align: Align,
        unit: f32,
    ) {
        let fits = count as usize <= room(row, unit);
        // With too many to show, one stands for all, and two places are kept for their number.
        let places: Vec<_> =
            places(if fits { count as usize } else { 3 }, row, align, unit).collect();
        for &place in &places[..if fits { places.len() } else { 1 }] {
            sprites.iter().for_each(|&sprite| self.sprite(sprite, place, ICON * unit));
        }
        if !fits {
            let lettering = Lettering::new(0.75 * unit, Rgba::from(self.skin.palette().text));
            let at = places[1].lerp(places[2], 0.5);
            self.text(&format!("×{count}"), at, lettering.within(2.0 * PITCH * unit));
        }
    }

    /// Where the row is short the fruits shrink a little, and then the oldest are left out.
    pub(super) fn fruits(&mut self, fruits: &[usize], row: Rect, align: Align, unit: f32) {
        let unit = unit.min(row.width() / fruits.len() as f32 / PITCH).max(0.6 * unit);
        let latest = &fruits[fruits.len().saturating_sub(room(row, unit))..];
        for (&kind, place) in latest.iter().zip(places(latest.len(), row, align, unit)) {
            self.sprite(Sprite::Fruit(kind), place, ICON * unit);
        }
    }
}

fn room(row: Rect, unit: f32) -> usize {
    (row.width() / (PITCH * unit) + 0.01) as usize
}

/// The middles of `count` icons in a row, from the left.
fn places(count: usize, row: Rect, align: Align, unit: f32) -> impl Iterator<Item = Point> {
    let pitch = PITCH * unit;
    let left = row.left + (row.width() - count as f32 * pitch) * align.fraction();
    (0..count).map(move |at| Point::new(left + (at as f32 + 0.5) * pitch, row.centre().y))
}
