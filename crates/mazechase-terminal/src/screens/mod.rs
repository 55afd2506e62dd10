//! A file or a folder for each screen. Several share `options` and `preview`.

mod campaign;
mod game;
mod lobby;
mod new_game;
mod options;
mod preview;
mod recent;
mod replay;
mod rush_options;
mod scores;
mod settings;
mod title;

pub use game::GameScreen;
pub use lobby::LobbyScreen;
pub use replay::ReplayScreen;
pub use title::Title;

use crate::screen::Services;

fn toggle_mute(Services { data, notices, .. }: &mut Services) {
    data.settings.muted ^= true;
    notices.notify(if data.settings.muted { "Sound off" } else { "Sound on" });
}
