//! The maze in hand: its history, where it is kept, and what is known about it.

use std::sync::Arc;

use egui::Context;
use mazechase_maze::edit::{Draft, Edit, Mirror};
use mazechase_maze::{Document, Reading};
use mazechase_play::platform::unix_millis;
use mazechase_ui::services::Services;

use crate::drafts::{self, Header, StoredDraft};
use crate::home::Home;
use crate::origin::Origin;
use crate::recovery::Recovery;
use crate::verdict::Verdict;

pub struct Work {
    pub draft: Draft,
    pub verdict: Verdict,
    /// What is stored beside the maze, for as long as it is unsaved.
    header: Header,
    /// The maze as it can be had again: as it was opened, or last saved.
    saved: Option<Document>,
    recovery: Recovery,
    /// The revision at which the maze was last compared with `saved`, and whether it differed.
    compared: Option<(u64, bool)>,
    /// Why an edit of this stroke was refused.
    refusal: Option<String>,
}

impl Work {
    pub fn new(document: Document, origin: Origin) -> Self {
        Self { saved: Some(document.clone()), ..Self::unsaved(document, origin) }
    }

    /// On a maze that exists nowhere else.
    pub fn unsaved(document: Document, origin: Origin) -> Self {
        let draft = Draft::new(document);
        Self {
            saved: None,
            verdict: Verdict::of(&draft),
            draft,
            header: Header { origin, ..Header::default() },
            recovery: Recovery::default(),
            compared: None,
            refusal: None,
        }
    }

    /// A file that was only partly understood is opened as a copy, so that Save cannot spoil it.
    pub fn of_reading(
        reading: Reading,
        mut origin: Origin,
        services: &mut Services,
    ) -> Option<Self> {
        if let Some(problem) = reading.problems.first().filter(|_| reading.partial) {
            let outcome =
                if reading.document.is_some() { "Opened as a copy" } else { "Not opened" };
            services.notices.warn(format!("{outcome}: {problem}"));
            origin = origin.home().map(|home| Origin::Copy(home.to_string())).unwrap_or(origin);
        }
        if let Some(Home::File(path)) = origin.home() {
            services.graphics.skins.look_beside(path);
        }
        Some(Self::new(reading.document?, origin))
    }

    pub fn of_draft(
        StoredDraft { file, header, document }: StoredDraft,
        services: &mut Services,
    ) -> Self {
        let mut work = Self::unsaved(document, header.origin);
        (work.header.typed, work.recovery.adopted) = (header.typed, Some(file));
        if let Some(Home::File(path)) = work.origin().home().cloned() {
            services.graphics.skins.look_beside(&path);
            // A draft may come from someone else's backup, and must not have Save make just any file.
            if !path.is_file() && path.extension().is_none_or(|extension| extension != "maze") {
                work.header.origin = Origin::Copy(path.display().to_string());
            }
        }
        work
    }

    pub fn document(&self) -> &Document {
        self.draft.document()
    }

    pub fn origin(&self) -> &Origin {
        &self.header.origin
    }

    pub fn set_origin(&mut self, origin: Origin) {
        (self.header.origin, self.recovery.stale) = (origin, true);
    }

    pub fn typed(&self) -> Option<&str> {
        self.header.typed.as_deref()
    }

    pub fn set_typed(&mut self, typed: Option<String>) {
        (self.header.typed, self.compared) = (typed, None);
    }

    pub fn owns(&self, draft: &StoredDraft) -> bool {
        draft.is_named(&self.recovery.name)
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

    /// Puts a whole maze in this one's place. If its tiles differ it may be quite another maze, so
    /// Save will ask before it replaces the one that was opened.
    pub fn replace(&mut self, document: Document) {
        if let Origin::Saved { checksum, .. } = &mut self.header.origin
            && document.blueprint().squares != self.draft.document().blueprint().squares
        {
            *checksum = None;
        }
        self.step(Edit::Replace(Arc::new(document)));
    }

    /// Takes the name that the saved maze now has, which is no change from it.
    pub fn take_name(&mut self, name: &str) {
        let mut details = self.document().details.clone();
        name.clone_into(&mut details.name);
        self.step(Edit::Describe(details));
        self.saved.iter_mut().for_each(|saved| name.clone_into(&mut saved.details.name));
    }

    pub fn has_changes(&mut self) -> bool {
        let revision = self.draft.revision();
        if self.compared.is_none_or(|(at, _)| at != revision) {
            self.compared = Some((revision, self.saved.as_ref() != Some(self.draft.document())));
            (self.header.changed, self.recovery.stale) = (Some(unix_millis()), true);
        }
        self.had_changes()
    }

    /// As [`Self::has_changes`] before the drag that is under way, which spares each frame of it a
    /// look at every tile.
    pub fn had_changes(&self) -> bool {
        self.compared.is_some_and(|(_, differed)| differed)
    }

    /// Notes what can be had again from the origin. With `None`, this is the only copy.
    pub fn mark_saved(&mut self, saved: Option<Document>, origin: Origin, services: &mut Services) {
        (self.saved, self.header.origin, self.compared) = (saved, origin, None);
        self.keep_safe(services);
    }

    pub fn discard(&mut self, services: &mut Services) {
        let draft = self.header.encode(self.document());
        self.header.typed = None;
        self.mark_saved(Some(self.document().clone()), Origin::Unknown, services);
        drafts::keep_discarded(&draft, &services.data.storage);
    }

    fn needs_draft(&mut self) -> bool {
        self.has_changes() || self.header.typed.is_some()
    }

    /// Brings the stored draft up to date now.
    pub fn keep_safe(&mut self, services: &mut Services) {
        if self.needs_draft() {
            self.recovery.keep_now(&self.header, self.draft.document(), services);
        } else {
            self.recovery.forget(services);
        }
    }

    pub fn end_frame(&mut self, ctx: &Context, drawing: bool, services: &mut Services) {
        if !drawing {
            if !ctx.text_edit_focused() {
                self.draft.end_stroke();
            }
            if let Some(refusal) = self.refusal.take() {
                services.notices.warn(refusal);
            }
            if !self.needs_draft() {
                self.recovery.forget(services);
            } else if self.recovery.is_due(ctx, &services.data.storage) {
                let (header, storage) = (self.header.clone(), services.data.storage.clone());
                self.recovery.keep_soon(header, self.document().clone(), storage);
            }
        }
        self.recovery.poll(ctx, services);
        self.verdict.update(ctx, &self.draft, drawing);
    }
}
