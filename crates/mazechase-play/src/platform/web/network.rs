//! The page's WebSockets, and rooms on the host that serves it.

use std::sync::Arc;

use mazechase_net::lobby::Library;
use mazechase_net::protocol::MAX_UNREAD_BYTES;
use mazechase_net::{Client, Invitation, Link, Secret};

use super::host;
use crate::platform::Hosting;

struct Socket(host::Socket);

impl Link for Socket {
    fn send(&mut self, message: Vec<u8>) {
        self.0.post(&message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        // A browser keeps the reason from the page.
        self.0.take().map_err(|_| "there is no connection".to_owned())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub fn dial(url: &str) -> Box<dyn Link> {
    Box::new(Socket(host::Socket::new(url, MAX_UNREAD_BYTES)))
}

/// The host makes the code. Only its route is drawn here, which spreads rooms over a proxy's hosts.
pub fn open_room(
    site: &str,
    _address: &str,
    _: Arc<Library>,
) -> Result<(Client, Option<Hosting>), String> {
    let invitation = Invitation::new(site, Secret::from_bits(super::fresh_seed()));
    Ok((Client::new(invitation.map_err(|error| error.to_string())?, dial).opening(), None))
}

pub fn keep_for_reload(invitation: Option<String>) {
    host::keep_seat(invitation);
}
