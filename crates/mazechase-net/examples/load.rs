//! How many rooms one host thread can run. `docs/speed.md` has the figures.
//!
//! `cargo run --release -p mazechase-net --example load -- ROOMS SECONDS`
//!
//! Each room plays battles with four clients on loopback, who steer at random and ping as real ones
//! do. They run on a second thread and predict nothing, so that the host is what is measured.

use std::cell::Cell;
use std::error::Error;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mazechase_core::{Dir, Input, Mode, Rng};
use mazechase_net::Secret;
use mazechase_net::host::{Host, Lifetime, Options};
use mazechase_net::lobby::{Choices, Edit, Library, Table};
use mazechase_net::protocol::{Feed, Hello, Reply, Request, VERSION, decode, encode};
use mazechase_sim::Recipe;
use tokio::net::TcpStream;
use tokio::task::{LocalSet, spawn_local, yield_now};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A WebSocket frame's own bytes, from the host.
const FRAMING: u64 = 2;

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1).map(|arg| arg.parse::<u32>());
    let (rooms, seconds) = (args.next().unwrap_or(Ok(250))?, args.next().unwrap_or(Ok(60))?);
    let host = Host::start("127.0.0.1:0".parse()?, Options::default())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, measure(&host, rooms, seconds))
}

async fn measure(host: &Host, rooms: u32, seconds: u32) -> Result<()> {
    let library = Library::default();
    let (arena, recipe) =
        (library.offers().of(Mode::Battle)[0].clone(), Recipe::default().with_mode(Mode::Battle));
    let memory = || memory_stats::memory_stats().map_or(0, |it| it.physical_mem) as f64;
    let (memory_before, bytes) = (memory(), Rc::new(Cell::new(0)));
    for room in 0..rooms {
        let table = Table::new(Choices::of(&recipe, arena.clone()), 4, Default::default());
        let code = host.open_room(Some(table), Lifetime::Standing).code;
        for seat in 0..4 {
            let play = client(host.address(), code, 4 * room + seat, Rc::clone(&bytes));
            spawn_local(async {
                play.await.map_err(|error| eprintln!("a client failed: {error}"))
            });
        }
        sleep(Duration::from_millis(7)).await;
    }
    // The host would pay for waking this thread, as it never does for a client on another machine.
    spawn_local(async {
        loop {
            yield_now().await;
        }
    });
    sleep(Duration::from_secs(5)).await;
    let ([on_time_before, late_before], bytes_before) = (host.beats_sent(), bytes.get());
    sleep(Duration::from_secs(seconds.into())).await;
    let [on_time, late] = host.beats_sent();
    let (on_time, late) = ((on_time - on_time_before) as f64, (late - late_before) as f64);
    let client_seconds = f64::from(4 * rooms * seconds);
    println!("{rooms} rooms of four, for {seconds} s");
    println!("beats sent to a client in a second: {:.1}", (on_time + late) / client_seconds);
    println!("within 5 ms of their time: {:.2}%", 100.0 * on_time / (on_time + late));
    println!(
        "bytes to a client in a second: {:.0}",
        (bytes.get() - bytes_before) as f64 / client_seconds
    );
    println!(
        "kB for a room, with its clients: {:.0}",
        (memory() - memory_before) / 1e3 / f64::from(rooms)
    );
    std::process::exit(0)
}

async fn client(host: SocketAddr, code: Secret, number: u32, bytes: Rc<Cell<u64>>) -> Result<()> {
    // As if each came through a proxy from an address of its own.
    let mut request = format!("ws://{host}/room/{}", code.route()).into_client_request()?;
    let address = std::net::Ipv4Addr::from_bits(10 << 24 | number);
    request.headers_mut().insert("x-forwarded-for", address.to_string().parse()?);
    let (stream, config) =
        (TcpStream::connect(host).await?, WebSocketConfig::default().read_buffer_size(512));
    stream.set_nodelay(true)?;
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
    let hello = Hello {
        version: VERSION.to_owned(),
        code,
        opens: false,
        token: None,
        is_bot: true,
        game: None,
    };
    let sit = Request::Edit(Edit::Sit { slot: 0, name: String::new(), speed: 100, seat: None });
    let (mut requests, mut rng) =
        (vec![Request::Hello(hello), sit.clone()], Rng::new(number.into()));
    let (mut game, mut beat) = (0, 0_u32);
    loop {
        for request in requests.drain(..) {
            socket.send(encode(&request).into()).await?;
        }
        let message = socket.next().await.ok_or("the host has hung up")??.into_data();
        bytes.set(bytes.get() + message.len() as u64 + FRAMING);
        match decode(&message) {
            Some(Reply::Feed(Feed::Game(so_far))) => (game, beat) = (so_far.id, so_far.pacing.beat),
            // With nobody to lead, a newcomer at a full table starts a game.
            Some(Reply::Feed(Feed::Ended)) => requests.push(sit.clone()),
            Some(Reply::Feed(Feed::Beat(_))) => {
                beat += 1;
                if (beat + number).is_multiple_of(12) {
                    requests.push(Request::Ping {
                        sent: 0,
                        delay_ms: rng.below(100) as u16,
                        resting: false,
                    });
                }
                if rng.below(12) == 0 {
                    let stick = Some(Dir::ALL[rng.below(4) as usize]);
                    let input =
                        (0..4).fold(Input::default(), |it, seat| it.with_stick(seat, stick));
                    requests.push(Request::Steer { game, beat: beat + 3, commands: input.into() });
                }
            }
            _ => {}
        }
    }
}
