//! The maze editor. It turns gestures into [`Edit`](mazechase_maze::edit::Edit)s and shows the
//! result; what an edit does, and undo, belong to the maze crate.
//!
//! Its panels, pages and dialogs return the commands of `command.rs`, and `carry_out.rs` carries
//! them out.

mod buttons;
mod canvas;
mod carry_out;
mod command;
mod diagnostics;
mod dialogs;
mod editor;
mod files;
mod icons;
mod modes;
mod pages;
mod size;
mod tools;
mod transfers;
mod workbench;

pub use editor::Editor;
pub use files::drafts::has_unsaved_work;
