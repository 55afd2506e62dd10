//! `skin.toml`: a skin's colours and switches.

use mazechase_core::{Colours, Rgb, parse_toml};
use serde::Deserialize;

use crate::{Skin, hex};

const VERSION: u32 = 1;
/// The longest manifest.
const MAX_BYTES: usize = 64 << 10;

impl Skin {
    /// The keys by which a manifest is told from other TOML files.
    pub const MANIFEST_KEYS: [&str; 7] =
        ["cell", "transparent", "pixelated", "line", "glow", "colours", "colors"];
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    version: u32,
    pub cell: Option<usize>,
    pub transparent: Option<Rgb>,
    pub pixelated: bool,
    pub line: f32,
    pub glow: f32,
    #[serde(alias = "fixed_colors")]
    pub fixed_colours: bool,
    #[serde(alias = "colors")]
    pub colours: Palette,
}

/// The colours of everything that is not a picture, and of the grey in pictures.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Palette {
    pub floor: Rgb,
    pub wall: Rgb,
    pub dot: Rgb,
    pub door: Rgb,
    pub text: Rgb,
    pub label: Rgb,
    pub player: Rgb,
    pub rival: Rgb,
    pub train: Rgb,
    pub ghosts: Vec<Rgb>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            version: VERSION,
            cell: None,
            transparent: None,
            pixelated: false,
            line: 0.11,
            glow: 1.0,
            fixed_colours: false,
            colours: Palette::default(),
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        let ghosts =
            [0xff3b52, 0xff8ad8, 0x2fdcf5, 0xffa033, 0xb07cff, 0x2fc98f, 0xd9b38c, 0xa9b8d9];
        Self {
            floor: hex(0x070818),
            wall: hex(0x3d6bff),
            dot: hex(0xffdcb8),
            door: hex(0xff8ad8),
            text: hex(0xeef1ff),
            label: hex(0x8a93c7),
            player: hex(0xffd52e),
            rival: hex(0x7dff3c),
            train: hex(0x86ffa0),
            ghosts: ghosts.map(hex).into(),
        }
    }
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("the file is larger than {} KiB", MAX_BYTES >> 10));
        }
        let text = mazechase_io::files::decode(bytes);
        // A later version may have keys that this one lacks, so the version is looked at first.
        let table: toml::Table = parse_toml(&text).map_err(|error| error.to_string())?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(version) if version != i64::from(VERSION) => {
                Err(format!("the skin is of version {version}; this game reads version {VERSION}"))
            }
            _ => parse_toml::<Self>(&text).map_err(|error| error.to_string())?.checked(),
        }
    }

    fn checked(self) -> Result<Self, String> {
        let rules = [
            (self.cell != Some(0), "`cell` must be at least 1"),
            ((0.0..=0.5).contains(&self.line), "`line` must be from 0 to 0.5"),
            ((0.0..=1.0).contains(&self.glow), "`glow` must be from 0 to 1"),
            (!self.colours.ghosts.is_empty(), "`ghosts` must have at least one colour"),
        ];
        match rules.into_iter().find(|(kept, _)| !kept) {
            Some((_, rule)) => Err(rule.to_owned()),
            None => Ok(self),
        }
    }

    /// The skin's colours, with a maze's own in their place where the skin allows.
    pub fn palette_for(&self, maze: Colours) -> Palette {
        let maze = if self.fixed_colours { Colours::default() } else { maze };
        let own = self.colours.clone();
        Palette {
            floor: maze.floor.unwrap_or(own.floor),
            wall: maze.wall.unwrap_or(own.wall),
            dot: maze.dot.unwrap_or(own.dot),
            door: maze.door.unwrap_or(own.door),
            ..own
        }
    }
}
