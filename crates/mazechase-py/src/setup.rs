//! From Python's arguments to a maze and ghosts.

use std::path::{Path, PathBuf};

use mazechase_core::Registry;
use mazechase_maze::{Document, Format, builtin};
use mazechase_sim::Recipe;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::brain::PythonBrains;
use crate::errors::{invalid, unopenable};

/// A built-in name, a path, a link, or a maze's own text.
pub fn load_maze(maze: &Path) -> PyResult<Document> {
    let maze = maze.to_string_lossy();
    let is_text = maze.contains('\n') && mazechase_maze::link::kind(&maze).is_none();
    match is_text {
        true => mazechase_maze::read(maze.as_bytes(), Format::Maze).playable(),
        false => mazechase_maze::load(&maze),
    }
    .map_err(unopenable)
}

/// Each ghost's name, and the functions among them. `ghosts` is a list of names and functions, or
/// names between commas as on the command line.
pub fn read_team(ghosts: &Bound<'_, PyAny>) -> PyResult<(Vec<String>, PythonBrains)> {
    if let Ok(list) = ghosts.cast::<PyString>() {
        let list = list.to_cow()?;
        let names = Recipe::team(&list).map(str::to_owned).collect();
        return Ok((names, PythonBrains::default()));
    }
    let (mut names, functions) = (Vec::new(), PyDict::new(ghosts.py()));
    for (place, ghost) in ghosts.try_iter()?.enumerate().take(mazechase_core::MAX_GHOSTS + 1) {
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
#[pyo3(signature = (seed, size = [28, 31]))]
pub fn generate_maze(seed: u64, size: [i32; 2]) -> PyResult<String> {
    Ok(mazechase_maze::generate(size[0], size[1], seed).map_err(invalid)?.to_text())
}
