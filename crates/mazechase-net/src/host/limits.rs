//! What one client, one address and the whole host may take. `docs/online.md` lists these.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub const REQUESTS_PER_SECOND: f64 = 200.0;
/// Enough for all that a stalled connection lets go at once.
pub const REQUEST_BURST: f64 = 1000.0;
/// Starting a game, or asking for it again, counts as this many requests.
pub const COSTLY_REQUEST: f64 = 50.0;
/// The messages that may wait for a slow reader: about 16 seconds of play.
pub const QUEUE: usize = 1024;
pub const ROOMS: usize = 1000;
pub const ROOMS_PER_ADDRESS: usize = 64;
pub const CONNECTIONS: usize = 8192;
/// A class of forty, each with a browser that loads the page over six connections, has room to spare.
pub const CONNECTIONS_PER_ADDRESS: usize = 512;

/// To send a request's head, or a socket's first message.
pub const GREETING: Duration = Duration::from_secs(10);
/// With no sign of life, or with a message that it does not take.
pub const SILENCE: Duration = Duration::from_secs(30);
/// With signs of life but no message, as from a hidden tab.
pub const IDLE: Duration = Duration::from_secs(3600);
/// The longest that a connection may spend on the page's files.
pub const DOWNLOAD: Duration = Duration::from_secs(300);
/// A bot plays for a member who has been silent for this long.
pub const AWAY: Duration = Duration::from_secs(1);
/// Between games, a member who is cut off keeps their seats for this long.
pub const SEAT_KEPT: Duration = Duration::from_secs(20);
/// With nobody connected, a visitor's room is closed after this long.
pub const EMPTY_ROOM: Duration = Duration::from_secs(600);

/// The wait for the answer to an address's wrong code, which doubles with each that is waiting.
pub fn penalty(waiting: usize) -> Duration {
    Duration::from_secs(1 << waiting.saturating_sub(1).min(3))
}

/// Counts the things of one kind that each address holds.
#[derive(Clone, Default)]
pub(super) struct Tally(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One of them, until it is dropped.
pub(super) struct Share {
    tally: Tally,
    address: IpAddr,
    /// How many the address had with this one.
    pub nth: usize,
}

impl Tally {
    pub fn take(&self, address: IpAddr, most: usize) -> Option<Share> {
        // One subscriber has a whole /64.
        let address = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & !0 << 64).into(),
            address => address,
        };
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(address).or_default();
        (*count < most).then(|| {
            *count += 1;
            Share { tally: self.clone(), address, nth: *count }
        })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut counts = self.tally.0.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(&self.address),
        }
    }
}
