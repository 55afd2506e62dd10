//! What the driver does in a room. Its session has the host's ticks, so saving and results follow
//! those alone. What is drawn and heard is the prediction.

use std::time::Duration;

use mazechase_audio::Effect;
use mazechase_core::{Actor, Event, OPENING_TICKS};
use mazechase_net::lobby::Strength;
use mazechase_net::protocol::Request;
use mazechase_net::{Hold, Moment, Prediction, Status};
use mazechase_render::View;
use mazechase_render::seats::{TEAM_NAMES, badge};
use mazechase_sim::Session;

use super::{GameDriver, Outcome, PlayOptions, PlayPhase, Purpose};
use crate::cue::SoundCue;
use crate::input::{Controls, TurnBuffer};
use crate::lobby::Devices;
use crate::notices::Notices;
use crate::online::{Connection, leaders_name};
use crate::party::{Occupant, Party, Seat};
use crate::saved::UserData;

pub(super) struct Online {
    room: Connection,
    prediction: Prediction,
    devices: Devices,
    /// What the picture calls each seat.
    names: Vec<String>,
}

impl GameDriver {
    pub(crate) fn online(
        room: Connection,
        session: Session,
        prediction: Prediction,
        devices: Devices,
    ) -> Self {
        let bot = |seat| Seat::new(seat, "", Occupant::Bot(Strength::Strong));
        let party = Party::new((0..session.recipe().seats).map(bot).collect());
        let options = PlayOptions {
            purpose: Purpose::Friends,
            party: Some(party.clone()),
            ..PlayOptions::default()
        };
        let mut driver = Self { versus: None, ..Self::from_session(session, options, party) };
        // After a reload it is the same game, whose save replaces the earlier one.
        let name = format!("{} {}", room.invitation().code, prediction.id());
        driver.attempt.id = crc32fast::hash(name.as_bytes());
        if prediction.beat() == 0 {
            driver.outcomes.push(Outcome::Sound(SoundCue::Effect(Effect::Start)));
        }
        driver.online = Some(Online { room, prediction, devices, names: Vec::new() });
        driver.follow_table();
        driver
    }

    /// Whether it is played in a room, where it goes on behind every menu.
    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    /// Whether this machine may start the game afresh, and online, stop it.
    pub fn leads(&self) -> bool {
        self.online.as_ref().is_none_or(|online| {
            let client = online.room.client();
            client.leads() && *client.status() == Status::Joined
        })
    }

    /// For results that are out of sight: listens to the room, and says whether it has begun again.
    pub fn has_next_game(&self, notices: &mut Notices) -> bool {
        let online = self.online.as_ref().filter(|_| self.phase() == PlayPhase::Results);
        online.is_some_and(|Online { room, .. }| {
            room.update().into_iter().for_each(|note| notices.warn(note));
            room.client().has_game()
        })
    }

    /// Whether someone else may start the next game at any moment.
    pub fn awaits_leader(&self) -> bool {
        !self.leads() && !self.is_out()
    }

    pub(super) fn ask_host(&self, request: &Request) {
        self.online.iter().for_each(|online| online.room.client().send(request));
    }

    pub(super) fn update_online(
        &mut self,
        elapsed: Duration,
        controls: &Controls,
        data: &UserData,
    ) {
        let Some(room) = self.online.as_ref().map(|online| online.room.clone()) else { return };
        self.outcomes.extend(room.update().into_iter().map(Outcome::Note));
        room.client().rest(self.is_paused());
        self.follow_table();
        self.listen(controls, data);

        let Self { online: Some(online), attempt, party, .. } = self else { return };
        let (ticks, steering) = (attempt.live.game().ticks(), &mut attempt.steering);
        let moments = attempt.live.with_session(|session| {
            online
                .prediction
                .update(&mut room.client(), session, |game| steering.input(party, game))
        });
        attempt.unsaved |= attempt.live.game().ticks() != ticks;
        let (hold, has_ended, blend) =
            (online.prediction.hold(), online.prediction.has_ended(), online.prediction.before().1);
        moments.into_iter().for_each(|moment| self.present(moment, blend));
        match self.phase() {
            PlayPhase::Ending(_) | PlayPhase::Results => {}
            _ if has_ended => {
                self.attempt.paused = false;
                self.end();
            }
            _ => {
                self.attempt.phase = match hold {
                    Some(Hold::Ready(left)) => {
                        PlayPhase::Opening(OPENING_TICKS.saturating_sub(left))
                    }
                    Some(Hold::Scores) => PlayPhase::Scores(0),
                    None => PlayPhase::Running,
                };
                self.keep_checkpoint(elapsed);
            }
        }
        let next = room.client().take_game();
        if let (Some((session, prediction)), Some(online)) = (next, &self.online) {
            let mut next = Self::online(room, session, prediction, online.devices);
            self.save();
            next.outcomes.splice(..0, self.outcomes.drain(..).chain([Outcome::Restarted]));
            *self = next;
        }
    }

