//! The open maze: its history, where it is kept, and what is known about it.

use std::sync::Arc;

use egui::Context;
use mazechase_maze::edit::{Draft, Edit, Mirror};
use mazechase_maze::{Document, Reading};
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Storage, unix_millis};
use mazechase_ui::autosave::Autosave;
use mazechase_ui::skins::Skins;

use super::drafts::{self, Header, StoredDraft};
use super::{Location, Origin};
use crate::diagnostics::Diagnostics;

pub struct WorkingCopy {
    pub draft: Draft,
    pub diagnostics: Diagnostics,
    /// What is stored beside the maze, for as long as it is unsaved.
    header: Header,
    /// The draft's lineage when the origin was set.
    lineage: u64,
    /// The maze as it was opened or last saved, unless this is its only copy.
    saved: Option<Document>,
    autosave: Autosave,
    /// The revision at which the maze was last compared with `saved`, and whether it differed.
    compared: Option<(u64, bool)>,
    /// Why an edit of this stroke was refused.
    refusal: Option<String>,
}

impl WorkingCopy {
    pub fn new(document: Document, origin: Origin) -> Self {
        Self { saved: Some(document.clone()), ..Self::unsaved(document, origin) }
    }

    /// On a maze that exists nowhere else.
    pub fn unsaved(document: Document, origin: Origin) -> Self {
        let draft = Draft::new(document);
        Self {
            saved: None,
            diagnostics: Diagnostics::of(&draft),
            lineage: draft.lineage(),
            draft,
            header: Header { origin, ..Header::default() },
            autosave: Autosave::new(drafts::fresh_name()),
            compared: None,
            refusal: None,
        }
    }

    /// A file that was only partly understood is opened as a copy, so that Save cannot spoil it.
    pub fn of_reading(
        reading: Reading,
        mut origin: Origin,
        skins: &mut Skins,
        notices: &mut Notices,
    ) -> Option<Self> {
        if let Some(problem) = reading.problems.first().filter(|_| reading.partial) {
            let outcome =
                if reading.document.is_some() { "Opened as a copy" } else { "Not opened" };
            notices.warn(format!("{outcome}: {problem}"));
            origin = origin
                .location()
                .map(|location| Origin::Copy(location.to_string()))
                .unwrap_or(origin);
        }
        if let Some(Location::File(path)) = origin.location() {
            skins.look_beside(path);
        }
        Some(Self::new(reading.document?, origin))
    }

    pub fn of_draft(
        StoredDraft { file, header, document }: StoredDraft,
        skins: &mut Skins,
    ) -> Self {
        let mut work = Self::unsaved(document, header.origin);
        (work.header.typed, work.autosave.adopted) = (header.typed, Some(file));
        if let Some(Location::File(path)) = work.origin().location().cloned() {
            skins.look_beside(&path);
            // A draft may come from someone else's backup, so Save must not create any file that it names.
            if !path.is_file() && path.extension().is_none_or(|extension| extension != "maze") {
                work.header.origin = Origin::Copy(path.display().to_string());
            }
        }
        work
    }

    pub fn document(&self) -> &Document {
        self.draft.document()
    }

    /// A maze that has replaced the opened one may be quite another, so Save will ask about the file.
    pub fn origin(&self) -> Origin {
        match self.header.origin.clone() {
            Origin::Saved { location, .. } if self.draft.lineage() != self.lineage => {
                Origin::Saved { location, checksum: None }
            }
            origin => origin,
        }
    }

    pub fn set_origin(&mut self, origin: Origin) {
        (self.header.origin, self.autosave.stale) = (origin, true);
        self.lineage = self.draft.lineage();
    }

    /// Follows a maze in My mazes to its new name, if this came from it.
    pub fn follow_rename(&mut self, old: &str, new: &str) {
        self.autosave.stale |= self.header.origin.follow_rename(old, new);
    }

    pub fn typed(&self) -> Option<&str> {
        self.header.typed.as_deref()
    }

    pub fn set_typed(&mut self, typed: Option<String>) {
        (self.header.typed, self.compared) = (typed, None);
    }

