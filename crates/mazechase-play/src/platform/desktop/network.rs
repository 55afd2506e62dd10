//! Hosting from the menu.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;

use mazechase_net::host::{Host, Lifetime, Options, Site};
use mazechase_net::lobby::Library;
use mazechase_net::{Client, Invitation, Link, Socket};

use crate::platform::Hosting;

pub fn dial(url: &str) -> Box<dyn Link> {
    Socket::dial(url)
}

/// If the address's port is taken, as by a second window, any free one does.
pub fn open_room(
    _site: &str,
    address: &str,
    library: Arc<Library>,
) -> Result<(Client, Option<Hosting>), String> {
    let address: SocketAddr = address.trim().parse().map_err(|_| {
        format!(
            "Cannot host at {address:?}. In settings.toml, host_address looks like 0.0.0.0:7447."
        )
    })?;
    let start = |port| {
        let options =
            Options { library: Arc::clone(&library), site: Site::find(), ..Options::default() };
        Host::start((address.ip(), port).into(), options)
    };
    let host = match start(address.port()) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => start(0),
        started => started,
    };
    let host = host.map_err(|error| format!("Cannot host at {address}: {error}."))?;
    let room = host.open_room(None, Lifetime::Standing);
    let [invitation, mut own] =
        [host.address(), host.local_address()].map(|at| Invitation::at(at, room.code));
    own.token = Some(room.owners_token);
    let notes =
        [host.reach()].into_iter().chain((!host.has_site()).then_some(Site::ADVICE)).collect();
    Ok((Client::new(own, dial), Some(Hosting { invitation, notes, _host: Box::new(host) })))
}

/// A desktop is never reloaded.
pub fn keep_for_reload(_invitation: Option<String>) {}
