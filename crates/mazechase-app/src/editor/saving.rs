//! Saving the maze in hand, and putting an end to it. Neither loses a maze without a question.

use mazechase_maze::{Document, Reading};

use super::Editor;
use super::dialogs::Dialog;
use super::home::Home;
use super::work::Work;
use crate::shared::Shared;

/// Something that puts an end to the maze in hand.
pub enum Intent {
    Leave,
    Quit,
    Begin(Box<Work>),
}

impl Editor {
    pub(super) fn attempt(&mut self, intent: Intent, shared: &mut Shared) {
        if self.work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, shared);
        }
    }

    /// Gives up any changes.
    pub(super) fn carry_out(&mut self, intent: Intent, shared: &mut Shared) {
        self.work.mark_saved(self.document().clone(), shared);
        match intent {
            Intent::Leave => shared.back(),
            Intent::Quit => shared.quit(),
            Intent::Begin(work) => self.begin(*work),
        }
    }

    pub(super) fn save(&mut self, shared: &mut Shared) {
        match self.work.home.clone() {
            Some(home) => self.save_to(home, shared),
            None => self.dialog = Some(Dialog::save_as(self.document())),
        }
    }

    /// Asks first if what is there is neither this maze nor the one that this was opened from.
    pub(super) fn save_to(&mut self, home: Home, shared: &mut Shared) {
        let is_ours = |there: &Reading| {
            let opened_from =
                self.work.saved.as_ref().filter(|_| self.work.home.as_ref() == Some(&home));
            let mut known = opened_from.into_iter().chain([self.document()]);
            !there.partial && known.any(|document| Some(document) == there.document.as_ref())
        };
        match home.read(&shared.platform.storage) {
            Ok(Some(there)) if !is_ours(&there) => self.dialog = Some(Dialog::Overwrite(home)),
            Ok(_) => self.overwrite(home, shared),
            Err(error) => shared.warn(format!("Not saved: {error}")),
        }
    }

    pub(super) fn overwrite(&mut self, home: Home, shared: &mut Shared) {
        let (text, losses) = self.document().write(home.format());
        if let Err(error) = home.write(&text, &shared.platform.storage) {
            return shared.warn(error);
        }
        report(&home.to_string(), &losses, shared);
        if losses.is_empty() {
            self.settle_in(Some(home), self.document().clone(), shared);
        }
    }

    /// Notes that the whole maze was saved, and goes on to whatever was waiting for that.
    pub(super) fn settle_in(&mut self, home: Option<Home>, saved: Document, shared: &mut Shared) {
        self.work.home = home;
        self.work.mark_saved(saved, shared);
        match self.after_saving.take() {
            // It was read before the save, so the maze in hand is the newer.
            Some(Intent::Begin(next)) if next.home.is_some() && next.home == self.work.home => {
                self.page = None;
            }
            Some(intent) => self.attempt(intent, shared),
            None => {}
        }
    }
}

pub(super) fn report(place: &str, losses: &[&str], shared: &mut Shared) {
    if losses.is_empty() {
        shared.notify(format!("Saved as {place}"));
    } else {
        let losses = losses.join(", ");
        shared.warn(format!("Written to {place}, but a .lay file cannot hold {losses}."));
    }
}
