//! What each file in a skin is for, going by its name.

use super::Skin;
use super::sheet::SHEETS;

const OTHER_PICTURES: [&str; 20] = [
    "apng", "ase", "aseprite", "avif", "bmp", "gif", "heic", "ico", "jfif", "jpeg", "jpg", "jxl",
    "ppm", "psd", "svg", "tga", "tif", "tiff", "webp", "xcf",
];
const OTHER_SOUNDS: [&str; 22] = [
    "aac", "aif", "aifc", "aiff", "au", "caf", "flac", "it", "kar", "m4a", "mod", "mp2", "mp3",
    "oga", "ogg", "opus", "rmi", "s3m", "voc", "wave", "wma", "xm",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Manifest,
    Picture,
    Sound,
    /// A file that seems meant for the skin, but is not used.
    Stray(Slip),
}

/// Why a file is not used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    ManifestName,
    PictureName,
    PictureFormat,
    SoundFormat,
}

fn picture_names() -> impl Iterator<Item = &'static str> {
    SHEETS.iter().map(|sheet| sheet.name).chain(["wall", "backdrop"])
}

impl Role {
    /// What a file of this name is to a skin, and its stem.
    pub fn of(name: &str) -> Option<(Self, String)> {
        let name = Some(name.to_lowercase()).filter(|name| !name.starts_with('.'))?;
        let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
        let is_picture = picture_names().any(|known| known == stem);
        let role = match ending {
            _ if name == Skin::MANIFEST => Self::Manifest,
            "png" | "pcx" if is_picture => Self::Picture,
            "png" | "pcx" => Self::Stray(Slip::PictureName),
            "mid" | "midi" | "wav" => Self::Sound,
            _ if OTHER_SOUNDS.contains(&ending) => Self::Stray(Slip::SoundFormat),
            _ if OTHER_PICTURES.contains(&ending) || is_picture => Self::Stray(Slip::PictureFormat),
            // Notepad adds an ending of its own.
            _ if stem == Skin::MANIFEST => Self::Stray(Slip::ManifestName),
            _ => return None,
        };
        Some((role, stem.to_owned()))
    }

    pub fn is_used(self) -> bool {
        !matches!(self, Self::Stray(_))
    }

    /// A sentence on why the file of this name is not used, if it is not.
    pub fn warning(self, name: &str) -> Option<String> {
        let Self::Stray(slip) = self else { return None };
        let advice = match slip {
            Slip::ManifestName => format!("name it {}", Skin::MANIFEST),
            Slip::PictureName => {
                format!("a skin's pictures are {}", Vec::from_iter(picture_names()).join(", "))
            }
            Slip::PictureFormat => "save a picture as PNG or PCX".to_owned(),
            Slip::SoundFormat => "save an effect as WAV, and a tune as MIDI".to_owned(),
        };
        Some(format!("{name:?} is not used: {advice}"))
    }
}
