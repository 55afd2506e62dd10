//! Keys, pads and fingers as the toolkit reports them.

mod gate;
mod reader;
mod swipes;

pub(crate) use gate::leave_view;
pub use gate::{Gate, mark_view};
pub(crate) use reader::pad_presses;
pub use reader::{ARROWS, InputReader, bindable_key, hardware};
pub use swipes::main_direction;
