//! The screens, devices and saved data of mazechase, for desktop and web.
//!
//! [`App`] runs a stack of [`screen::Screen`]s, each of which draws itself with [`widgets`] and
//! the [`stage`], and reaches everything else through [`shared::Shared`].

mod app;
pub mod clock;
pub mod editor;
pub mod input;
pub mod lab;
mod launch;
pub mod menus;
pub mod notices;
pub mod platform;
pub mod play;
pub mod saved;
pub mod screen;
pub mod shared;
pub mod shows;
pub mod skins;
pub mod stage;
pub mod theme;
mod wallpaper;
pub mod widgets;
mod windowless;

pub use app::App;
pub use launch::{Launch, Start, run};
pub use windowless::Windowless;
