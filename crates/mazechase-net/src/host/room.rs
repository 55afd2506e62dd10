//! A room: its members, their table and their game. It is given messages and the time.

use std::sync::Arc;
use std::time::Duration;

use mazechase_core::Mode;
use mazechase_sim::{Limits, Session};
use tokio::sync::mpsc::Sender;

use super::game::HostedGame;
use super::limits::{COSTLY_REQUEST, EMPTY_ROOM, SEAT_KEPT};
use super::member::{Connection, Member, Outgoing};
use crate::Secret;
use crate::lobby::{Edit, Library, MemberId, OWNER, Person, Sitter, Table};
use crate::protocol::{Hello, MAX_MEMBERS, Presence, Refusal, Reply, Request, RoomState, decode};

/// The room's state goes out no more often than this, and its delays once a second.
const NEWS_GAP: Duration = Duration::from_millis(50);
const DELAYS_GAP: Duration = Duration::from_secs(1);
/// A room for one game stays open for this long after it, for a player who is cut off just then.
const LINGER: Duration = Duration::from_secs(5);

/// What ends a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// Its host does.
    Standing,
    /// Being empty for long.
    Visitors,
    /// The end of its one game, which starts when the seats are full.
    Once(Limits),
}

pub struct Room {
    code: Secret,
    lifetime: Lifetime,
    library: Arc<Library>,
    table: Table,
    /// The owner is the first, and the rest are in the order in which they came.
    members: Vec<Member>,
    last_member: MemberId,
    locked: bool,
    game: Option<HostedGame>,
    /// Whether a game that starts by itself is due once the seats are full.
    has_newcomer: bool,
    has_news: bool,
    /// What the members were last told, and when.
    told: Option<RoomState>,
    told_at: Duration,
    /// When a member was last connected, and when a game last ended.
    visited_at: Duration,
    ended_at: Duration,
}

impl Room {
    pub fn new(
        code: Secret,
        mut table: Table,
        library: Arc<Library>,
        lifetime: Lifetime,
        now: Duration,
    ) -> Self {
        table.fresh_seed = short_seed();
        Self {
            code,
            lifetime,
            library,
            table,
            members: vec![Member::new(OWNER)],
            last_member: OWNER,
            locked: false,
            game: None,
            has_newcomer: false,
            has_news: false,
            told: None,
            told_at: now,
            visited_at: now,
            ended_at: now,
        }
    }

    pub fn owners_token(&self) -> Secret {
        self.members[0].token
    }

    /// The game that is on, or else the last.
    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    /// Takes in a connection that has given the right code. The caller numbers them.
    pub fn join(&mut self, id: u64, hello: &Hello, outbox: Sender<Outgoing>, now: Duration) {
        let connection = Connection::new(id, outbox);
        let at = match self.admit(hello.token) {
            Ok(at) => at,
            Err(refusal) => return connection.refuse(refusal),
        };
        let member = &mut self.members[at];
        member.refuse(Refusal::Replaced);
        member.forget_commands();
        (member.connection, member.last_heard) = (Some(connection), now);
        (member.is_bot, member.resting) = (hello.is_bot, false);
        let offers = self.library.offers().clone();
        member.send(&Reply::Welcome {
            member: member.id,
            code: self.code,
            token: member.token,
            offers,
        });
        for Person { member, slot, name, speed } in std::mem::take(&mut member.absent) {
            self.table.apply(member, Edit::Sit { slot, name, speed, seat: None });
        }
        self.has_news = true;
        self.tell(now);
        if let Some(game) = self.game.as_ref().filter(|it| !it.ended || hello.game == Some(it.id)) {
            game.send_to(&mut self.members[at..=at]);
        }
    }

    fn admit(&mut self, token: Option<Secret>) -> Result<usize, Refusal> {
        match self.members.iter().position(|member| Some(member.token) == token) {
            Some(at) if self.members[at].removed => return Err(Refusal::Removed),
            Some(at) => return Ok(at),
            None if self.locked => return Err(Refusal::Locked),
            None => {}
        }
        if self.members.len() >= MAX_MEMBERS {
            let has_no_seat = |member: &Member| self.table.seats_of(member.id).next().is_none();
            let can_go = |it: &Member| it.id != OWNER && !it.is_connected() && has_no_seat(it);
            let at = self.members.iter().position(can_go).ok_or(Refusal::Full)?;
            self.unseat(at);
            self.members.remove(at);
        }
        self.last_member += 1;
        self.members.push(Member::new(self.last_member));
        Ok(self.members.len() - 1)
    }

