//! Which skin is in use: the user's, one that they imported, or the one that a maze names.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use mazechase_audio::{Overrides, Sound};
use mazechase_maze::Document;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Storage, StorageError};
use mazechase_render::{Backdrop, Image, Skin, SkinError};

use crate::platform::File;

/// The name of the skin that the user brought, and of its folder in storage.
const IMPORTED: &str = "imported";

/// By their bare names.
type SkinFiles = BTreeMap<String, Vec<u8>>;

/// A skin that the user has brought, and its files.
pub struct SkinImport {
    skin: Skin,
    files: SkinFiles,
}

impl SkinImport {
    pub fn read(files: &[File]) -> Result<Self, SkinError> {
        let contents = || files.iter().map(|file| (file.name.clone(), file.bytes.clone()));
        Ok(Self { skin: Skin::from_files(contents())?, files: contents().collect() })
    }
}

#[derive(Clone, Default)]
struct NamedSkin {
    name: String,
    skin: Skin,
}

pub struct Skins {
    storage: Storage,
    chosen: NamedSkin,
    /// The setting as last seen. A skin given on the command line lasts until this changes.
    setting: Option<String>,
    /// The skins that mazes name are looked for beside this.
    maze_file: Option<PathBuf>,
    of_mazes: HashMap<String, Option<Skin>>,
    /// The last backdrop asked for, the name of the skin under it, and the two together.
    with_backdrop: Option<(Arc<[u8]>, NamedSkin)>,
    /// The skin of the maze that this frame showed.
    shown: Option<NamedSkin>,
    /// The name of the skin whose sounds are loaded.
    loaded_sounds: Option<String>,
    problems: Vec<String>,
}

impl Skins {
    pub(crate) fn new(storage: &Storage) -> Self {
        Self {
            storage: storage.clone(),
            chosen: NamedSkin::default(),
            setting: None,
            maze_file: None,
            of_mazes: HashMap::new(),
            with_backdrop: None,
            shown: None,
            loaded_sounds: None,
            problems: Vec::new(),
        }
    }

    /// The skins that the user can choose from.
    pub fn choices(&self) -> Vec<String> {
        let imported = self.storage.list(IMPORTED).is_ok_and(|files| !files.is_empty());
        Skin::BUILT_IN.into_iter().chain(imported.then_some(IMPORTED)).map(str::to_owned).collect()
    }

    pub fn chosen(&self) -> Skin {
        self.chosen.skin.clone()
    }

    /// Follows the setting, and reports what went wrong since the last frame.
    pub(crate) fn choose(&mut self, setting: &str, notices: &mut Notices) {
        if self.setting.as_deref() != Some(setting) {
            self.setting = Some(setting.to_owned());
            match self.load(setting) {
                Ok(skin) => self.chosen = NamedSkin { name: setting.to_owned(), skin },
                Err(problem) => self.problems.push(problem),
            }
        }
        for problem in self.problems.drain(..) {
            notices.warn(problem);
        }
    }

    /// Uses a skin for this run, in place of the one in the settings.
    pub fn use_for_this_run(&mut self, skin: Skin, setting: &str) {
        self.problems.extend(skin.warnings());
        self.setting = Some(setting.to_owned());
        self.chosen = NamedSkin { name: "from the command line".to_owned(), skin };
    }

    fn load(&self, name: &str) -> Result<Skin, String> {
        if name != IMPORTED {
            return Skin::built_in(name).map_err(|error| error.to_string());
        }
        let files = self.imported_files().map_err(|error| error.to_string())?;
        Skin::from_files(files).map_err(|error| error.to_string())
    }

    fn imported_files(&self) -> Result<SkinFiles, StorageError> {
        let read = |name: String| {
            let bytes = self.storage.read(&format!("{IMPORTED}/{name}"))?;
            Ok((name, bytes.unwrap_or_default()))
        };
        self.storage.list(IMPORTED)?.into_iter().map(read).collect()
    }

    /// Whether importing this would take the place of another skin.
    pub fn would_replace(&self, new: &SkinImport) -> bool {
        self.imported_files().is_ok_and(|old| !old.is_empty() && old != new.files)
    }

