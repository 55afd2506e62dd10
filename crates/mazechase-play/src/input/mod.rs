//! From keys and pad buttons to actions, and from actions to the direction that a tick takes.

mod bindings;
mod controls;
mod device;
mod key;
mod taps;
mod turn_buffer;

pub use bindings::{Action, Binding, Bindings};
pub use controls::Controls;
pub use device::{Device, Hardware, KeySet, Side};
pub use key::Key;
pub(crate) use taps::Taps;
pub use turn_buffer::TurnBuffer;
