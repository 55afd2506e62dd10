//! One file for each screen.

mod campaign;
mod chart;
mod dialogs;
mod game;
mod new_game;
mod recent;
mod replay;
mod rush;
mod scores;
mod seed;
mod settings;
mod title;

pub use game::GameScreen;
pub use replay::ReplayScreen;
pub use title::Title;

use crate::screen::Services;

fn toggle_mute(Services { data, notices, .. }: &mut Services) {
    data.settings.muted ^= true;
    notices.notify(if data.settings.muted { "Sound off" } else { "Sound on" });
}
