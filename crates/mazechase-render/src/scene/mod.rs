//! A scene: what is to be shown, as a list of quads over the atlas, from back to front.

mod actors;
mod banner;
mod board;
mod effects;
mod framing;
mod game;
mod guides;
mod hud;
mod layout;
mod looks;
mod map;
mod overlay;
mod party;
mod rush;
mod sprite;
mod text;
mod view;
mod walls;

pub use banner::Banner;
pub(crate) use board::MAX_DETAILED_TILES;
pub use effects::Effects;
pub use hud::Clock;
use mazechase_core::{Dir, Rgb};
pub use overlay::Overlay;
pub use party::{PlayerLook, Readout, STORM_COLOUR, SeatCard, dot_colour, explainer, team_colour};
pub use rush::Halves;
pub use sprite::{Mood, Sprite};
pub use text::{Align, ForeignLine, Lettering};
pub(crate) use view::blue_is_ending;
pub use view::{Hint, Shadow, View};

use crate::atlas::{Key, Slot};
use crate::{Atlas, Backdrop, Image, Point, Rect, Rgba, Skin, art, paint};

/// A part of the atlas, multiplied by a colour and laid over a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub rect: Rect,
    /// In texels.
    pub uv: Rect,
    pub colour: Rgba,
}

pub struct Scene<'a> {
    atlas: &'a mut Atlas,
    skin: &'a Skin,
    area: Rect,
    clip: Rect,
    quads: Vec<Quad>,
    /// Where there is no list, letters that the fonts lack are drawn as question marks.
    foreign_lines: Option<Vec<ForeignLine>>,
}

impl<'a> Scene<'a> {
    /// An empty scene. Nothing in it will reach outside `area`.
    pub fn new(atlas: &'a mut Atlas, skin: &'a Skin, area: Rect) -> Self {
        let area = area.round();
        Self { atlas, skin, area, clip: area, quads: Vec::new(), foreign_lines: None }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn skin(&self) -> &'a Skin {
        self.skin
    }

    pub fn into_quads(self) -> Vec<Quad> {
        self.quads
    }

    /// Paints the scene's area, with no window.
    pub fn into_image(self) -> Image {
        let (width, height) = (self.area.width() as usize, self.area.height() as usize);
        let mut image = Image::filled(width, height, Rgba::CLEAR);
        paint::paint(&mut image, self.area, self.area, &self.quads, self.atlas.texels());
        image
    }

