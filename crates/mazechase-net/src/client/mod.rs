//! A member's side of a room: getting in, staying in, and the lobby. [`Prediction`] follows its games.

mod bot;
mod clock;
mod line;
mod nudges;
mod prediction;
mod teller;

use std::collections::VecDeque;
use std::time::Duration;

use mazechase_sim::Session;

pub use self::bot::BotClient;
use self::clock::HostClock;
use self::line::Line;
pub use self::line::Link;
pub use self::prediction::{Moment, Prediction};
use crate::Invitation;
use crate::lobby::{Edit, MemberId, OWNER, Offers, Table, plain_text};
use crate::protocol::{
    Feed, Hello, MAX_MEMBERS, MAX_REPLY_BYTES, Refusal, Reply, Request, RoomState, VERSION, decode,
    encode,
};

const PING: Duration = Duration::from_millis(200);
/// Until the host's clock is known.
const QUICK_PING: Duration = Duration::from_millis(30);
/// A host that floods a client must not stop its frames.
const MOST_REPLIES_AT_ONCE: usize = 10_000;
const MAX_NOTE_CHARS: usize = 300;
const MOST_NOTES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Joining,
    Joined,
    /// Since this time.
    Reconnecting(Duration),
    Closed(Closed),
}

/// Each is a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Closed {
    #[error(transparent)]
    Refused(Refusal),
    #[error("The host cannot be reached: {0}. Check the link, and that you are on its network.")]
    Unreachable(String),
    #[error("The host has gone away.")]
    Gone,
    #[error("The host has sent something that this game cannot follow: {0}.")]
    Damaged(String),
}

pub struct Client {
    /// It gains the member's token, and so is the way back in.
    invitation: Invitation,
    opens: bool,
    is_bot: bool,
    /// How long it goes on trying to get back.
    patience: Duration,
    line: Line,
    status: Status,
    now: Duration,
    clock: HostClock,
    next_ping: Duration,
    resting: bool,
    member: MemberId,
    offers: Offers,
    room: Option<RoomState>,
    /// Those that the host has yet to confirm, and how many it has confirmed on this connection.
    edits: VecDeque<Edit>,
    edits_made: u32,
    feed: VecDeque<Feed>,
    /// The game whose end is yet to come.
    game: Option<u32>,
    notes: Vec<String>,
}

impl Client {
    /// `dial` opens a link to a WebSocket's address. The first [`Self::update`] calls it.
    pub fn new(invitation: Invitation, dial: impl FnMut(&str) -> Box<dyn Link> + 'static) -> Self {
        Self {
            invitation,
            opens: false,
            is_bot: false,
            patience: Duration::from_secs(600),
            line: Line::new(Box::new(dial)),
            status: Status::Joining,
            now: Duration::ZERO,
            clock: HostClock::default(),
            next_ping: Duration::ZERO,
            resting: false,
            member: MemberId::MAX,
            offers: Offers::default(),
            room: None,
            edits: VecDeque::new(),
            edits_made: 0,
            feed: VecDeque::new(),
            game: None,
            notes: Vec::new(),
        }
    }

    /// Opens a new room on a public host. Only the route of the invitation's code is kept.
    #[must_use]
    pub fn opening(mut self) -> Self {
        self.opens = true;
        self
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn member(&self) -> MemberId {
        self.member
    }

    pub fn is_owner(&self) -> bool {
        self.member == OWNER
    }

    pub fn leads(&self) -> bool {
        self.room().is_some_and(|room| room.leader == Some(self.member))
    }

    pub fn offers(&self) -> &Offers {
        &self.offers
    }

    /// As the host last gave it.
    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    /// The table as it will be once the host has made this member's edits.
    pub fn table(&self) -> Option<Table> {
        let mut table = self.room()?.table.clone();
        for edit in &self.edits {
            if self.leads() || table.allows(self.member, edit) {
                table.apply(self.member, edit.clone());
            }
        }
        Some(table)
    }

    /// The seats that this member steers just now.
    pub fn seats(&self) -> Vec<usize> {
        let room = self.room().filter(|_| !self.resting);
        room.iter().flat_map(|room| room.table.seats_of(self.member)).collect()
    }

    /// What the user should be told, once.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    pub fn edit(&mut self, edit: Edit) {
        self.edits.push_back(edit.clone());
        self.send(&Request::Edit(edit));
    }

    /// While there is no connection, a request is lost.
    pub fn send(&mut self, request: &Request) {
        if self.status == Status::Joined {
            self.line.send(encode(request));
        }
    }

    /// Has a bot play this member's seats for the time being, or takes them back.
    pub fn rest(&mut self, resting: bool) {
        if std::mem::replace(&mut self.resting, resting) != resting {
            self.ping();
        }
    }

