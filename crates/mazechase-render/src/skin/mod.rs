//! Skins: how the game looks, as a set of files. What a skin leaves out comes from the default.

mod built_in;
mod folder;
mod manifest;
mod role;
mod sheet;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use manifest::Manifest;
pub use manifest::Palette;
use mazechase_core::{Colours, Rgb, TILE};
use role::Role;
use sheet::{Cells, SHEETS};
pub(crate) use sheet::{Item, MAX_CELL, MAX_FRAMES, Strip};

use crate::colour::WHITE;
use crate::{Image, MAX_IMAGE_BYTES, Rgba, art};

/// The most bytes in all of a skin's files together.
const MAX_SKIN_BYTES: usize = 64 << 20;
/// The most unused files that an error names.
const MAX_QUOTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SkinError {
    #[error("there is no skin or folder {0:?}; the built-in skins are {names}", names = Skin::BUILT_IN.join(", "))]
    Unknown(String),
    #[error(
        "this is not a skin: it has no skin.toml and none of a skin's pictures or sounds; \
         `mazechase skin export neon FOLDER` writes one to start from{}",
        String::from_iter(.0.iter().map(|warning| format!("\n{warning}")))
    )]
    Empty(Vec<String>),
    #[error("the skin's files come to more than {} MiB", MAX_SKIN_BYTES >> 20)]
    TooLarge,
    #[error("{}: {problem}", file.escape_debug())]
    File { file: String, problem: String },
}

impl SkinError {
    fn in_file(file: &str, problem: impl ToString) -> Self {
        Self::File { file: file.to_owned(), problem: problem.to_string() }
    }
}

/// A picture that stands for a whole maze.
#[derive(Clone, Debug)]
pub struct Backdrop {
    pub(crate) id: u64,
    pub(crate) image: Arc<Image>,
}

impl Backdrop {
    /// Two of these fit side by side in the atlas.
    const MAX_SIDE: usize = 1022;

    pub fn new(image: &Image) -> Self {
        Self { id: fresh_id(), image: Arc::new(image.at_most(Self::MAX_SIDE)) }
    }
}

/// A number that no other skin or backdrop has, under which the atlas keeps its pictures.
fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Skin {
    art: Arc<Art>,
    backdrop: Option<Backdrop>,
}

struct Art {
    id: u64,
    manifest: Manifest,
    strips: HashMap<Strip, Cells>,
    wall: Image,
    files: Vec<File>,
}

struct File {
    name: String,
    role: Role,
    /// The name in lower case, without its ending.
    stem: String,
    bytes: Vec<u8>,
}

impl Skin {
    /// The name of the file that holds a skin's colours and switches.
    pub const MANIFEST: &str = "skin.toml";

    /// Whether a file of this name has a part in a skin.
    pub fn uses(file_name: &str) -> bool {
        Role::of(file_name).is_some_and(|(role, _)| role.is_used())
    }

