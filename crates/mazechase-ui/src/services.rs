//! What a screen can reach: devices, saved data, drawing, notices and the way to other screens.

use std::time::Duration;

use egui::{Context, Ui};
use mazechase_audio::Sound;
use mazechase_play::input::Controls;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Pads;
use mazechase_play::saved::UserData;

use crate::graphics::Graphics;
use crate::platform::{Files, Platform};
use crate::screen::{Navigator, Request};
use crate::wallpaper::paint_wallpaper;
use crate::widgets::{self, PAGE_WIDTH};

/// Only a screen's own code takes the whole of this. Its panels take the parts that they need.
pub struct Services {
    /// Changes to it are saved at the end of the frame.
    pub data: UserData,
    pub sound: Sound,
    pub pads: Pads,
    pub files: Files,
    pub controls: Controls,
    pub graphics: Graphics,
    pub notices: Notices,
    pub navigator: Navigator,
    /// The time since the last frame.
    pub elapsed: Duration,
}

impl Services {
    pub fn new(ctx: &Context, Platform { storage, files, sound, pads }: Platform) -> Self {
        let mut notices = Notices::default();
        Self {
            graphics: Graphics::new(ctx, &storage),
            data: UserData::load(storage, &mut notices),
            sound,
            pads,
            files,
            controls: Controls::default(),
            notices,
            navigator: Navigator::default(),
            elapsed: Duration::ZERO,
        }
    }

    /// Shows the usual menu screen: a [`widgets::page`] over the wallpaper, which Back closes.
    pub fn page(&mut self, ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui, &mut Self)) {
        paint_wallpaper(ui, &mut self.graphics);
        if widgets::page(ui, title, PAGE_WIDTH, |ui| contents(ui, self)) {
            self.navigator.back();
        }
    }

    /// Opens a game or a replay, or says why it could not be made.
    pub fn try_open(&mut self, request: Result<impl Into<Request>, impl ToString>) {
        match request {
            Ok(request) => self.navigator.request(request),
            Err(error) => self.notices.warn(error),
        }
    }
}
