//! What every screen can reach: devices, saved data, the stage, and the way to other screens.

use eframe::egui::{Context, ViewportCommand};

use crate::input::Controls;
use crate::menus::ShareLink;
use crate::notices::Notices;
use crate::platform::{self, Platform};
use crate::saved::{Progress, Recent, Saved, Scores, Settings};
use crate::screen::{Move, Screen};
use crate::skins::Skins;
use crate::stage::Stage;
use crate::wallpaper::Wallpaper;

pub struct Shared {
    pub platform: Platform,
    /// Changes to the settings and the progress are saved at the end of the frame.
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub scores: Saved<Scores>,
    pub recent: Saved<Recent>,
    pub controls: Controls,
    pub stage: Stage,
    pub skins: Skins,
    pub notices: Notices,
    pub(crate) wallpaper: Wallpaper,
    pub(crate) moves: Vec<Move>,
}

impl Shared {
    pub(crate) fn new(ctx: &Context, platform: Platform) -> Self {
        let (storage, mut notices) = (&platform.storage, Notices::default());
        let mut scores = Saved::<Scores>::load(storage, &mut notices);
        scores.tag_old_entries(storage);
        let mut recent = Saved::<Recent>::load(storage, &mut notices);
        recent.adopt_last_replay(storage, &mut notices);
        Self {
            settings: Saved::load(storage, &mut notices),
            progress: Saved::load(storage, &mut notices),
            scores,
            recent,
            controls: Controls::default(),
            stage: Stage::new(ctx),
            skins: Skins::new(storage),
            wallpaper: Wallpaper::default(),
            moves: Vec::new(),
            notices,
            platform,
        }
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, screen: impl Screen) {
        self.moves.push(Move::Open(Box::new(screen)));
    }

    /// Closes this screen.
    pub fn back(&mut self) {
        self.moves.push(Move::Back);
    }

    pub fn replace(&mut self, screen: impl Screen) {
        self.back();
        self.open(screen);
    }

    /// Opens a screen, or says why it could not be made.
    pub fn try_open(&mut self, screen: Result<impl Screen, impl ToString>) {
        match screen {
            Ok(screen) => self.open(screen),
            Err(error) => self.warn(error),
        }
    }

    /// Closes this screen without asking it, and then the window.
    pub fn quit(&mut self) {
        self.back();
        self.moves.push(Move::Quit);
    }

    pub fn notify(&mut self, text: impl ToString) {
        self.notices.notify(text);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.notices.warn(text);
    }

    /// Says what became of a file that was offered to the user.
    pub fn report_saved(&mut self, saved: platform::Saved) {
        match saved {
            // A page never learns whether the browser finished the download.
            Ok(Some(name)) if platform::IS_WEB => self.notify(format!("Downloading {name}")),
            Ok(Some(path)) => self.notify(format!("Saved as {path}")),
            // A desktop with no file dialog answers like this too.
            Ok(None) => self.notify("Nothing was saved."),
            Err(error) => self.warn(error),
        }
    }

    /// The address that shared links lead to.
    pub fn site(&self) -> String {
        platform::site_address().unwrap_or_else(|| self.settings.site.trim().to_owned())
    }

    /// Shows a link, and tries to copy it.
    pub fn share(&mut self, ctx: &Context, link: String) {
        self.open(ShareLink::new(ctx, link));
    }

    /// Asks the window to fill the screen, or to stop. The setting follows once it has.
    pub fn ask_full_screen(&mut self, ctx: &Context, on: bool) {
        match platform::has_full_screen() {
            true => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
            false => self.warn("This browser has no full screen."),
        }
    }

    pub(crate) fn save(&mut self) {
        self.settings.save(&mut self.notices);
        self.progress.save(&mut self.notices);
        self.scores.save(&mut self.notices);
        self.recent.save(&mut self.notices);
    }
}
