//! Whole games played by a bot, to be looked at from any tick.

use std::ops::Range;

use mazechase_core::{Event, Game, GameEvent, Mode, Phase};
use mazechase_maze::builtin;
use mazechase_render::{Effects, View};
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

pub struct Film {
    pub session: Session,
    events: Vec<GameEvent>,
    before: Game,
}

impl Film {
    fn play(course: Course, recipe: Recipe, ticks: u64) -> Self {
        let mut session = Session::new(course, recipe).unwrap();
        let bot = Bots::builtin().get("careful").unwrap().clone();
        let (mut bots, mut events) = (BotSeats::spawn(&[bot], session.game()), Vec::new());
        while session.game().phase() != Phase::Over && session.game().ticks() < ticks {
            session.tick_with(&mut bots);
            events.extend(session.game().events());
        }
        Self { before: session.game().clone(), session, events }
    }

    /// A game of Rush with a death and a long chain, which lasts until its time is up.
    pub fn rush() -> Self {
        let play = |seed| Self::play(Course::of_mode(), Recipe { seed, ..Recipe::rush(5) }, 20_000);
        let has_all = |film: &Self| {
            let game = film.session.game();
            game.is_finished()
                && game.player().deaths > 0
                && game.rush().unwrap().longest_chain >= 20
        };
        (0..50).map(play).find(has_all).unwrap()
    }

    /// A game on the classic maze, with a level cleared.
    pub fn classic() -> Self {
        let play = |seed| {
            let recipe = Recipe { seed, ..Recipe::default() };
            Self::play(Course::single(builtin::classic()), recipe, 6000)
        };
        (0..50).map(play).find(|film| film.session.game().level() > 1).unwrap()
    }

    /// A game for friends on its usual maze, up to a little after the first event of a kind.
    pub fn until(mode: Mode, seats: usize, kind: Event) -> Self {
        let film = |seed| {
            let recipe = Recipe { seed, seats, ..Recipe::default().with_mode(mode) };
            let mut session = Session::new(Course::single(builtin::usual(mode)), recipe).unwrap();
            let bot = Bots::builtin().get("random").unwrap().clone();
            let (mut bots, mut events) = (BotSeats::spawn(&[bot], session.game()), Vec::new());
            let mut last = 20_000;
            while session.game().phase() != Phase::Over && session.game().ticks() < last {
                session.tick_with(&mut bots);
                events.extend(session.game().events());
                if session.game().events().any(|event| event.kind == kind) {
                    last = last.min(session.game().ticks() + 600);
                }
            }
            Self { before: session.game().clone(), session, events }
        };
        (0..200).map(film).find(|film| film.events.iter().any(|it| it.kind == kind)).unwrap()
    }

    /// The tick of the first event of this kind.
    pub fn first(&self, kind: Event) -> u64 {
        self.events.iter().find(|event| event.kind == kind).unwrap().tick
    }

    /// The ticks in which twenty ghosts are eaten most quickly.
    pub fn feast(&self) -> Range<u64> {
        let eaten = self.events.iter().filter(|event| event.kind == Event::GhostEaten);
        let ticks = Vec::from_iter(eaten.map(|event| event.tick));
        ticks.windows(20).map(|run| run[0]..run[19]).min_by_key(|run| run.end - run.start).unwrap()
    }

    /// The ticks of Rush in which the most happens: a rebuild, a chain and a death.
    pub fn highlights(&self) -> [Range<u64>; 3] {
        let (rebuild, death) = (self.first(Event::HalfRebuilt), self.first(Event::PlayerHit));
        [
            rebuild - 5..rebuild + 60,
            self.feast().start - 30..self.feast().end + 30,
            death - 5..death + 70,
        ]
    }

    /// The game at a tick, with every effect, and the fastest music at double speed.
    pub fn at(&mut self, tick: u64) -> View<'_> {
        self.session.seek(tick - 1);
        self.before.clone_from(self.session.game());
        self.session.seek(tick);
        View {
            before: Some(&self.before),
            history: self.session.history(),
            effects: Effects::Full,
            beat: Some(tick as f32 * 5.9 / 60.6),
            may_turn: true,
            ..View::of(self.session.game())
        }
    }
}
