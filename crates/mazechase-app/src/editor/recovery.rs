//! A copy of unsaved work in storage, which outlives a crash, a kill or a closed tab.

use eframe::egui::Context;
use mazechase_maze::edit::Draft;
use mazechase_maze::{Document, Format};

use crate::platform::{self, Storage};
use crate::shared::Shared;

const FOLDER: &str = "unsaved";
/// The copy is written at most this often.
const SECONDS_BETWEEN: f64 = 0.5;

pub struct Recovery {
    /// Each editor has its own, so that two copies of the game lose nothing of each other's.
    name: String,
    /// The revision that the copy is up to date with.
    revision: Option<u64>,
    last_time: f64,
    stored: bool,
    warned: bool,
}

impl Default for Recovery {
    fn default() -> Self {
        let name = format!("{FOLDER}/{}-{}.maze", platform::today(), platform::fresh_seed());
        Self { name, revision: None, last_time: f64::MIN, stored: false, warned: false }
    }
}

/// Whether an editor was closed with changes that were neither saved nor discarded.
pub fn has_unsaved_work(storage: &Storage) -> bool {
    Recovery::find(storage).is_some()
}

impl Recovery {
    /// The latest work that was left unsaved.
    pub fn find(storage: &Storage) -> Option<(Self, Document)> {
        storage.list(FOLDER).ok()?.into_iter().rev().find_map(|name| {
            let name = format!("{FOLDER}/{name}");
            let document =
                mazechase_maze::read(&storage.read(&name).ok()??, Format::Maze).document?;
            Some((Self { name, stored: true, ..Self::default() }, document))
        })
    }

    /// Whether it is time to bring the copy up to date. If that is soon, a frame is asked for.
    pub fn is_due(&mut self, ctx: &Context, draft: &Draft) -> bool {
        if self.revision == Some(draft.revision()) {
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

    pub fn keep(&mut self, draft: &Draft, shared: &mut Shared) {
        match shared.platform.storage.write(&self.name, draft.document().to_text().as_bytes()) {
            Ok(()) => self.stored = true,
            Err(_) if self.warned => {}
            Err(error) => {
                self.warned = true;
                shared.warn(format!("Unsaved work will not survive a crash. {error}"));
            }
        }
    }

    pub fn forget(&mut self, shared: &mut Shared) {
        if std::mem::take(&mut self.stored)
            && let Err(error) = shared.platform.storage.remove(&self.name)
        {
            shared.warn(error);
        }
    }
}
