//! Runs a job a little on each frame. Threads would need headers that a static host may not send.

use std::time::Duration;

use web_time::Instant;

use crate::platform::JobStatus;

const TIME_PER_FRAME: Duration = Duration::from_millis(10);

pub(in crate::platform) struct Worker<T>(Box<dyn FnMut() -> JobStatus<T>>);

impl<T> Worker<T> {
    pub fn new(slice: impl FnMut() -> JobStatus<T> + 'static) -> Self {
        Self(Box::new(slice))
    }

    pub fn latest(&mut self) -> Option<JobStatus<T>> {
        let started = Instant::now();
        std::iter::repeat_with(&mut self.0).find(|progress| {
            matches!(progress, JobStatus::Done(_)) || started.elapsed() > TIME_PER_FRAME
        })
    }
}