    pub fn owns(&self, draft: &StoredDraft) -> bool {
        let adopted = self.autosave.adopted.as_ref();
        draft.is_named(&self.autosave.name) || adopted == Some(&draft.file)
    }

    /// Makes an edit that is undone by itself.
    pub fn step(&mut self, edit: Edit) {
        self.draft.end_stroke();
        self.adjust(edit);
        self.draft.end_stroke();
    }

    /// Makes an edit that is undone with the rest of the same drag or the same run of typing.
    pub fn adjust(&mut self, edit: Edit) {
        self.draw(edit, Mirror::NONE);
    }

    pub fn draw(&mut self, edit: Edit, mirror: Mirror) {
        if let Err(refusal) = self.draft.apply(&edit, mirror) {
            self.refusal = Some(refusal.to_string());
        }
    }

    pub fn cancel_stroke(&mut self) {
        self.draft.cancel_stroke();
        self.refusal = None;
    }

    /// Puts a whole maze in this one's place.
    pub fn replace(&mut self, document: Document) {
        self.step(Edit::Replace(Arc::new(document)));
    }

    /// Takes the name that the saved maze now has. This is no change, and cannot be undone.
    pub fn take_name(&mut self, name: &str) {
        self.draft.fix_name(name);
        self.saved.iter_mut().for_each(|saved| name.clone_into(&mut saved.details.name));
    }

    pub fn has_changes(&mut self) -> bool {
        let revision = self.draft.revision();
        if self.compared.is_none_or(|(at, _)| at != revision) {
            self.compared = Some((revision, self.saved.as_ref() != Some(self.draft.document())));
            (self.header.changed, self.autosave.stale) = (Some(unix_millis()), true);
        }
        self.had_changes()
    }

    /// What [`Self::has_changes`] last said. It is cheap, so it suits every frame of a drag.
    pub fn had_changes(&self) -> bool {
        self.compared.is_some_and(|(_, differed)| differed)
    }

    /// Notes what the origin holds. With `None`, this is the only copy of the maze.
    pub fn mark_saved(
        &mut self,
        saved: Option<Document>,
        origin: Origin,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        (self.saved, self.compared) = (saved, None);
        self.set_origin(origin);
        self.update_draft(storage, notices);
    }

    pub fn discard(&mut self, storage: &Storage, notices: &mut Notices) {
        let draft = self.header().encode(self.document());
        self.header.typed = None;
        self.mark_saved(Some(self.document().clone()), Origin::Unknown, storage, notices);
        drafts::keep_discarded(&draft, storage);
    }

    /// Gives up what was typed under As text. It can still be brought back for a while.
    pub fn discard_typed(&mut self, storage: &Storage) {
        drafts::keep_discarded(&self.header().encode(self.document()), storage);
        self.set_typed(None);
    }

    fn header(&self) -> Header {
        Header { origin: self.origin(), ..self.header.clone() }
    }

    fn needs_draft(&mut self) -> bool {
        self.has_changes() || self.header.typed.is_some()
    }

    /// Brings the stored draft up to date now.
    pub fn update_draft(&mut self, storage: &Storage, notices: &mut Notices) {
        if self.needs_draft() {
            self.autosave.write_now(&self.header().encode(self.draft.document()), storage, notices);
        } else {
            self.autosave.forget(storage, notices);
        }
    }

    pub fn end_frame(
        &mut self,
        ctx: &Context,
        drawing: bool,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        if !drawing {
            if !ctx.text_edit_focused() {
                self.draft.end_stroke();
            }
            if let Some(refusal) = self.refusal.take() {
                notices.warn(refusal);
            }
            if !self.needs_draft() {
                self.autosave.forget(storage, notices);
            } else if self.autosave.is_due(ctx, storage) {
                let (header, document) = (self.header(), self.document().clone());
                self.autosave
                    .write_in_background(move || header.encode(&document), storage.clone());
            }
        }
        self.autosave.poll(ctx, storage, notices);
        self.diagnostics.update(ctx, &self.draft, drawing, notices);
    }
}
