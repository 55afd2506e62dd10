//! The stack of screens. It is given its keys and its time, so it runs with no terminal too.

use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_play::game::GameDriver;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::UserData;
use mazechase_render::Skin;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

use crate::colour::{ColourDepth, RED, ink};
use crate::gate::Gate;
use crate::painter::{Painter, width_of, wrap};
use crate::screen::{Screen, Services, Transition};
use crate::screens::{GameScreen, ReplayScreen, Title};

const MIN_WIDTH: i32 = 40;
const MIN_HEIGHT: i32 = 14;

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    /// A skin whose colours are used for this run, in place of the one in the settings.
    pub skin: Option<Skin>,
}

/// The first screen. The title screen always lies behind it.
#[derive(Default)]
pub enum Start {
    #[default]
    Title,
    Play(Box<GameDriver>),
    Watch(Box<ReplayPlayer>),
}

pub struct App {
    services: Services,
    /// It is empty once the user has quit.
    screens: Vec<Box<dyn Screen>>,
    depth: ColourDepth,
    gate: Gate,
    /// The time of the last update.
    now: Duration,
}

impl App {
    pub fn new(launch: Launch, storage: Storage, sound: Sound, depth: ColourDepth) -> Self {
        let mut notices = Notices::default();
        let data = UserData::load(storage, &mut notices);
        let skin = launch.skin.or_else(|| Skin::built_in(&data.settings.skin).ok());
        let skin =
            skin.unwrap_or_else(|| Skin::built_in(Skin::BUILT_IN[0]).expect("it is built in"));
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        match launch.start {
            Start::Title => {}
            Start::Play(driver) => screens.push(Box::new(GameScreen::new(*driver))),
            Start::Watch(player) => screens.push(Box::new(ReplayScreen::new(*player))),
        }
        let services = Services { data, sound, notices, skin };
        Self { services, screens, depth, gate: Gate::default(), now: Duration::ZERO }
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether it needs frames. If not, only a key or the end of a notice changes anything.
    pub fn is_moving(&self) -> bool {
        self.gate.is_waiting() || self.screens.last().is_some_and(|screen| screen.is_moving())
    }

    /// `now` is the time since the start, here and in [`Self::update`].
    pub fn key(&mut self, key: KeyCode, now: Duration) {
        if let Some(earlier) = self.gate.release(now, Some(key)) {
            self.with_top(|screen, services| screen.key(earlier, services));
        }
        if self.gate.admits(key, now) {
            self.with_top(|screen, services| screen.key(key, services));
        }
    }

    pub fn update(&mut self, now: Duration) {
        if let Some(key) = self.gate.release(now, None) {
            self.with_top(|screen, services| screen.key(key, services));
        }
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.with_top(|screen, services| {
            screen.update(elapsed, services);
            Transition::Stay
        });
        let Services { data, sound, notices, .. } = &mut self.services;
        // A menu over a paused game stays as quiet as the game.
        let heard = self.screens.iter().find(|screen| screen.is_paused()).or(self.screens.last());
        data.settings.apply_volumes(sound);
        sound.set_paused(heard.is_some_and(|screen| screen.is_paused()));
        sound.set_music(heard.and_then(|screen| screen.music()));
        data.save(notices);
    }

    /// Pauses any game, and saves all there is.
    pub fn suspend(&mut self) {
        self.with_top(|screen, services| {
            screen.suspend(services);
            Transition::Stay
        });
        self.services.data.save(&mut self.services.notices);
    }

    /// Warnings that were never drawn, such as that the last save failed.
    pub fn unseen_warnings(&self) -> Vec<String> {
        let warnings = self.services.notices.unseen().filter(|notice| notice.is_warning);
        warnings.flat_map(|notice| wrap(&notice.text, i32::MAX)).collect()
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let palette = self.services.skin.palette().clone();
        let mut painter = Painter::new(buffer, &palette, self.depth == ColourDepth::None);
        painter.clear();
        if painter.width() < MIN_WIDTH || painter.height() < MIN_HEIGHT {
            self.suspend();
            let message = format!("Too small. mazechase needs {MIN_WIDTH}x{MIN_HEIGHT}.");
            for (y, line) in (0..).zip(wrap(&message, painter.width())) {
                painter.text(0, y, &line, ink(palette.text));
            }
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut painter, &self.services);
            self.draw_notices(&mut painter);
        }
        self.depth.reduce(buffer);
    }

    fn draw_notices(&mut self, painter: &mut Painter) {
        let mut bottom = painter.height();
        for notice in self.services.notices.show(self.now.as_secs_f64()).iter().rev() {
            let lines = wrap(&notice.text, painter.width().min(76) - 4);
            let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0) + 4;
            let height = lines.len() as i32 + 2;
            bottom -= height;
            let mut card = painter.part((painter.width() - width) / 2, bottom, width, height);
            card.frame("", if notice.is_warning { RED } else { card.palette.label });
            for (y, line) in (1..).zip(&lines) {
                card.text(2, y, line, ink(card.palette.text));
            }
        }
    }

    /// Runs a part of the top screen, and carries out the transition that it returns.
    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Services) -> Transition) {
        let Some(top) = self.screens.last_mut() else { return };
        let had_dialog = top.has_dialog();
        let transition = act(top.as_mut(), &mut self.services);
        let stays = matches!(transition, Transition::Stay);
        if !stays {
            top.suspend(&mut self.services);
        }
        if !stays || top.has_dialog() != had_dialog {
            self.gate.screen_changed();
        }
        match transition {
            Transition::Stay => return,
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Replace(screen) => *top = screen,
            Transition::Back => _ = self.screens.pop(),
        }
        self.services.sound.hush();
    }
}

/// A panic saves the game too.
impl Drop for App {
    fn drop(&mut self) {
        self.suspend();
    }
}
