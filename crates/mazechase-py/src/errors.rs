//! Rust's errors as Python's.

use std::fmt::Display;
use std::io;

use mazechase_io::files::FileError;
use mazechase_maze::OpenError;
use mazechase_sim::LoadError;
use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The `OSError` of the right kind, such as `FileNotFoundError`.
pub fn unreadable(error: FileError) -> PyErr {
    io::Error::new(error.cause.kind(), error.to_string()).into()
}

pub fn unopenable(error: OpenError) -> PyErr {
    match error {
        OpenError::File(error) => unreadable(error),
        other => invalid(other),
    }
}

pub fn unloadable(error: LoadError) -> PyErr {
    match error {
        LoadError::File(error) => unreadable(error),
        LoadError::UnknownRules(_) => invalid(format_args!("rules: {error}")),
        LoadError::Contents { .. } | LoadError::Link(_) => invalid(error),
    }
}
