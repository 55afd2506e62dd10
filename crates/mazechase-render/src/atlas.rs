//! The one texture that every quad draws from: a cache of pictures, each made when first shown and
//! at the very size shown, so that nothing is ever blurred by scaling.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use mazechase_core::{Dir, Rgb};

use crate::art::{Face, Neighbours};
use crate::skin::Strip;
use crate::{Image, Rect, Rgba};

/// All that decides a picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Solid,
    Halo,
    Ring,
    Spark,
    Fade(Dir),
    Disc {
        size: usize,
    },
    Stripes {
        size: usize,
        is_smooth: bool,
    },
    Cell {
        skin: u64,
        strip: Strip,
        frame: usize,
        facing: Dir,
        dye: Rgb,
        size: usize,
    },
    Wall {
        skin: u64,
        neighbours: Neighbours,
        colour: Rgb,
        size: usize,
    },
    WallCore {
        skin: u64,
        neighbours: Neighbours,
        size: usize,
    },
    Glyph {
        face: Face,
        symbol: char,
        bold: bool,
        shift: u8,
        size: usize,
    },
    Backdrop(u64),
    /// No picture: it notes that all of Rush's have been made at this size.
    Preloaded {
        skin: u64,
        size: usize,
    },
    /// Repainted in place: `owner` only keeps maps of one size apart.
    Map {
        owner: u64,
        width: usize,
        height: usize,
    },
}

/// Where a picture is kept. Its clear margins are not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    /// The whole picture, margins included, in texels.
    pub whole: Rect,
    /// The part that is kept.
    pub uv: Rect,
}

/// Texels that have changed, for the graphics card's copy of the atlas.
pub struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    /// Four bytes a texel, premultiplied.
    pub rgba: Vec<u8>,
}

#[derive(Default)]
pub struct Atlas {
    /// Only as tall as the shelves in use.
    texels: Image,
    slots: HashMap<Key, Option<Slot>>,
    /// Made when the first picture needs room.
    shelves: Option<AtlasAllocator>,
    changed: Option<Rect>,
    /// How tall it was when this frame began.
    height_before: usize,
    overflowed: bool,
    frame: usize,
    maps_in_frame: u64,
}

impl Atlas {
    /// The texture's width and height: the most that every WebGL 2 device allows.
    pub const SIDE: usize = 2048;
    /// Rows kept free for what a frame may add, since a frame's pictures cannot move.
    const RESERVE: usize = 400;

    pub fn new() -> Self {
        Self::default()
    }

    /// Call before a frame's scenes. Quads from earlier frames are not to be used after it.
    pub fn begin_frame(&mut self) {
        // While a window is resized, each frame needs as much new room as the last one took.
        let taken =
            if self.height_before == 0 { 0 } else { self.texels.height - self.height_before };
        self.height_before = self.texels.height;
        self.frame += 1;
        self.maps_in_frame = 0;
        if self.overflowed || self.texels.height + taken.max(Self::RESERVE) > Self::SIDE {
            *self = Self { frame: self.frame, ..Self::default() };
        }
    }

    /// Whether a picture was left out of this frame for lack of room. The next frame will have it.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// What has changed since the last call.
    pub fn take_patch(&mut self) -> Option<Patch> {
        let Rect { left, top, right, bottom } = self.take_changed()?;
        let [x, y, right, bottom] = [left, top, right, bottom].map(|edge| edge as usize);
        let mut rgba = Vec::with_capacity((right - x) * (bottom - y) * 4);
        for row in y..bottom {
            rgba.extend(self.texels.row(row)[x..right].iter().flat_map(|texel| texel.0));
        }
        Some(Patch { x, y, width: right - x, height: bottom - y, rgba })
    }

    pub(crate) fn take_changed(&mut self) -> Option<Rect> {
        self.changed.take()
    }

    pub(crate) fn texels(&self) -> &Image {
        &self.texels
    }

    pub(crate) fn frame(&self) -> usize {
        self.frame
    }

    /// A different number for each map in a frame, and the same ones in the next.
    pub(crate) fn next_map(&mut self) -> u64 {
        self.maps_in_frame += 1;
        self.maps_in_frame
    }

    pub(crate) fn contains(&self, key: Key) -> bool {
        self.slots.contains_key(&key)
    }

    /// The picture's slot, unless it is wholly clear or there is no room until the next frame.
    pub(crate) fn slot(&mut self, key: Key, draw: impl FnOnce() -> Image) -> Option<Slot> {
        if let Some(&slot) = self.slots.get(&key) {
            return slot;
        }
        let slot = self.insert(&draw());
        self.slots.insert(key, slot);
        slot
    }

    /// Replaces one row of a picture that has no clear margins.
    pub(crate) fn repaint(&mut self, slot: Slot, row: usize, texels: &[Rgba]) {
        let (left, y) = (slot.uv.left as usize, slot.uv.top as usize + row);
        let kept = &mut self.texels.row_mut(y)[left..][..texels.len()];
        if kept != texels {
            kept.copy_from_slice(texels);
            self.note_change(Rect { top: y as f32, bottom: y as f32 + 1.0, ..slot.uv });
        }
    }

    fn insert(&mut self, image: &Image) -> Option<Slot> {
        let [left, top, width, height] = image.bounds(|x, y| image.pixel(x, y) != Rgba::CLEAR)?;
        // A border that repeats the edge keeps neighbours from bleeding into a stretched picture.
        let bordered = Image::from_fn(width + 2, height + 2, |x, y| {
            image.pixel(left + x.clamp(1, width) - 1, top + y.clamp(1, height) - 1)
        });
        let (x, y) = self.allocate(bordered.width, bordered.height)?;
        self.texels.paste(&bordered, x, y);
        let at = |x: f32, y: f32, width: usize, height: usize| {
            Rect::new(x, y, x + width as f32, y + height as f32)
        };
        let uv = at(x as f32 + 1.0, y as f32 + 1.0, width, height);
        self.note_change(uv.grown(1.0));
        let whole = at(uv.left - left as f32, uv.top - top as f32, image.width, image.height);
        Some(Slot { whole, uv })
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let side = Self::SIDE as i32;
        let shelves = self.shelves.get_or_insert_with(|| AtlasAllocator::new(size2(side, side)));
        let room = shelves.allocate(size2(width as i32, height as i32));
        self.overflowed |= room.is_none();
        let room = room?.rectangle.to_usize();
        (self.texels.width, self.texels.height) = (Self::SIDE, self.texels.height.max(room.max.y));
        self.texels.pixels.resize(Self::SIDE * self.texels.height, Rgba::CLEAR);
        Some((room.min.x, room.min.y))
    }

    fn note_change(&mut self, area: Rect) {
        self.changed = Some(self.changed.map_or(area, |changed| changed.union(area)));
    }
}
