//! Importing a skin. Only one is kept, so another replaces it only after a question.

use egui::Ui;
use mazechase_ui::platform::File;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::skins::SkinImport;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, button};

pub(super) fn open(files: &[File], services: &mut Services) {
    match SkinImport::read(files) {
        Ok(skin) if services.graphics.skins.would_replace(&skin) => {
            services.navigator.open(ReplaceSkin(skin))
        }
        Ok(skin) => import(&skin, services),
        Err(problem) => services.notices.warn(problem),
    }
}

fn import(skin: &SkinImport, services: &mut Services) {
    let Services { graphics, data, notices, .. } = services;
    match graphics.skins.import(skin, &mut data.settings.skin) {
        Ok(()) => notices.notify("Skin imported. Settings has the way back."),
        Err(error) => notices.warn(format!("This skin lasts only until you quit. {error}")),
    }
}

struct ReplaceSkin(SkinImport);

impl Screen for ReplaceSkin {
    fn title(&self) -> String {
        "Replace your skin?".to_owned()
    }

    fn leaves_music_alone(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        paint_wallpaper(ui, &mut services.graphics);
        let (mut keeps, mut replaces) = (false, false);
        let dismissed = widgets::dialog(ui, &self.title(), |ui| {
            widgets::note(
                ui,
                "The game keeps one imported skin. Its copy of your last one would be deleted.",
            );
            keeps = button(ui, "Keep the old one").clicked();
            replaces = button(ui, "Replace it").clicked();
        });
        if replaces {
            import(&self.0, services);
        }
        if dismissed || keeps || replaces {
            services.navigator.back();
        }
    }
}
