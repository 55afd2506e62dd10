//! The open maze as a file: where it came from, its draft, and saving and renaming it.

pub mod drafts;
mod location;
mod origin;
pub mod renaming;
mod saving;
pub mod text;
mod working_copy;

pub use location::Location;
pub use origin::Origin;
pub use saving::{SavePlan, warn_of_losses};
pub use working_copy::WorkingCopy;