    /// Takes a skin into use and into storage. If it cannot be stored, it lasts for this run, and
    /// the one imported before stays as it was.
    pub fn import(&mut self, new: &SkinImport, setting: &mut String) -> Result<(), StorageError> {
        self.problems.extend(new.skin.warnings());
        self.chosen = NamedSkin { name: IMPORTED.to_owned(), skin: new.skin.clone() };
        // The last import had the same name, so what was made from it must be made again.
        (self.with_backdrop, self.loaded_sounds) = (None, Some(String::new()));
        let old = self.imported_files()?;
        self.store(&new.files).inspect_err(|_| _ = self.store(&old))?;
        IMPORTED.clone_into(setting);
        self.setting = Some(setting.clone());
        Ok(())
    }

    /// Makes these the imported files. The others go first, which makes room.
    fn store(&self, files: &SkinFiles) -> Result<(), StorageError> {
        let path = |name: &str| format!("{IMPORTED}/{name}");
        for (name, bytes) in self.imported_files()? {
            if files.get(&name) != Some(&bytes) {
                self.storage.remove(&path(&name))?;
            }
        }
        let kept = self.storage.list(IMPORTED)?;
        let mut missing = files.iter().filter(|(name, _)| !kept.contains(name));
        missing.try_for_each(|(name, bytes)| self.storage.write(&path(name), bytes))
    }

    /// From now on, a skin that a maze names may be a folder beside this file.
    pub fn look_beside(&mut self, maze_file: &Path) {
        self.maze_file = Some(maze_file.to_owned());
        self.of_mazes.clear();
        self.with_backdrop = None;
    }

    /// A maze's own skin replaces only the default skin, since the user may need the one they chose.
    fn named_for(&mut self, maze: &Document) -> NamedSkin {
        let own = maze.details.skin.as_ref().filter(|_| self.chosen.name == Skin::BUILT_IN[0]);
        own.and_then(|name| self.of_maze(name)).unwrap_or_else(|| self.chosen.clone())
    }

    /// The skin for a small picture of a maze. It has no backdrop, since only one is kept decoded.
    pub(crate) fn for_thumbnail(&mut self, maze: &Document) -> Skin {
        self.named_for(maze).skin
    }

    /// The skin in which to draw and hear the maze on show.
    pub fn for_maze(&mut self, maze: &Document) -> Skin {
        let named = self.named_for(maze);
        self.shown = Some(named.clone());
        let Some(picture) = &maze.details.backdrop else { return named.skin };
        self.with_backdrop.take_if(|(old, on)| !Arc::ptr_eq(old, picture) || on.name != named.name);
        let (_, combined) = self.with_backdrop.get_or_insert_with(|| {
            let skin = match Image::decode(picture) {
                Ok(image) => named.skin.with_backdrop(Backdrop::new(&image)),
                Err(error) => {
                    self.problems.push(format!("The maze's backdrop cannot be shown: {error}"));
                    named.skin
                }
            };
            (picture.clone(), NamedSkin { name: named.name, skin })
        });
        combined.skin.clone()
    }

    fn of_maze(&mut self, name: &str) -> Option<NamedSkin> {
        let skin = self.of_mazes.entry(name.to_owned()).or_insert_with(|| {
            let found = Skin::named_by_maze(name, self.maze_file.as_deref());
            self.problems.extend(found.iter().flat_map(Skin::warnings));
            found.map_err(|e| self.problems.push(format!("The maze's skin is not used: {e}"))).ok()
        });
        Some(NamedSkin { name: name.to_owned(), skin: skin.clone()? })
    }

    /// Gives the sound the music and effects of the skin that this frame showed.
    pub fn update_sound(&mut self, sound: &mut Sound, notices: &mut Notices) {
        let NamedSkin { name, skin } = self.shown.take().unwrap_or_else(|| self.chosen.clone());
        let wanted = skin.sounds().next().map(|_| name);
        if wanted != self.loaded_sounds {
            self.loaded_sounds = wanted;
            let mut overrides = Overrides::default();
            for (name, bytes) in skin.sounds() {
                if let Err(error) = overrides.add(name, bytes) {
                    notices.warn(format!("The skin's sound {name:?} is not used: {error}"));
                }
            }
            sound.set_overrides(overrides);
        }
    }
}
