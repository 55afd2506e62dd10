//! One member of a room, as its host sees it.

use std::collections::VecDeque;
use std::time::Duration;

use hyper::body::Bytes;
use tokio::sync::mpsc::Sender;

use super::limits::{AWAY, REQUEST_BURST, REQUESTS_PER_SECOND};
use crate::Secret;
use crate::lobby::{MemberId, Person};
use crate::protocol::{Commands, Refusal, Reply, encode};

/// Commands that come together after a stall are played one to a beat, so that no tap is lost,
/// unless they are more than this many beats late.
const STALE_BEATS: u32 = 6;
const MOST_COMMANDS: usize = 128;

/// A message on its way to a client.
#[derive(Clone)]
pub struct Outgoing {
    pub bytes: Bytes,
    /// For a beat, the time at which it should go.
    pub due: Option<Duration>,
}

impl From<&Reply> for Outgoing {
    fn from(reply: &Reply) -> Self {
        Self { bytes: encode(reply).into(), due: None }
    }
}

pub(super) struct Connection {
    pub id: u64,
    /// Dropping it closes the connection, once what is in it has gone.
    outbox: Sender<Outgoing>,
    pub edits_made: u32,
    /// How many requests it may make just now.
    allowance: f64,
}

impl Connection {
    pub fn new(id: u64, outbox: Sender<Outgoing>) -> Self {
        Self { id, outbox, edits_made: 0, allowance: REQUEST_BURST }
    }

    pub fn refuse(self, why: Refusal) {
        _ = self.outbox.try_send(Outgoing::from(&Reply::Refused(why)));
    }
}

pub(super) struct Member {
    pub id: MemberId,
    pub token: Secret,
    pub connection: Option<Connection>,
    pub last_heard: Duration,
    pub is_bot: bool,
    pub resting: bool,
    pub removed: bool,
    pub delay_ms: u16,
    /// Its people, while it has been gone for too long to keep their seats.
    pub absent: Vec<Person>,
    /// By the beat from which each holds.
    commands: VecDeque<(u32, Commands)>,
    held: Commands,
}

impl Member {
    pub fn new(id: MemberId) -> Self {
        Self {
            id,
            token: Secret::random(),
            connection: None,
            last_heard: Duration::ZERO,
            is_bot: false,
            resting: false,
            removed: false,
            delay_ms: 0,
            absent: Vec::new(),
            commands: VecDeque::new(),
            held: Commands::default(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn is_present(&self, now: Duration) -> bool {
        self.is_connected() && !self.resting && now < self.last_heard + AWAY
    }

    /// Counts requests, and says whether it is within its limit.
    pub fn spend(&mut self, requests: f64, now: Duration) -> bool {
        let rested = now.saturating_sub(std::mem::replace(&mut self.last_heard, now));
        self.connection.as_mut().is_some_and(|Connection { allowance, .. }| {
            *allowance = REQUEST_BURST.min(*allowance + rested.as_secs_f64() * REQUESTS_PER_SECOND);
            *allowance -= requests;
            *allowance >= 0.0
        })
    }

    /// A reader that has fallen too far behind is cut off. It can come back, and start afresh.
    pub fn send(&mut self, message: impl Into<Outgoing>) {
        self.connection.take_if(|it| it.outbox.try_send(message.into()).is_err());
    }

    pub fn refuse(&mut self, why: Refusal) {
        if let Some(connection) = self.connection.take() {
            connection.refuse(why);
        }
    }

    pub fn forget_commands(&mut self) {
        (self.commands, self.held) = Default::default();
    }

    pub fn steer(&mut self, beat: u32, commands: Commands) {
        if self.commands.len() == MOST_COMMANDS {
            self.commands.pop_front();
        }
        self.commands.push_back((beat, commands));
    }

    /// A silent member holds its last ones.
    pub fn commands_at(&mut self, beat: u32) -> Commands {
        self.held = self.held.held();
        while let Some((from, commands)) = self.commands.pop_front_if(|(from, _)| *from <= beat) {
            self.held = commands;
            if beat - from <= STALE_BEATS {
                break;
            }
        }
        self.held
    }
}
