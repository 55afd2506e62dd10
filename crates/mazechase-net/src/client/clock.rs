//! What a client knows of the host's clock, and of the way there.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES: usize = 16;
/// Time for a frame to come late, in seconds.
const MARGIN: f64 = 0.025;
/// A ping that took this much longer than the quickest was held up, and says nothing of the next.
const MOST_JITTER: f64 = 0.15;

#[derive(Default)]
pub(super) struct HostClock {
    /// Of the latest pings: the host's time of arrival less the client's of sending, and the time
    /// there and back. The first needs no guess at how the two ways differ.
    samples: VecDeque<[f64; 2]>,
}

impl HostClock {
    pub fn add(&mut self, sent: u64, received: u64, now: Duration) {
        let [sent, received] = [sent, received].map(|micros| micros as f64 / 1e6);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back([received - sent, now.as_secs_f64() - sent]);
    }

    pub fn is_settled(&self) -> bool {
        self.samples.len() >= SAMPLES / 2
    }

    /// The host's time by which a message that is sent now will nearly surely be there.
    pub fn arrival(&self, now: Duration) -> Option<f64> {
        let (quickest, slow) = (self.quantile(0, 0.0)?, self.quantile(0, 0.8)?);
        Some(now.as_secs_f64() + slow.min(quickest + MOST_JITTER) + MARGIN)
    }

    /// An answer also waits for the client's next frame, so the quicker ones are the truer.
    pub fn delay_ms(&self) -> u16 {
        self.quantile(1, 0.25).map_or(0, |seconds| (1000.0 * seconds).round() as u16)
    }

    fn quantile(&self, figure: usize, share: f64) -> Option<f64> {
        let mut sorted = Vec::from_iter(self.samples.iter().map(|sample| sample[figure]));
        sorted.sort_by(f64::total_cmp);
        sorted.get((share * sorted.len() as f64) as usize).copied()
    }
}
