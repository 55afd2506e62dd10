//! From keys, pads and fingers to actions, and from actions to the stick that a tick takes.

mod bindings;
mod controls;
mod gate;
mod stick;
mod touch;

pub use bindings::{ARROWS, Action, Binding, Bindings, Seat};
pub use controls::Controls;
pub(crate) use controls::pad_presses;
pub(crate) use gate::{Gate, leave_view, mark_view};
pub use stick::Stick;
pub(crate) use touch::TouchPad;
