//! Renaming a maze in My mazes, together with everything that refers to it by name.

use std::error::Error;

use egui::Ui;
use mazechase_maze::edit::{Draft, Edit, Mirror, Refusal};
use mazechase_maze::{Document, MAX_NAME_CHARS};
use mazechase_play::platform::StorageError;
use mazechase_play::saved::{Campaign, Saved, my_mazes};
use mazechase_ui::services::Services;
use mazechase_ui::widgets::entered;

use crate::buttons::answers;
use crate::dialogs::Dialog;
use crate::home::Home;
use crate::library::Library;
use crate::origin::Origin;
use crate::saving::Intent;
use crate::{Editor, Page};

pub fn renamed(document: &Document, name: &str) -> Result<Document, Refusal> {
    let (mut draft, mut details) = (Draft::new(document.clone()), document.details.clone());
    name.trim().clone_into(&mut details.name);
    draft.apply(&Edit::Describe(details), Mirror::NONE)?;
    Ok(draft.document().clone())
}

impl Editor {
    /// Moves a saved maze's file, over any that has the new name.
    pub(super) fn move_saved(
        &mut self,
        old: &str,
        new: &str,
        services: &mut Services,
    ) -> Result<(), StorageError> {
        if old == new {
            return Ok(());
        }
        let storage = &services.data.storage;
        storage.rename(&my_mazes::file(old), &my_mazes::file(new))?;

        let mut campaign = Saved::<Campaign>::load(storage, &mut services.notices);
        if campaign.mazes.iter().any(|name| name == old) {
            campaign.mazes.retain(|name| name != new);
        }
        services.data.settings.refresh(&mut services.notices);
        let names = campaign.mazes.iter_mut().chain([&mut services.data.settings.game.maze]);
        names.filter(|name| *name == old).for_each(|name| new.clone_into(name));
        campaign.save(&mut services.notices);

        let next = match &mut self.after_saving {
            Some(Intent::Begin(next)) => Some(next.as_mut()),
            _ => None,
        };
        for work in next.into_iter().chain([&mut self.work]) {
            if let Origin::Saved { home: Home::Library(name), checksum } = work.origin()
                && name == old
            {
                let (home, checksum) = (Home::Library(new.to_owned()), *checksum);
                work.set_origin(Origin::Saved { home, checksum });
            }
        }
        Ok(())
    }

    fn rename(
        &mut self,
        old: &str,
        name: &str,
        services: &mut Services,
    ) -> Result<(), Box<dyn Error>> {
        let storage = services.data.storage.clone();
        let new = Home::library_name(name);
        let home = Home::Library(new.clone());
        let reading = Home::Library(old.to_owned()).read(&storage)?.ok_or("That maze is gone.")?;
        if new.is_empty() {
            return Err("Type a name first.".into());
        }
        // Where letter case does not count, the new name can lead to this very file.
        if home.read(&storage)?.is_some_and(|there| there.text != reading.text) {
            return Err(format!("Another maze is already called \"{new}\".").into());
        }
        // A file that was only partly understood keeps its text.
        let whole = reading.document.filter(|_| !reading.partial);
        let document = whole.map(|document| renamed(&document, name)).transpose()?;
        self.move_saved(old, &new, services)?;
        if let Some(document) = document {
            let text = document.to_text();
            home.write(&text, &storage)?;
            if self.work.origin().home() == Some(&home) && self.work.origin().is_text(&reading.text)
            {
                self.work.take_name(&document.details.name);
                self.work.set_origin(Origin::saved(home, &text));
            }
        }
        Ok(())
    }

    pub(super) fn rename_dialog(
        &mut self,
        ui: &mut Ui,
        old: String,
        mut name: String,
        services: &mut Services,
    ) -> Option<Dialog> {
        let named = entered(ui, "Name", &mut name, MAX_NAME_CHARS);
        let [rename, cancel] = answers(ui, ["Rename", "Cancel"]);
        if named || rename {
            let outcome = self.rename(&old, &name, services);
            self.page = Some(Page::Library(Library::new(services)));
            match outcome {
                Ok(()) => return None,
                Err(error) => services.notices.warn(error),
            }
        }
        (!cancel).then_some(Dialog::Rename { old, name })
    }
}