    pub fn disconnect(&mut self, id: u64) {
        if let Some(at) = self.find(id) {
            (self.members[at].connection, self.has_news) = (None, true);
        }
    }

    fn find(&self, id: u64) -> Option<usize> {
        self.members
            .iter()
            .position(|member| member.connection.as_ref().is_some_and(|it| it.id == id))
    }

    /// Takes in a connection's message. One that is not the member's to send does nothing.
    pub fn receive(&mut self, id: u64, bytes: &[u8], now: Duration) {
        let Some(at) = self.find(id) else { return };
        let (request, leader) = (decode(bytes), self.leader());
        let member = &mut self.members[at];
        let is_costly = matches!(request, Some(Request::Start | Request::Resend));
        let is_allowed = member.spend(if is_costly { COSTLY_REQUEST } else { 1.0 }, now);
        let Some(request) = request.filter(|_| is_allowed) else {
            return member.refuse(Refusal::Misbehaved);
        };
        let (leads, owns) = (leader == Some(member.id), member.id == OWNER);
        self.has_news |= !matches!(request, Request::Ping { .. } | Request::Steer { .. });
        match request {
            Request::Ping { sent, delay_ms, resting } => {
                (member.delay_ms, member.resting) = (delay_ms, resting);
                member.send(&Reply::Pong { sent, received: now.as_micros() as u64 });
            }
            Request::Steer { game, beat, commands }
                if self.game.as_ref().is_some_and(|it| it.id == game) =>
            {
                member.steer(beat, commands);
            }
            Request::Edit(edit) => {
                member.connection.iter_mut().for_each(|it| it.edits_made += 1);
                self.has_newcomer |= matches!(edit, Edit::Sit { .. });
                if leads || self.table.allows(member.id, &edit) {
                    self.table.apply(member.id, edit);
                }
            }
            Request::Resend => {
                self.game.iter().for_each(|game| game.send_to(&mut self.members[at..=at]))
            }
            Request::Leave => {
                member.connection = None;
                self.unseat(at);
            }
            Request::Start if leads => self.start(now),
            Request::Stop if leads => self.stop(now),
            Request::Lock(locked) if owns => self.locked = locked,
            Request::Remove(other) if owns && other != OWNER => self.remove(other),
            _ => {}
        }
    }

    fn remove(&mut self, id: MemberId) {
        if let Some(at) = self.members.iter().position(|member| member.id == id) {
            self.members[at].refuse(Refusal::Removed);
            self.members[at].removed = true;
            self.unseat(at);
        }
    }

    /// Takes a member's people from the table, and returns them.
    fn unseat(&mut self, at: usize) -> Vec<Person> {
        let id = self.members[at].id;
        let people = Vec::from_iter(self.table.people_of(id).map(|(_, person)| person.clone()));
        people.iter().for_each(|person| self.table.apply(id, Edit::Stand(person.slot)));
        self.has_news |= !people.is_empty();
        people
    }

    /// The owner, or else whoever came first. A short cut-off does not pass it on.
    fn leader(&self) -> Option<MemberId> {
        let is_seated = |member: &Member| self.table.people_of(member.id).next().is_some();
        let is_here = |it: &&Member| {
            !it.is_bot && (it.is_connected() || is_seated(it) && !self.table.is_in_play())
        };
        let has_one = !matches!(self.lifetime, Lifetime::Once(_));
        self.members.iter().find(is_here).filter(|_| has_one).map(|member| member.id)
    }

