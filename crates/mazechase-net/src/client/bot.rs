//! A client with no screen, whose seat a bot plays on the predicted game, as a person would.

use std::time::Duration;

use mazechase_core::Game;
use mazechase_sim::{BotKind, BotSeats, Bots, Session};

use super::{Client, Closed, Moment, Prediction, Status};
use crate::lobby::Edit;

pub struct BotClient {
    pub client: Client,
    pub game: Option<(Session, Prediction)>,
    kind: BotKind,
    /// The seat that it last had, and the bots that play just that one.
    bots: Option<(usize, BotSeats)>,
    /// When its game last moved, and the longest for which it has stood still.
    moved: Duration,
    longest_stall: Duration,
}

impl BotClient {
    /// With no bot, it only watches.
    pub fn new(mut client: Client, bot: Option<BotKind>) -> Self {
        (client.is_bot, client.patience) = (true, Duration::from_secs(15));
        if let Some(bot) = &bot {
            client.edit(Edit::Sit { slot: 0, name: bot.name.clone(), speed: 100, seat: None });
        }
        let (moved, longest_stall) = Default::default();
        Self {
            client,
            game: None,
            kind: bot.unwrap_or_else(idle),
            bots: None,
            moved,
            longest_stall,
        }
    }

    pub fn seat(&self) -> Option<usize> {
        self.bots.as_ref().map(|&(seat, _)| seat)
    }

    pub fn longest_stall(&self) -> Duration {
        self.longest_stall
    }

    /// Its first game once that has ended, or why it never will.
    pub fn outcome(&self) -> Option<Result<&Session, &Closed>> {
        match (&self.game, self.client.status()) {
            (Some((session, game)), _) if game.is_complete => Some(Ok(session)),
            (_, Status::Closed(why)) => Some(Err(why)),
            _ => None,
        }
    }

    /// Returns what a screen would show.
    pub fn update(&mut self, now: Duration) -> Vec<Moment> {
        self.client.update(now);
        if self.game.is_none() {
            self.take_game(now);
        }
        let Some((session, prediction)) = &mut self.game else { return Vec::new() };
        let seat = self.client.seats().first().copied().filter(|_| self.client.game.is_some());
        if let Some(seat) = seat.filter(|&it| self.bots.as_ref().is_none_or(|bots| bots.0 != it)) {
            let mut kinds = vec![idle(); seat + 1];
            kinds[seat] = self.kind.clone();
            kinds.resize(session.game().seat_count().max(seat + 1), idle());
            self.bots = Some((seat, BotSeats::spawn(&kinds, session.game())));
        }
        let (beat, was_ended) = (prediction.beat(), prediction.has_ended());
        let steer = |game: &Game| {
            self.bots.as_mut().map(|(_, bots)| bots.input(&mut game.clone())).unwrap_or_default()
        };
        let moments = prediction.update(&mut self.client, session, steer);
        if !was_ended {
            self.longest_stall = self.longest_stall.max(now - self.moved);
        }
        if prediction.beat() != beat {
            self.moved = now;
        }
        // While it was cut off, the room may have gone on to another game.
        if !prediction.is_complete {
            self.take_game(now);
        }
        moments
    }

    fn take_game(&mut self, now: Duration) {
        if let Some(game) = self.client.take_game() {
            (self.game, self.bots, self.moved) = (Some(game), None, now);
        }
    }
}

fn idle() -> BotKind {
    Bots::builtin().get("idle").expect("it is built in").clone()
}
