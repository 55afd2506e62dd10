//! From keys and pad buttons to actions, and from actions to the direction that a tick takes.

mod bindings;
mod controls;
mod key;
mod turn_buffer;

pub use bindings::{Action, Binding, Bindings, Seat};
pub use controls::Controls;
pub use key::Key;
pub use turn_buffer::TurnBuffer;
