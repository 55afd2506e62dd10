//! A copy of unsaved work in storage, which outlives a crash, a kill or a closed tab.

use eframe::egui::Context;
use mazechase_maze::edit::Draft;
use mazechase_maze::{Document, Format};

use crate::platform::{self, Job, Progress, Storage, StorageError};
use crate::shared::Shared;

const FOLDER: &str = "unsaved";
/// The copy is written at most this often.
const SECONDS_BETWEEN: f64 = 0.5;

/// The copy that an editor left, with changes that were neither saved nor discarded.
pub struct Leftover {
    name: String,
    pub document: Document,
}

pub fn has_unsaved_work(storage: &Storage) -> bool {
    Leftover::find(storage).is_some()
}

impl Leftover {
    /// One from the latest day.
    pub fn find(storage: &Storage) -> Option<Self> {
        storage.list(FOLDER).ok()?.into_iter().rev().find_map(|name| {
            let name = format!("{FOLDER}/{name}");
            let reading = mazechase_maze::read(&storage.read(&name).ok()??, Format::Maze);
            Some(Self { name, document: reading.document? })
        })
    }

    pub fn discard(&self, shared: &mut Shared) {
        shared.platform.storage.remove(&self.name).unwrap_or_else(|error| shared.warn(error));
    }
}

pub struct Recovery {
    /// Each editor has its own, so that two copies of the game lose nothing of each other's.
    name: String,
    /// The revision that the copy is up to date with.
    revision: Option<u64>,
    last_time: f64,
    writing: Option<Job<Result<(), StorageError>>>,
    stored: bool,
    warned: bool,
}

impl Default for Recovery {
    fn default() -> Self {
        let name = format!("{FOLDER}/{}-{}.maze", platform::today(), platform::fresh_seed());
        let (revision, writing, stored, warned) = Default::default();
        Self { name, revision, last_time: f64::MIN, writing, stored, warned }
    }
}

impl Recovery {
    /// Takes the copy over under a new name, since the editor that left it may still be running.
    pub fn adopting(leftover: &Leftover, storage: &Storage) -> Self {
        let fresh = Self::default();
        Self { stored: storage.rename(&leftover.name, &fresh.name).is_ok(), ..fresh }
    }

    /// Whether it is time to bring the copy up to date. If that is soon, a frame is asked for.
    pub fn is_due(&mut self, ctx: &Context, draft: &Draft) -> bool {
        if self.writing.is_some() || self.revision == Some(draft.revision()) {
            return false;
        }
        let now = ctx.input(|input| input.time);
        let wait = self.last_time + SECONDS_BETWEEN - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        } else {
            (self.revision, self.last_time) = (Some(draft.revision()), now);
        }
        wait <= 0.0
    }

    pub fn keep_now(&mut self, document: &Document, shared: &mut Shared) {
        (self.writing, self.stored) = (None, true);
        let written = shared.platform.storage.write(&self.name, document.to_text().as_bytes());
        self.report(written, shared);
    }

    /// Writes in the background, since a disk can take longer than a frame.
    pub fn keep_soon(&mut self, ctx: &Context, document: Document, storage: Storage) {
        let name = self.name.clone();
        let write = move || Progress::Done(storage.write(&name, document.to_text().as_bytes()));
        (self.writing, self.stored) = (Some(Job::spawn(ctx, write)), true);
    }

    pub fn poll(&mut self, shared: &mut Shared) {
        if let Some(written) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            self.report(written, shared);
        }
    }

    fn report(&mut self, written: Result<(), StorageError>, shared: &mut Shared) {
        if let Err(error) = written
            && !std::mem::replace(&mut self.warned, true)
        {
            shared.warn(format!("Unsaved work will not survive a crash. {error}"));
        }
    }

    pub fn forget(&mut self, shared: &mut Shared) {
        self.writing = None;
        if std::mem::take(&mut self.stored)
            && let Err(error) = shared.platform.storage.remove(&self.name)
            && !self.warned
        {
            shared.warn(error);
        }
    }
}