    fn start(&mut self, now: Duration) {
        self.stop(now);
        // Each has a turn at running.
        let has_turns = self.table.choices.mode == Mode::Versus && self.table.seats().len() == 2;
        if has_turns
            && self.session().is_some_and(|it| it.game().rival().is_some() && it.game().is_over())
        {
            self.table.apply(OWNER, Edit::Swap(0, 1));
        }
        let session = self.library.setup(&self.table).and_then(|(course, mut recipe)| {
            if self.library.seed.is_none() && !recipe.mode.makes_mazes() {
                recipe.seed = random();
            }
            Session::new(course, recipe).map_err(|error| error.to_string())
        });
        self.has_newcomer = false;
        let session = match session {
            Ok(session) => session,
            Err(problem) => {
                let reply = Reply::Problem(problem);
                return self.members.iter_mut().for_each(|member| member.send(&reply));
            }
        };
        self.table.fresh_seed = short_seed();
        self.table.set_in_play(true);
        self.tell(now);
        let limits = if let Lifetime::Once(limits) = self.lifetime { Some(limits) } else { None };
        let id = self.game.as_ref().map_or(0, |last| last.id + 1);
        let game = self.game.insert(HostedGame::new(id, session, limits, now));
        game.seat_bots(&self.table, &self.members, now);
        game.record_holders(&self.table);
        game.send_to(&mut self.members);
        self.members.iter_mut().for_each(Member::forget_commands);
    }

    fn stop(&mut self, now: Duration) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.ended) {
            game.end(&mut self.members);
            self.table.set_in_play(false);
            (self.has_news, self.ended_at) = (true, now);
        }
    }

    /// Does all that is due, and says when to call again. `None` once the room's life is over.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        let may_start = self.game.is_none() || !matches!(self.lifetime, Lifetime::Once(_));
        let is_full = !self.table.is_in_play() && !self.table.seats().iter().any(Sitter::is_bot);
        if self.has_newcomer && may_start && is_full && self.leader().is_none() {
            self.start(now);
        }
        while let Some(game) =
            self.game.as_mut().filter(|game| !game.ended && game.next_beat() <= now)
        {
            if game.is_at_its_end() {
                self.stop(now);
            } else if game.play_beat(&self.table, &mut self.members, now) {
                self.table.seat_latecomers();
                self.has_news = true;
            }
        }
        if now >= self.told_at + if self.has_news { NEWS_GAP } else { DELAYS_GAP } {
            self.tidy(now);
            self.tell(now);
        }
        let news = self.told_at + if self.has_news { NEWS_GAP } else { DELAYS_GAP };
        let beat = self.game.as_ref().filter(|game| !game.ended).map(HostedGame::next_beat);
        (!self.is_over(now)).then(|| beat.map_or(news, |beat| beat.min(news)))
    }

    fn is_over(&self, now: Duration) -> bool {
        match self.lifetime {
            Lifetime::Standing => false,
            Lifetime::Visitors => now > self.visited_at + EMPTY_ROOM,
            Lifetime::Once(_) => {
                let has_ended = self.game.as_ref().is_some_and(|game| game.ended);
                has_ended && (self.table.people().next().is_none() || now > self.ended_at + LINGER)
            }
        }
    }

    /// Frees the seats of those who have long been gone, and stops a game that nobody is at.
    fn tidy(&mut self, now: Duration) {
        for at in 0..self.members.len() {
            let member = &self.members[at];
            if member.is_connected() {
                self.visited_at = now;
            } else if !self.table.is_in_play() && now > member.last_heard + SEAT_KEPT {
                let people = self.unseat(at);
                self.members[at].absent.extend(people);
            }
        }
        if now > self.visited_at + EMPTY_ROOM {
            self.stop(now);
        }
    }

    fn tell(&mut self, now: Duration) {
        let is_listed =
            |it: &&Member| it.is_connected() || self.table.people_of(it.id).next().is_some();
        let presence = |it: &Member| Presence {
            member: it.id,
            delay_ms: it.is_present(now).then_some(it.delay_ms),
        };
        let members = self.members.iter().filter(is_listed).map(presence).collect();
        let state = RoomState {
            table: self.table.clone(),
            members,
            leader: self.leader(),
            locked: self.locked,
        };
        let is_new = std::mem::take(&mut self.has_news) || self.told.as_ref() != Some(&state);
        for member in &mut self.members {
            if let Some(made) =
                member.connection.as_ref().map(|it| it.edits_made).filter(|_| is_new)
            {
                member.send(&Reply::Room(Box::new(state.clone()), made));
            }
        }
        (self.told, self.told_at) = (Some(state), now);
    }

    /// Tells everyone, and gives back the last game as far as it went.
    pub fn close(mut self) -> Option<Session> {
        self.members.iter_mut().for_each(|member| member.refuse(Refusal::HostLeft));
        self.game.map(|game| game.session)
    }
}

fn random() -> u64 {
    getrandom::u64().expect("the system has a random source")
}

/// Short enough to read out.
fn short_seed() -> u64 {
    random() % 1_000_000
}
