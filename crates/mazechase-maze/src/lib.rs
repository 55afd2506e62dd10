//! Mazes as documents: read, write, check, generate and edit.
