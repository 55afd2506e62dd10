//! The screen on which a game is played, from READY to game over.

use eframe::egui::{Key, Ui, UiBuilder};
use mazechase_audio::Tune;
use mazechase_core::{Game, Steering};
use mazechase_maze::Document;
use mazechase_sim::{Course, Recipe, Session, SetupError};

use super::attempt::{Act, Attempt};
use super::flow::seek_before_death;
use super::route::Route;
use super::terms::own_ghosts_recipe;
use super::{Purpose, Terms};
use crate::input::Action;
use crate::lab::Overlay;
use crate::saved::{List, Match};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::{platform, widgets};

pub struct Play {
    pub(super) terms: Terms,
    pub(super) now: Attempt,
    pub(super) versus: Option<Match>,
    pub(super) overlay: Option<Overlay>,
    /// The moment to which playing again returns.
    pub(super) start: Session,
    pub(super) route: Option<Route>,
}

impl Play {
    pub fn new(course: Course, mut recipe: Recipe, terms: Terms) -> Result<Self, SetupError> {
        if !terms.fixed_seed {
            recipe.seed = platform::fresh_seed();
        }
        if terms.purpose == Purpose::Versus {
            recipe.steering = Steering::Versus;
        }
        Ok(Self::from_session(Session::new(course, recipe)?, terms))
    }

    /// A maze tried out from the editor, to which Escape or F5 returns.
    pub fn trial(maze: Document, shared: &Shared) -> Result<Self, SetupError> {
        let terms = Terms { purpose: Purpose::Trial, ..Terms::default() };
        Self::new(Course::single(maze), own_ghosts_recipe(shared), terms)
    }

    /// Plays on from the moment that a recording is at, or from shortly before its last death if it
    /// is over. The score is not the player's own. `versus` is the match that it was part of.
    pub fn take_over(mut recording: Session, versus: Option<Match>) -> Self {
        if recording.game().is_over() {
            seek_before_death(&mut recording);
        }
        let for_two = recording.recipe().steering == Steering::Versus;
        let purpose = if for_two { Purpose::Versus } else { Purpose::Practice };
        let terms = Terms { purpose, fixed_seed: true, ..Terms::default() };
        let versus = for_two.then(|| versus.unwrap_or_default());
        Self { versus, ..Self::from_session(recording, terms) }
    }

    /// As [`Self::take_over`], with the rest of the recording shown as a route. At its end there
    /// is no rest, so the route is the whole of it.
    pub fn follow(mut recording: Session, versus: Option<Match>) -> Self {
        if recording.game().is_over() || recording.game().ticks() == recording.recorded_ticks() {
            recording.seek(0);
        }
        Self { route: Some(Route::new(recording.clone())), ..Self::take_over(recording, versus) }
    }

    fn from_session(session: Session, terms: Terms) -> Self {
        Self {
            now: Attempt::new(session.clone(), &terms),
            versus: (terms.purpose == Purpose::Versus).then(Match::default),
            overlay: None,
            start: session,
            route: None,
            terms,
        }
    }

    pub fn game(&self) -> &Game {
        self.now.runner.game()
    }

    pub fn session(&self) -> &Session {
        &self.now.runner.session
    }

    /// Starts a new game where this one started, or in the campaign on the level that it reached.
    pub(super) fn again(&mut self, shared: &mut Shared) {
        self.keep(shared);
        if !self.terms.fixed_seed {
            let mut recipe = self.start.recipe().clone();
            recipe.seed = platform::fresh_seed();
            if self.terms.campaign {
                recipe.level = self.game().level();
            }
            match Session::new(self.start.course().clone(), recipe) {
                Ok(session) => self.start = session,
                Err(error) => return shared.warn(error),
            }
        }
        self.now = Attempt::new(self.start.clone(), &self.terms);
        shared.platform.sound.hush();
    }

    pub(super) fn leave(&mut self, shared: &mut Shared) {
        self.keep(shared);
        shared.back();
    }

    /// The score to beat, if this game is for one.
    pub(super) fn high_score(&self, shared: &Shared) -> Option<u64> {
        let best = shared.scores.best(self.now.table.as_ref()?, List::of(&self.now.marks));
        Some(best.max(self.game().score()))
    }

    pub(super) fn toggle_overlay(&mut self) {
        self.overlay = self.overlay.take().xor(Some(Overlay::default()));
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        match (self.now.act, &self.versus) {
            (Act::Results, Some(versus)) => format!("Game over. {}", versus.verdict(self.game())),
            (Act::Results, None) => format!("Game over. Score {}", self.game().score()),
            _ if self.now.paused => "Paused".to_owned(),
            (Act::Opening(_), _) => "Ready".to_owned(),
            _ => "Playing".to_owned(),
        }
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let was_paused = self.now.paused;
        let trial = self.terms.purpose == Purpose::Trial;
        let escape = self.steers() && widgets::back_pressed(ui);
        if trial && (escape || ui.input(|input| input.key_pressed(Key::F5))) {
            shared.back();
        }
        self.now.paused ^= escape || shared.controls.pressed(Action::Pause);
        self.now.paused &= self.now.act != Act::Results;
        if self.steers() {
            self.listen(shared);
        }
        if shared.controls.pressed(Action::Overlay) {
            self.toggle_overlay();
        }

        // The buttons are drawn over the game, but must be read before it moves.
        let mut backdrop = ui.new_child(UiBuilder::new().id_salt("game"));
        let mut front =
            ui.new_child(UiBuilder::new().id_salt("front").layer_id(widgets::front_layer(ui)));
        let rewind_button = self.steers() && self.show_buttons(&mut front, shared);
        let rewinding = self.terms.purpose == Purpose::Practice
            && (rewind_button || shared.controls.held(Action::Rewind));
        if self.now.paused {
            self.now.runner.stop();
            self.now.clock.stop();
            self.keep(shared);
        } else if rewinding && !matches!(self.now.act, Act::Opening(_)) {
            self.rewind(ui, shared);
        } else {
            self.advance(ui, shared);
        }

        let room = self.draw(&mut backdrop, shared);
        match self.now.act {
            Act::Results => self.show_results(ui, shared),
            // The key that paused the game must not also work the menu.
            _ if self.now.paused && was_paused => self.show_pause(ui, shared),
            Act::Opening(_) => widgets::banner(&front, room, &self.hint(ui, shared)),
            _ => {}
        }
        if self.now.paused != was_paused {
            ui.ctx().request_repaint();
        }
    }

    fn music(&self) -> Option<Tune> {
        (self.now.act == Act::Running).then_some(Tune::Game)
    }

    fn steers(&self) -> bool {
        !self.now.paused && self.now.act != Act::Results
    }

    fn is_paused(&self) -> bool {
        self.now.paused
    }

    fn suspend(&mut self, shared: &mut Shared) {
        let for_intermission = std::mem::take(&mut self.now.resting);
        self.now.paused |= self.steers() && !for_intermission;
        self.now.runner.stop();
        self.keep(shared);
    }
}
