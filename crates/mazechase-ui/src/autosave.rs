//! Keeps the draft of the open work up to date, so that it outlives a crash, a kill or a
//! closed tab.

use egui::Context;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Job, JobStatus, Storage, StorageError};

/// The draft is written at most this often.
const SECONDS_BETWEEN_WRITES: f64 = 0.5;
/// How often to check that the draft is still there. Another tab may have taken or discarded it.
const SECONDS_BETWEEN_CHECKS: f64 = 2.0;

/// A draft's file, as it was when it was read.
#[derive(Clone, PartialEq)]
pub struct DraftFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl DraftFile {
    /// The files of a folder, last name first.
    pub fn all(folder: &'static str, storage: &Storage) -> impl Iterator<Item = Self> {
        storage.list(folder).unwrap_or_default().into_iter().rev().filter_map(move |name| {
            let name = format!("{folder}/{name}");
            Some(Self { bytes: storage.read(&name).ok()??, name })
        })
    }

    /// Leaves a file that has changed since, because an editor that is still running wrote that.
    pub fn remove(&self, storage: &Storage) -> Result<(), StorageError> {
        match storage.read(&self.name)? {
            Some(bytes) if bytes == self.bytes => storage.remove(&self.name),
            _ => Ok(()),
        }
    }
}

pub struct Autosave {
    /// Each editor has its own, so that two copies of the game never write to one file.
    pub name: String,
    /// The draft that this work was brought back from. It is removed once the work has its own.
    pub adopted: Option<DraftFile>,
    /// Whether the work has changed since the last write began.
    pub stale: bool,
    last_time: f64,
    writing: Option<Job<Result<(), StorageError>>>,
    stored: bool,
    failed: bool,
}

impl Autosave {
    /// `name` is a file in a folder.
    pub fn new(name: String) -> Self {
        let (adopted, writing, stored, failed) = Default::default();
        Self { name, adopted, stale: true, last_time: f64::MIN, writing, stored, failed }
    }

    /// Whether it is time to write the draft. If it is not, a frame is asked for when it may be.
    pub fn is_due(&mut self, ctx: &Context, storage: &Storage) -> bool {
        let now = ctx.input(|input| input.time);
        let pause = if self.stale { SECONDS_BETWEEN_WRITES } else { SECONDS_BETWEEN_CHECKS };
        let due = self.writing.is_none() && now >= self.last_time + pause;
        if due {
            self.last_time = now;
        }
        ctx.request_repaint_after_secs((self.last_time + pause - now).max(0.0) as f32);
        due && (self.stale || self.failed || !self.is_stored(storage))
    }

    fn is_stored(&self, storage: &Storage) -> bool {
        let (folder, name) = self.name.rsplit_once('/').unwrap_or_default();
        storage.list(folder).unwrap_or_default().iter().any(|stored| stored == name)
    }

    pub fn write_now(&mut self, bytes: &[u8], storage: &Storage, notices: &mut Notices) {
        (self.writing, self.stored, self.stale) = (None, true, false);
        let written = storage.write(&self.name, bytes);
        self.finish(written, storage, notices);
    }

    /// Writes in the background, since a disk can take longer than a frame.
    pub fn write_in_background(
        &mut self,
        encode: impl Fn() -> Vec<u8> + Send + 'static,
        to: Storage,
    ) {
        let name = self.name.clone();
        let write = move || JobStatus::Done(to.write(&name, &encode()));
        (self.writing, self.stored, self.stale) = (Some(Job::spawn(write)), true, false);
    }

    pub fn poll(&mut self, ctx: &Context, storage: &Storage, notices: &mut Notices) {
        if self.writing.is_some() {
            ctx.request_repaint();
        }
        if let Some(written) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            self.finish(written, storage, notices);
        }
    }

    fn finish(
        &mut self,
        written: Result<(), StorageError>,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        let warned = std::mem::replace(&mut self.failed, written.is_err());
        match written {
            Ok(()) => self.drop_adopted(storage, notices),
            Err(_) if warned => {}
            Err(error) => notices.warn(format!("Unsaved work will not survive a crash. {error}")),
        }
    }

    fn drop_adopted(&mut self, storage: &Storage, notices: &mut Notices) {
        if let Some(Err(error)) = self.adopted.take().map(|it| it.remove(storage)) {
            notices.warn(error);
        }
    }

    pub fn forget(&mut self, storage: &Storage, notices: &mut Notices) {
        (self.writing, self.stale) = (None, true);
        self.drop_adopted(storage, notices);
        if std::mem::take(&mut self.stored)
            && let Err(error) = storage.remove(&self.name)
            && !self.failed
        {
            notices.warn(error);
        }
    }
}
