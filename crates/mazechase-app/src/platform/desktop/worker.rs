//! Runs a job on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use crate::platform::Progress;

pub(in crate::platform) struct Worker<T> {
    /// Dropped first, which tells the thread to end.
    progress: Receiver<Progress<T>>,
    _thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut slice: impl FnMut() -> Progress<T> + Send + 'static) -> Self {
        let (sender, progress) = mpsc::channel();
        let thread = thread::spawn(move || {
            loop {
                let progress = slice();
                let done = matches!(progress, Progress::Done(_));
                if sender.send(progress).is_err() || done {
                    break;
                }
            }
        });
        Self { progress, _thread: Joined(Some(thread)) }
    }

    pub fn latest(&mut self) -> Option<Progress<T>> {
        self.progress.try_iter().last()
    }
}
