//! The game that a room is playing. The host's copy is the true one.

use std::time::Duration;

use mazechase_core::{Event, Phase};
use mazechase_sim::{BotSeats, Change, Holder, Limits, Replay, Session};

use super::member::{Member, Outgoing};
use crate::lobby::{Sitter, Strength, Table};
use crate::pacing::{Pacing, beats_per_second};
use crate::protocol::{Commands, Feed, GameSoFar, Reply};

/// Checksums go out, and changes of hands are recorded, once in so many beats.
const CHECK_BEATS: u32 = 30;

pub(super) struct HostedGame {
    pub id: u32,
    pub session: Session,
    pub ended: bool,
    start: Duration,
    pacing: Pacing,
    /// With these it ends as `sim` would. Without, people get to see the last death play out.
    limits: Option<Limits>,
    /// The strength of the bot that has each seat just now, and those bots.
    strengths: Vec<Option<Strength>>,
    bots: BotSeats,
}

impl HostedGame {
    pub fn new(id: u32, session: Session, limits: Option<Limits>, now: Duration) -> Self {
        let (session, strengths) = (session.without_snapshots(), Vec::new());
        let bots = Strength::bots(&strengths, session.game());
        Self {
            id,
            session,
            ended: false,
            start: now,
            pacing: Pacing::START,
            limits,
            strengths,
            bots,
        }
    }

    pub fn next_beat(&self) -> Duration {
        let seconds = f64::from(self.pacing.beat + 1) / beats_per_second(self.session.game());
        self.start + Duration::from_secs_f64(seconds)
    }

    pub fn is_at_its_end(&self) -> bool {
        let game = self.session.game();
        let is_over =
            self.limits.map_or(game.phase() == Phase::Over, |it| it.outcome(game).is_some());
        is_over || u64::from(self.pacing.beat) >= Limits::DEFAULT_TICKS
    }

    /// Gives these members all that they need to join in at this beat.
    pub fn send_to(&self, members: &mut [Member]) {
        let Self { id, pacing, .. } = *self;
        let (start, checksum) = (self.start.as_micros() as u64, self.session.game().checksum().0);
        match self.session.replay().to_bytes() {
            Ok(replay) => {
                broadcast(
                    members,
                    Feed::Game(Box::new(GameSoFar { id, start, pacing, checksum, replay })),
                );
                if self.ended {
                    broadcast(members, Feed::Ended);
                }
            }
            Err(error) => {
                members.iter_mut().for_each(|it| it.send(&Reply::Problem(error.to_string())))
            }
        }
    }

    /// Says whether a round has begun in it.
    pub fn play_beat(&mut self, table: &Table, members: &mut [Member], now: Duration) -> bool {
        let (due, beat) = (Some(self.next_beat()), self.pacing.beat + 1);
        self.seat_bots(table, members, now);
        let is_tick = self.pacing.pass(self.session.game());
        let mut commands = Commands::default();
        if is_tick && self.strengths.iter().any(Option::is_some) {
            commands = self.bots.input(&mut self.session.game().clone()).into();
        }
        for member in members.iter_mut() {
            let seats = table.seats_of(member.id).filter(|&seat| self.strengths[seat].is_none());
            commands = commands.with_seats(seats, member.commands_at(beat));
        }
        let events = if is_tick { self.session.tick(commands.into()) } else { Default::default() };
        self.pacing.note(self.session.game(), events);
        let message = Outgoing { due, ..Outgoing::from(&Reply::Feed(Feed::Beat(commands))) };
        members.iter_mut().for_each(|member| member.send(message.clone()));
        if beat.is_multiple_of(CHECK_BEATS) {
            self.record_holders(table).into_iter().for_each(|feed| broadcast(members, feed));
            self.send_checksum(members);
        }
        events.contains(Event::RoundStarted)
    }

    /// A strong bot stands in for anyone who is away.
    pub fn seat_bots(&mut self, table: &Table, members: &[Member], now: Duration) {
        let is_present = |id| members.iter().any(|it| it.id == id && it.is_present(now));
        let strengths = table.seats().iter().map(|sitter| match sitter {
            Sitter::Bot(strength) => Some(*strength),
            Sitter::Person(person) => (!is_present(person.member)).then_some(Strength::Strong),
        });
        if !strengths.clone().eq(self.strengths.iter().copied()) {
            self.strengths = strengths.collect();
            self.bots = Strength::bots(&self.strengths, self.session.game());
        }
    }

    /// Records each seat that has changed hands, and returns the news of it.
    pub fn record_holders(&mut self, table: &Table) -> Vec<Feed> {
        let mut news = Vec::new();
        for (seat, sitter) in table.seats().iter().enumerate() {
            let (name, is_bot) = (sitter.name(seat), self.strengths[seat].is_some());
            let holder = if is_bot { Holder::Bot } else { Holder::Person }(name.clone());
            let has_room = self.session.change_count() < Replay::MAX_CHANGES;
            if has_room && self.session.holder(seat) != Some(&holder) {
                self.session.change(Change::Seat { seat, holder }).expect("the game has the seat");
                news.push(Feed::Holder { seat, name, is_bot });
            }
        }
        news
    }

    pub fn end(&mut self, members: &mut [Member]) {
        self.ended = true;
        self.send_checksum(members);
        broadcast(members, Feed::Ended);
    }

    fn send_checksum(&self, members: &mut [Member]) {
        broadcast(members, Feed::Checksum(self.session.game().checksum().0));
    }
}

fn broadcast(members: &mut [Member], feed: Feed) {
    let message = Outgoing::from(&Reply::Feed(feed));
    members.iter_mut().for_each(|member| member.send(message.clone()));
}
