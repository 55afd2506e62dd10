//! The menu for opening things: the last game, a file, a path or a link.

use eframe::egui::Ui;
use mazechase_maze::Format;
use mazechase_maze::link::{self, MAX_LINK_CHARS};

use super::{HighScores, RecentGames, open};
use crate::platform::{self, IS_WEB, Pending, Picked};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets::{self, detailed_button};

#[derive(Default)]
pub struct OpenMenu {
    typed: String,
    picking: Pending<Picked>,
}

impl OpenMenu {
    fn open_typed(&self, shared: &mut Shared) {
        let typed = self.typed.trim();
        if typed.is_empty() {
            shared.warn("Paste or type something to open first.");
        } else if IS_WEB || link::is_link(typed) {
            open::link(typed, shared);
        } else {
            open_picked(platform::read_path(&platform::typed_path(typed)), shared);
        }
    }
}

fn open_picked(picked: Picked, shared: &mut Shared) {
    match picked {
        Ok(files) => open::files(files, shared),
        Err(error) => shared.warn(error),
    }
}

impl Screen for OpenMenu {
    fn title(&self) -> String {
        "Replays & files".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if let Some(picked) = self.picking.poll() {
            open_picked(picked, shared);
        }
        widgets::page(ui, shared, &self.title(), |ui, shared| {
            if detailed_button(ui, "Last game", "Watch it, take over, or follow its route")
                .clicked()
            {
                RecentGames::watch_last(shared);
            }
            if detailed_button(ui, "Recent games", "The latest ten, with date and score").clicked()
            {
                RecentGames::open(shared);
            }
            if detailed_button(ui, "Best games", "Every high score keeps its replay").clicked() {
                shared.open(HighScores::of_last_choice(shared));
            }
            if detailed_button(ui, "Open a file", "A replay, a maze, a ruleset or an input script")
                .clicked()
            {
                let kinds =
                    [&Format::EXTENSIONS[..], &["replay", "inputs", "toml", "txt", "zip"]].concat();
                self.picking = shared.platform.files.pick(ui.ctx(), "Game files", &kinds);
            }
            if widgets::invites_drops(ui, shared) {
                widgets::note(ui, "You can also drop a file on the window, at any time.");
            }
            ui.add_space(8.0);
            let label = if IS_WEB { "Link" } else { "Link or path" };
            let entered = widgets::entered(ui, label, &mut self.typed, MAX_LINK_CHARS);
            if widgets::button(ui, "Open").clicked() || entered {
                self.open_typed(shared);
            }
        });
    }
}
