//! The layout of a skin's pictures: sheets of square cells, a strip of frames to a row.

use mazechase_core::{FruitKind, MAX_MODE_SEATS};

use crate::{Image, Rgba};

/// One animation, or one set of related pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strip {
    Chomp,
    Death,
    /// One of the four ghosts' shapes.
    Body(usize),
    Blue,
    Flash,
    Eyes,
    ScentEyes,
    Fruits,
    Items,
    /// The first body, all in one colour. It and those below are in no sheet.
    Follower,
    ShutEyes,
    Snore,
    Badges,
}

impl Strip {
    /// For a set, how many places it has. An animation may have any number of frames.
    pub fn fixed_len(self) -> Option<usize> {
        match self {
            Self::Eyes | Self::ScentEyes => Some(4),
            Self::Fruits => Some(FruitKind::ALL.len()),
            Self::Badges => Some(MAX_MODE_SEATS),
            Self::Items => Some(Item::ALL.len()),
            Self::ShutEyes | Self::Snore => Some(1),
            Self::Chomp | Self::Death | Self::Blue | Self::Flash => None,
            Self::Body(_) | Self::Follower => None,
        }
    }
}

/// The cells of [`Strip::Items`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Dot,
    Energizer,
    Arrow,
    Slow,
    Pointer,
    Cross,
}

impl Item {
    pub const ALL: [Self; 6] =
        [Self::Dot, Self::Energizer, Self::Arrow, Self::Slow, Self::Pointer, Self::Cross];
}

/// The largest cell that is kept, or drawn, at full size.
pub const MAX_CELL: usize = 320;
/// The most frames in an animation.
pub const MAX_FRAMES: usize = 32;

/// A picture file's name without its ending, and its rows.
pub struct Sheet {
    pub name: &'static str,
    pub rows: &'static [Strip],
}

pub const SHEETS: [Sheet; 4] = [
    Sheet { name: "player", rows: &[Strip::Chomp, Strip::Death] },
    Sheet {
        name: "ghosts",
        rows: &[
            Strip::Body(0),
            Strip::Body(1),
            Strip::Body(2),
            Strip::Body(3),
            Strip::Blue,
            Strip::Flash,
            Strip::Eyes,
            Strip::ScentEyes,
        ],
    },
    Sheet { name: "fruits", rows: &[Strip::Fruits] },
    Sheet { name: "dots", rows: &[Strip::Items] },
];

/// A strip's cells. Where one is missing, the default skin's is used.
pub type Cells = Vec<Option<Image>>;

impl Sheet {
    /// The strips that `image` holds, or why it is not this sheet.
    pub fn cut(&self, image: &Image, cell: Option<usize>) -> Result<Vec<(Strip, Cells)>, String> {
        let (width, height) = (image.width, image.height);
        let side = cell.unwrap_or(height);
        if width % side != 0 || height % side != 0 {
            return Err(format!(
                "the picture is {width}x{height}, which is not a whole number of {side}x{side} \
                 cells; resize it, or set `cell` in skin.toml"
            ));
        }
        let (columns, rows) = (width / side, height / side);
        if columns > MAX_FRAMES || rows > self.rows.len() {
            return Err(format!(
                "the picture is {columns} cells wide and {rows} tall, at {side} pixels a cell, but \
                 may be at most {MAX_FRAMES} by {}; resize it, or set `cell` in skin.toml",
                self.rows.len()
            ));
        }
        let strips = self.rows[..rows].iter().enumerate().map(|(row, &strip)| {
            let cells =
                (0..columns).map(|column| image.crop(column * side, row * side, side, side));
            let is_drawn = |cell: &Image| cell.pixels.iter().any(|&pixel| pixel != Rgba::CLEAR);
            let mut cells: Cells =
                cells.map(|cell| is_drawn(&cell).then(|| cell.at_most(MAX_CELL))).collect();
            if strip.fixed_len().is_none() {
                cells.retain(Option::is_some);
            }
            (strip, cells)
        });
        Ok(strips.filter(|(_, cells)| !cells.is_empty()).collect())
    }
}
