//! The maze in hand: its history, where it is kept, and what is known about it.

use eframe::egui::Context;
use mazechase_maze::edit::{Draft, Edit, Mirror};
use mazechase_maze::{Document, Reading};

use super::home::Home;
use super::recovery::{Leftover, Recovery};
use super::verdict::Verdict;
use crate::shared::Shared;

pub struct Work {
    pub draft: Draft,
    pub verdict: Verdict,
    /// Where Save puts it.
    pub home: Option<Home>,
    /// The maze as it was opened or last saved. Recovered work has never been either.
    pub saved: Option<Document>,
    recovery: Recovery,
    /// The revision at which the maze was last compared with `saved`, and whether it differed.
    compared: Option<(u64, bool)>,
    /// Why this frame's edits were refused.
    refusal: Option<String>,
}

impl Work {
    pub fn new(document: Document) -> Self {
        let draft = Draft::new(document.clone());
        Self {
            saved: Some(document),
            verdict: Verdict::of(&draft),
            draft,
            home: None,
            recovery: Recovery::default(),
            compared: None,
            refusal: None,
        }
    }

    /// A file that was only partly understood is opened as a copy, so that Save cannot spoil it.
    pub fn of_reading(reading: Reading, shared: &mut Shared) -> Option<Self> {
        if let Some(problem) = reading.problems.first().filter(|_| reading.partial) {
            let outcome =
                if reading.document.is_some() { "Opened as a copy" } else { "Not opened" };
            shared.warn(format!("{outcome}: {problem}"));
        }
        if let Some(path) = &reading.path {
            shared.skins.look_beside(path);
        }
        let home = reading.path.filter(|_| !reading.partial).map(Home::File);
        Some(Self { home, ..Self::new(reading.document?) })
    }

    pub fn of_leftover(leftover: Leftover, shared: &Shared) -> Self {
        let recovery = Recovery::adopting(&leftover, &shared.platform.storage);
        Self { saved: None, recovery, ..Self::new(leftover.document) }
    }

    pub fn document(&self) -> &Document {
        self.draft.document()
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
        self.refusal = self.draft.apply(&edit, mirror).err().map(|refusal| refusal.to_string());
    }

    pub fn has_changes(&mut self) -> bool {
        let revision = self.draft.revision();
        self.compared.take_if(|(at, _)| *at != revision);
        let differs = || (revision, self.saved.as_ref() != Some(self.draft.document()));
        self.compared.get_or_insert_with(differs).1
    }

    /// As [`Self::has_changes`] before the drag that is under way, which spares each frame of it a
    /// look at every tile.
    pub fn had_changes(&self) -> bool {
        self.compared.is_some_and(|(_, differed)| differed)
    }

    pub fn mark_saved(&mut self, document: Document, shared: &mut Shared) {
        (self.saved, self.compared) = (Some(document), None);
        self.keep_safe(shared);
    }

    /// Makes this the only copy of the maze.
    pub fn orphan(&mut self, shared: &mut Shared) {
        (self.home, self.saved, self.compared) = (None, None, None);
        self.keep_safe(shared);
    }

    /// Brings the copy for recovery up to date now.
    pub fn keep_safe(&mut self, shared: &mut Shared) {
        if self.has_changes() {
            self.recovery.keep_now(self.draft.document(), shared);
        } else {
            self.recovery.forget(shared);
        }
    }

    pub fn end_frame(&mut self, ctx: &Context, shared: &mut Shared) {
        let drawing = ctx.input(|input| input.pointer.any_down());
        if !drawing {
            if !ctx.text_edit_focused() {
                self.draft.end_stroke();
            }
            if let Some(refusal) = self.refusal.take() {
                shared.warn(refusal);
            }
            if !self.has_changes() {
                self.recovery.forget(shared);
            } else if self.recovery.is_due(ctx, &self.draft) {
                let storage = shared.platform.storage.clone();
                self.recovery.keep_soon(ctx, self.document().clone(), storage);
            }
        }
        self.recovery.poll(shared);
        self.verdict.update(ctx, &self.draft, drawing);
    }
}
