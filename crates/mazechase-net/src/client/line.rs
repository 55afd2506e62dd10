//! The line to the host, which is dialled again whenever it fails or falls silent.

use std::time::Duration;

/// So long a silence is a lost connection. Each failed attempt doubles it, for a slow network's sake.
const SILENCE: Duration = Duration::from_secs(2);
const MOST_DOUBLINGS: u32 = 3;
const FIRST_SILENCE: Duration = Duration::from_secs(10);
const REDIAL: Duration = Duration::from_millis(250);

/// One WebSocket, or a likeness of one. Neither call waits.
pub trait Link {
    /// What is sent before it has opened goes once it has.
    fn send(&mut self, message: Vec<u8>);

    /// The next message, if there is one. The error says why there will be no more.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

pub(super) type Dial = Box<dyn FnMut(&str) -> Box<dyn Link>>;

pub(super) struct Line {
    dial: Dial,
    link: Option<Box<dyn Link>>,
    /// When it was last heard from, dialled or dropped.
    since: Duration,
    /// The attempts since the host was last heard. `None` until it has been.
    failures: Option<u32>,
}

impl Line {
    pub fn new(dial: Dial) -> Self {
        Self { dial, link: None, since: Duration::ZERO, failures: None }
    }

    /// Says whether it has made a new connection.
    pub fn dial_if_due(&mut self, url: impl FnOnce() -> String, now: Duration) -> bool {
        let wait = REDIAL * self.failures.unwrap_or(0).saturating_sub(1).min(4);
        let is_due = self.link.is_none() && now >= self.since + wait;
        if is_due {
            (self.link, self.since) = (Some((self.dial)(&url())), now);
        }
        is_due
    }

    pub fn send(&mut self, message: Vec<u8>) {
        if let Some(link) = &mut self.link {
            link.send(message);
        }
    }

    /// A silence that the client has slept through is none of the host's doing.
    pub fn forgive_silence(&mut self, now: Duration) {
        self.since = self.since.max(now.saturating_sub(SILENCE / 2));
    }

    /// An error means that this connection has just been dropped.
    pub fn receive(&mut self, now: Duration) -> Result<Option<Vec<u8>>, String> {
        let Some(link) = &mut self.link else { return Ok(None) };
        let doubled = |failures: u32| SILENCE * (1 << failures.min(MOST_DOUBLINGS));
        let is_silent = now > self.since + self.failures.map_or(FIRST_SILENCE, doubled);
        let received = match link.receive() {
            Ok(None) if is_silent => Err("it does not answer".to_owned()),
            received => received,
        };
        match received {
            Ok(None) => {}
            Ok(Some(_)) => (self.since, self.failures) = (now, Some(0)),
            Err(_) => {
                (self.link, self.since) = (None, now);
                self.failures = self.failures.map(|failures| failures + 1);
            }
        }
        received
    }

    pub fn hang_up(&mut self) {
        self.link = None;
    }
}
