//! A client's frame online: it reads one beat, confirms it, and guesses the fifteen after it again.
//! Joining the game is counted in, over 1,500 frames.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use mazechase_core::{Input, Mode};
use mazechase_maze::{builtin, generate};
use mazechase_net::protocol::{Feed, GameSoFar, Pacing, Reply, encode};
use mazechase_net::{Client, Invitation, Link, Secret};
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

use super::Bench;

const BEATS: u32 = 1500;
const BEAT: Duration = Duration::from_micros(16_500);
/// With a client's own margin, this puts it fifteen beats ahead.
const LEAD_MICROS: u64 = 245_000;

/// A host's messages, with `None` between one frame's and the next's.
struct Recorded(VecDeque<Option<Vec<u8>>>);

impl Link for Recorded {
    fn send(&mut self, _: Vec<u8>) {}

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.pop_front().flatten())
    }
}

pub fn cases(bench: &mut Bench) -> Result<()> {
    if !bench.wants("net/rollback") {
        return Ok(());
    }
    let four = |recipe: Recipe| Recipe { seats: 4, lives: 99, ..recipe };
    let cases = [
        ("battle", builtin::usual(Mode::Battle), four(Recipe::default().with_mode(Mode::Battle))),
        ("rush", builtin::classic(), four(Recipe::rush(5))),
        ("coop on 120x90", generate(120, 90, 1)?, four(Recipe::default().with_mode(Mode::Coop))),
    ];
    for (size, maze, recipe) in cases {
        let messages = record(Session::new(Course::single(maze), recipe)?)?;
        let invitation = Invitation::new("bench", Secret::from_bits(0))?;
        bench.count("net/rollback", size, "rollback", || {
            let messages = messages.clone();
            let mut client =
                Client::new(invitation.clone(), move |_| Box::new(Recorded(messages.clone())));
            client.update(Duration::ZERO);
            let (mut session, mut prediction) = client.take_game().expect("it comes first");
            for beat in 1..=BEATS {
                client.update(BEAT * beat);
                prediction.update(&mut client, &mut session, |_| Input::default());
            }
            assert!(prediction.game().ticks() >= session.game().ticks() + 15);
            BEATS.into()
        })?;
    }
    Ok(())
}

fn record(mut session: Session) -> Result<VecDeque<Option<Vec<u8>>>> {
    let mut pacing = Pacing::START;
    while pacing.hold().is_some() {
        pacing.pass(session.game());
    }
    let (replay, checksum) = (session.replay().to_bytes()?, session.game().checksum().0);
    let game = Feed::Game(Box::new(GameSoFar { id: 0, start: 0, pacing, checksum, replay }));
    let received = LEAD_MICROS + (BEAT * pacing.beat).as_micros() as u64;
    let first = [Reply::Pong { sent: 0, received }, Reply::Feed(game)].map(|it| Some(encode(&it)));
    let mut messages = VecDeque::from(first);
    let mut bots = BotSeats::spawn(&[Bots::builtin().get("careful")?.clone()], session.game());
    for _ in 0..BEATS {
        if pacing.pass(session.game()) {
            let events = session.tick_with(&mut bots);
            pacing.note(session.game(), events);
        }
        let beat = Feed::Beat(session.input_at(session.game().ticks()).into());
        messages.extend([None, Some(encode(&Reply::Feed(beat)))]);
    }
    Ok(messages)
}
