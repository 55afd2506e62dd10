//! A room and its clients, joined by simulated links, in simulated time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mazechase_core::{GameEvent, Mode, Rng};
use mazechase_maze::builtin;
use mazechase_net::host::limits::QUEUE;
use mazechase_net::host::{Lifetime, Outgoing, Room};
use mazechase_net::lobby::{Choices, Library, Table};
use mazechase_net::protocol::Hello;
use mazechase_net::{BotClient, Client, Invitation, Link, Secret};
use mazechase_sim::{Bots, Limits, Recipe, Session};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{Receiver, channel};

const STEP: Duration = ms(4);

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// One client's way to the host. Each message takes the delay, and up to the jitter more.
#[derive(Clone, Copy, Default)]
pub struct Path {
    pub delay: Duration,
    pub jitter: Duration,
    /// Nothing arrives before this.
    pub stalled_until: Duration,
    /// Every connection fails before this.
    pub cut_until: Duration,
}

impl Path {
    pub const NEAR: Self =
        Self { delay: ms(0), jitter: ms(0), stalled_until: ms(0), cut_until: ms(0) };
    /// 150 ms there and back on average, and each way varies by 30.
    pub const FAR: Self = Self { delay: ms(60), jitter: ms(30), ..Self::NEAR };
}

#[derive(Default)]
pub struct Wire {
    path: usize,
    /// What the client has sent and what has reached it. An empty message ends the connection.
    pub sent: VecDeque<Vec<u8>>,
    pub arrived: VecDeque<Vec<u8>>,
    up: VecDeque<(Duration, Vec<u8>)>,
    down: VecDeque<(Duration, Vec<u8>)>,
    from_room: Option<Receiver<Outgoing>>,
    is_dead: bool,
    pub bytes_down: usize,
}

struct End(Rc<RefCell<Wire>>);

impl Link for End {
    fn send(&mut self, message: Vec<u8>) {
        self.0.borrow_mut().sent.push_back(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.0.borrow_mut().arrived.pop_front() {
            Some(message) if message.is_empty() => Err("cut".to_owned()),
            message => Ok(message),
        }
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.send(Vec::new());
    }
}

pub struct Network {
    pub room: Room,
    pub is_open: bool,
    pub now: Duration,
    pub paths: Vec<Path>,
    pub wires: Rc<RefCell<Vec<Rc<RefCell<Wire>>>>>,
    pub bots: Vec<BotClient>,
    /// What each bot's screen would have shown and sounded.
    pub told: Vec<Vec<GameEvent>>,
    pub clients: Vec<Client>,
    rng: Rng,
}

pub fn recipe(mode: Mode, seats: usize) -> Recipe {
    let recipe = if mode == Mode::Rush { Recipe::rush(1) } else { Recipe::default() };
    Recipe { mode, seats, ..recipe }
}

impl Network {
    pub fn new(recipe: Recipe, lifetime: Lifetime, seed: u64) -> Self {
        let mut library = Library::new(Vec::new(), recipe.clone());
        library.seed = Some(seed);
        let maze = builtin::arena_names(recipe.mode).next().unwrap_or("classic");
        let choices = Choices::of(&recipe, library.named(maze).unwrap());
        let table = match lifetime {
            Lifetime::Once(_) => Table::fixed(choices, recipe.seats),
            _ => Table::new(choices, recipe.seats, Default::default()),
        };
        let room = Room::new(Secret::from_bits(7), table, Arc::new(library), lifetime, ms(0));
        let (now, paths, wires, bots, told, clients) = Default::default();
        Self { room, is_open: true, now, paths, wires, bots, told, clients, rng: Rng::new(seed) }
    }

    /// One game, with a careful bot on each of these paths.
    pub fn once(recipe: Recipe, ticks: u64, seed: u64, paths: &[Path]) -> Self {
        let mut network = Self::new(recipe, Lifetime::Once(Limits { levels: None, ticks }), seed);
        for &path in paths {
            network.add_bot(Some("careful"), path);
            network.wait(ms(400));
        }
        network
    }

