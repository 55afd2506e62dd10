//! The screen on which a game is played, from READY to its results.

mod chart;
mod dialogs;
mod scoreboard;

use std::time::Duration;

use mazechase_audio::Tune;
use mazechase_core::Phase;
use mazechase_play::game::{Command, GameDriver, Goal, Outcome, OutcomeHandler, PlayPhase};
use mazechase_play::input::{Action, Controls, Hardware};
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{MAX_NAME_CHARS, UserData};
use mazechase_render::{Hint, View};
use ratatui::crossterm::event::KeyCode;

use self::dialogs::{Dialog, Entry};
use super::ReplayScreen;
use super::scores::HighScores;
use super::settings::SettingsMenu;
use crate::board::party::badged;
use crate::board::{Board, Footer};
use crate::field::{edit, is_typing, leaves_field};
use crate::gate::REPEAT_GAP;
use crate::keys;
use crate::menu::{Menu, MenuEvent, Picture};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

/// A held key starts to repeat within this time.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

pub struct GameScreen {
    driver: GameDriver,
    handler: OutcomeHandler,
    controls: Controls,
    /// How much longer the rewind key counts as held, since a terminal never says that it was let go.
    rewind_left: Duration,
    board: Board,
    menu: Menu,
    typing_name: bool,
}

impl GameScreen {
    pub fn new(driver: GameDriver) -> Self {
        Self {
            driver,
            handler: OutcomeHandler::default(),
            controls: Controls::presses_only(),
            rewind_left: Duration::ZERO,
            board: Board::default(),
            menu: Menu::default(),
            typing_name: false,
        }
    }

    fn command(&mut self, command: Command, services: &mut Services) {
        let outcomes = self.driver.command(command);
        self.handle(outcomes, services);
    }

    /// The terminal has no intermissions, so the next level starts at once.
    fn handle(&mut self, outcomes: Vec<Outcome>, services: &mut Services) {
        let Services { data, sound, notices, .. } = services;
        self.handler.handle(outcomes, data, sound, notices);
    }

    fn dialog(&self, data: &UserData) -> Dialog {
        Dialog::of(&self.driver, self.handler.placing.as_ref(), self.typing_name, data)
    }

    fn is_over(&self) -> bool {
        self.driver.phase() == PlayPhase::Results
    }

    /// While a cleared maze flashes, any medals that it has won.
    fn medal_news(&self, data: &UserData) -> Option<String> {
        let Phase::Cleared { .. } = self.driver.game().phase() else { return None };
        let goals = self.driver.goals(&data.progress);
        goals.iter().any(|goal| goal.new).then(|| Goal::heading(&goals))
    }

    /// Who presses what, or online, once play has begun, each seat's delay.
    fn hint(&self, data: &UserData) -> String {
        let delays = self.driver.delays().into_iter().map(|(seat, delay)| badged(seat, &delay));
        let delays = Vec::from_iter(delays).join("  ");
        match delays.is_empty()
            || !self.driver.is_under_way()
            || self.driver.online_note().is_some()
        {
            true => self.driver.hint(&data.settings.bindings, Hardware::Terminal),
            false => delays,
        }
    }

    fn open_name(&mut self) {
        self.typing_name = true;
        self.handler.placing.iter_mut().for_each(|placing| placing.typed_name.clear());
    }

    fn steer(&mut self, code: KeyCode, actions: &[Action], data: &UserData) {
        self.rewind_left = match actions.contains(&Action::Rewind) {
            true if self.rewind_left.is_zero() => REPEAT_DELAY,
            true => REPEAT_GAP,
            false => Duration::ZERO,
        };
        keys::tap(code, &mut self.controls, &data.settings.bindings);
    }

    /// Among friends, everyone's keys work the menus, and everyone's button chooses.
    fn menu_key(&self, key: KeyCode, actions: &[Action], data: &UserData) -> KeyCode {
        match actions.first().filter(|_| self.driver.has_friends()) {
            Some(Action::NextGhost(_)) => KeyCode::Enter,
            Some(_) => keys::in_menu(key, &data.settings.bindings),
            None => key,
        }
    }

    /// The pause menu, the results, or the score between rounds, if one of them is up.
    fn draw_dialog(&self, painter: &mut Painter, data: &UserData) {
        let board = self.driver.scoreboard();
        if !self.driver.is_active() {
            let Dialog { title, text, rows } = self.dialog(data);
            let picture = board.as_ref().filter(|_| self.is_over()).map(scoreboard::picture);
            self.menu.draw_dialog(painter, &title, &text, picture, &rows);
        } else if let (PlayPhase::Scores(_), Some(board)) = (self.driver.phase(), &board) {
            scoreboard::draw_between_rounds(painter, board, self.driver.may_go_on());
        }
    }

