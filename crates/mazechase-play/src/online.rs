//! This machine's place in a room, which the lobby and the game share.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use mazechase_net::lobby::{Library, MemberId, Sitter, Table};
use mazechase_net::{Client, Invitation, Status};
use web_time::Instant;

use crate::platform::{self, Hosting};

/// The room is left once every copy has been dropped.
#[derive(Clone)]
pub(crate) struct Connection(Rc<RefCell<Inner>>);

struct Inner {
    /// It is dropped first, so that the others hear of a closed room and not of an empty seat.
    hosting: Option<Hosting>,
    client: Client,
    epoch: Instant,
    /// Whether the way back in has been kept for a reload.
    is_kept: bool,
}

impl Connection {
    pub const LOST: &str = "The connection is lost. Trying again…";

    fn new(client: Client, hosting: Option<Hosting>) -> Self {
        Self(Rc::new(RefCell::new(Inner {
            client,
            hosting,
            epoch: Instant::now(),
            is_kept: false,
        })))
    }

    pub fn join(invitation: Invitation) -> Self {
        Self::new(Client::new(invitation, platform::dial), None)
    }

    /// A desktop listens at `address`. A browser asks its `site` for a room.
    pub fn host(site: &str, address: &str, library: Arc<Library>) -> Result<Self, String> {
        platform::open_room(site, address, library)
            .map(|(client, hosting)| Self::new(client, hosting))
    }

    pub fn client(&self) -> RefMut<'_, Client> {
        RefMut::map(self.0.borrow_mut(), |inner| &mut inner.client)
    }

    /// Call this on every frame. Returns what the user should be told.
    pub fn update(&self) -> Vec<String> {
        let Inner { client, epoch, is_kept, .. } = &mut *self.0.borrow_mut();
        client.update(epoch.elapsed());
        let is_in = matches!(client.status(), Status::Joined | Status::Reconnecting(_));
        if std::mem::replace(is_kept, is_in) != is_in {
            platform::keep_for_reload(is_in.then(|| client.invitation().to_string()));
        }
        client.take_notes()
    }

    pub fn is_hosted_here(&self) -> bool {
        self.0.borrow().hosting.is_some()
    }

    /// The one to give to others.
    pub fn invitation(&self) -> Invitation {
        let Inner { client, hosting, .. } = &*self.0.borrow();
        hosting.as_ref().map_or(client.invitation(), |it| &it.invitation).without_token()
    }

    pub fn notes(&self) -> Vec<&'static str> {
        self.0.borrow().hosting.iter().flat_map(|hosting| hosting.notes.clone()).collect()
    }

    /// `None` for a bot.
    pub fn delay_of(&self, sitter: &Sitter) -> Option<String> {
        let (client, member) = (self.client(), sitter.person()?.member);
        let presence = client.room()?.members.iter().find(|it| it.member == member)?;
        Some(delay_text(presence.delay_ms))
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        if self.is_kept {
            platform::keep_for_reload(None);
        }
    }
}

pub(crate) fn delay_text(delay_ms: Option<u16>) -> String {
    delay_ms.map_or("away".to_owned(), |ms| format!("{ms} ms"))
}

/// The people at one member's machine.
pub(crate) fn names_of(table: &Table, member: MemberId) -> Option<String> {
    let names = Vec::from_iter(table.people_of(member).map(|(at, _)| table.sitters()[at].name(at)));
    (!names.is_empty()).then(|| names.join(" and "))
}

pub(crate) fn leaders_name(table: &Table, leader: MemberId) -> String {
    let first = table.people_of(leader).next();
    first.map_or("The host".to_owned(), |(at, _)| table.sitters()[at].name(at))
}
