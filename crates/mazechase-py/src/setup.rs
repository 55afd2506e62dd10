//! From Python's arguments to a maze and a recipe.

use std::path::{Path, PathBuf};

use mazechase_core::{Mode, Registry};
use mazechase_maze::{Document, Format, OpenError, Reading, builtin, generate_for, usual_size};
use mazechase_sim::{Course, Recipe, load_rules};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::brain::PythonBrains;
use crate::errors::{invalid, unloadable, unopenable};

/// The keyword arguments that a `Game` and a `State` both take.
pub struct Choices<'a> {
    pub mode: &'a str,
    pub players: Option<usize>,
    pub minutes: Option<u32>,
    pub rules: Option<PathBuf>,
    pub ghosts: Option<Bound<'a, PyAny>>,
    pub personalities: Vec<PathBuf>,
    pub difficulty: &'a str,
    pub level: u32,
    pub lives: u32,
    pub seed: u64,
}

impl Choices<'_> {
    /// `usual_rules` is in place of the mode's own.
    pub fn recipe(
        self,
        py: Python<'_>,
        usual_rules: Option<&str>,
    ) -> PyResult<(Recipe, PythonBrains)> {
        let Self { level, lives, seed, .. } = self;
        if level == 0 || lives == 0 {
            return Err(invalid("level and lives must be at least 1"));
        }
        let mode = read_mode(self.mode)?;
        let (ghosts, brains) = self.ghosts.as_ref().map(read_team).transpose()?.unzip();
        let brains = brains.unwrap_or_default();
        let rules = self.rules.unwrap_or(usual_rules.unwrap_or(mode.ruleset()).into());
        let difficulty = self.difficulty.parse();
        let mut recipe = Recipe {
            rules: load_rules(rules).map_err(unloadable)?,
            mode,
            seats: self.players.unwrap_or(mode.seats()[0]),
            brains: brains.registry(py)?,
            difficulty: difficulty.map_err(|error| invalid(format!("difficulty: {error}")))?,
            level,
            lives,
            seed,
            ..Recipe::default()
        };
        match self.minutes {
            Some(minutes @ 1..=60) if mode == Mode::Rush => recipe = recipe.with_minutes(minutes),
            Some(_) => return Err(invalid("minutes is from 1 to 60, and goes with mode=\"rush\"")),
            None => {}
        }
        for path in &self.personalities {
            recipe.load_personalities(path).map_err(unloadable)?;
        }
        if let Some(ghosts) = ghosts {
            recipe.load_ghosts(ghosts).map_err(unloadable)?;
        }
        Ok((recipe, brains))
    }
}

/// As [`load_maze`], or a sequence of mazes.
pub fn load_course(maze: Option<PathBuf>, mode: Mode) -> PyResult<Course> {
    match maze.as_deref().and_then(Path::to_str) {
        Some(name) if !name.contains('\n') && !mode.makes_mazes() => {
            mazechase_maze::load_levels(name).map(Course::from).map_err(unopenable)
        }
        _ => load_maze(maze, mode, Reading::playable).map(Course::single),
    }
}

/// A built-in name, a path, a link, or a maze's own text. With none, the mode's usual maze.
pub fn load_maze(
    maze: Option<PathBuf>,
    mode: Mode,
    accept: fn(Reading) -> Result<Document, OpenError>,
) -> PyResult<Document> {
    let Some(maze) = maze else { return Ok(builtin::usual(mode)) };
    if mode.makes_mazes() {
        return Err(invalid(format_args!("{mode} makes its own mazes; choose them by seed")));
    }
    let maze = maze.to_string_lossy();
    let is_text = maze.contains('\n') && mazechase_maze::link::kind(&maze).is_none();
    let reading = match is_text {
        true => Ok(mazechase_maze::read(maze.as_bytes(), Format::Maze)),
        false => mazechase_maze::open(&maze),
    };
    reading.and_then(accept).map_err(unopenable)
}

/// Each ghost's name, and the functions among them. `ghosts` is a list of names and functions, or
/// names between commas as on the command line.
fn read_team(ghosts: &Bound<'_, PyAny>) -> PyResult<(Vec<String>, PythonBrains)> {
    if let Ok(list) = ghosts.cast::<PyString>() {
        let list = list.to_cow()?;
        let names = Recipe::team(&list).map(str::to_owned).collect();
        return Ok((names, PythonBrains::default()));
    }
    let (mut names, functions) = (Vec::new(), PyDict::new(ghosts.py()));
    let not_a_list = |_| PyTypeError::new_err("ghosts is a list of brains, such as ['chaser'] * 2");
    for (place, ghost) in
        ghosts.try_iter().map_err(not_a_list)?.enumerate().take(mazechase_core::MAX_GHOSTS + 1)
    {
        let ghost = ghost?;
        if ghost.is_callable() {
            let name = format!("python-{place}");
            functions.set_item(&name, ghost)?;
            names.push(name);
        } else {
            let refusal = |_| {
                PyTypeError::new_err(format!(
                    "a ghost is a name, a path or a function, not {ghost}"
                ))
            };
            let name: PathBuf = ghost.extract().map_err(refusal)?;
            names.push(name.to_string_lossy().into_owned());
        }
    }
    Ok((names, PythonBrains::new(functions)))
}

/// The names of the built-in mazes.
#[pyfunction]
pub fn mazes() -> Vec<&'static str> {
    builtin::names().collect()
}

/// Each built-in brain and personality, with a line about it.
#[pyfunction]
pub fn brains(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let about = PyDict::new(py);
    for entry in Registry::default().entries() {
        about.set_item(&entry.mind.name, &entry.about)?;
    }
    Ok(about)
}

/// The text of the maze that `mazechase maze new` makes from this seed.
#[pyfunction]
#[pyo3(signature = (seed, size = None, mode = "solo"))]
pub fn generate_maze(seed: u64, size: Option<[i32; 2]>, mode: &str) -> PyResult<String> {
    let mode = read_mode(mode)?;
    let (width, height) = size.map_or(usual_size(mode), Into::into);
    Ok(generate_for(mode, width, height, seed).map_err(invalid)?.to_text())
}

fn read_mode(name: &str) -> PyResult<Mode> {
    name.parse().map_err(|error| invalid(format!("mode: {error}")))
}
