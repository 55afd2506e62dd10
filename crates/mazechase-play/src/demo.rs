//! A bot playing by itself for the title screen, on a new maze each time.

use std::time::Duration;

use mazechase_core::{Input, Phase};
use mazechase_sim::{Bot, Bots, Course, Recipe, Session};

use crate::live::LiveSession;
use crate::platform;

pub struct Demo {
    live: LiveSession,
    bot: Box<dyn Bot>,
}

impl Default for Demo {
    fn default() -> Self {
        let seed = platform::fresh_seed();
        let recipe = Recipe { seed, lives: 1, ..Recipe::default() };
        let session = Session::new(Course::endless(seed, 28, 31), recipe);
        let bot = Bots::builtin().get("search").expect("it is built in").spawn(seed);
        Self { live: LiveSession::new(session.expect("generated mazes are playable")), bot }
    }
}

impl Demo {
    pub fn live(&self) -> &LiveSession {
        &self.live
    }

    /// Plays on, in silence.
    pub fn update(&mut self, elapsed: Duration) {
        if self.live.game().phase() == Phase::Over {
            *self = Self::default();
        }
        for _ in 0..self.live.ticks_due(elapsed, 100) {
            let input = Input::player(self.bot.steer(self.live.game()));
            self.live.tick(input);
        }
    }
}
