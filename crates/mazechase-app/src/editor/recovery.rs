//! Keeps the draft of the maze in hand up to date, so that it outlives a crash, a kill or a
//! closed tab.

use eframe::egui::Context;
use mazechase_maze::Document;

use super::drafts::{self, DraftFile, Header};
use crate::platform::{Job, Progress, Storage, StorageError};
use crate::shared::Shared;

/// The draft is written at most this often.
const SECONDS_BETWEEN_WRITES: f64 = 0.5;
/// Another tab cannot tell this editor's draft from one that was left, and may take or discard it.
const SECONDS_BETWEEN_LOOKS: f64 = 2.0;

pub struct Recovery {
    /// Each editor has its own, so that two copies of the game never write to one file.
    pub name: String,
    /// The draft that this work was brought back from. It goes once the work is safe without it.
    pub adopted: Option<DraftFile>,
    /// Whether the work has changed since the last write began.
    pub stale: bool,
    last_time: f64,
    writing: Option<Job<Result<(), StorageError>>>,
    stored: bool,
    failed: bool,
}

impl Default for Recovery {
    fn default() -> Self {
        let (adopted, writing, stored, failed) = Default::default();
        let name = drafts::fresh_name();
        Self { name, adopted, stale: true, last_time: f64::MIN, writing, stored, failed }
    }
}

impl Recovery {
    /// Whether it is time to write the draft. If it is not, a frame is asked for when it may be.
    pub fn is_due(&mut self, ctx: &Context, storage: &Storage) -> bool {
        let now = ctx.input(|input| input.time);
        let pause = if self.stale { SECONDS_BETWEEN_WRITES } else { SECONDS_BETWEEN_LOOKS };
        let due = self.writing.is_none() && now >= self.last_time + pause;
        if due {
            self.last_time = now;
        }
        ctx.request_repaint_after_secs((self.last_time + pause - now).max(0.0) as f32);
        due && (self.stale || self.failed || !drafts::is_stored(&self.name, storage))
    }

    pub fn keep_now(&mut self, header: &Header, document: &Document, shared: &mut Shared) {
        (self.writing, self.stored, self.stale) = (None, true, false);
        let written = shared.platform.storage.write(&self.name, &header.encode(document));
        self.finish(written, shared);
    }

    /// Writes in the background, since a disk can take longer than a frame.
    pub fn keep_soon(&mut self, ctx: &Context, header: Header, document: Document, to: Storage) {
        let name = self.name.clone();
        let write = move || Progress::Done(to.write(&name, &header.encode(&document)));
        (self.writing, self.stored, self.stale) = (Some(Job::spawn(ctx, write)), true, false);
    }

    pub fn poll(&mut self, shared: &mut Shared) {
        if let Some(written) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            self.finish(written, shared);
        }
    }

    fn finish(&mut self, written: Result<(), StorageError>, shared: &mut Shared) {
        let warned = std::mem::replace(&mut self.failed, written.is_err());
        match written {
            Ok(()) => self.drop_adopted(shared),
            Err(_) if warned => {}
            Err(error) => shared.warn(format!("Unsaved work will not survive a crash. {error}")),
        }
    }

    fn drop_adopted(&mut self, shared: &mut Shared) {
        if let Some(Err(error)) = self.adopted.take().map(|it| it.remove(&shared.platform.storage))
        {
            shared.warn(error);
        }
    }

    pub fn forget(&mut self, shared: &mut Shared) {
        (self.writing, self.stale) = (None, true);
        self.drop_adopted(shared);
        if std::mem::take(&mut self.stored)
            && let Err(error) = shared.platform.storage.remove(&self.name)
            && !self.failed
        {
            shared.warn(error);
        }
    }
}
