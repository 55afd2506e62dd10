//! The options of Rush: its length, its seed and the difficulty.

use egui::Ui;
use mazechase_play::demo::Demo;
use mazechase_play::game::{GameKind, NewGame};
use mazechase_play::saved::{MAX_SEED_CHARS, RushChoices, UserData};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, choice};

use super::demo::DemoPicture;
use super::{options, stage};

pub struct RushMenu {
    picture: DemoPicture,
}

impl RushMenu {
    pub fn new(data: &UserData) -> Self {
        Self { picture: DemoPicture::new(Demo::new(GameKind::Rush, data)) }
    }
}

impl Screen for RushMenu {
    fn title(&self) -> String {
        "Rush options".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let stage = stage::page(ui, &self.title(), services, |ui, services| {
            stage::introduce(ui, GameKind::Rush.name(), GameKind::Rush.tagline());
            stage::start_button(ui, services, |services| NewGame::rush(&services.data));
            let rush = &mut services.data.settings.rush;
            let name = |minutes: &u32| format!("{minutes} minutes");
            choice(ui, "Length", &mut rush.minutes, &RushChoices::LENGTHS, name);
            options::show_difficulty(ui, &mut rush.difficulty);
            widgets::noted(ui, RushChoices::ABOUT_SEED, |ui| {
                widgets::hinted_field(ui, "Seed", "New each time", &mut rush.seed, MAX_SEED_CHARS)
            });
        });
        self.picture.update(ui, services);
        self.picture.paint(&stage.painter, stage.rect, theme::CYAN, services);
    }
}