    fn present(&mut self, Moment { game, events }: Moment, blend: f32) {
        for event in &events {
            let seat = event.player.and_then(|player| game.seat_of(Actor::Player(player)));
            let turns = &mut self.attempt.steering.turns;
            match event.kind {
                Event::PlayerHit => seat.into_iter().for_each(|seat| turns[seat].forget()),
                Event::RoundStarted => turns.iter_mut().for_each(TurnBuffer::forget),
                _ => {}
            }
        }
        if !self.is_paused() {
            self.outcomes.push(Outcome::Sound(SoundCue::Tick(Box::new(game), events, blend)));
        }
    }

    /// Seats change hands as people come and go. Once the game is over, its results keep theirs.
    fn follow_table(&mut self) {
        let Some(online) = self.online.as_mut() else { return };
        let client = online.room.client();
        let table = client.room().map(|room| &room.table).filter(|table| table.is_in_play());
        let seats =
            table.filter(|_| !online.prediction.has_ended()).map_or(&[][..], |it| it.seats());
        for (index, sitter) in seats.iter().enumerate() {
            let occupant = Occupant::of(sitter, client.member(), &online.devices);
            self.party.follow(index, Seat::new(index, &sitter.name(index), occupant));
        }
        let name = |seat: &Seat| {
            if seat.is_local() && self.party.has_one_person() {
                "You".to_owned()
            } else {
                seat.name.clone()
            }
        };
        online.names = self.party.seats().iter().map(name).collect();
    }

    /// The same view, of the predicted game. It follows this machine's seats, if it has any.
    pub(super) fn predicted<'a>(&'a self, view: View<'a>) -> View<'a> {
        let Some(Online { prediction, names, .. }) = &self.online else { return view };
        let (seats, (before, blend)) = (self.party.seats(), prediction.before());
        let is_watching = !seats.iter().any(Seat::is_local);
        View {
            game: prediction.game(),
            before: Some(before),
            blend,
            nudges: prediction.nudges(),
            history: prediction.history(),
            beat: Some(mazechase_audio::beat(prediction.game())),
            names: if seats.len() > 1 { names } else { &[] },
            bots: std::array::from_fn(|seat| {
                !is_watching && !seats.get(seat).is_some_and(Seat::is_local)
            }),
            ..view
        }
    }

    /// Online, each person's seat with their delay, such as `42 ms`.
    pub fn delays(&self) -> Vec<(usize, String)> {
        let Some(Online { room, prediction, .. }) = &self.online else { return Vec::new() };
        let table =
            room.client().room().map(|room| room.table.clone()).filter(|_| !prediction.has_ended());
        let seats = table.iter().flat_map(|table| table.seats()).take(self.party.seats().len());
        seats.enumerate().filter_map(|(seat, it)| Some((seat, room.delay_of(it)?))).collect()
    }

    /// What someone online should know just now: of the connection, their seat, or the next game.
    pub fn online_note(&self) -> Option<String> {
        let client = self.online.as_ref()?.room.client();
        let waits =
            client.room().is_some_and(|it| it.table.people_of(client.member()).next().is_some());
        Some(match client.status() {
            Status::Closed(why) if self.game().is_over() => why.to_string(),
            Status::Closed(why) => format!("{why} The game so far is among your replays."),
            Status::Reconnecting(_) => Connection::LOST.to_owned(),
            _ if self.phase() == PlayPhase::Results => {
                let room = client.room().filter(|_| !client.leads())?;
                format!("{} starts the next game.", leaders_name(&room.table, room.leader?))
            }
            _ if self.party.seats().iter().any(Seat::is_local) => return None,
            _ if waits => "Watching. You get the next free seat.".to_owned(),
            _ => "Watching.".to_owned(),
        })
    }

    /// Whether the room has closed, or has been lost.
    pub(super) fn is_out(&self) -> bool {
        self.online
            .as_ref()
            .is_some_and(|it| matches!(it.room.client().status(), Status::Closed(_)))
    }

    /// How someone who is alone at this machine finds their own player.
    pub(super) fn who_you_are(&self) -> Option<String> {
        let seat = self.party.seats().iter().position(Seat::is_local);
        let seat =
            seat.filter(|_| self.is_online() && self.has_friends() && self.party.has_one_person())?;
        let (colour, shape) = (badge(seat).name, badge(seat).shape.name());
        Some(match (self.game().capture(), self.game().actor(seat)) {
            _ if self.game().rival().is_some() => {
                ["You run", "You steer the marked ghost"][seat].to_owned()
            }
            (Some(_), _) => format!("You are the {shape}, for {}", TEAM_NAMES[seat % 2]),
            (_, Some(Actor::Ghost(_))) => {
                format!("You haunt, as the {} {shape}", colour.to_lowercase())
            }
            _ => format!("You are the {} {shape}", colour.to_lowercase()),
        })
    }
}