    /// Cuts off whatever `draw` puts outside `clip`.
    pub fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(clip.round());
        draw(self);
        self.clip = outer;
    }

    /// Makes whatever `draw` adds see-through.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.added_by(draw).iter_mut().for_each(|quad| quad.colour = quad.colour.faded(opacity));
    }

    /// Shrinks or swells whatever `draw` adds, which needs no new picture. Below half it is ragged.
    fn scaled(&mut self, about: Point, factor: f32, draw: impl FnOnce(&mut Self)) {
        if factor == 1.0 {
            return draw(self);
        }
        let (first, clip) = (self.quads.len(), self.clip);
        for quad in self.added_by(draw) {
            let corner = |at| about.lerp(quad.rect.point(at, at), factor);
            let whole = Rect::between(corner(0.0), corner(1.0));
            quad.rect = whole.intersection(clip);
            quad.uv = quad.rect.mapped(whole, quad.uv);
        }
        self.quads.extract_if(first.., |quad| quad.rect.is_empty()).for_each(drop);
    }

    /// The rectangle, moved as little as brings it into what shows.
    fn kept_inside(&self, rect: Rect) -> Rect {
        let (width, height) = (rect.width(), rect.height());
        let room = Rect::around(
            self.clip.centre(),
            self.clip.width() - width,
            self.clip.height() - height,
        );
        Rect::around(room.grown(-1.0).nearest(rect.centre()), width, height)
    }

    fn added_by(&mut self, draw: impl FnOnce(&mut Self)) -> &mut [Quad] {
        let first = self.quads.len();
        draw(self);
        &mut self.quads[first..]
    }

    pub fn fill(&mut self, rect: Rect, colour: impl Into<Rgba>) {
        let solid = self.atlas.slot(Key::Solid, || Image::filled(1, 1, Rgba::WHITE));
        self.place(solid, rect.round(), colour.into());
    }

    /// A line of this width just inside the edges of `rect`.
    pub fn outline(&mut self, rect: Rect, width: f32, colour: impl Into<Rgba>) {
        let (rect, colour) = (rect.round(), colour.into());
        let inner = rect.grown(-width);
        self.fill(Rect { bottom: inner.top, ..rect }, colour);
        self.fill(Rect { top: inner.bottom, ..rect }, colour);
        self.sides(rect, inner, colour);
    }

    /// Fills to the left and right of `inner`, as far as the edges of `outer`.
    fn sides(&mut self, outer: Rect, inner: Rect, colour: Rgba) {
        self.fill(Rect { left: outer.left, right: inner.left, ..inner }, colour);
        self.fill(Rect { left: inner.right, right: outer.right, ..inner }, colour);
    }

    /// A rectangle with round corners.
    pub fn plate(&mut self, rect: Rect, radius: f32, colour: impl Into<Rgba>) {
        let (rect, colour) = (rect.round(), colour.into());
        let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0).min(128.0).floor();
        if radius < 1.0 || self.skin.manifest().pixelated {
            return self.fill(rect, colour);
        }
        let size = 2 * radius as usize;
        let disc = self.atlas.slot(Key::Disc { size }, || art::disc(size));
        let inner = rect.grown(-radius);
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let whole = Rect::around(inner.point(across, down), size as f32, size as f32);
            let quarter = Rect::at(whole.point(across / 2.0, down / 2.0), radius, radius);
            self.clipped(quarter, |scene| scene.place(disc, whole, colour));
        }
        self.fill(Rect { top: rect.top, bottom: rect.bottom, ..inner }, colour);
        self.sides(rect, inner, colour);
    }

    /// A round spot of colour, which unlike other shapes may lie between pixels.
    pub fn spot(&mut self, centre: Point, radius: f32, colour: impl Into<Rgba>) {
        let size = drawn_size(2.0 * radius, 256);
        let disc = self.atlas.slot(Key::Disc { size }, || art::disc(size));
        self.place(disc, Rect::around(centre, 2.0 * radius, 2.0 * radius), colour.into());
    }

    /// A soft oval of light that fills `rect`, in skins that glow.
    pub fn glow(&mut self, rect: Rect, colour: Rgb, strength: f32) {
        self.shine(rect.round(), colour, strength * self.skin.manifest().glow);
    }

    /// A soft oval of light in any skin.
    fn shine(&mut self, rect: Rect, colour: Rgb, strength: f32) {
        if strength > 0.0 {
            let halo = self.atlas.slot(Key::Halo, art::halo);
            self.place(halo, rect, Rgba::light(colour, strength));
        }
    }

    /// A circle of light.
    fn ring(&mut self, centre: Point, radius: f32, colour: Rgb, strength: f32) {
        let (ring, side) = (self.atlas.slot(Key::Ring, art::ring), 2.0 * radius);
        self.place(ring, Rect::around(centre, side, side), Rgba::light(colour, strength));
    }

    fn spark(&mut self, centre: Point, radius: f32, colour: Rgb, strength: f32) {
        let (spark, side) = (self.atlas.slot(Key::Spark, art::spark), 2.0 * radius);
        self.place(spark, Rect::around(centre, side, side), Rgba::light(colour, strength));
    }

    /// A colour that thickens from nothing, across `rect` toward the side `dir`.
    pub fn fade(&mut self, rect: Rect, dir: Dir, colour: impl Into<Rgba>) {
        let fade = self.atlas.slot(Key::Fade(dir), || art::fade(dir));
        self.place(fade, rect.round(), colour.into());
    }

    pub fn backdrop(&mut self, backdrop: &Backdrop, rect: Rect, opacity: f32) {
        let slot = self.atlas.slot(Key::Backdrop(backdrop.id), || Image::clone(&backdrop.image));
        self.place(slot, rect, Rgba::WHITE.faded(opacity));
    }

    /// Stretches a whole picture over `rect`.
    fn place(&mut self, slot: Option<Slot>, rect: Rect, colour: Rgba) {
        let Some(Slot { whole, uv }) = slot else { return };
        let shown = uv.mapped(whole, rect);
        let rect = shown.intersection(self.clip);
        if !rect.is_empty() && colour != Rgba::CLEAR {
            let uv = if rect == shown { uv } else { rect.mapped(shown, uv) };
            self.quads.push(Quad { rect, uv, colour });
        }
    }

    /// Puts a square picture on whole pixels, where it is copied and not blurred.
    fn stamp(&mut self, slot: Option<Slot>, centre: Point, side: f32, colour: Rgba) {
        let corner = (centre - Point::new(side, side) * 0.5).round();
        self.place(slot, Rect::at(corner, side, side), colour);
    }
}

/// The size at which to draw a picture that is shown `side` pixels wide. Past `most` it is drawn
/// smaller and stretched, to leave room in the atlas.
fn drawn_size(side: f32, most: usize) -> usize {
    (side.round() as usize).clamp(1, most)
}
