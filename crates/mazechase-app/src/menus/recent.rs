//! The latest games. Choosing one plays its replay.

use egui::Ui;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::RECENT_GAMES;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, detailed_button};

pub struct RecentGames;

impl Screen for RecentGames {
    fn title(&self) -> String {
        "Recent games".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.page(ui, &self.title(), |ui, services| {
            let games = services.data.recent.all().to_vec();
            let hint = match games.is_empty() {
                true => format!("Your latest {RECENT_GAMES} games will be kept here."),
                false => format!(
                    "The latest {RECENT_GAMES} are kept. To keep one for good, open it and save it."
                ),
            };
            widgets::note(ui, &hint);
            for game in games {
                if detailed_button(ui, &game.label(), &game.details()).clicked() {
                    services.try_open(ReplayPlayer::of_recent(&game, &services.data.storage));
                }
            }
        });
    }
}
