//! The sound device on Windows and macOS.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use mazechase_audio::Frame;

use super::speaker::Output;

const LATENCY_SECONDS: f32 = 0.04;
/// A device that takes nothing for this long is lost.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Queue {
    frames: Mutex<VecDeque<Frame>>,
    drained: Condvar,
    lost: AtomicBool,
}

pub(super) struct Device {
    queue: Arc<Queue>,
    rate: u32,
    _stream: cpal::Stream,
}

impl Output for Device {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let queue = Arc::new(Queue::default());
        let source = Arc::clone(&queue);
        let fill = move |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut frames = source.frames.lock().unwrap_or_else(PoisonError::into_inner);
            out.fill(0.0);
            for out in out.chunks_mut(channels) {
                let frame = frames.pop_front().unwrap_or_default();
                out.iter_mut().zip(frame).for_each(|(out, sample)| *out = sample);
            }
            source.drained.notify_one();
        };
        // When the default device changes, Windows reports an error and plays on to the old one.
        let failed = Arc::clone(&queue);
        let on_error = move |error: cpal::Error| {
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                failed.lost.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { queue, rate, _stream: stream })
    }

    fn rate(&self) -> u32 {
        self.rate
    }

    fn write(&mut self, frames: &[Frame]) -> bool {
        let full = (LATENCY_SECONDS * self.rate as f32) as usize;
        let queued = self.queue.frames.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut queued, wait) = (self.queue.drained)
            .wait_timeout_while(queued, PATIENCE, |queued| queued.len() > full)
            .unwrap_or_else(PoisonError::into_inner);
        queued.extend(frames);
        !wait.timed_out() && !self.queue.lost.load(Ordering::Relaxed)
    }
}
