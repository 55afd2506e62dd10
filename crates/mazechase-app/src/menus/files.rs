//! The menu for opening things: the last game, a file, a path or a link.

use egui::Ui;
use mazechase_maze::Format;
use mazechase_maze::link::{self, MAX_LINK_CHARS};
use mazechase_play::platform::IS_WEB;
use mazechase_play::replay::ReplayPlayer;
use mazechase_ui::platform::{Pending, PickResult, read_path, typed_path};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, detailed_button};

use super::{HighScores, RecentGames, open};

#[derive(Default)]
pub struct OpenMenu {
    typed: String,
    picking: Pending<PickResult>,
}

impl OpenMenu {
    fn open_typed(&self, services: &mut Services) {
        let typed = self.typed.trim();
        if typed.is_empty() {
            services.notices.warn("Paste or type something to open first.");
        } else if IS_WEB || link::is_link(typed) {
            open::link(typed, services);
        } else {
            open_picked(read_path(&typed_path(typed)), services);
        }
    }
}

fn open_picked(picked: PickResult, services: &mut Services) {
    match picked {
        Ok(files) => open::files(files, services),
        Err(error) => services.notices.warn(error),
    }
}

impl Screen for OpenMenu {
    fn title(&self) -> String {
        "Replays & files".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(picked) = self.picking.poll() {
            open_picked(picked, services);
        }
        services.page(ui, &self.title(), |ui, services| {
            if detailed_button(ui, "Last game", "Watch it, take over, or follow its route")
                .clicked()
            {
                services.data.recent.refresh(&mut services.notices);
                services.try_open(ReplayPlayer::of_last_game(&services.data));
            }
            if detailed_button(ui, "Recent games", "The latest ten, with time and score").clicked()
            {
                services.data.recent.refresh(&mut services.notices);
                services.navigator.open(RecentGames);
            }
            if detailed_button(ui, "Best games", "Every high score keeps its replay").clicked() {
                services.navigator.open(HighScores::of_last_game(&services.data));
            }
            if detailed_button(ui, "Open a file", "A replay, a maze, a ghost, a ruleset or a route")
                .clicked()
            {
                let kinds =
                    [&Format::EXTENSIONS[..], &["replay", "inputs", "rhai", "toml", "txt", "zip"]]
                        .concat();
                self.picking = services.files.pick(ui.ctx(), "Game files", &kinds);
            }
            if services.files.invites_drops(ui.ctx()) {
                widgets::note(ui, "You can also drop a file on the window, at any time.");
            }
            ui.add_space(8.0);
            let label = if IS_WEB { "Link" } else { "Link or path" };
            let entered = widgets::entered(ui, label, &mut self.typed, MAX_LINK_CHARS);
            if widgets::button(ui, "Open").clicked() || entered {
                self.open_typed(services);
            }
        });
    }
}
