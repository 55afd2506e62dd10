//! The settings' rows that save all the user's data as one file, and load it again.

use eframe::egui::Ui;

use crate::platform::{self, File, IS_WEB, Pending, Picked, Saved};
use crate::saved::archive;
use crate::shared::Shared;
use crate::widgets::{self, button, row_note};

#[derive(Default)]
pub(super) struct Backup {
    saving: Pending<Saved>,
    picking: Pending<Picked>,
}

impl Backup {
    pub(super) fn poll(&mut self, shared: &mut Shared) {
        if let Some(saved) = self.saving.poll() {
            shared.report_saved(saved);
        }
        match self.picking.poll() {
            Some(Ok(files)) => files.iter().for_each(|file| load(file, shared)),
            Some(Err(error)) => shared.warn(error),
            None => {}
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::heading(ui, "Saved data");
        let risk =
            if IS_WEB { " A browser may clear it: Safari does after a week away." } else { "" };
        ui.label(format!("It is in {}.{risk}", shared.platform.storage.location()));
        if button(ui, "Save all as a file").clicked() {
            let name = format!("mazechase-{}.zip", platform::today());
            match archive::export(shared) {
                Ok(bytes) => self.saving = shared.platform.files.save(ui.ctx(), &name, bytes),
                Err(error) => shared.warn(error),
            }
        }
        if button(ui, "Load from a file").clicked() {
            self.picking = shared.platform.files.pick(ui.ctx(), "Saved data", &["zip"]);
        }
        row_note(ui, "Scores, replays, mazes and settings. Loading adds them to what is here.");
    }
}

pub(super) fn load(file: &File, shared: &mut Shared) {
    match archive::import(&file.bytes, shared) {
        Ok(()) => shared.notify("Saved data loaded, and added to what was here."),
        Err(error) => shared.warn(format!("{}: {error}", file.name)),
    }
}
