//! Saving the maze in hand, and putting an end to it. Neither loses a maze without a question.

use std::error::Error;

use egui::Ui;
use mazechase_maze::{Document, Format, MAX_NAME_CHARS, Reading};
use mazechase_play::platform::IS_WEB;
use mazechase_ui::platform::typed_path;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{entered, note};

use crate::Editor;
use crate::buttons::{answers, buttons};
use crate::dialogs::Dialog;
use crate::home::Home;
use crate::origin::Origin;
use crate::renaming::renamed;
use crate::work::Work;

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
    pub(super) fn attempt(&mut self, intent: Intent, services: &mut Services) {
        if self.work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, services);
        }
    }

    fn carry_out(&mut self, intent: Intent, services: &mut Services) {
        self.work.keep_safe(services);
        match intent {
            Intent::Leave => services.navigator.back(),
            Intent::Quit => services.navigator.quit(),
            Intent::Begin(work) => self.begin(*work),
        }
    }

    /// A maze in My mazes goes by its own name, so one that was renamed moves.
    pub(super) fn save(&mut self, services: &mut Services) {
        let (document, origin) = (self.document().clone(), self.work.origin());
        let by_name = Home::named(document.title());
        let (home, old_name) = match origin.home() {
            Some(home @ Home::Library(name)) => match home.read(&services.data.storage) {
                Ok(Some(there)) if is_renamed(&there, &document) => {
                    (origin.is_text(&there.text).then_some(by_name), Some(name.clone()))
                }
                Ok(None) => (Some(by_name), None),
                _ => (Some(home.clone()), None),
            },
            home => (home.cloned(), None),
        };
        match home {
            Some(home) => self.save_to(Save { home, document, old_name }, services),
            None => self.dialog = Some(Dialog::save_as(&document)),
        }
    }

    /// Asks first if what is there is neither this maze nor the one that this was opened from.
    fn save_to(&mut self, save: Save, services: &mut Services) {
        let origin = self.work.origin();
        // Where letter case does not count, a new name can lead to the old file.
        let may_be_origin = origin.home() == Some(&save.home) || save.old_name.is_some();
        let is_ours = |there: &Reading| {
            (may_be_origin && origin.is_text(&there.text))
                || (!there.partial && there.document.as_ref() == Some(&save.document))
        };
        match save.home.read(&services.data.storage) {
            Ok(Some(there)) if !is_ours(&there) => {
                self.dialog = Some(Dialog::Overwrite(Box::new(save)));
            }
            Ok(_) => {
                self.overwrite(save, services).unwrap_or_else(|error| services.notices.warn(error))
            }
            Err(error) => services.notices.warn(format!("Not saved: {error}")),
        }
    }

    fn overwrite(&mut self, save: Save, services: &mut Services) -> Result<(), Box<dyn Error>> {
        let Save { home, document, old_name } = save;
        if let (Some(old), Home::Library(new)) = (&old_name, &home) {
            self.move_saved(old, new, services)?;
        }
        let old = home.read(&services.data.storage)?.map(|old| old.text).unwrap_or_default();
        let (text, losses) = document.write_over(&old, home.format());
        home.write(&text, &services.data.storage)?;
        if losses.is_empty() {
            services.notices.notify(format!("Saved as {home}"));
            self.settle_in(Origin::saved(home, &text), document, services);
        } else {
            warn_of_losses(&home.to_string(), &losses, services);
        }
        Ok(())
    }

    /// Notes that the whole maze was saved, and goes on to whatever was waiting for that.
    pub(super) fn settle_in(&mut self, origin: Origin, saved: Document, services: &mut Services) {
        self.work.take_name(&saved.details.name);
        self.work.mark_saved(Some(saved), origin, services);
        let home = self.work.origin().home();
        let is_outdated = |next: &mut Work| next.origin().home() == home && !next.has_changes();
        let outdated = match &mut self.after_saving {
            Some(Intent::Begin(next)) => is_outdated(next),
            _ => false,
        };
        match self.after_saving.take() {
            // It was read before the save, so the maze in hand is the newer.
            Some(_) if outdated => self.page = None,
            Some(intent) => self.attempt(intent, services),
            None => {}
        }
    }

    pub(super) fn save_as_dialog(
        &mut self,
        ui: &mut Ui,
        mut name: String,
        mut path: String,
        services: &mut Services,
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
                    self.export(ui.ctx(), document, format, services);
                    return None;
                }
                Ok(document) => {
                    let home = match to_path {
                        true => Home::file(&typed_path(&path)),
                        false => Home::named(document.title()),
                    };
                    self.save_to(Save { home, document, old_name: None }, services);
                    return None;
                }
                Err(refusal) => services.notices.warn(format!("That name will not do: {refusal}")),
            }
        }
        Some(Dialog::SaveAs { name, path })
    }

    pub(super) fn unsaved_dialog(
        &mut self,
        ui: &mut Ui,
        intent: Intent,
        services: &mut Services,
    ) -> Option<Dialog> {
        note(ui, &format!("\"{}\" has changes that are not saved.", self.document().title()));
        match answers(ui, ["Save", "Discard", "Cancel"]) {
            [true, ..] => {
                self.after_saving = Some(intent);
                self.save(services);
            }
            [_, true, _] => {
                self.work.discard(services);
                self.carry_out(intent, services);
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
        services: &mut Services,
    ) -> Option<Dialog> {
        note(ui, &format!("A different maze is already saved as {}.", save.home));
        match answers(ui, ["Choose another name", "Replace", "Cancel"]) {
            [true, ..] => return Some(Dialog::save_as(&save.document)),
            [_, true, _] => {
                self.overwrite(*save, services).unwrap_or_else(|error| services.notices.warn(error))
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

pub(super) fn warn_of_losses(file: &str, losses: &[&str], services: &mut Services) {
    services
        .notices
        .warn(format!("{file} leaves out {}. A .maze file holds it all.", losses.join(", ")));
}