    /// A game that has begun, or that was asked for again. What came before it is dropped.
    pub fn take_game(&mut self) -> Option<(Session, Prediction)> {
        let last = self.feed.iter().rposition(|feed| matches!(feed, Feed::Game(_)));
        let skipped = last.map_or(self.feed.len(), |at| at + 1);
        let Some(Feed::Game(game)) = self.feed.drain(..skipped).next_back() else { return None };
        Prediction::start(&game).map_err(|closed| self.close(closed)).ok()
    }

    /// Whether [`Self::take_game`] has one to give.
    pub fn has_game(&self) -> bool {
        self.feed.iter().any(|feed| matches!(feed, Feed::Game(_)))
    }

    /// Call this on every frame, with the time since any fixed moment.
    pub fn update(&mut self, now: Duration) {
        if now > std::mem::replace(&mut self.now, now) + 5 * PING {
            self.line.forgive_silence(now);
            if let Status::Reconnecting(since) = &mut self.status {
                *since = now;
            }
        }
        match self.status {
            Status::Closed(_) => return,
            Status::Reconnecting(since) if now > since + self.patience => {
                return self.close(Closed::Gone);
            }
            _ => {}
        }
        if self.line.dial_if_due(|| self.invitation.socket_url(), now) {
            let Self { opens, is_bot, game, invitation: Invitation { code, token, .. }, .. } =
                *self;
            let hello = Hello { version: VERSION.to_owned(), code, opens, token, is_bot, game };
            self.line.send(encode(&Request::Hello(hello)));
        }
        for _ in 0..MOST_REPLIES_AT_ONCE {
            match (self.line.receive(now), &self.status) {
                (Ok(None), _) => break,
                (Ok(Some(bytes)), _) => self.hear(&bytes),
                (Err(why), Status::Joining) => self.close(Closed::Unreachable(why)),
                (Err(_), Status::Joined) => self.status = Status::Reconnecting(now),
                (Err(_), _) => {}
            }
        }
        if now >= self.next_ping {
            self.ping();
        }
    }

    fn ping(&mut self) {
        let (sent, delay_ms) = (self.now.as_micros() as u64, self.clock.delay_ms());
        self.next_ping = self.now + if self.clock.is_settled() { PING } else { QUICK_PING };
        self.send(&Request::Ping { sent, delay_ms, resting: self.resting });
    }

    fn hear(&mut self, bytes: &[u8]) {
        let reply = Some(bytes).filter(|it| it.len() <= MAX_REPLY_BYTES).and_then(decode);
        let damaged = || Closed::Damaged("a damaged message".to_owned());
        match reply {
            None => self.close(damaged()),
            Some(Reply::Refused(refusal)) => self.close(match refusal {
                Refusal::NoSuchRoom if self.room.is_some() => Closed::Gone,
                Refusal::Version(its) => Closed::Refused(Refusal::Version(plain_text(&its, 40))),
                refusal => Closed::Refused(refusal),
            }),
            Some(Reply::Welcome { member, code, token, offers }) => {
                (self.invitation.code, self.invitation.token) = (code, Some(token));
                (self.member, self.offers, self.opens) = (member, offers, false);
                (self.status, self.edits_made) = (Status::Joined, 0);
                self.offers.tidy();
                self.ping();
                self.edits.clone().into_iter().for_each(|edit| self.send(&Request::Edit(edit)));
            }
            Some(Reply::Room(mut room, made)) => {
                if !room.table.tidy() {
                    return self.close(damaged());
                }
                let fresh = made.saturating_sub(std::mem::replace(&mut self.edits_made, made));
                self.edits.drain(..self.edits.len().min(fresh as usize));
                room.members.truncate(MAX_MEMBERS);
                self.room = Some(*room);
            }
            Some(Reply::Pong { sent, received }) => self.clock.add(sent, received, self.now),
            Some(Reply::Problem(text)) => self.note(plain_text(&text, MAX_NOTE_CHARS)),
            Some(Reply::Feed(feed)) => {
                match &feed {
                    Feed::Game(game) => self.game = Some(game.id),
                    Feed::Ended => self.game = None,
                    _ => {}
                }
                self.feed.push_back(feed);
            }
        }
    }

    fn note(&mut self, text: String) {
        self.notes.extend((self.notes.len() < MOST_NOTES).then_some(text));
    }

    fn close(&mut self, why: Closed) {
        self.line.hang_up();
        self.status = Status::Closed(why);
    }
}

/// Leaving on purpose frees the seats at once.
impl Drop for Client {
    fn drop(&mut self) {
        self.send(&Request::Leave);
    }
}
