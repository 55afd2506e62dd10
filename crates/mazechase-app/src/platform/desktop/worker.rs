//! Runs a job on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::platform::Progress;

pub(in crate::platform) struct Worker<T>(Receiver<Progress<T>>);

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut slice: impl FnMut() -> Progress<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let progress = slice();
                let done = matches!(progress, Progress::Done(_));
                if sender.send(progress).is_err() || done {
                    break;
                }
            }
        });
        Self(receiver)
    }

    pub fn latest(&mut self) -> Option<Progress<T>> {
        self.0.try_iter().last()
    }
}
