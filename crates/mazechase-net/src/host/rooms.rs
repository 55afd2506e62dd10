//! A host's rooms, by their codes. Each runs as a task, and they share nothing that changes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, MutexGuard, PoisonError, mpsc};

use hyper::body::Bytes;
use mazechase_core::Mode;
use mazechase_sim::{Recipe, Session};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::sleep_until;

use super::limits::{ROOMS, ROOMS_PER_ADDRESS, Share};
use super::member::Outgoing;
use super::{Lifetime, Room, Server};
use crate::Secret;
use crate::lobby::{Choices, Table};
use crate::protocol::{Hello, Refusal};

/// A connection that finds this full waits, which slows only its own reading.
const INBOX: usize = 256;

/// Connections go by their numbers.
pub(super) enum Mail {
    Join(u64, Hello, Sender<Outgoing>),
    Message(u64, Bytes),
    Gone(u64),
    Close,
}

/// A room that the host's own user has opened.
pub struct OpenRoom {
    pub code: Secret,
    pub owners_token: Secret,
    /// Once the room has closed: its last game, if it had one.
    pub closed: mpsc::Receiver<Option<Session>>,
}

impl Server {
    pub(super) fn rooms(&self) -> MutexGuard<'_, HashMap<Secret, Sender<Mail>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The room that a client asks for, with what to tell it.
    pub(super) fn find_room(
        self: &Arc<Self>,
        mut hello: Hello,
        address: IpAddr,
    ) -> Result<(Sender<Mail>, Hello), Refusal> {
        if hello.opens {
            self.options.public.then_some(()).ok_or(Refusal::NotPublic)?;
            let share =
                self.opened.take(address, ROOMS_PER_ADDRESS).filter(|_| self.rooms().len() < ROOMS);
            let share = share.ok_or(Refusal::TooManyRooms)?;
            let code = Secret::random().with_route_of(hello.code);
            let room = self.open(code, self.usual_table(), Lifetime::Visitors, Some(share));
            (hello.code, hello.token) = (code, Some(room.owners_token));
        }
        let room = self.rooms().get(&hello.code).cloned();
        Ok((room.ok_or(Refusal::NoSuchRoom)?, hello))
    }

    pub(super) fn usual_table(&self) -> Table {
        let maze = self.options.library.offers().of(Mode::Coop)[0].clone();
        Table::new(
            Choices::of(&Recipe::default().with_mode(Mode::Coop), maze),
            2,
            Default::default(),
        )
    }

    pub(super) fn open(
        self: &Arc<Self>,
        code: Secret,
        table: Table,
        lifetime: Lifetime,
        share: Option<Share>,
    ) -> OpenRoom {
        let room = Room::new(code, table, Arc::clone(&self.options.library), lifetime, self.now());
        let ((sender, inbox), (report, closed)) = (channel(INBOX), mpsc::channel());
        let (server, owners_token) = (Arc::clone(self), room.owners_token());
        self.rooms().insert(code, sender);
        self.runtime.spawn(async move {
            // A task of its own, so that even a room that panics is taken off the list.
            let last_game = tokio::spawn(run(room, inbox, Arc::clone(&server))).await;
            server.rooms().remove(&code);
            drop(share);
            _ = report.send(last_game.ok().flatten());
        });
        OpenRoom { code, owners_token, closed }
    }
}

async fn run(mut room: Room, mut inbox: Receiver<Mail>, server: Arc<Server>) -> Option<Session> {
    let mut alarm = std::pin::pin!(sleep_until(server.epoch));
    while let Some(next) = room.advance(server.now()) {
        if alarm.deadline() != server.epoch + next {
            alarm.as_mut().reset(server.epoch + next);
        }
        tokio::select! {
            biased;
            mail = inbox.recv() => match mail {
                Some(Mail::Join(id, hello, outbox)) => room.join(id, &hello, outbox, server.now()),
                Some(Mail::Message(id, bytes)) => room.receive(id, &bytes, server.now()),
                Some(Mail::Gone(id)) => room.disconnect(id),
                Some(Mail::Close) | None => break,
            },
            () = &mut alarm => {}
        }
    }
    room.close()
}
