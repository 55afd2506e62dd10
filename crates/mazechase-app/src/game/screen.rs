//! The screen on which a game is played, from READY to game over.

use std::time::Duration;

use egui::{Context, Key, Ui, UiBuilder};
use mazechase_audio::Tune;
use mazechase_core::Game;
use mazechase_lab::Overlay;
use mazechase_play::game::{Command, GameDriver, Outcome, OutcomeHandler, PlayPhase, Purpose};
use mazechase_play::input::Action;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::share::signed;
use mazechase_sim::Session;
use mazechase_ui::input::hardware;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets;

use super::medals::show_goals_in_play;
use super::pause::{MenuChoice, show_pause};
use super::picture::GameLayout;
use super::replay::share;
use super::results::{show_results, show_rush_results};
use super::scoreboard::show_round_scores;
use crate::menus::{HighScores, HowToPlay, SettingsMenu};
use crate::shows::Show;

/// While another screen covers a game's results, its room is listened to this often.
const POLL: Duration = Duration::from_millis(100);

pub struct GameScreen {
    driver: GameDriver,
    handler: OutcomeHandler,
    overlay: Option<Overlay>,
    /// Whether an intermission is about to cover this screen, which must not pause the game.
    awaits_intermission: bool,
    /// Whether the maze was turned to fit the window in the last frame.
    turned: bool,
}

