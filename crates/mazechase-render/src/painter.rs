//! Frame after frame of a game with no window, repainting only what has changed.

use std::collections::HashMap;

use crate::paint::paint;
use crate::{Atlas, Image, Quad, Rect, Rgba, Scene, Skin, View};

/// With more changed quads than this, as when a maze scrolls, it is quicker to paint everything.
const MOST_PATCHES: usize = 96;

pub struct Painter {
    /// It may be changed between frames.
    pub skin: Skin,
    atlas: Atlas,
    image: Image,
    shown: Vec<Quad>,
}

impl Painter {
    pub fn new(skin: Skin, width: usize, height: usize) -> Self {
        let image = Image::filled(width, height, Rgba::CLEAR);
        Self { skin, atlas: Atlas::new(), image, shown: Vec::new() }
    }

    pub fn paint(&mut self, view: &View) -> &Image {
        let area = Rect::of_size(self.image.width as f32, self.image.height as f32);
        self.atlas.begin_frame();
        let mut scene = Scene::new(&mut self.atlas, &self.skin, area);
        scene.game(view);
        let quads = scene.into_quads();
        let patches = self.patches(&quads);
        // A game's scene opens with a fill of the whole area, so a patch needs no clearing.
        for patch in if patches.len() > MOST_PATCHES { vec![area] } else { patches } {
            paint(&mut self.image, area, patch, &quads, self.atlas.texels());
        }
        self.shown = quads;
        &self.image
    }

    /// Where quads have come, gone or changed their order, or their pictures have changed.
    fn patches(&mut self, quads: &[Quad]) -> Vec<Rect> {
        let places: HashMap<_, usize> = self.shown.iter().map(identity).zip(0..).collect();
        let redrawn = self.atlas.take_changed().unwrap_or_default();
        // Sets of quads would not do: like ghosts make the very same ones, and may swap or overlap.
        let (mut changed, mut next) = (Vec::new(), 0);
        for quad in quads {
            match places.get(&identity(quad)) {
                Some(&place) if place >= next && quad.uv.intersection(redrawn).is_empty() => {
                    changed.extend(&self.shown[next..place]);
                    next = place + 1;
                }
                _ => changed.push(quad),
            }
        }
        let mut patches: Vec<Rect> = Vec::new();
        for quad in changed.into_iter().chain(&self.shown[next..]) {
            let rect = quad.rect.grown(0.5).round();
            let is_near = |patch: &&mut Rect| !patch.intersection(rect).is_empty();
            match patches.iter_mut().take(MOST_PATCHES).find(is_near) {
                Some(patch) => *patch = patch.union(rect),
                None => patches.push(rect),
            }
        }
        patches
    }
}

fn identity(&Quad { rect, uv, colour }: &Quad) -> ([[u32; 4]; 2], Rgba) {
    let bits = |rect: Rect| [rect.left, rect.top, rect.right, rect.bottom].map(f32::to_bits);
    ([bits(rect), bits(uv)], colour)
}
