//! The game as a client shows it: the host's word so far, and a guess from there to the present.
//!
//! The present is as far ahead of the host as a command takes to get there, so a member's own turns
//! land on the very beat on which they were seen. The others are guessed to hold their sticks. In a
//! guess nobody is caught and nothing ends, so neither ever has to be taken back.

use std::collections::VecDeque;
use std::time::Duration;

use mazechase_core::{Actor, Event, Game, GameEvent, History, Input, Scratch};
use mazechase_sim::{Change, Holder, Limits, Replay, Session};

use super::nudges::Nudges;
use super::teller::Teller;
use super::{Client, Closed, Status};
use crate::lobby::plain_name;
use crate::pacing::{Hold, Pacing, beats_per_second};
use crate::protocol::{Commands, Feed, GameSoFar, Request};

/// With no word from the host, the picture stops after so many seconds.
const FURTHEST: f64 = 1.0;
/// The picture runs up to this much faster or slower to keep its lead, unless it is far behind.
const SLEW: f64 = 0.08;
const FAR_SECONDS: f64 = 0.15;
/// Twice what any host plays, and well within a replay's limit.
const MOST_BEATS: u32 = 2 * Limits::DEFAULT_TICKS as u32;
const VERDICTS: [Event; 3] = [Event::GameOver, Event::LevelCleared, Event::RoundEnded];

/// A tick as it is first shown, with the events to be seen and heard at it.
pub struct Moment {
    pub game: Game,
    pub events: Vec<GameEvent>,
}

/// It goes with a [`Session`], which has the confirmed ticks and no others.
pub struct Prediction {
    id: u32,
    /// The host's time at beat 0, in seconds.
    start: f64,
    confirmed: Pacing,
    /// What the seats held at the last confirmed beat.
    held: Commands,
    ended: bool,
    /// Whether it was the host that ended it, and not the loss of the room.
    pub(super) is_complete: bool,
    has_drifted: bool,
    /// This member's commands for each beat after the confirmed one, up to the present.
    own: VecDeque<Commands>,
    /// What the host holds for this member, if that is known.
    sent: Option<Commands>,
    /// The present, in beats, and the client's time at it.
    position: f64,
    now: Option<Duration>,
    guess: Guess,
    /// The latest tick that has been shown.
    shown: u64,
    history: History,
    teller: Teller,
    nudges: Nudges,
}

struct Guess {
    game: Game,
    /// The game a beat ago.
    before: Game,
    pacing: Pacing,
    /// Whether it has stopped short of the end of a round, which only the host may declare.
    awaits_verdict: bool,
    scratch: Scratch,
}

impl Guess {
    fn restart(&mut self, game: &Game, pacing: Pacing) {
        self.game.clone_from(game);
        self.before.clone_from(game);
        (self.pacing, self.awaits_verdict) = (pacing, false);
    }

    fn play(&mut self, commands: Commands) {
        self.before.clone_from(&self.game);
        if self.pacing.pass(&self.game) && !self.awaits_verdict {
            let events = self.game.guess(commands.into(), &mut self.scratch);
            self.awaits_verdict = VERDICTS.iter().any(|&verdict| events.contains(verdict));
            match self.awaits_verdict {
                true => self.game.clone_from(&self.before),
                false => self.pacing.note(&self.game, events),
            }
        }
    }
}

impl Prediction {
    pub(super) fn start(so_far: &GameSoFar) -> Result<(Session, Self), Closed> {
        let session = catch_up(so_far)?;
        let (game, pacing) = (session.game().clone(), so_far.pacing);
        let (before, scratch) = (game.clone(), Scratch::default());
        let prediction = Self {
            id: so_far.id,
            start: so_far.start as f64 / 1e6,
            confirmed: pacing,
            held: Commands::from(session.input_at(game.ticks())).held(),
            ended: false,
            is_complete: false,
            has_drifted: false,
            own: VecDeque::new(),
            sent: None,
            position: pacing.beat.into(),
            now: None,
            shown: game.ticks(),
            guess: Guess { game, before, pacing, awaits_verdict: false, scratch },
            history: session.history().clone(),
            teller: Teller::default(),
            nudges: Nudges::default(),
        };
        Ok((session, prediction))
    }

