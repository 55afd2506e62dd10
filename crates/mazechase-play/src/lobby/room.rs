//! What the lobby does only online: hosting, joining, and saying who is there.

use std::sync::Arc;

use mazechase_net::lobby::{MemberId, Table};
use mazechase_net::protocol::{Refusal, Request};
use mazechase_net::{Closed, Invitation, Status};

use super::Lobby;
use crate::game::GameDriver;
use crate::notices::Notices;
use crate::online::{Connection, delay_text, leaders_name, names_of};
use crate::platform::IS_WEB;
use crate::saved::UserData;

/// What a screen shows of a room that it is in.
pub struct RoomView {
    pub invitation: Invitation,
    /// Who can reach the link, and what else its giver should know.
    pub notes: Vec<&'static str>,
    /// Whether it is locked, for one who may change that.
    pub locked: Option<bool>,
    /// The other members.
    pub guests: Vec<Guest>,
    /// What to ask first, if leaving matters to them.
    pub leaving: Option<LeavingWarning>,
}

#[derive(Clone, Copy)]
pub struct LeavingWarning {
    pub deed: &'static str,
    pub cost: &'static str,
}

pub struct Guest {
    pub member: MemberId,
    pub names: String,
    pub delay: String,
}

impl Lobby {
    /// The lobby of someone else's room. Unless they only watch, the user takes a seat.
    pub fn joining(invitation: Invitation, watches: bool, data: &UserData) -> Self {
        let room = Some(Connection::join(invitation));
        let mut lobby = Self { room, ..Self::new(data) };
        if !watches {
            lobby.stop_watching(data);
        }
        lobby
    }

    /// Opens a room with these seats and choices. `site` is the page's own address, in a browser.
    /// The error is a sentence for the user.
    pub fn host(&mut self, site: &str, data: &UserData) -> Result<(), String> {
        self.send_people(&data.settings);
        let room = Connection::host(site, &data.settings.host_address, Arc::clone(&self.library))?;
        self.table.edits().into_iter().for_each(|edit| room.client().edit(edit));
        (self.room, self.sofa) = (Some(room), Some(self.table.clone()));
        Ok(())
    }

    /// Takes a seat for someone who has only been watching.
    pub fn stop_watching(&mut self, data: &UserData) {
        self.sit(0, None, None, &data.settings);
    }

    /// The first place at the table that this machine has, which may be past the seats.
    pub fn own_place(&self) -> Option<usize> {
        self.own().next().map(|(place, _)| place)
    }

    pub fn is_online(&self) -> bool {
        self.room.is_some()
    }

    /// Call this on every frame. Returns a game that the room has started.
    pub fn update(&mut self, data: &UserData, notices: &mut Notices) -> Option<GameDriver> {
        let room = self.room.clone()?;
        room.update().into_iter().for_each(|note| notices.warn(note));
        let table = room.client().table();
        let status = room.client().status().clone();
        if let (Status::Closed(why), None) = (status, &table)
            && let Some(sofa) = self.sofa.take()
        {
            (self.room, self.table) = (None, sofa);
            notices.warn(why_not_hosted(&why));
        }
        self.follow(&room, table?);
        self.send_people(&data.settings);
        let game = room.client().take_game();
        room.client().rest(game.is_none() && self.table.is_in_play());
        game.map(|(session, prediction)| {
            GameDriver::online(room, session, prediction, self.devices)
        })
    }

    fn follow(&mut self, room: &Connection, table: Table) {
        let client = room.client();
        (self.table, self.member, self.sofa) = (table, client.member(), None);
        if self.offers != *client.offers() {
            self.offers.clone_from(client.offers());
        }
    }

    /// What to show in place of the lobby while it is not in its room: a heading and a sentence.
    pub fn obstacle(&self) -> Option<(&'static str, String)> {
        let client = self.room.as_ref()?.client();
        match client.status() {
            Status::Closed(why) if client.room().is_none() => {
                Some(("Cannot join", why.to_string()))
            }
            Status::Closed(why) => Some(("Out of the room", why.to_string())),
            _ if client.room().is_some() || self.sofa.is_some() => None,
            _ => Some(("Joining", format!("Calling {}", client.invitation().site()))),
        }
    }

    /// `None` on a sofa, and until the host has answered.
    pub fn room_view(&self) -> Option<RoomView> {
        let room = self.room.as_ref()?;
        let (invitation, mut notes, is_hosted_here) =
            (room.invitation(), room.notes(), room.is_hosted_here());
        let client = room.client();
        let state = client.room()?;
        let others = state.members.iter().filter(|it| it.member != self.member);
        let guests = Vec::from_iter(others.map(|it| Guest {
            member: it.member,
            names: names_of(&self.table, it.member).unwrap_or("Someone watching".to_owned()),
            delay: delay_text(it.delay_ms),
        }));
        let locked = client.is_owner().then_some(state.locked);
        if state.locked && !client.is_owner() {
            notes.insert(0, "The room is locked. Nobody new gets in until its owner unlocks it.");
        }
        let (deed, cost) = match is_hosted_here {
            true => ("Close the room", "You are its host, so it closes for everyone."),
            false => (
                "Leave the room",
                "It goes on with no owner. If it is locked, you cannot get back in.",
            ),
        };
        let leaving =
            (client.is_owner() && !guests.is_empty()).then_some(LeavingWarning { deed, cost });
        Some(RoomView { invitation, notes, locked, guests, leaving })
    }

    pub fn lock(&self, locked: bool) {
        self.room.iter().for_each(|room| room.client().send(&Request::Lock(locked)));
    }

    pub fn remove_guest(&self, member: MemberId) {
        self.room.iter().for_each(|room| room.client().send(&Request::Remove(member)));
    }

    /// Such as `42 ms`, for a person's seat in a room.
    pub fn delay(&self, seat: usize) -> Option<String> {
        self.room.as_ref()?.delay_of(self.table.seats().get(seat)?)
    }

    /// What everyone is waiting for.
    pub(super) fn room_advice(&self) -> Option<String> {
        let client = self.room.as_ref()?.client();
        let Some(state) = client.room().filter(|_| *client.status() == Status::Joined) else {
            return Some(
                if self.sofa.is_some() { "Opening a room…" } else { Connection::LOST }.to_owned(),
            );
        };
        let is_seated = self.own().any(|(seat, _)| seat < self.seat_count());
        let watchers = state
            .members
            .iter()
            .filter(|it| self.table.seats_of(it.member).next().is_none())
            .count();
        let next = match state.leader {
            _ if self.table.is_in_play() => "A game is on.".to_owned(),
            None => "The game starts when the seats are full.".to_owned(),
            Some(_) if client.leads() && state.members.len() == 1 => {
                "Invite friends, or start with bots.".to_owned()
            }
            Some(_) if client.leads() => "Start when everyone is in.".to_owned(),
            Some(leader) => format!("{} starts the game.", leaders_name(&self.table, leader)),
        };
        Some(match watchers {
            _ if !is_seated => format!("You are watching. {next}"),
            0 => next,
            _ => format!("{next} {watchers} watching."),
        })
    }
}

fn why_not_hosted(why: &Closed) -> String {
    match why {
        Closed::Unreachable(_) | Closed::Refused(Refusal::NotPublic) if IS_WEB => {
            "This site does not host games. Host from the game on a desktop, and send its link."
                .to_owned()
        }
        why => why.to_string(),
    }
}