    fn choose(&mut self, entry: Entry, services: &mut Services) -> Transition {
        match entry {
            Entry::Command(command) => self.command(command, services),
            Entry::Name => self.open_name(),
            Entry::Settings => return Transition::open(SettingsMenu::default()),
            Entry::HighScores(table) => return Transition::open(HighScores::new(table, services)),
            Entry::WatchReplay => {
                let player = ReplayPlayer::own(self.driver.session().replay());
                let player = player.map(|player| player.in_match(self.driver.versus()));
                return services.try_open(player.map(ReplayScreen::new));
            }
            Entry::Leave => return Transition::Back,
        }
        Transition::Stay
    }
}

impl Screen for GameScreen {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let actions = keys::actions(key, &services.data.settings.bindings);
        let (is_active, is_over) = (self.driver.is_active(), self.is_over());
        if !self.typing_name && is_typing(key) && self.takes_text(services) {
            self.open_name();
        }
        self.typing_name &= !leaves_field(key);
        if let Some(placing) = self.handler.placing.as_mut().filter(|_| self.typing_name) {
            self.typing_name = edit(&mut placing.typed_name, key, MAX_NAME_CHARS);
            placing.save_name(&mut services.data);
            if !self.typing_name {
                self.menu.select(1);
            }
            return Transition::Stay;
        }
        let is_unbound_q = actions.is_empty() && matches!(key, KeyCode::Char('q' | 'Q'));
        let pauses = key == KeyCode::Esc || actions.contains(&Action::Pause);
        if (pauses && !is_over) || (is_unbound_q && is_active) {
            self.command(Command::TogglePause, services);
        } else if actions.contains(&Action::Mute) {
            super::toggle_mute(services);
        } else if is_active {
            self.steer(key, &actions, &services.data);
        } else {
            let key = self.menu_key(key, &actions, &services.data);
            match self.menu.key(key, self.dialog(&services.data).rows, &mut services.sound) {
                None => {}
                Some(MenuEvent::Back) => return Transition::Back,
                Some(MenuEvent::Chose(entry, _)) => return self.choose(entry, services),
            }
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        let was_active = self.driver.is_active();
        if !self.rewind_left.is_zero() {
            self.controls.hold_for_frame(Action::Rewind);
            self.rewind_left = self.rewind_left.saturating_sub(elapsed);
        }
        let outcomes = self.driver.update(elapsed, &self.controls, &services.data);
        self.controls.begin_frame();
        self.handle(outcomes, services);
        if was_active {
            // The results start below the name, so that a late key is not typed into it.
            self.menu.select(usize::from(self.is_over() && self.handler.placing.is_some()));
        }
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, Services { data, skin, .. }: &Services) {
        if let Some(results) = self.driver.rush_results() {
            let Dialog { title, text, rows } = self.dialog(data);
            let draw = Box::new(|area: &mut Painter| chart::draw(area, results));
            let chart = Picture { rows: 4..=11, columns: 0, draw };
            painter.clear();
            return self.menu.draw_dialog(painter, &title, &text, Some(chart), &rows);
        }
        let (bindings, caption) = (&data.settings.bindings, self.driver.caption());
        let key = |action, words| (bindings.key_name(action), words);
        let keys = vec![key(Action::Pause, "pause"), key(Action::Mute, "mute")];
        let footer = match self.is_over() {
            true => Footer::default(),
            false => Footer { hint: self.hint(data), keys, timeline: None },
        };
        let advice = self.driver.advice(bindings, Hardware::Terminal);
        let hint = advice.as_ref().map(|advice| Hint { text: &advice.text, tile: advice.tile });
        let medals = self.medal_news(data);
        let hint = hint.or(medals.as_deref().map(|text| Hint { text, tile: None }));
        let view = View { caption: &caption, hint, ..self.driver.view(data) };
        self.board.draw(painter, &view, skin, &footer);
        self.draw_dialog(&mut self.board.dialog_area(painter), data);
    }

    fn is_moving(&self) -> bool {
        self.driver.is_active() || self.driver.is_online()
    }

    fn takes_text(&self, services: &Services) -> bool {
        self.is_over() && self.menu.is_on_field(&self.dialog(&services.data).rows)
    }

    fn has_dialog(&self) -> bool {
        // The name's field opens from a dialog, and must count as a change too.
        !self.driver.is_active() && !self.typing_name
    }

    fn music(&self) -> Option<Tune> {
        self.driver.music()
    }

    fn is_paused(&self) -> bool {
        self.driver.holds_sound()
    }

    fn suspend(&mut self, services: &mut Services) {
        self.command(Command::Pause, services);
    }
}
