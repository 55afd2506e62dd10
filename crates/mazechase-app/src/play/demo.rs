//! A bot playing by itself on the title screen, on a new maze each time.

use eframe::egui::{Rect, Ui};
use mazechase_core::{Input, Phase};
use mazechase_render::View;
use mazechase_sim::{Bot, Bots, Course, Recipe, Session};

use super::Runner;
use crate::platform;
use crate::shared::Shared;

pub(crate) struct Demo {
    runner: Runner,
    bot: Box<dyn Bot>,
}

impl Default for Demo {
    fn default() -> Self {
        let seed = platform::fresh_seed();
        let recipe = Recipe { seed, lives: 1, ..Recipe::default() };
        let session = Session::new(Course::endless(seed, 28, 31), recipe);
        let bot = Bots::builtin().get("search").expect("it is built in").spawn(seed);
        Self { runner: Runner::new(session.expect("generated mazes are playable")), bot }
    }
}

impl Demo {
    /// Plays on, in silence, for as long as the window has the focus.
    pub(crate) fn show(&mut self, ui: &mut Ui, rect: Rect, shared: &mut Shared, hud: bool) {
        if ui.input(|input| input.focused) {
            for _ in 0..self.runner.ticks_due(ui.ctx(), 100) {
                let input = Input::player(self.bot.steer(self.runner.game()));
                self.runner.step(None, |session| Some(session.tick(input)));
            }
        }
        let view = View { caption: "Demo", hud, ..self.runner.view(shared) };
        self.runner.draw(ui, rect, &view, None, shared);
        if self.runner.game().phase() == Phase::Over {
            *self = Self::default();
        }
    }
}
