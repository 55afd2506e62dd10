//! One client's WebSocket: lets it into its room, and carries messages both ways.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use futures_util::{SinkExt, StreamExt};
use hyper::body::Bytes;
use hyper_tungstenite::HyperWebsocketStream as WebSocket;
use hyper_tungstenite::tungstenite::Message;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::{Instant, interval, sleep, timeout};

use super::Server;
use super::http::Pass;
use super::limits::{CONNECTIONS_PER_ADDRESS, GREETING, IDLE, QUEUE, SILENCE, penalty};
use super::member::Outgoing;
use super::rooms::Mail;
use crate::protocol::{Hello, Refusal, Reply, encode};

/// Ping and pong frames in a third of [`SILENCE`]. A browser sends one.
const MOST_CONTROL_FRAMES: u32 = 100;

pub(super) async fn serve(
    mut socket: WebSocket,
    mut pass: Pass,
    server: Arc<Server>,
) -> Option<()> {
    let Message::Binary(first) = timeout(GREETING, socket.next()).await.ok()??.ok()? else {
        return None;
    };
    let found = Hello::read(&first).and_then(|hello| server.find_room(hello, pass.address));
    match found {
        Ok((room, hello)) => {
            let (id, (outbox, queue)) =
                (server.last_connection.fetch_add(1, Ordering::Relaxed), channel(QUEUE));
            room.send(Mail::Join(id, hello, outbox)).await.ok()?;
            relay(&mut socket, id, &room, queue, &server).await;
            _ = room.send(Mail::Gone(id)).await;
        }
        Err(refusal) => {
            if refusal == Refusal::NoSuchRoom {
                // A guess waits outside the address's share, which its right codes may need.
                pass.share = None;
                let guess = server.guesses.take(pass.address, CONNECTIONS_PER_ADDRESS)?;
                sleep(penalty(guess.nth)).await;
            }
            send(&mut socket, encode(&Reply::Refused(refusal)).into()).await?;
        }
    }
    // To close with something unread would reset the connection, and could lose the last message.
    let farewell = async {
        socket.close(None).await.ok()?;
        for _ in 0..QUEUE {
            socket.next().await?.ok()?;
        }
        Some(())
    };
    timeout(GREETING, farewell).await.ok()?
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SILENCE, socket.send(message)).await.ok()?.ok()
}

async fn relay(
    socket: &mut WebSocket,
    id: u64,
    room: &Sender<Mail>,
    mut queue: Receiver<Outgoing>,
    server: &Server,
) -> Option<()> {
    let (mut alive, mut active, mut control_frames) = (Instant::now(), Instant::now(), 0);
    let mut checks = interval(SILENCE / 3);
    loop {
        tokio::select! {
            biased;
            outgoing = queue.recv() => {
                let Outgoing { bytes, due } = outgoing?;
                send(socket, Message::Binary(bytes)).await?;
                due.into_iter().for_each(|due| server.count_beat(due));
            }
            _ = checks.tick() => {
                (alive.elapsed() < SILENCE && active.elapsed() < IDLE).then_some(())?;
                control_frames = 0;
                send(socket, Message::Ping(Bytes::new())).await?;
            }
            incoming = socket.next() => {
                alive = Instant::now();
                match incoming?.ok()? {
                    Message::Binary(bytes) => {
                        active = alive;
                        room.send(Mail::Message(id, bytes)).await.ok()?;
                    }
                    Message::Ping(_) | Message::Pong(_) if control_frames < MOST_CONTROL_FRAMES => control_frames += 1,
                    _ => return None,
                }
            }
        }
    }
}
