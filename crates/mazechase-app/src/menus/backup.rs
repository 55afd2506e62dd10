//! The settings' rows that save all the user's data as one file, and load it again.

use std::path::{Path, PathBuf};

use egui::Ui;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{IS_WEB, today};
use mazechase_play::saved::{UserData, archive};
use mazechase_ui::platform::{
    File, Files, Pending, PickResult, SaveResult, read_path, report_saved, typed_path, write_path,
};
use mazechase_ui::widgets::{self, button, noted};

const MAX_PATH_CHARS: usize = 1000;
/// A desktop with no file dialog answers as if the user had cancelled.
const NO_DIALOG: &str = "If no dialog opened, type a path first.";

#[derive(Default)]
pub(super) struct Backup {
    /// Once there is one, it is used in place of the dialogs.
    path: String,
    saving: Pending<SaveResult>,
    picking: Pending<PickResult>,
}

impl Backup {
    pub(super) fn poll(&mut self, data: &mut UserData, notices: &mut Notices) {
        match self.saving.poll() {
            Some(Ok(None)) if !IS_WEB => notices.notify(format!("Nothing was saved. {NO_DIALOG}")),
            Some(saved) => report_saved(saved, notices),
            None => {}
        }
        if let Some(picked) = self.picking.poll() {
            load_picked(picked, data, notices);
        }
    }

    fn path(&self) -> Option<PathBuf> {
        (!self.path.trim().is_empty()).then(|| typed_path(&self.path))
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        data: &mut UserData,
        files: &mut Files,
        notices: &mut Notices,
    ) {
        widgets::heading(ui, "Saved data");
        let risk =
            if IS_WEB { " A browser may clear it: Safari does after a week away." } else { "" };
        ui.label(format!("It is in {}.{risk}", data.storage.location()));
        if !IS_WEB {
            widgets::hinted_field(ui, "Path", "If no dialog opens", &mut self.path, MAX_PATH_CHARS);
        }
        if button(ui, "Save all as a file").clicked() {
            let name = format!("mazechase-{}.zip", today());
            match (archive::export(data), self.path()) {
                (Ok(bytes), Some(path)) => save_at(&path, &name, &bytes, notices),
                (Ok(bytes), None) => self.saving = files.save(ui.ctx(), &name, bytes),
                (Err(error), _) => notices.warn(error),
            }
        }
        let note = "Scores, replays, mazes and settings. Loading adds them to what is here.";
        if noted(ui, note, |ui| button(ui, "Load from a file")).clicked() {
            match self.path() {
                Some(path) if path.is_dir() => {
                    notices.warn("That is a folder. Add the file's name.")
                }
                Some(path) => load_picked(read_path(&path), data, notices),
                None => self.picking = files.pick(ui.ctx(), "Saved data", &["zip"]),
            }
        }
    }
}

/// In a folder, the file gets this `name`. With no dialog to ask first, no file is replaced.
fn save_at(path: &Path, name: &str, bytes: &[u8], notices: &mut Notices) {
    let path = if path.is_dir() { path.join(name) } else { path.to_owned() };
    let shown = path.display().to_string();
    if path.exists() {
        notices.warn(format!("Nothing was saved: {shown} is there already. Type another name."));
    } else {
        report_saved(write_path(&path, bytes).map(|()| Some(shown)), notices);
    }
}

fn load_picked(picked: PickResult, data: &mut UserData, notices: &mut Notices) {
    match picked {
        Ok(files) if files.is_empty() && !IS_WEB => {
            notices.notify(format!("Nothing was loaded. {NO_DIALOG}"));
        }
        Ok(files) => files.iter().for_each(|file| load(file, data, notices)),
        Err(error) => notices.warn(error),
    }
}

pub(super) fn load(file: &File, data: &mut UserData, notices: &mut Notices) {
    match archive::import(&file.bytes, data, notices) {
        Ok(()) => notices.notify("Saved data loaded, and added to what was here."),
        Err(error) => notices.warn(format!("{}: {error}", file.name)),
    }
}
