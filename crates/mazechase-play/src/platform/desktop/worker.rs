//! Runs a job on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use crate::platform::JobStatus;

pub(in crate::platform) struct Worker<T> {
    /// Dropped first, which tells the thread to end.
    progress: Receiver<JobStatus<T>>,
    _thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut slice: impl FnMut() -> JobStatus<T> + Send + 'static) -> Self {
        let (sender, progress) = mpsc::channel();
        let thread = thread::spawn(move || {
            loop {
                let progress = slice();
                let done = matches!(progress, JobStatus::Done(_));
                if sender.send(progress).is_err() || done {
                    break;
                }
            }
        });
        Self { progress, _thread: Joined(Some(thread)) }
    }

    pub fn latest(&mut self) -> Option<JobStatus<T>> {
        self.progress.try_iter().last()
    }
}
