//! The stack of screens. It is given its keys and its time, so it runs with no terminal too.

use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_play::Invitation;
use mazechase_play::game::GameDriver;
use mazechase_play::lobby::Lobby;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::UserData;
use mazechase_render::Skin;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

use crate::colour::{ColourDepth, RED, colour, ink};
use crate::gate::Gate;
use crate::painter::{Painter, wrap};
use crate::screen::{Screen, Services, Transition};
use crate::screens::{GameScreen, LobbyScreen, ReplayScreen, Title};

const MIN_WIDTH: i32 = 40;
const MIN_HEIGHT: i32 = 14;
/// More than any field holds.
const MAX_PASTE_CHARS: usize = Invitation::MAX_CHARS;
/// It is ASCII and fits the narrowest screen, so it can be read where nothing else can.
const LOCALE_ADVICE: &str = " Garbled? Use a UTF-8 terminal/locale. ";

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
    /// A room, in which the user takes a seat unless they only watch.
    Join {
        invitation: Invitation,
        watches: bool,
    },
}

pub struct App {
    services: Services,
    /// It is empty once the user has quit.
    screens: Vec<Box<dyn Screen>>,
    depth: ColourDepth,
    gate: Gate,
    shows_locale_advice: bool,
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
            Start::Join { invitation, watches } => {
                screens
                    .push(Box::new(LobbyScreen::new(Lobby::joining(invitation, watches, &data))));
            }
        }
        let services = Services { data, sound, notices, skin };
        Self {
            services,
            screens,
            depth,
            gate: Gate::default(),
            shows_locale_advice: false,
            now: Duration::ZERO,
        }
    }

    /// Advises on the first screen if the locale is not UTF-8. The terminal may use UTF-8 all the same.
    pub fn set_locale(&mut self, locale: &str) {
        self.shows_locale_advice = !locale.to_lowercase().replace('-', "").contains("utf8");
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

    /// Types the first line into the selected field. With no field, a paste does nothing.
    pub fn paste(&mut self, text: &str) {
        if self.screens.last().is_some_and(|screen| screen.takes_text(&self.services)) {
            let line = text.trim_start().split(['\r', '\n']).next().unwrap_or_default();
            let letters = line.chars().filter(|letter| !letter.is_control());
            for letter in letters.take(MAX_PASTE_CHARS) {
                self.with_top(|screen, services| screen.key(KeyCode::Char(letter), services));
            }
        }
    }

    pub fn update(&mut self, now: Duration) {
        if let Some(key) = self.gate.release(now, None) {
            self.with_top(|screen, services| screen.key(key, services));
        }
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.with_top(|screen, services| screen.update(elapsed, services));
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
            if self.shows_locale_advice {
                // The last line is sent last, so garbled text does not run over it.
                let mut line = painter.part(0, painter.height() - 1, painter.width(), 1);
                line.clear();
                line.text(0, 0, LOCALE_ADVICE, ink(palette.text));
            }
        }
        self.depth.reduce(buffer);
    }

    /// They go at the top with no frame, since every screen has its help and keys at the foot.
    fn draw_notices(&mut self, painter: &mut Painter) {
        let (palette, mut y) = (painter.palette, 0);
        for notice in self.services.notices.show(self.now.as_secs_f64()) {
            let band = if notice.is_warning { RED } else { palette.text };
            let style = ink(band).bg(colour(palette.floor)).reversed();
            for line in wrap(&notice.text, painter.width().min(76) - 2) {
                painter.centred(y, &format!(" {line} "), style);
                y += 1;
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
            drop_seen(&mut self.services.notices);
            top.suspend(&mut self.services);
        }
        if !stays || top.has_dialog() != had_dialog {
            self.gate.screen_changed();
            self.shows_locale_advice = false;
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

/// A notice belongs to the screen on which it was shown.
fn drop_seen(notices: &mut Notices) {
    for notice in std::mem::take(notices).unseen() {
        match notice.is_warning {
            true => notices.warn(&notice.text),
            false => notices.notify(&notice.text),
        }
    }
}

/// A panic saves the game too.
impl Drop for App {
    fn drop(&mut self) {
        self.suspend();
    }
}
