//! A Python function as a ghost's brain.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazechase_core::{Brain, BrainFault, Choice, Memory, Mind, Registry, View};
use mazechase_script::lend;
use mazechase_sim::episode::Action;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::action;
use crate::errors::invalid;
use crate::view::{GhostView, tile};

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
    watches_corridors: bool,
    joins_pack: bool,
}

impl PythonBrains {
    pub fn new(functions: Bound<'_, PyDict>) -> Self {
        let shared = |functions| Arc::new(Shared { functions, exception: Mutex::default() });
        Self((!functions.is_empty()).then(|| shared(functions.unbind())))
    }

    pub fn functions<'py>(&self, py: Python<'py>) -> Bound<'py, PyDict> {
        self.0.as_ref().map_or_else(|| PyDict::new(py), |shared| shared.functions.bind(py).clone())
    }

    pub fn names(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.functions(py).keys().extract()
    }

    /// Whether they are the same functions.
    pub fn are(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        Ok(self.0.is_none() && other.0.is_none() || self.functions(py).eq(other.functions(py))?)
    }

    /// The built-in brains and these.
    pub fn registry(&self, py: Python<'_>) -> PyResult<Arc<Registry>> {
        let mut registry = Registry::default();
        if let Some(shared) = &self.0 {
            for (name, function) in shared.functions.bind(py) {
                let is_set =
                    |name| function.getattr_opt(name)?.map_or(Ok(false), |it| it.is_truthy());
                let (watches_corridors, joins_pack) =
                    (is_set("watches_corridors")?, is_set("joins_pack")?);
                let (function, shared) = (function.unbind(), Arc::clone(shared));
                let brain = PythonBrain { function, shared, watches_corridors, joins_pack };
                registry.add(Mind::new(name.extract::<String>()?, brain), "A Python function");
            }
        }
        Ok(Arc::new(registry))
    }

    /// Raises what a function raised in the ticks just played, or why a script was stopped. A tick
    /// itself cannot fail.
    pub fn raise(&self, fault: Option<&BrainFault>) -> PyResult<()> {
        fault.map_or(Ok(()), |fault| Err(invalid(fault)))?;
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
        view.on_record(|view| {
            if self.shared.exception().is_none() {
                match Python::attach(|py| self.ask(py, view, memory)) {
                    Ok(choice) => return choice,
                    Err(exception) => *self.shared.exception() = Some(exception),
                }
            }
            Choice::new(view.heading(), "its brain has failed")
        })
    }

    fn watches_corridors(&self) -> bool {
        self.watches_corridors
    }

    fn joins_pack(&self) -> bool {
        self.joins_pack
    }
}

impl PythonBrain {
    fn ask(&self, py: Python<'_>, view: &mut View<'_>, memory: &mut Memory) -> PyResult<Choice> {
        const REASON: &str = "a Python function says so";
        let seen = GhostView::of(view, *memory);
        let seen = Bound::new(py, seen)?;
        let answer = lend(view, || self.function.bind(py).call1((&seen,)))?;
        let seen = seen.try_borrow()?;
        *memory = seen.memory.to_le_bytes();
        let refusal = || {
            let exits = action::numbers(view.exits());
            invalid(format_args!(
                "a brain must return a target (column, row) or one of the exits {exits:?}, not {answer}"
            ))
        };
        let choice = match answer.extract().map_err(|_| refusal())? {
            Answer::Exit(number) => {
                let exit = Action::new(number).ok().and_then(Action::stick);
                let exit = exit.filter(|&exit| view.exits().contains(exit)).ok_or_else(refusal)?;
                Choice::new(exit, REASON)
            }
            Answer::Target(target) => view.steer(tile(target), REASON),
        };
        Ok(Choice { pace: seen.pace, ..choice })
    }
}
