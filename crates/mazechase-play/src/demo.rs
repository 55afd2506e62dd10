//! A bot playing a kind of game by itself, for the menus.

use std::time::Duration;

use mazechase_core::{Mode, Phase};
use mazechase_maze::{Document, builtin};
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

use crate::day::Day;
use crate::game::{GameKind, daily_recipe};
use crate::live::LiveSession;
use crate::platform;
use crate::saved::UserData;

/// A demo starts this far into its game, so that even its first picture shows a chase.
const LEAD_IN_TICKS: u64 = 720;

pub struct Demo {
    /// The moment that it starts from, and returns to after the game.
    start: Session,
    live: LiveSession,
    bots: BotSeats,
}

impl Demo {
    pub fn new(kind: GameKind, data: &UserData) -> Self {
        let (course, recipe) = setup(kind, data);
        let session = Session::new(course, recipe).expect("the game's own mazes are playable");
        Self::play_from(session, LEAD_IN_TICKS)
    }

    /// A game on this maze, from its first move, so that a still picture shows all of its dots.
    pub fn on_maze(maze: Document) -> Option<Self> {
        Self::of(Course::single(maze), Recipe::default())
    }

    /// A game with bots in all of its seats, from its first move.
    pub fn of(course: Course, recipe: Recipe) -> Option<Self> {
        Some(Self::play_from(Session::new(course, recipe).ok()?, 0))
    }

    fn play_from(mut session: Session, tick: u64) -> Self {
        let bot = Bots::builtin().get("careful").expect("it is built in").clone();
        let mut bots = BotSeats::spawn(&[bot], session.game());
        while !session.game().is_over()
            && (session.game().ticks() < tick || session.game().phase() != Phase::Playing)
        {
            session.tick_with(&mut bots);
        }
        Self { start: session.clone(), live: LiveSession::new(session), bots }
    }

    pub fn live(&self) -> &LiveSession {
        &self.live
    }

    /// Plays on in silence, and starts again when the game is over.
    pub fn update(&mut self, elapsed: Duration) {
        if self.live.game().is_over() {
            *self = Self::play_from(self.start.clone(), 0);
        }
        for _ in 0..self.live.ticks_due(elapsed, 100) {
            let input = self.bots.input(&mut self.live.game().clone());
            self.live.tick(input);
        }
    }
}

fn setup(kind: GameKind, data: &UserData) -> (Course, Recipe) {
    let seed = platform::fresh_seed();
    let solo = Recipe { seed, ..Recipe::default() };
    match kind {
        GameKind::Rush => (Course::of_mode(), Recipe { seed, ..Recipe::rush(5) }),
        GameKind::Daily => (Course::of_mode(), daily_recipe(Day::today())),
        GameKind::Campaign => {
            let level = data.progress.next_level().number;
            (Course::list(builtin::campaign()), Recipe { level, ..solo })
        }
        GameKind::Arcade => (Course::single(builtin::classic()), solo),
        GameKind::Friends => {
            (Course::usual_endless(seed), Recipe { seats: 4, ..solo.with_mode(Mode::Coop) })
        }
    }
}
