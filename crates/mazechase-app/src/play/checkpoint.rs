//! A copy of a running game, written in the background, so that a kill loses only a few seconds.
//!
//! Saving a game properly takes several writes, which would cost frames. A checkpoint is one file:
//! the game's summary in TOML, a zero byte, and its replay. The next run saves it properly.

use eframe::egui::Context;

use super::Play;
use super::keeping::Summary;
use crate::platform::{IS_WEB, Job, Progress, Storage};
use crate::shared::Shared;

const FOLDER: &str = "running";
const SECONDS_BETWEEN: f64 = 5.0;

#[derive(Default)]
pub(super) struct Checkpoint {
    due: Option<f64>,
    writing: Option<Job<()>>,
}

impl Checkpoint {
    /// Deletes the checkpoint of a game that has been saved.
    pub(super) fn forget(&mut self, id: u32, storage: &Storage) {
        self.due = None;
        // Dropping the job waits for its write.
        if self.writing.take().map(drop).is_some() {
            _ = storage.remove(&format!("{FOLDER}/{id}"));
        }
    }
}

impl Play {
    pub(super) fn write_checkpoint_if_due(&mut self, ctx: &Context, shared: &Shared) {
        let time = ctx.input(|input| input.time);
        let due = self.now.checkpoint.due.get_or_insert(time + SECONDS_BETWEEN);
        // A page has no background, and is always told before it goes.
        if IS_WEB || time < *due || !self.now.unsaved {
            return;
        }
        *due = time + SECONDS_BETWEEN;
        let (summary, replay) = (self.summary(shared), self.session().replay());
        let (name, storage) =
            (format!("{FOLDER}/{}", self.now.id), shared.platform.storage.clone());
        let write = move || {
            // A failure here is reported when the game is saved properly.
            if let (Ok(summary), Ok(replay)) = (toml::to_string(&summary), replay.to_bytes()) {
                _ = storage.write(&name, &[summary.as_bytes(), &[0], &replay].concat());
            }
            Progress::Done(())
        };
        self.now.checkpoint.writing = Some(Job::spawn(ctx, write));
    }
}

/// Saves the games that an earlier run was killed in. If one is in fact still being played in
/// another window, that window's next save replaces this.
pub(crate) fn recover_checkpoints(shared: &mut Shared) {
    let storage = shared.platform.storage.clone();
    for name in storage.list(FOLDER).unwrap_or_default() {
        let name = format!("{FOLDER}/{name}");
        if let Ok(Some(bytes)) = storage.read(&name)
            && let Some(end) = bytes.iter().position(|&byte| byte == 0)
            && let Ok(summary) = toml::from_slice::<Summary>(&bytes[..end])
        {
            summary.keep(Some(&bytes[end + 1..]), shared);
            if shared.recent.is_stored() && shared.scores.is_stored() {
                _ = storage.remove(&name);
            }
        }
    }
}