    /// Reads a skin from its files' bare names and contents. Files of other kinds are passed over.
    pub fn from_files<Name: Into<String>, Bytes: Into<Vec<u8>>>(
        files: impl IntoIterator<Item = (Name, Bytes)>,
    ) -> Result<Self, SkinError> {
        let files = sort_out(files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())))?;
        let find = |role, stem| files.iter().find(|file| file.role == role && file.stem == stem);
        let manifest = match find(Role::Manifest, "skin") {
            Some(file) => Manifest::read(&file.bytes).map_err(|why| file.error(why))?,
            None => Manifest::default(),
        };
        // Large pictures are slow to read, so one that is too large is looked for first.
        for file in files.iter().filter(|file| file.role == Role::Picture) {
            Image::check(&file.bytes).map_err(|error| file.error(error))?;
        }
        let picture = |stem| find(Role::Picture, stem).map(|file| file.picture(&manifest));
        let mut strips = HashMap::new();
        for sheet in &SHEETS {
            if let Some(file) = find(Role::Picture, sheet.name) {
                let cut = sheet.cut(&file.picture(&manifest)?, manifest.cell);
                strips.extend(cut.map_err(|why| file.error(why))?);
            }
        }
        let wall = picture("wall").transpose()?.map_or_else(plain_wall, |wall| wall.at_most(128));
        let backdrop = picture("backdrop").transpose()?.map(|image| Backdrop::new(&image));
        let art = Art { id: fresh_id(), manifest, strips, wall, files };
        Ok(Self { art: Arc::new(art), backdrop })
    }

    /// This skin, with a picture in place of its walls.
    pub fn with_backdrop(&self, backdrop: Backdrop) -> Self {
        Self { art: self.art.clone(), backdrop: Some(backdrop) }
    }

    /// Its MIDI and WAV files, each under its name in lower case and without the ending.
    pub fn sounds(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files(Role::Sound).map(|file| (file.stem.as_str(), file.bytes.as_slice()))
    }

    /// A sentence for each file that goes unused, since its name or its format may be a slip.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.art.files.iter().filter_map(File::warning)
    }

    pub fn palette(&self) -> &Palette {
        &self.art.manifest.colours
    }

    /// The colours in which a maze with these colours of its own is drawn.
    pub fn palette_for(&self, maze: Colours) -> Palette {
        self.art.manifest.palette_for(maze)
    }

    /// The colour of the ghost at this place in the order, whose mind may have one of its `own`.
    pub fn ghost_colour(&self, index: usize, own: Option<Rgb>) -> Rgb {
        let colours = &self.palette().ghosts;
        own.filter(|_| !self.manifest().fixed_colours).unwrap_or(colours[index % colours.len()])
    }

    fn files(&self, role: Role) -> impl Iterator<Item = &File> {
        self.art.files.iter().filter(move |file| file.role == role)
    }

    pub(crate) fn id(&self) -> u64 {
        self.art.id
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        &self.art.manifest
    }

    pub(crate) fn wall_texture(&self) -> &Image {
        &self.art.wall
    }

    pub(crate) fn backdrop(&self) -> Option<&Backdrop> {
        self.backdrop.as_ref()
    }

    /// The strip for the body of the ghost at this place in the order.
    pub(crate) fn body(&self, index: usize) -> Strip {
        let own = Strip::Body(index % 4);
        if self.art.strips.contains_key(&own) { own } else { Strip::Body(0) }
    }

    pub(crate) fn frames(&self, strip: Strip) -> usize {
        let strip = if strip == Strip::Follower { Strip::Body(0) } else { strip };
        let own = self.art.strips.get(&strip).filter(|_| strip.fixed_len().is_none());
        own.map_or_else(|| art::frames(strip), Vec::len)
    }

    /// One frame, `size` pixels square, with its grey in the colour `dye`. A player takes it all over.
    pub(crate) fn cell(&self, strip: Strip, frame: usize, dye: Rgb, size: usize) -> Image {
        let repainted =
            |strip| self.cell(strip, frame, WHITE, size).map(|pixel| pixel.repainted(dye));
        match strip {
            Strip::Chomp if !self.art.strips.contains_key(&strip) => {}
            Strip::Chomp | Strip::Death if dye != WHITE => return repainted(strip),
            Strip::Follower if self.art.strips.contains_key(&Strip::Body(0)) => {
                return repainted(Strip::Body(0));
            }
            Strip::ShutEyes | Strip::Snore if self.manifest().pixelated => {
                return blocky(art::cell(strip, frame, dye, 2 * TILE as usize), size);
            }
            // A small one would lose its shape.
            Strip::Badges if self.manifest().pixelated && size >= 4 * TILE as usize => {
                return blocky(art::cell(strip, frame, dye, 2 * TILE as usize), size);
            }
            _ => {}
        }
        match self.art.strips.get(&strip).and_then(|cells| cells.get(frame)?.clone()) {
            Some(cell) => {
                cell.map(|pixel| pixel.dyed(dye)).resized(size, size, self.manifest().pixelated)
            }
            None => art::cell(strip, frame, dye, size),
        }
    }
}

impl std::fmt::Debug for Skin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.art.files.iter().map(|file| &file.name)).finish()
    }
}

impl File {
    fn warning(&self) -> Option<String> {
        self.role.warning(&self.name)
    }

    fn error(&self, problem: impl ToString) -> SkinError {
        SkinError::in_file(&self.name, problem)
    }

    fn picture(&self, manifest: &Manifest) -> Result<Image, SkinError> {
        let image = Image::decode(&self.bytes).map_err(|error| self.error(error))?;
        let transparent = manifest.transparent.map(Rgba::from);
        Ok(image.map(|pixel| if Some(pixel) == transparent { Rgba::CLEAR } else { pixel }))
    }
}

/// The files that belong to a skin, if they are within its limits and no two claim one place.
fn sort_out(all: impl Iterator<Item = (String, Vec<u8>)>) -> Result<Vec<File>, SkinError> {
    let mut files: Vec<File> = all
        .filter_map(|(name, bytes)| {
            Role::of(&name).map(|(role, stem)| File { name, role, stem, bytes })
        })
        .collect();
    files.sort_by(|a, b| (&a.stem, &a.name).cmp(&(&b.stem, &b.name)));
    let used: Vec<&File> = files.iter().filter(|file| file.role.is_used()).collect();
    if used.is_empty() {
        return Err(SkinError::Empty(
            files.iter().filter_map(File::warning).take(MAX_QUOTED).collect(),
        ));
    }
    if let Some(file) = used.iter().find(|file| file.bytes.len() > MAX_IMAGE_BYTES) {
        return Err(file.error(format!("the file is larger than {} MiB", MAX_IMAGE_BYTES >> 20)));
    }
    if used.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_SKIN_BYTES {
        return Err(SkinError::TooLarge);
    }
    let is_twin = |[a, b]: &&[&File; 2]| a.role == b.role && a.stem == b.stem;
    if let Some([first, second]) = used.array_windows().find(is_twin) {
        return Err(first.error(format!("{:?} is for the same thing; keep only one", second.name)));
    }
    Ok(files)
}

/// A small drawing as large square pixels, each of them solid or clear.
fn blocky(drawing: Image, size: usize) -> Image {
    let harden = |pixel: Rgba| match pixel.to_straight() {
        [red, green, blue, 112..=255] => Rgba([red, green, blue, 255]),
        _ => Rgba::CLEAR,
    };
    drawing.map(harden).resized(size, size, true)
}

/// A dark shade of the wall's own colour.
fn plain_wall() -> Image {
    Image::filled(16, 16, Rgba([52, 52, 52, 255]))
}
