//! The campaign's list, and its goals in a game.

use mazechase_core::Difficulty;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_sim::campaign::{Medal, Medals, levels};
use mazechase_terminal::{ColourDepth, Start};
use ratatui::crossterm::event::KeyCode;

use crate::{Screen, saved};

#[test]
fn the_list_shows_medals_and_starts_only_open_mazes() {
    let storage = Storage::in_memory();
    let mut data = saved(&storage);
    data.progress.reach(Difficulty::Normal, 2);
    data.progress.award(&levels()[0], &Medals::from([Medal::Feat]), 2400);
    data.save(&mut Notices::default());

    let mut screen = Screen::with(Start::Title, ColourDepth::None, storage);
    screen.choose("Campaign").shows("2 of 42 medals").shows("best 2400   ● ◇ ★");
    screen.shows("●  2  Elevator").shows("☆ Take 4 different tunnels");
    screen.press([KeyCode::Down, KeyCode::Enter]).shows("Clear Elevator first.");
    screen.press([KeyCode::Up, KeyCode::Enter, KeyCode::Esc]);
    screen.shows("Paused").shows("☆ Take 4 different tunnels (0 of 4)");
}