    pub fn client(&mut self, token: Option<Secret>, path: Path) -> Client {
        let (wires, index) = (Rc::clone(&self.wires), self.paths.len());
        self.paths.push(path);
        let mut invitation = Invitation::new("test", Secret::from_bits(7)).unwrap();
        invitation.token = token;
        Client::new(invitation, move |_| {
            let wire = Rc::new(RefCell::new(Wire { path: index, ..Wire::default() }));
            wires.borrow_mut().push(Rc::clone(&wire));
            Box::new(End(wire))
        })
    }

    pub fn add_bot(&mut self, name: Option<&str>, path: Path) {
        let kind = name.map(|name| Bots::builtin().get(name).unwrap().clone());
        let bot = BotClient::new(self.client(None, path), kind);
        self.bots.push(bot);
        self.told.push(Vec::new());
    }

    /// A person's client, with no game on its screen.
    pub fn add_client(&mut self, token: Option<Secret>) -> usize {
        let client = self.client(token, Path::NEAR);
        self.clients.push(client);
        self.wait(ms(100));
        self.clients.len() - 1
    }

    pub fn wire(&self, index: usize) -> Rc<RefCell<Wire>> {
        Rc::clone(&self.wires.borrow()[index])
    }

    pub fn session(&self) -> &Session {
        self.room.session().unwrap()
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        self.run_until(|network| network.now >= end);
    }

    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        let end = self.now + Duration::from_secs(1200);
        while !is_done(self) {
            assert!(self.now < end, "it never happened");
            self.step();
        }
    }

    pub fn finish(&mut self) {
        self.run_until(|network| network.bots.iter().all(|bot| bot.outcome().is_some()));
    }

    pub fn step(&mut self) {
        self.now += STEP;
        self.is_open &= self.room.advance(self.now).is_some();
        let wires = self.wires.borrow().clone();
        for (id, wire) in (0..).zip(wires) {
            self.carry(id, &mut wire.borrow_mut());
        }
        // No client's clock agrees with the host's.
        let clock = |index: usize| self.now + ms(1234 * (index as u64 + 1));
        for (index, bot) in self.bots.iter_mut().enumerate() {
            self.told[index].extend(bot.update(clock(index)).into_iter().flat_map(|it| it.events));
        }
        self.clients.iter_mut().enumerate().for_each(|(index, client)| client.update(clock(index)));
    }

    fn carry(&mut self, id: u64, wire: &mut Wire) {
        let (path, now) = (self.paths[wire.path], self.now);
        if !wire.is_dead && now < path.cut_until {
            self.room.disconnect(id);
            wire.arrived.push_back(Vec::new());
            wire.is_dead = true;
        }
        if wire.is_dead {
            return;
        }
        let mut arrival = || now + path.delay + path.jitter * self.rng.below(101) / 100;
        let is_due = |(due, _): &mut (Duration, _)| now >= path.stalled_until.max(*due);
        wire.up.extend(wire.sent.drain(..).map(|message| (arrival(), message)));
        while let Some((_, message)) = wire.up.pop_front_if(is_due) {
            match (&wire.from_room, Hello::read(&message)) {
                _ if message.is_empty() => self.room.disconnect(id),
                (None, Ok(hello)) => {
                    let (outbox, queue) = channel(QUEUE);
                    wire.from_room = Some(queue);
                    self.room.join(id, &hello, outbox, now);
                }
                _ => self.room.receive(id, &message, now),
            }
        }
        // A stalled connection takes nothing, so the room's queue fills.
        while let Some(queue) = wire.from_room.as_mut().filter(|_| now >= path.stalled_until) {
            match queue.try_recv() {
                Ok(Outgoing { bytes, .. }) => wire.down.push_back((arrival(), bytes.to_vec())),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    wire.down.push_back((arrival(), Vec::new()));
                    wire.from_room = None;
                }
            }
        }
        while let Some((_, message)) = wire.down.pop_front_if(is_due) {
            wire.bytes_down += message.len();
            wire.arrived.push_back(message);
        }
    }
}
