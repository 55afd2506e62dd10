//! What every screen is to the app, and the moves between screens.

use std::any::Any;

use eframe::egui::Ui;
use mazechase_audio::Tune;

use crate::platform::File;
use crate::shared::Shared;

/// One whole-window view. Screens form a stack, of which only the top one runs.
pub trait Screen: Any {
    /// What a screen reader says when this changes.
    fn title(&self) -> String;

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared);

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

    /// Whether the music and the game's sounds are held where they are.
    fn is_paused(&self) -> bool {
        false
    }

    /// The window was hidden, lost the focus or is closing, a pad was lost, or another screen opened
    /// on top. This may be the last call, so whatever the user has made must be saved now.
    fn suspend(&mut self, _shared: &mut Shared) {}

    /// The window is about to close. A screen that says no asks the user, then calls
    /// [`Shared::quit`].
    fn may_quit(&mut self, _shared: &mut Shared) -> bool {
        true
    }

    /// Offers dropped files, and gets back those that the screen has no use for.
    fn receive(&mut self, files: Vec<File>, _shared: &mut Shared) -> Vec<File> {
        files
    }
}

/// A change to the stack, made once the frame is drawn.
pub(crate) enum Move {
    Open(Box<dyn Screen>),
    Back,
    Quit,
}
