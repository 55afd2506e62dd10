//! A session in real time: its clock, its sound, and its picture between two ticks.

use eframe::egui::{Context, Rect, Ui};
use mazechase_audio::Sound;
use mazechase_core::{Events, Game};
use mazechase_render::View;
use mazechase_sim::{Change, Session, SetupError};

use crate::clock::{Clock, tick_rate};
use crate::lab::Overlay;
use crate::shared::Shared;
use crate::stage::Board;

pub struct Runner {
    pub session: Session,
    /// The game one tick ago.
    before: Game,
    clock: Clock,
    seed_word: Option<String>,
}

impl Runner {
    pub fn new(session: Session) -> Self {
        Self { before: session.game().clone(), session, clock: Clock::default(), seed_word: None }
    }

    /// Shows the endless mazes' seed as the word that was typed for it.
    pub fn with_seed_word(self, seed_word: Option<String>) -> Self {
        Self { seed_word, ..self }
    }

    /// What to type to get these mazes again, if they are endless.
    pub fn seed(&self) -> Option<String> {
        let number = self.session.course().endless_seed()?;
        Some(self.seed_word.clone().unwrap_or_else(|| number.to_string()))
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// How many ticks this frame is worth, at a speed in percent.
    pub fn ticks_due(&mut self, ctx: &Context, speed: u32) -> u32 {
        self.clock.ticks_due(ctx, tick_rate(self.game().rules()) * f64::from(speed) / 100.0)
    }

    pub fn stop(&mut self) {
        self.clock.stop();
    }

    /// Runs one tick by `advance`, which gives `None` if there is none to run.
    pub fn step(
        &mut self,
        sound: Option<&mut Sound>,
        advance: impl FnOnce(&mut Session) -> Option<Events>,
    ) -> Option<Events> {
        self.before.clone_from(self.session.game());
        let events = advance(&mut self.session)?;
        if let Some(sound) = sound {
            sound.follow(self.session.game(), events);
        }
        Some(events)
    }

    pub fn seek(&mut self, tick: u64, sound: &mut Sound) {
        self.session.seek(tick.min(self.session.recorded_ticks()));
        self.before.clone_from(self.session.game());
        sound.hush();
    }

    /// Makes a change in mid-game, and records it.
    pub fn change(&mut self, change: Change) -> Result<(), SetupError> {
        self.session.change(change)?;
        self.before.clone_from(self.session.game());
        Ok(())
    }

    /// The maze's name, or the seed that it comes from.
    pub fn caption(&self) -> String {
        match self.seed() {
            Some(seed) => format!("Seed {seed}"),
            None => self.session.document().title().to_owned(),
        }
    }

    /// The game as it looks at this moment.
    pub fn view(&self, shared: &Shared) -> View<'_> {
        View {
            before: Some(&self.before),
            blend: self.clock.blend(),
            colours: self.session.document().details.colours,
            calm: shared.settings.reduced_flashing,
            ..View::of(self.game())
        }
    }

    /// Draws a view of the game in its maze's skin, with the ghosts' thoughts if they are wanted.
    pub fn draw(
        &self,
        ui: &mut Ui,
        rect: Rect,
        view: &View,
        overlay: Option<&mut Overlay>,
        shared: &mut Shared,
    ) -> Board {
        let skin = shared.skins.for_maze(self.session.document());
        let board = shared.stage.game(ui.painter(), rect, &skin, view);
        if let Some(overlay) = overlay {
            overlay.show(ui, rect, &board, self.game(), &skin);
        }
        board
    }
}