    /// Tells it from the room's other games.
    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.guess.game
    }

    /// The game a beat ago, and the part of the next beat that has gone by.
    pub fn before(&self) -> (&Game, f32) {
        (&self.guess.before, self.position.fract() as f32)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many pixels from its place each corrected actor should be drawn.
    pub fn nudges(&self) -> &[(Actor, [f32; 2])] {
        &self.nudges.0
    }

    /// The beat that is shown.
    pub fn beat(&self) -> u32 {
        self.guess.pacing.beat
    }

    pub fn hold(&self) -> Option<Hold> {
        self.guess.pacing.hold().filter(|_| !self.ended)
    }

    /// Whether the host has ended the game, or has gone.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Call this after each [`Client::update`]. `steer` gives the member's commands for a new tick.
    pub fn update(
        &mut self,
        client: &mut Client,
        session: &mut Session,
        mut steer: impl FnMut(&Game) -> Input,
    ) -> Vec<Moment> {
        let (seats, was_ended) = (client.seats(), self.ended);
        let seconds =
            self.now.replace(client.now).map_or(0.0, |last| (client.now - last).as_secs_f64());
        self.nudges.fade(seconds);
        let heard = self.confirm(client, session).unwrap_or_else(|closed| {
            client.close(closed);
            client.feed.clear();
            true
        });
        self.ended |= self.is_complete || matches!(client.status, Status::Closed(_));
        if self.ended {
            self.own.clear();
        }
        if heard || self.ended != was_ended {
            self.roll_back(session.game(), &seats);
        }
        if self.ended {
            let events = self.teller.take_due(&self.guess.game);
            return Vec::from_iter((!events.is_empty()).then(|| self.show(events)));
        }
        self.keep_time(client, seconds);
        let mut moments = Vec::new();
        while f64::from(self.beat()) + 1.0 <= self.position {
            let is_held = self.guess.pacing.hold().is_some() || seats.is_empty();
            let commands = if is_held { Commands::default() } else { steer(self.game()).into() };
            self.send(client, Commands::default().with_seats(seats.iter().copied(), commands));
            self.own.push_back(commands);
            self.guess.play(self.held.with_seats(seats.iter().copied(), commands));
            if self.game().ticks() > self.shown {
                let events = self.teller.foretell(&self.guess.game, &seats);
                moments.push(self.show(events));
            }
        }
        moments
    }

    fn send(&mut self, client: &mut Client, commands: Commands) {
        if self.sent.replace(commands.held()) != Some(commands) {
            client.send(&Request::Steer { game: self.id, beat: self.beat() + 1, commands });
        }
    }

    /// Plays what the host has sent, and says whether there was any.
    fn confirm(&mut self, client: &mut Client, session: &mut Session) -> Result<bool, Closed> {
        let (id, waiting) = (self.id, client.feed.len());
        let is_this_game = |feed: &mut Feed| !matches!(feed, Feed::Game(game) if game.id != id);
        let damaged = |what: &str| Closed::Damaged(what.to_owned());
        while let Some(feed) = client.feed.pop_front_if(is_this_game) {
            match feed {
                Feed::Beat(_) if self.confirmed.beat >= MOST_BEATS => {
                    return Err(damaged("a game that is too long"));
                }
                Feed::Beat(commands) => {
                    self.own.pop_front();
                    self.held = commands.held();
                    if self.confirmed.pass(session.game()) {
                        let events = session.tick(commands.into());
                        self.confirmed.note(session.game(), events);
                        self.teller.confirm(session.game());
                    }
                }
                Feed::Holder { .. } if session.change_count() >= Replay::MAX_CHANGES => {}
                Feed::Holder { seat, name, is_bot } => {
                    let holder =
                        if is_bot { Holder::Bot } else { Holder::Person }(plain_name(&name));
                    let change = session.change(Change::Seat { seat, holder });
                    change.map_err(|error| damaged(&error.to_string()))?;
                }
                Feed::Checksum(sum) if sum == session.game().checksum().0 || self.has_drifted => {}
                Feed::Checksum(_) => {
                    self.has_drifted = true;
                    client.send(&Request::Resend);
                }
                Feed::Game(so_far) => {
                    *session = catch_up(&so_far)?;
                    let passed = so_far.pacing.beat.saturating_sub(self.confirmed.beat);
                    self.own.drain(..self.own.len().min(passed as usize));
                    (self.confirmed, self.sent) = (so_far.pacing, None);
                    if std::mem::take(&mut self.has_drifted) {
                        client.note(
                            "Your game had drifted from the host's, and is set right.".into(),
                        );
                    }
                }
                // The game that was asked for comes with its own end.
                Feed::Ended => self.is_complete |= !self.has_drifted,
            }
        }
        Ok(client.feed.len() < waiting)
    }

    /// Guesses afresh from the confirmed game to the present.
    fn roll_back(&mut self, confirmed: &Game, seats: &[usize]) {
        let old = self.guess.game.clone();
        self.guess.restart(confirmed, self.confirmed);
        for &commands in &self.own {
            self.guess.play(self.held.with_seats(seats.iter().copied(), commands));
        }
        self.nudges.correct(&old, &self.guess.game);
        let beat = f64::from(self.beat());
        self.position = beat + if self.position >= beat { self.position.fract() } else { 0.0 };
    }

    fn keep_time(&mut self, client: &Client, seconds: f64) {
        let Some(arrival) = client.clock.arrival(client.now) else { return };
        let rate = beats_per_second(self.game());
        let (step, target) = (seconds * rate, (arrival - self.start) * rate);
        let behind = target - self.position - step;
        let correction = match behind / rate {
            FAR_SECONDS.. => behind,
            ahead if ahead < -FAR_SECONDS => -step / 2.0,
            _ => behind.clamp(-SLEW * step, SLEW * step),
        };
        let furthest = f64::from(self.confirmed.beat) + (FURTHEST * rate).ceil();
        self.position = (self.position + step + correction).min(furthest).max(self.position);
    }

    fn show(&mut self, events: Vec<GameEvent>) -> Moment {
        let game = self.guess.game.clone();
        if game.ticks() != std::mem::replace(&mut self.shown, game.ticks()) + 1 {
            self.history.jump_to(&game);
        }
        self.history.note_with(&game, events.iter().copied());
        Moment { game, events }
    }
}

/// Reads and plays the game so far, as any replay is read.
fn catch_up(so_far: &GameSoFar) -> Result<Session, Closed> {
    let damaged = |what: &dyn ToString| Closed::Damaged(what.to_string());
    let replay = Replay::from_bytes(&so_far.replay).map_err(|error| damaged(&error))?;
    let mut session = Session::watch(replay).map_err(|error| damaged(&error))?.without_snapshots();
    session.seek(session.recorded_ticks());
    let is_right =
        session.diverged_at().is_none() && session.game().checksum().0 == so_far.checksum;
    match is_right && so_far.pacing.beat < MOST_BEATS && session.recipe().ghost_agents.is_empty() {
        true => Ok(session),
        false => Err(damaged(&"a game that plays otherwise here")),
    }
}
