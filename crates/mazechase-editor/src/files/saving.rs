//! Saving the open maze, which never replaces another maze without a question.

use std::error::Error;

use mazechase_maze::{Document, Reading};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;

use super::{Location, Origin, WorkingCopy};

/// A save that has not happened yet.
#[derive(Clone)]
pub struct SavePlan {
    pub location: Location,
    /// The open maze, under the name that it is to have.
    pub document: Document,
    /// The name in My mazes that it gives up.
    pub old_name: Option<String>,
}

impl SavePlan {
    pub fn new(location: Location, document: Document) -> Self {
        Self { location, document, old_name: None }
    }

    /// What Save does, or `None` if the user must choose a place. A maze in My mazes goes by its
    /// own name, so one that was renamed moves.
    pub fn usual(work: &WorkingCopy, storage: &Storage) -> Option<Self> {
        let (document, origin) = (work.document(), work.origin());
        let by_name = Location::named(document.title());
        let (location, old_name) = match origin.location()? {
            location @ Location::Library(name) => match location.read(storage) {
                Ok(Some(there)) if is_renamed(&there, document) => {
                    (origin.is_text(&there.text).then_some(by_name)?, Some(name.clone()))
                }
                Ok(None) => (by_name, None),
                _ => (location.clone(), None),
            },
            location => (location.clone(), None),
        };
        Some(Self { location, document: document.clone(), old_name })
    }

    /// Whether the place holds a maze that is neither this one nor the one that it was opened from.
    pub fn replaces_another(
        &self,
        origin: &Origin,
        storage: &Storage,
    ) -> Result<bool, Box<dyn Error>> {
        // Where letter case does not count, a new name can lead to the old file.
        let may_be_origin = origin.location() == Some(&self.location) || self.old_name.is_some();
        let is_ours = |there: &Reading| {
            (may_be_origin && origin.is_text(&there.text))
                || (!there.partial && there.document.as_ref() == Some(&self.document))
        };
        Ok(self.location.read(storage)?.is_some_and(|there| !is_ours(&there)))
    }

    /// The maze as it was last saved, if this save takes its place and is no copy.
    pub fn earlier_version(&self, origin: &Origin, storage: &Storage) -> Option<Document> {
        let is_own = |it: &&Location| **it == self.location || self.old_name.is_some();
        let there = origin.location().filter(is_own)?.read(storage).ok()??;
        there.document.filter(|_| origin.is_text(&there.text))
    }

    /// Returns the maze's new origin, unless the file's format could not hold all of it.
    pub fn write(
        &self,
        storage: &Storage,
        notices: &mut Notices,
    ) -> Result<Option<Origin>, Box<dyn Error>> {
        let location = &self.location;
        let old = location.read(storage)?.map(|old| old.text).unwrap_or_default();
        let (text, losses) = self.document.write_over(&old, location.format());
        location.write(&text, storage)?;
        if !losses.is_empty() {
            warn_of_losses(&location.to_string(), &losses, notices);
            return Ok(None);
        }
        notices.notify(format!("Saved as {location}"));
        Ok(Some(Origin::saved(location.clone(), &text)))
    }
}

fn is_renamed(saved: &Reading, now: &Document) -> bool {
    saved.document.as_ref().is_some_and(|saved| saved.title() != now.title())
}

pub fn warn_of_losses(file: &str, losses: &[&str], notices: &mut Notices) {
    notices.warn(format!("{file} leaves out {}. A .maze file holds it all.", losses.join(", ")));
}
