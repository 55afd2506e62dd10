//! The options of Rush: its length, its seed and the difficulty.

use egui::Ui;
use mazechase_core::Difficulty;
use mazechase_play::game::NewGame;
use mazechase_play::saved::{MAX_SEED_CHARS, RushChoices};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, choice};

pub struct RushMenu;

impl Screen for RushMenu {
    fn title(&self) -> String {
        "Rush options".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.page(ui, &self.title(), |ui, services| {
            let rush = &mut services.data.settings.rush;
            let name = |minutes: &u32| format!("{minutes} minutes");
            choice(ui, "Length", &mut rush.minutes, &RushChoices::LENGTHS, name);
            widgets::hinted_field(ui, "Seed", "New each time", &mut rush.seed, MAX_SEED_CHARS);
            widgets::row_note(ui, RushChoices::ABOUT_SEED);
            let difficulty = &mut services.data.settings.game.difficulty;
            choice(ui, "Difficulty", difficulty, &Difficulty::ALL, Difficulty::to_string);
            if widgets::button(ui, "Start").clicked() {
                match NewGame::rush(&services.data) {
                    Ok(game) => {
                        services.navigator.back();
                        services.navigator.request(game);
                    }
                    Err(problem) => services.notices.warn(problem),
                }
            }
        });
    }
}
