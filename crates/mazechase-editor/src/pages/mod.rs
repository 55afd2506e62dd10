//! What takes the whole window in place of the workbench.

mod library;
mod tracing;

pub use library::Library;
pub use tracing::Tracer;

pub enum Page {
    Library(Box<Library>),
    Tracer(Box<Tracer>),
}
