//! A client's WebSocket, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::Link;
use crate::protocol::{MAX_REPLY_BYTES, MAX_UNREAD_BYTES};

const PATIENCE: Duration = Duration::from_secs(30);
/// A program that is about to end waits this long for its last message to go.
const FAREWELL: Duration = Duration::from_millis(20);
/// What a waiting message takes besides its bytes.
const OVERHEAD: usize = 64;

type Incoming = Result<Vec<u8>, String>;

pub struct Socket {
    outgoing: Option<UnboundedSender<Vec<u8>>>,
    incoming: Receiver<Incoming>,
    unread: Arc<AtomicUsize>,
}

impl Socket {
    /// Starts to connect to a `ws` or `wss` address.
    pub fn dial(url: &str) -> Box<dyn Link> {
        let ((outgoing, to_send), (received, incoming)) = (unbounded_channel(), mpsc::channel());
        let (url, unread) = (url.to_owned(), Arc::new(AtomicUsize::new(0)));
        let socket = Self { outgoing: Some(outgoing), incoming, unread: Arc::clone(&unread) };
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let talk =
                |it: tokio::runtime::Runtime| it.block_on(talk(&url, to_send, &received, &unread));
            let why = match runtime.map_err(Error::Io).and_then(talk) {
                Ok(()) => "it has hung up".to_owned(),
                Err(Error::Io(error)) => error.to_string(),
                Err(Error::Http(answer)) => format!("it answers {}", answer.status()),
                Err(error) => error.to_string(),
            };
            _ = received.send(Err(crate::lobby::plain_text(&why, 200)));
        });
        Box::new(socket)
    }
}

async fn talk(
    url: &str,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    received: &Sender<Incoming>,
    unread: &AtomicUsize,
) -> Result<(), Error> {
    let most = Some(MAX_REPLY_BYTES);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let late = |elapsed| Error::Io(std::io::Error::from(elapsed));
    let (mut socket, _) = timeout(PATIENCE, connecting).await.map_err(late)??;
    loop {
        tokio::select! {
            message = to_send.recv() => match message {
                Some(bytes) => timeout(PATIENCE, socket.send(bytes.into())).await.map_err(late)??,
                None => return timeout(PATIENCE, socket.close(None)).await.map_err(late)?,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => {
                    if unread.fetch_add(bytes.len() + OVERHEAD, Ordering::Relaxed) > MAX_UNREAD_BYTES {
                        return Ok(());
                    }
                    _ = received.send(Ok(bytes.to_vec()));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

impl Link for Socket {
    fn send(&mut self, message: Vec<u8>) {
        // `receive` reports a thread that has ended.
        _ = self.outgoing.as_ref().map(|outgoing| outgoing.send(message));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.incoming.try_recv() {
            Ok(message) => message.map(|bytes| {
                self.unread.fetch_sub(bytes.len() + OVERHEAD, Ordering::Relaxed);
                Some(bytes)
            }),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err("it has hung up".to_owned()),
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.outgoing = None;
        self.incoming.try_iter().take(1000).for_each(drop);
        _ = self.incoming.recv_timeout(FAREWELL);
    }
}
