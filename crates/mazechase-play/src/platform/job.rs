//! Long work that must not freeze the screen.

use super::native::Worker;

pub enum JobStatus<T> {
    /// The share that is done, from 0 to 1.
    Working(f32),
    Done(T),
}

/// Runs on a thread, or in a browser between frames. Once it is dropped, none of it runs.
pub struct Job<T> {
    worker: Option<Worker<T>>,
    fraction: f32,
}

impl<T: Send + 'static> Job<T> {
    /// Calls `slice` until it is done. Each call should take a millisecond or two.
    pub fn spawn(slice: impl FnMut() -> JobStatus<T> + Send + 'static) -> Self {
        Self { worker: Some(Worker::new(slice)), fraction: 0.0 }
    }

    /// The result, once. Call it on every frame.
    pub fn poll(&mut self) -> Option<T> {
        match self.worker.as_mut()?.latest()? {
            JobStatus::Working(fraction) => {
                self.fraction = fraction;
                None
            }
            JobStatus::Done(result) => {
                (self.worker, self.fraction) = (None, 1.0);
                Some(result)
            }
        }
    }

    pub fn fraction(&self) -> f32 {
        self.fraction
    }
}
