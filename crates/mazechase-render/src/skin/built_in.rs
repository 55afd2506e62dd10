//! The skins that come with the game, and writing a skin out to be painted over.

use std::sync::OnceLock;

use super::sheet::{MAX_CELL, SHEETS, Sheet};
use super::{Role, Skin, SkinError};
use crate::colour::WHITE;
use crate::{Image, Rgba};

macro_rules! files {
    ($skin:literal: $($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../../assets/skins/", $skin, "/", $name)))),+]
    };
}

/// `neon` has no picture files: it is drawn by `art`, so that it is sharp at any size.
const FILES: [&[(&str, &[u8])]; 3] = [
    files!("neon": "skin.toml"),
    files!("pixel": "skin.toml", "player.png", "ghosts.png", "fruits.png", "dots.png", "wall.png"),
    files!("contrast": "skin.toml", "player.png", "ghosts.png", "fruits.png", "dots.png", "wall.png"),
];

impl Default for Skin {
    fn default() -> Self {
        Self::built_in(Self::BUILT_IN[0]).expect("the default skin is built in")
    }
}

impl Skin {
    /// The names of the built-in skins. The first is the default.
    pub const BUILT_IN: [&str; 3] = ["neon", "pixel", "contrast"];

    pub fn built_in(name: &str) -> Result<Self, SkinError> {
        static SKINS: [OnceLock<Skin>; 3] = [const { OnceLock::new() }; 3];
        let index = Self::BUILT_IN.iter().position(|own| own.eq_ignore_ascii_case(name.trim()));
        let index = index.ok_or_else(|| SkinError::Unknown(name.to_owned()))?;
        let read =
            || Self::from_files(FILES[index].iter().copied()).expect("built-in skins are sound");
        Ok(SKINS[index].get_or_init(read).clone())
    }

    /// The names and contents of the skin's files, with the pictures that it leaves out drawn in.
    pub fn export(&self) -> Vec<(String, Vec<u8>)> {
        let own = self.art.files.iter().filter(|file| file.role.is_used());
        let mut files: Vec<_> = own.map(|file| (file.name.clone(), file.bytes.clone())).collect();
        let lacks = |stem: &str| self.files(Role::Picture).all(|file| file.stem != stem);
        // Only `cell` can tell the rows of a sheet apart.
        if let Some(cell) = self.manifest().cell.filter(|&cell| cell <= MAX_CELL) {
            for sheet in SHEETS.iter().filter(|sheet| lacks(sheet.name)) {
                files.push((format!("{}.png", sheet.name), self.draw_sheet(sheet, cell).to_png()));
            }
        }
        if lacks("wall") {
            files.push(("wall.png".to_owned(), self.wall_texture().to_png()));
        }
        files
    }

    fn draw_sheet(&self, sheet: &Sheet, side: usize) -> Image {
        let columns = sheet.rows.iter().map(|&strip| self.frames(strip)).max().unwrap_or(1);
        let mut image = Image::filled(columns * side, sheet.rows.len() * side, Rgba::CLEAR);
        for (row, &strip) in sheet.rows.iter().enumerate() {
            for frame in 0..self.frames(strip) {
                image.paste(&self.cell(strip, frame, WHITE, side), frame * side, row * side);
            }
        }
        image
    }
}
