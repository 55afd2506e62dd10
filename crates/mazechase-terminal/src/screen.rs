//! What every screen does, and what they all share.

use std::fmt::Display;
use std::time::Duration;

use mazechase_audio::{Sound, Tune};
use mazechase_play::notices::Notices;
use mazechase_play::saved::UserData;
use mazechase_render::Skin;
use ratatui::crossterm::event::KeyCode;

use crate::painter::Painter;

pub struct Services {
    pub data: UserData,
    pub sound: Sound,
    pub notices: Notices,
    /// Only its colours are used.
    pub skin: Skin,
}

impl Services {
    /// Opens a screen, or says why it cannot be opened.
    pub fn try_open(&mut self, screen: Result<impl Screen + 'static, impl Display>) -> Transition {
        screen.map_or_else(
            |error| {
                self.notices.warn(error);
                Transition::Stay
            },
            Transition::open,
        )
    }
}

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition;

    fn draw(&mut self, painter: &mut Painter, services: &Services);

    fn update(&mut self, _elapsed: Duration, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// Whether it changes with no key pressed, and so needs frames.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it has a dialog or a field open. A key held as this changes does nothing.
    fn has_dialog(&self) -> bool {
        false
    }

    /// Whether a field is selected, so that letters are text.
    fn takes_text(&self, _services: &Services) -> bool {
        false
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::Title)
    }

    fn is_paused(&self) -> bool {
        false
    }

    /// Pauses and saves. It is called on every way out.
    fn suspend(&mut self, _services: &mut Services) {}
}
