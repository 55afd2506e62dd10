//! What every screen in a window is made from: the theme, widgets, the stack of screens, notices,
//! input, file dialogs, drafts, and scenes drawn in a widget. It knows no one screen.
//!
//! Start at [`screen::Screen`], which reaches everything else through [`services::Services`].

pub mod autosave;
pub mod graphics;
pub mod input;
pub mod notice_area;
pub mod platform;
pub mod screen;
pub mod services;
pub mod skins;
pub mod stack;
pub mod theme;
pub mod wallpaper;
pub mod widgets;
