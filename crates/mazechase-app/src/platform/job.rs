//! Long work that must not freeze the window.

use eframe::egui::Context;

use super::native::Worker;

pub enum Progress<T> {
    /// The share that is done, from 0 to 1.
    Working(f32),
    Done(T),
}

/// Runs on a thread, or in a browser between frames. Once it is dropped, none of it runs.
pub struct Job<T> {
    ctx: Context,
    worker: Option<Worker<T>>,
    fraction: f32,
}

impl<T: Send + 'static> Job<T> {
    /// Calls `slice` until it is done. Each call should take a millisecond or two.
    pub fn spawn(ctx: &Context, slice: impl FnMut() -> Progress<T> + Send + 'static) -> Self {
        ctx.request_repaint();
        Self { ctx: ctx.clone(), worker: Some(Worker::new(slice)), fraction: 0.0 }
    }

    /// The result, once. Call it on every frame.
    pub fn poll(&mut self) -> Option<T> {
        let latest = self.worker.as_mut()?.latest();
        self.ctx.request_repaint();
        match latest? {
            Progress::Working(fraction) => {
                self.fraction = fraction;
                None
            }
            Progress::Done(result) => {
                (self.worker, self.fraction) = (None, 1.0);
                Some(result)
            }
        }
    }

    pub fn fraction(&self) -> f32 {
        self.fraction
    }
}
