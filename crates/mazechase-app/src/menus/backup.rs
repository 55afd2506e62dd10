//! The settings' rows that save all the user's data as one file, and load it again.

use egui::Ui;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{IS_WEB, today};
use mazechase_play::saved::{UserData, archive};
use mazechase_ui::platform::{File, Files, Pending, PickResult, SaveResult, report_saved};
use mazechase_ui::widgets::{self, button, row_note};

#[derive(Default)]
pub(super) struct Backup {
    saving: Pending<SaveResult>,
    picking: Pending<PickResult>,
}

impl Backup {
    pub(super) fn poll(&mut self, data: &mut UserData, notices: &mut Notices) {
        if let Some(saved) = self.saving.poll() {
            report_saved(saved, notices);
        }
        match self.picking.poll() {
            Some(Ok(files)) => files.iter().for_each(|file| load(file, data, notices)),
            Some(Err(error)) => notices.warn(error),
            None => {}
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        data: &UserData,
        files: &mut Files,
        notices: &mut Notices,
    ) {
        widgets::heading(ui, "Saved data");
        let risk =
            if IS_WEB { " A browser may clear it: Safari does after a week away." } else { "" };
        ui.label(format!("It is in {}.{risk}", data.storage.location()));
        if button(ui, "Save all as a file").clicked() {
            let name = format!("mazechase-{}.zip", today());
            match archive::export(data) {
                Ok(bytes) => self.saving = files.save(ui.ctx(), &name, bytes),
                Err(error) => notices.warn(error),
            }
        }
        if button(ui, "Load from a file").clicked() {
            self.picking = files.pick(ui.ctx(), "Saved data", &["zip"]);
        }
        row_note(ui, "Scores, replays, mazes and settings. Loading adds them to what is here.");
    }
}

pub(super) fn load(file: &File, data: &mut UserData, notices: &mut Notices) {
    match archive::import(&file.bytes, data, notices) {
        Ok(()) => notices.notify("Saved data loaded, and added to what was here."),
        Err(error) => notices.warn(format!("{}: {error}", file.name)),
    }
}
