//! What every screen is to the app, and the moves between screens.

use std::any::Any;
use std::collections::VecDeque;

use egui::{Context, Ui};
use mazechase_audio::Tune;
use mazechase_play::game::GameDriver;
use mazechase_play::replay::ReplayPlayer;

use crate::platform::File;
use crate::services::Services;

/// One whole-window view. Screens form a stack, of which only the top one runs.
pub trait Screen: Any {
    /// What a screen reader says when this changes.
    fn title(&self) -> String;

    fn show(&mut self, ui: &mut Ui, services: &mut Services);

    fn music(&self) -> Option<Tune> {
        Some(Tune::Title)
    }

    /// Whether the screen beneath decides the music, so that a paused game's stays where it is.
    fn leaves_music_alone(&self) -> bool {
        false
    }

    /// Whether arrows, Tab and pads belong to a game just now, rather than to the widgets.
    fn steers(&self) -> bool {
        false
    }

    /// Sees this frame's presses before the widgets do, and may use some up.
    fn take_seats(&mut self, _ctx: &Context, _services: &mut Services) {}

    /// Whether the music and the game's sounds are held where they are.
    fn is_paused(&self) -> bool {
        false
    }

    /// The window was hidden, lost the focus or is closing, a pad was lost, or another screen opened
    /// on top. This may be the last call, so whatever the user has made must be saved now.
    fn suspend(&mut self, _services: &mut Services) {}

    /// The window is about to close. A screen that says no asks the user, then calls
    /// [`Navigator::quit`].
    fn may_quit(&mut self, _services: &mut Services) -> bool {
        true
    }

    /// Whether it closes when the page is given a new link, and does not wait under what that opens.
    fn gives_way_to_link(&self) -> bool {
        false
    }

    /// Called on each frame while other screens cover it. If it says yes, they are closed.
    fn needs_the_window(&mut self, _ctx: &Context, _services: &mut Services) -> bool {
        false
    }

    /// Offers dropped files, and gets back those that the screen has no use for.
    fn receive(&mut self, files: Vec<File>, _services: &mut Services) -> Vec<File> {
        files
    }
}

/// A screen that is asked for by what it should show, so that the asker need not know it.
pub enum Request {
    Play(Box<GameDriver>),
    Watch(Box<ReplayPlayer>),
    /// Shows a link, and tries to copy it.
    Share(String),
}

impl From<GameDriver> for Request {
    fn from(driver: GameDriver) -> Self {
        Self::Play(Box::new(driver))
    }
}

impl From<ReplayPlayer> for Request {
    fn from(player: ReplayPlayer) -> Self {
        Self::Watch(Box::new(player))
    }
}

pub(crate) enum Move {
    Open(Box<dyn Screen>),
    Request(Request),
    Back,
    Quit,
}

/// Queues changes to the stack of screens, which are made once the frame is drawn.
#[derive(Default)]
pub struct Navigator(VecDeque<Move>);

impl Navigator {
    /// Opens a screen on top of this one.
    pub fn open(&mut self, screen: impl Screen) {
        self.0.push_back(Move::Open(Box::new(screen)));
    }

    /// Has the app open its screen for this request.
    pub fn request(&mut self, request: impl Into<Request>) {
        self.0.push_back(Move::Request(request.into()));
    }

    /// Closes this screen.
    pub fn back(&mut self) {
        self.0.push_back(Move::Back);
    }

    /// Closes this screen without asking it, and then the window.
    pub fn quit(&mut self) {
        self.0.extend([Move::Back, Move::Quit]);
    }

    pub(crate) fn next_move(&mut self) -> Option<Move> {
        self.0.pop_front()
    }
}
