//! A setup's parts by the names and paths that people give, on the command line or from Python.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mazechase_core::{Rules, TextError, UnknownName};
use mazechase_io::files::{self, FileError};
use mazechase_maze::link;
use mazechase_script::GhostScript;

use crate::Recipe;
use crate::ghost_link::{self, GhostLinkError};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}, or a TOML file")]
    UnknownRules(UnknownName),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {error}", path.display())]
    Contents { path: PathBuf, error: TextError },
    #[error(transparent)]
    Link(#[from] GhostLinkError),
}

/// A built-in ruleset, or one from a file.
pub fn load_rules(name_or_file: impl AsRef<Path>) -> Result<Arc<Rules>, LoadError> {
    let (path, name) = (name_or_file.as_ref(), name_or_file.as_ref().to_string_lossy());
    match Rules::named(&name) {
        Ok(rules) => Ok(rules),
        Err(unknown) if !is_path(&name) && !path.is_file() => Err(LoadError::UnknownRules(unknown)),
        Err(_) => parse_file(path, |text| Rules::from_toml(&text).map(Arc::new)),
    }
}

impl Recipe {
    /// Adds a personality file or a `.rhai` script, and gives the names in it. A script has its
    /// file's name.
    pub fn load_personalities(&mut self, path: &Path) -> Result<Vec<String>, LoadError> {
        let is_script =
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(GhostScript::EXTENSION));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        parse_file(path, |text| match is_script {
            true => Ok(vec![self.add_script(GhostScript::new(&name, &text)?)]),
            false => self.add_personalities(text),
        })
    }

    /// Sets the ghosts. An entry is a name, a link to a ghost, or a file that stands for all the personalities in it.
    pub fn load_ghosts(
        &mut self,
        entries: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), LoadError> {
        let mut names = Vec::new();
        for entry in entries {
            match entry.as_ref() {
                link if link::is_link(link) => names.push(self.add_script(ghost_link::read(link)?)),
                path if is_path(path) => names.extend(self.load_personalities(Path::new(path))?),
                name => names.push(name.to_owned()),
            }
        }
        self.ghosts = Some(names);
        Ok(())
    }
}

fn parse_file<T>(
    path: &Path,
    parse: impl FnOnce(String) -> Result<T, TextError>,
) -> Result<T, LoadError> {
    parse(files::read_text(path, Recipe::MAX_FILE_BYTES)?)
        .map_err(|error| LoadError::Contents { path: path.to_owned(), error })
}

fn is_path(argument: &str) -> bool {
    argument.contains(['.', '/', '\\'])
}
