//! A copy of a running game, written in the background, so that a kill loses only a few seconds.
//!
//! Saving a game properly takes several writes, which would cost frames. A checkpoint is one file:
//! the game's summary in TOML, a zero byte, and its replay. The next run saves it properly.

use super::summary::Summary;
use super::{GameRecord, UserData};
use crate::notices::Notices;
use crate::platform::{IS_WEB, Job, JobStatus, Storage};

const FOLDER: &str = "running";

#[derive(Default)]
pub(crate) struct Checkpoint {
    writing: Option<Job<()>>,
}

impl Checkpoint {
    pub(crate) fn write(&mut self, record: GameRecord, data: &UserData) {
        let (summary, storage) = (Summary::new(&record, &data.settings.name), data.storage.clone());
        let writing = self.writing.insert(Job::spawn(move || {
            // A failure here is reported when the game is saved properly.
            if let (Ok(summary), Ok(replay)) = (toml::to_string(&summary), record.replay.to_bytes())
            {
                let name = format!("{FOLDER}/{}", record.id);
                _ = storage.write(&name, &[summary.as_bytes(), &[0], &replay].concat());
            }
            JobStatus::Done(())
        }));
        // A page has no background threads, so there a job runs only when it is polled.
        if IS_WEB {
            writing.poll();
        }
    }

    /// Deletes the checkpoint of a game that has been saved.
    pub(crate) fn remove(&mut self, id: u32, storage: &Storage) {
        // Dropping the job waits for its write.
        if self.writing.take().map(drop).is_some() {
            _ = storage.remove(&format!("{FOLDER}/{id}"));
        }
    }
}

/// Saves the games that an earlier run was killed in. If one is in fact still being played in
/// another window, that window's next save replaces this.
pub(super) fn recover_checkpoints(data: &mut UserData, notices: &mut Notices) {
    let storage = data.storage.clone();
    for name in storage.list(FOLDER).unwrap_or_default() {
        let name = format!("{FOLDER}/{name}");
        if let Ok(Some(bytes)) = storage.read(&name)
            && let Some(end) = bytes.iter().position(|&byte| byte == 0)
            && let Ok(summary) = toml::from_slice::<Summary>(&bytes[..end])
        {
            let game = summary.game.clone();
            summary.save(Some(&bytes[end + 1..]), data, notices);
            if data.recent.all().contains(&game) {
                let score = game.score;
                notices.notify(format!(
                    "A game that was cut short, with {score} points, is under Recent games."
                ));
            }
            if data.recent.is_stored() && data.scores.is_stored() {
                _ = storage.remove(&name);
            }
        }
    }
}