impl GameScreen {
    pub fn new(driver: GameDriver) -> Self {
        Self {
            driver,
            handler: OutcomeHandler::default(),
            overlay: None,
            awaits_intermission: false,
            turned: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.driver.game()
    }

    pub fn driver(&self) -> &GameDriver {
        &self.driver
    }

    pub fn session(&self) -> &Session {
        self.driver.session()
    }

    fn command(&mut self, command: Command, services: &mut Services) {
        let outcomes = self.driver.command(command);
        self.handle(outcomes, services);
    }

    fn handle(&mut self, outcomes: Vec<Outcome>, services: &mut Services) {
        let Services { data, sound, notices, navigator, .. } = services;
        if let Some(intermission) = self.handler.handle(outcomes, data, sound, notices) {
            self.awaits_intermission = true;
            navigator.open(Show::intermission(intermission));
        }
    }

    fn carry_out(&mut self, choice: MenuChoice, services: &mut Services) {
        match choice {
            MenuChoice::Command(command) => self.command(command, services),
            MenuChoice::ToggleOverlay => {
                self.overlay = self.overlay.take().xor(Some(Overlay::default()))
            }
            MenuChoice::Settings => services.navigator.open(SettingsMenu::default()),
            MenuChoice::HowToPlay if self.driver.has_friends() => {
                services.navigator.open(HowToPlay::with_friends())
            }
            MenuChoice::HowToPlay => services.navigator.open(HowToPlay::default()),
            MenuChoice::HighScores(table) => services.navigator.open(HighScores::of(table)),
            MenuChoice::WatchReplay => {
                let player = ReplayPlayer::own(self.session().replay());
                services.try_open(player.map(|player| player.in_match(self.driver.versus())));
            }
            MenuChoice::Share => {
                share(&signed(self.session().replay(), &services.data.settings), services)
            }
            MenuChoice::Leave => {
                self.command(Command::Suspend, services);
                services.navigator.back();
            }
        }
    }

    fn read_keys(&mut self, ui: &Ui, services: &mut Services) {
        let escape = self.driver.is_active() && widgets::back_pressed(ui);
        let trial = self.driver.purpose() == Purpose::Trial;
        if trial && (escape || ui.input(|input| input.key_pressed(Key::F5))) {
            services.navigator.back();
        }
        if escape || services.controls.pressed(Action::Pause) {
            self.command(Command::TogglePause, services);
        }
        if services.controls.pressed(Action::Overlay) {
            self.carry_out(MenuChoice::ToggleOverlay, services);
        }
    }
}

impl Screen for GameScreen {
    fn title(&self) -> String {
        self.driver.status()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let was_paused = self.driver.is_paused();
        self.read_keys(ui, services);
        // In practice, holding Rewind goes back from the results into the game.
        let rewinding =
            services.controls.held(Action::Rewind) && self.driver.purpose() == Purpose::Practice;
        if let Some(results) = self.driver.rush_results().filter(|_| !rewinding) {
            let placing = self.handler.placing.as_mut();
            if let Some(choice) = show_rush_results(ui, &self.driver, results, placing, services) {
                self.carry_out(choice, services);
                ui.ctx().request_repaint();
            }
            return;
        }

        // The buttons are drawn over the game, but must be read before it moves.
        let mut back = ui.new_child(UiBuilder::new().id_salt("game"));
        let mut front =
            ui.new_child(UiBuilder::new().id_salt("front").layer_id(widgets::front_layer(ui)));
        let layout = GameLayout::new(ui.ctx(), services.data.settings.touch_pad, &self.driver);
        // The score between rounds takes every tap.
        let has_buttons =
            self.driver.is_active() && !matches!(self.driver.phase(), PlayPhase::Scores(_));
        if has_buttons && layout.show_buttons(&mut front, &mut services.controls) {
            self.command(Command::Pause, services);
        }
        let turned =
            layout.orient(ui, self.driver.game(), self.overlay.as_ref(), &mut services.controls);
        if std::mem::replace(&mut self.turned, turned) != turned && self.driver.is_under_way() {
            self.command(Command::Pause, services);
        }
        let outcomes = self.driver.update(services.elapsed, &services.controls, &services.data);
        self.handle(outcomes, services);
        let hint_room = layout.draw(
            &mut back,
            &self.driver,
            self.overlay.as_mut(),
            &services.data,
            &mut services.graphics,
        );

        let choice = match self.driver.phase() {
            PlayPhase::Results if self.driver.rush_results().is_some() => {
                ui.ctx().request_repaint();
                None
            }
            PlayPhase::Results => {
                show_results(ui, &self.driver, self.handler.placing.as_mut(), services)
            }
            // The key that paused the game must not also work the menu.
            _ if self.driver.is_paused() && was_paused => {
                show_pause(ui, &self.driver, self.overlay.is_some(), &mut services.data)
            }
            PlayPhase::Scores(_) if !self.driver.is_paused() => {
                show_round_scores(ui, &self.driver, &mut services.graphics)
            }
            PlayPhase::Opening(_) if !self.driver.is_rush() => {
                let hint = self.driver.hint(&services.data.settings.bindings, hardware(ui.ctx()));
                widgets::banner(&front, hint_room, &hint);
                None
            }
            PlayPhase::Running if let Some(note) = self.driver.online_note() => {
                if !self.driver.is_rush() {
                    widgets::banner(&front, hint_room, &note);
                }
                None
            }
            PlayPhase::Running => {
                show_goals_in_play(&mut front, hint_room, &self.driver, &services.data.progress);
                None
            }
            _ => None,
        };
        if let Some(choice) = choice {
            self.carry_out(choice, services);
        }
        if self.driver.is_active()
            || self.driver.is_online()
            || rewinding && !was_paused
            || self.driver.is_paused() != was_paused
        {
            ui.ctx().request_repaint();
        }
    }

    fn music(&self) -> Option<Tune> {
        self.driver.music()
    }

    fn steers(&self) -> bool {
        self.driver.is_active()
    }

    fn take_seats(&mut self, _: &Context, services: &mut Services) {
        self.driver.follow_pads(&mut services.controls);
    }

    fn is_paused(&self) -> bool {
        self.driver.holds_sound()
    }

    fn gives_way_to_link(&self) -> bool {
        self.driver.is_online()
    }

    fn needs_the_window(&mut self, ctx: &Context, services: &mut Services) -> bool {
        if self.driver.is_online() {
            ctx.request_repaint_after(POLL);
        }
        self.driver.has_next_game(&mut services.notices)
    }

    fn suspend(&mut self, services: &mut Services) {
        let for_intermission = std::mem::take(&mut self.awaits_intermission);
        self.command(if for_intermission { Command::Suspend } else { Command::Pause }, services);
    }
}
