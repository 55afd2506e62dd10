//! The introduction, the intermissions and the credits. Each is a picture that depends only on the
//! time, and any key or tap ends it.

mod credits;
mod intermissions;
mod introduction;
mod set;

use eframe::egui::Ui;
use mazechase_audio::Tune;
use set::Set;

use crate::clock::Clock;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets;

/// A player who is still steering when a level ends does not mean to skip what follows.
const DEAF_SECONDS: f32 = 0.3;
const MILLISECONDS: f64 = 1000.0;

struct Script {
    title: &'static str,
    seconds: f32,
    tune: Tune,
    /// Draws the moment that is this many seconds in.
    draw: fn(&mut Set, f32),
}

pub struct Show {
    script: &'static Script,
    clock: Clock,
    seconds: f32,
    deaf_until: f32,
}

impl Show {
    fn new(script: &'static Script) -> Self {
        Self { script, clock: Clock::default(), seconds: 0.0, deaf_until: 0.0 }
    }

    pub fn introduction() -> Self {
        Self::new(&introduction::SCRIPT)
    }

    pub fn credits() -> Self {
        Self::new(&credits::SCRIPT)
    }

    /// The intermission that follows this level, if one does.
    pub fn after_level(level: u32) -> Option<Self> {
        let script = intermissions::after_level(level)?;
        Some(Self { deaf_until: DEAF_SECONDS, ..Self::new(script) })
    }
}

impl Screen for Show {
    fn title(&self) -> String {
        self.script.title.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Script { seconds: length, draw, .. } = *self.script;
        self.seconds += self.clock.ticks_due(ui.ctx(), MILLISECONDS) as f32 / MILLISECONDS as f32;
        let now = self.seconds;
        shared.stage.paint(ui.painter(), ui.max_rect(), |scene| {
            let mut set = Set::new(scene);
            draw(&mut set, now);
            set.curtain(now, length);
        });
        if now >= length || now >= self.deaf_until && widgets::any_press(ui, shared) {
            shared.back();
        }
    }

    fn music(&self) -> Option<Tune> {
        Some(self.script.tune)
    }

    fn suspend(&mut self, _shared: &mut Shared) {
        self.clock.stop();
    }
}
