//! The host: one port that serves the web page and the rooms, from one thread.

mod connection;
mod game;
mod http;
pub mod limits;
mod member;
mod room;
mod rooms;
mod site;

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpSocket;
use tokio::runtime::{Builder, Handle};
use tokio::sync::mpsc::Sender;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use self::limits::Tally;
pub use self::member::Outgoing;
pub use self::room::{Lifetime, Room};
use self::rooms::Mail;
pub use self::rooms::OpenRoom;
pub use self::site::Site;
use crate::Secret;
use crate::lobby::{Library, Table};

/// A beat that goes later than this is late.
const PUNCTUAL: Duration = Duration::from_millis(5);
/// The time for the last messages to go, when the host closes.
const FAREWELL: Duration = Duration::from_millis(100);
const BACKLOG: u32 = 1024;

#[derive(Default)]
pub struct Options {
    pub library: Arc<Library>,
    pub site: Option<Site>,
    /// Whether visitors may open rooms.
    pub public: bool,
    /// Those besides this machine whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
}

/// Dropping it closes the port and every room, and tells everyone so.
pub struct Host {
    address: SocketAddr,
    server: Arc<Server>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

struct Server {
    options: Options,
    runtime: Handle,
    epoch: Instant,
    rooms: Mutex<HashMap<Secret, Sender<Mail>>>,
    /// By address: its connections, the rooms that it has opened, and its wrong codes that wait.
    connections: Tally,
    opened: Tally,
    guesses: Tally,
    last_connection: AtomicU64,
    /// The beats that were sent in time, and those that were not.
    beats: [AtomicU64; 2],
}

impl Server {
    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn count_beat(&self, due: Duration) {
        self.beats[usize::from(self.now() > due + PUNCTUAL)].fetch_add(1, Ordering::Relaxed);
    }

    async fn close(&self) {
        let rooms = Vec::from_iter(self.rooms().values().cloned());
        for room in rooms {
            _ = room.send(Mail::Close).await;
        }
        sleep(FAREWELL).await;
    }
}

impl Host {
    pub fn start(address: SocketAddr, options: Options) -> io::Result<Self> {
        // With fewer files than this, the host only takes fewer connections.
        _ = rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64);
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Windows it would let two hosts have one port.
            socket.set_reuseaddr(!cfg!(windows))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        })?;
        let (rooms, connections, opened, guesses, last_connection, beats) = Default::default();
        let server = Arc::new(Server {
            options,
            runtime: runtime.handle().clone(),
            epoch: Instant::now(),
            rooms,
            connections,
            opened,
            guesses,
            last_connection,
            beats,
        });
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let shared = Arc::clone(&server);
        let serve = async move {
            tokio::select! {
                () = http::listen(listener, Arc::clone(&shared)) => {}
                _ = stopped => shared.close().await,
            }
        };
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(serve))?;
        Ok(Self { address, server, running: Some((stop, thread)) })
    }

    /// With no table, it starts with the usual one.
    pub fn open_room(&self, table: Option<Table>, lifetime: Lifetime) -> OpenRoom {
        let table = table.unwrap_or_else(|| self.server.usual_table());
        self.server.open(Secret::random(), table, lifetime, None)
    }

    pub fn has_site(&self) -> bool {
        self.server.options.site.is_some()
    }

    /// Where others reach it. If it listens everywhere, that is its address on the home network.
    pub fn address(&self) -> SocketAddr {
        let home = self.address.ip().is_unspecified().then(home_address).flatten();
        home.map_or(self.local_address(), |home| (home, self.address.port()).into())
    }

    /// Who can use its link, in a sentence or two.
    pub fn reach(&self) -> &'static str {
        match self.address().ip().is_loopback() {
            true => "The link works on this computer only.",
            false => {
                "The link works on your home network. Friends beyond it need a forwarded port or a server."
            }
        }
    }

    /// Where this machine reaches it, whatever becomes of the network.
    pub fn local_address(&self) -> SocketAddr {
        match self.address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => {
                (Ipv4Addr::LOCALHOST, self.address.port()).into()
            }
            IpAddr::V6(ip) if ip.is_unspecified() => {
                (std::net::Ipv6Addr::LOCALHOST, self.address.port()).into()
            }
            _ => self.address,
        }
    }

    /// How many beats have gone to clients within 5 ms of their time, and how many later.
    pub fn beats_sent(&self) -> [u64; 2] {
        self.server.beats.each_ref().map(|count| count.load(Ordering::Relaxed))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// Routers hand out 192.168 addresses, and then 10 ones. Those in 172 are mostly containers'.
fn home_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| !it.is_loopback());
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_link_local() => {
            Some((!interface.is_oper_up(), interface.is_p2p(), ip))
        }
        _ => None,
    });
    let rank = |ip: Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2 + u8::from(ip.is_private()),
    };
    addresses.min_by_key(|&(is_down, is_tunnel, ip)| (is_down, is_tunnel, rank(ip))).map(|it| it.2)
}
