//! A Python function as a ghost's brain.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazechase_core::{Brain, Choice, Memory, Mind, Registry, Rng, Tile, View};
use mazechase_sim::episode::Action;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::action;
use crate::errors::invalid;

/// Far enough for any target, and near enough for distances not to overflow.
const FARTHEST_TARGET: i32 = 10_000;

/// What a ghost sees when it must choose an exit. Tiles are `(column, row)`.
#[pyclass(module = "mazechase")]
pub struct GhostView {
    /// The ghost's place in the order.
    #[pyo3(get)]
    ghost: usize,
    /// The tile to choose an exit from.
    #[pyo3(get)]
    tile: (i32, i32),
    #[pyo3(get)]
    heading: usize,
    /// The actions to choose from.
    #[pyo3(get)]
    exits: Vec<usize>,
    #[pyo3(get)]
    player_tile: (i32, i32),
    #[pyo3(get)]
    player_heading: usize,
    /// The tile that each ghost reaches next.
    #[pyo3(get)]
    ghost_tiles: Vec<(i32, i32)>,
    #[pyo3(get)]
    corner: (i32, i32),
    /// Whether the built-in brains would now make for their corners.
    #[pyo3(get)]
    scatters: bool,
    #[pyo3(get)]
    level: u32,
    /// The brain's own 64 bits. They are part of the game's state, and 0 at the start of a round.
    #[pyo3(get, set)]
    memory: u64,
    rng: Rng,
}

#[pymethods]
impl GhostView {
    /// Draws a number from 0 up to 1 from the game's own random state.
    fn random(&mut self) -> f64 {
        (self.rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

#[derive(FromPyObject)]
enum Answer {
    Exit(i64),
    Target([i32; 2]),
}

/// The functions that are a game's brains, and the first exception that any has raised.
#[derive(Clone, Default)]
pub struct PythonBrains(Option<Arc<Shared>>);

struct Shared {
    /// By the names that the game knows them by.
    functions: Py<PyDict>,
    exception: Mutex<Option<PyErr>>,
}

struct PythonBrain {
    function: Py<PyAny>,
    shared: Arc<Shared>,
}

impl PythonBrains {
    pub fn new(functions: Bound<'_, PyDict>) -> Self {
        let shared = |functions| Arc::new(Shared { functions, exception: Mutex::default() });
        Self((!functions.is_empty()).then(|| shared(functions.unbind())))
    }

    pub fn functions<'py>(&self, py: Python<'py>) -> Bound<'py, PyDict> {
        self.0.as_ref().map_or_else(|| PyDict::new(py), |shared| shared.functions.bind(py).clone())
    }

    /// The built-in brains and these.
    pub fn registry(&self, py: Python<'_>) -> PyResult<Arc<Registry>> {
        let mut registry = Registry::default();
        if let Some(shared) = &self.0 {
            for (name, function) in shared.functions.bind(py) {
                let brain = PythonBrain { function: function.unbind(), shared: Arc::clone(shared) };
                registry.add(Mind::new(name.extract::<String>()?, brain), "A Python function");
            }
        }
        Ok(Arc::new(registry))
    }

    /// Raises what a brain raised in the ticks just played. A tick itself cannot fail.
    pub fn raise(&self) -> PyResult<()> {
        self.0.as_ref().and_then(|shared| shared.exception().take()).map_or(Ok(()), Err)
    }
}

impl Shared {
    fn exception(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.exception.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Brain for PythonBrain {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        if self.shared.exception().is_none() {
            match Python::attach(|py| self.ask(py, view, memory)) {
                Ok(choice) => return choice,
                Err(exception) => *self.shared.exception() = Some(exception),
            }
        }
        Choice::new(view.heading(), "its brain has failed")
    }
}

impl PythonBrain {
    fn ask(&self, py: Python<'_>, view: &mut View<'_>, memory: &mut Memory) -> PyResult<Choice> {
        const REASON: &str = "a Python function says so";
        let pair = |Tile { col, row }| (col, row);
        let seen = GhostView {
            ghost: view.ghost(),
            tile: pair(view.tile()),
            heading: action::number(view.heading()),
            exits: action::numbers(view.exits()),
            player_tile: pair(view.player_tile()),
            player_heading: action::number(view.player_heading()),
            ghost_tiles: (0..view.ghost_count())
                .map(|ghost| pair(view.ghost_ahead(ghost)))
                .collect(),
            corner: pair(view.corner()),
            scatters: view.scatters(),
            level: view.level(),
            rng: *view.rng(),
            memory: u64::from_le_bytes(*memory),
        };
        let seen = Bound::new(py, seen)?;
        let answer = self.function.bind(py).call1((&seen,))?;
        let seen = seen.try_borrow()?;
        (*memory, *view.rng()) = (seen.memory.to_le_bytes(), seen.rng);
        let refusal = || {
            let exits = action::numbers(view.exits());
            invalid(format_args!(
                "a brain must return a target (column, row) or one of the exits {exits:?}, not {answer}"
            ))
        };
        match answer.extract().map_err(|_| refusal())? {
            Answer::Exit(number) => {
                let exit = Action::new(number).ok().and_then(Action::stick);
                let exit = exit.filter(|&exit| view.exits().contains(exit)).ok_or_else(refusal)?;
                Ok(Choice::new(exit, REASON))
            }
            Answer::Target(target) => {
                let target = target.map(|tiles| tiles.clamp(-FARTHEST_TARGET, FARTHEST_TARGET));
                Ok(view.steer(target.into(), REASON))
            }
        }
    }
}
