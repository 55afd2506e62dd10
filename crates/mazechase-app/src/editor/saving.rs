//! Saving the maze in hand, and putting an end to it. Neither loses a maze without a question.

use std::error::Error;

use eframe::egui::Ui;
use mazechase_maze::{Document, Format, MAX_NAME_CHARS, Reading};

use super::Editor;
use super::buttons::{answers, buttons};
use super::dialogs::Dialog;
use super::home::Home;
use super::origin::Origin;
use super::renaming::renamed;
use super::work::Work;
use crate::platform::{self, IS_WEB};
use crate::shared::Shared;
use crate::widgets::{entered, note};

const MAX_PATH_CHARS: usize = 4096;

/// Something that puts an end to the maze in hand.
pub enum Intent {
    Leave,
    Quit,
    Begin(Box<Work>),
}

/// A save that has not happened yet, and so has changed nothing.
pub struct Save {
    home: Home,
    /// The maze in hand, under the name that it is to have.
    document: Document,
    /// The name in My mazes that it gives up.
    old_name: Option<String>,
}

impl Editor {
    pub(super) fn attempt(&mut self, intent: Intent, shared: &mut Shared) {
        if self.work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, shared);
        }
    }

    fn carry_out(&mut self, intent: Intent, shared: &mut Shared) {
        self.work.keep_safe(shared);
        match intent {
            Intent::Leave => shared.back(),
            Intent::Quit => shared.quit(),
            Intent::Begin(work) => self.begin(*work),
        }
    }

    /// A maze in My mazes goes by its own name, so one that was renamed moves.
    pub(super) fn save(&mut self, shared: &mut Shared) {
        let (document, origin) = (self.document().clone(), self.work.origin());
        let by_name = Home::named(document.title());
        let (home, old_name) = match origin.home() {
            Some(home @ Home::Library(name)) => match home.read(&shared.platform.storage) {
                Ok(Some(there)) if is_renamed(&there, &document) => {
                    (origin.is_text(&there.text).then_some(by_name), Some(name.clone()))
                }
                Ok(None) => (Some(by_name), None),
                _ => (Some(home.clone()), None),
            },
            home => (home.cloned(), None),
        };
        match home {
            Some(home) => self.save_to(Save { home, document, old_name }, shared),
            None => self.dialog = Some(Dialog::save_as(&document)),
        }
    }

    /// Asks first if what is there is neither this maze nor the one that this was opened from.
    fn save_to(&mut self, save: Save, shared: &mut Shared) {
        let origin = self.work.origin();
        // Where letter case does not count, a new name can lead to the old file.
        let may_be_origin = origin.home() == Some(&save.home) || save.old_name.is_some();
        let is_ours = |there: &Reading| {
            (may_be_origin && origin.is_text(&there.text))
                || (!there.partial && there.document.as_ref() == Some(&save.document))
        };
        match save.home.read(&shared.platform.storage) {
            Ok(Some(there)) if !is_ours(&there) => {
                self.dialog = Some(Dialog::Overwrite(Box::new(save)));
            }
            Ok(_) => self.overwrite(save, shared).unwrap_or_else(|error| shared.warn(error)),
            Err(error) => shared.warn(format!("Not saved: {error}")),
        }
    }

    fn overwrite(&mut self, save: Save, shared: &mut Shared) -> Result<(), Box<dyn Error>> {
        let Save { home, document, old_name } = save;
        if let (Some(old), Home::Library(new)) = (&old_name, &home) {
            self.move_saved(old, new, shared)?;
        }
        let old = home.read(&shared.platform.storage)?.map(|old| old.text).unwrap_or_default();
        let (text, losses) = document.write_over(&old, home.format());
        home.write(&text, &shared.platform.storage)?;
        if losses.is_empty() {
            shared.notify(format!("Saved as {home}"));
            self.settle_in(Origin::saved(home, &text), document, shared);
        } else {
            warn_of_losses(&home.to_string(), &losses, shared);
        }
        Ok(())
    }

    /// Notes that the whole maze was saved, and goes on to whatever was waiting for that.
    pub(super) fn settle_in(&mut self, origin: Origin, saved: Document, shared: &mut Shared) {
        self.work.take_name(&saved.details.name);
        self.work.mark_saved(Some(saved), origin, shared);
        let home = self.work.origin().home();
        let is_outdated = |next: &mut Work| next.origin().home() == home && !next.has_changes();
        let outdated = match &mut self.after_saving {
            Some(Intent::Begin(next)) => is_outdated(next),
            _ => false,
        };
        match self.after_saving.take() {
            // It was read before the save, so the maze in hand is the newer.
            Some(_) if outdated => self.page = None,
            Some(intent) => self.attempt(intent, shared),
            None => {}
        }
    }

    pub(super) fn save_as_dialog(
        &mut self,
        ui: &mut Ui,
        mut name: String,
        mut path: String,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        let named = entered(ui, "Name", &mut name, MAX_NAME_CHARS);
        let [to_library, to_maze, to_lay] = match IS_WEB {
            true => answers(ui, ["Save to My mazes", "Download .maze", "Download .lay"]),
            false => answers(ui, ["Save to My mazes", "Save a .maze file", "Save a .lay file"]),
        };
        let to_path = !IS_WEB
            && entered(ui, "Or a path", &mut path, MAX_PATH_CHARS)
            && !path.trim().is_empty();
        if buttons(ui, 1, ["Cancel"]) == [true] {
            return None;
        }
        if named || to_library || to_maze || to_lay || to_path {
            match renamed(self.document(), &name) {
                Ok(document) if to_maze || to_lay => {
                    let format = if to_lay { Format::Lay } else { Format::Maze };
                    self.export(ui.ctx(), document, format, shared);
                    return None;
                }
                Ok(document) => {
                    let home = match to_path {
                        true => Home::file(&platform::typed_path(&path)),
                        false => Home::named(document.title()),
                    };
                    self.save_to(Save { home, document, old_name: None }, shared);
                    return None;
                }
                Err(refusal) => shared.warn(format!("That name will not do: {refusal}")),
            }
        }
        Some(Dialog::SaveAs { name, path })
    }

    pub(super) fn unsaved_dialog(
        &mut self,
        ui: &mut Ui,
        intent: Intent,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        note(ui, &format!("\"{}\" has changes that are not saved.", self.document().title()));
        match answers(ui, ["Save", "Discard", "Cancel"]) {
            [true, ..] => {
                self.after_saving = Some(intent);
                self.save(shared);
            }
            [_, true, _] => {
                self.work.discard(shared);
                self.carry_out(intent, shared);
            }
            [.., true] => {}
            _ => return Some(Dialog::Unsaved(intent)),
        }
        None
    }

    pub(super) fn overwrite_dialog(
        &mut self,
        ui: &mut Ui,
        save: Box<Save>,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        note(ui, &format!("A different maze is already saved as {}.", save.home));
        match answers(ui, ["Choose another name", "Replace", "Cancel"]) {
            [true, ..] => return Some(Dialog::save_as(&save.document)),
            [_, true, _] => {
                self.overwrite(*save, shared).unwrap_or_else(|error| shared.warn(error))
            }
            [.., true] => {}
            _ => return Some(Dialog::Overwrite(save)),
        }
        None
    }
}

fn is_renamed(saved: &Reading, now: &Document) -> bool {
    saved.document.as_ref().is_some_and(|saved| saved.title() != now.title())
}

pub(super) fn warn_of_losses(file: &str, losses: &[&str], shared: &mut Shared) {
    shared.warn(format!("{file} leaves out {}. A .maze file holds it all.", losses.join(", ")));
}
