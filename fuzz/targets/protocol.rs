//! The network's messages, both ways. The input is a list of them, each after a byte for its length.

#![no_main]

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use mazechase_core::Mode;
use mazechase_net::host::{Lifetime, Room};
use mazechase_net::lobby::{Choices, Library, LobbyMaze, Table};
use mazechase_net::protocol::{Hello, Request, VERSION, encode};
use mazechase_net::{BotClient, Client, Invitation, Link, Secret};
use mazechase_sim::{Bots, Recipe};

const STEP: Duration = Duration::from_millis(100);

static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(Arc::default);

/// One message to a frame.
struct Replies(VecDeque<Option<Vec<u8>>>);

impl Link for Replies {
    fn send(&mut self, _: Vec<u8>) {}

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.pop_front().flatten())
    }
}

/// Plays these requests as a room's owner, and returns the replies.
fn host(requests: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let choices = Choices::of(&Recipe::default().with_mode(Mode::Battle), LobbyMaze::Generated);
    let (code, table) = (Secret::from_bits(0), Table::new(choices, 2, Default::default()));
    let mut room = Room::new(code, table, Arc::clone(&LIBRARY), Lifetime::Standing, Duration::ZERO);
    let (token, version) = (Some(room.owners_token()), VERSION.to_owned());
    let (outbox, mut queue) = tokio::sync::mpsc::channel(10_000);
    let hello = Hello { version, code, opens: false, token, is_bot: false, game: None };
    room.join(0, &hello, outbox, Duration::ZERO);
    for (step, request) in (1..).zip(requests) {
        _ = Hello::read(request);
        room.receive(0, request, STEP * step);
        room.advance(STEP * step);
    }
    std::iter::from_fn(|| queue.try_recv().ok()).map(|message| message.bytes.to_vec()).collect()
}

fn client(replies: &[Vec<u8>]) {
    let frames = VecDeque::from_iter(replies.iter().flat_map(|reply| [Some(reply.clone()), None]));
    let invitation = Invitation::new("fuzz", Secret::from_bits(0)).unwrap();
    let client = Client::new(invitation, move |_| Box::new(Replies(frames.clone())));
    let mut bot = BotClient::new(client, Bots::builtin().get("random").ok().cloned());
    for step in 0..replies.len() as u32 {
        bot.update(STEP * step);
        bot.client.table();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = String::from_utf8_lossy(bytes).parse::<Invitation>().map(|it| it.qr_code(0));
    let (mut rest, mut messages) = (bytes, Vec::new());
    while let Some((&length, after)) = rest.split_first().filter(|_| messages.len() < 64) {
        let (message, after) = after.split_at(after.len().min(length.into()));
        messages.push(message.to_vec());
        rest = after;
    }
    client(&host(&messages));
    // A real host starts a game, and then these take its place.
    static OPENING: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| host(&[encode(&Request::Start)]));
    client(&[&OPENING[..], &messages].concat());
});
