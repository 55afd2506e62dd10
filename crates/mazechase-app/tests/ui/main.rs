//! The whole app, driven with no window by keys, mouse, pads and fingers.

mod driver;
mod editor;
mod editor_saving;
mod lab;
mod menus;
mod monkey;
mod opening;
mod playing;
mod replays;
mod saved;
mod shows;
mod versus;
