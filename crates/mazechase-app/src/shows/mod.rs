//! The introduction, the intermissions and the credits. Each is a picture that depends only on the
//! time, and any key or tap ends it.

mod credits;
mod intermissions;
mod introduction;
mod set;

use egui::Ui;
use mazechase_audio::Tune;
use mazechase_play::clock::Clock;
use mazechase_play::game::Intermission;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets;

use self::set::Set;

/// A player who is still steering when a level ends does not mean to skip what follows.
const UNSKIPPABLE_SECONDS: f32 = 0.3;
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
    skippable_from: f32,
}

impl Show {
    fn new(script: &'static Script) -> Self {
        Self { script, clock: Clock::default(), seconds: 0.0, skippable_from: 0.0 }
    }

    pub fn introduction() -> Self {
        Self::new(&introduction::SCRIPT)
    }

    pub fn credits() -> Self {
        Self::new(&credits::SCRIPT)
    }

    pub fn intermission(intermission: Intermission) -> Self {
        match intermission {
            Intermission::Sketch(number) => Self {
                skippable_from: UNSKIPPABLE_SECONDS,
                ..Self::new(intermissions::nth(number))
            },
            Intermission::Credits => Self::credits(),
        }
    }
}

impl Screen for Show {
    fn title(&self) -> String {
        self.script.title.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let Script { seconds: length, draw, .. } = *self.script;
        ui.ctx().request_repaint();
        self.seconds +=
            self.clock.ticks_due(services.elapsed, MILLISECONDS) as f32 / MILLISECONDS as f32;
        let now = self.seconds;
        services.graphics.paint(ui.painter(), ui.max_rect(), |scene| {
            let mut set = Set::new(scene);
            draw(&mut set, now);
            set.curtain(now, length);
        });
        if now >= length || now >= self.skippable_from && widgets::any_press(ui, &services.controls)
        {
            services.navigator.back();
        }
    }

    fn music(&self) -> Option<Tune> {
        Some(self.script.tune)
    }

    fn suspend(&mut self, _services: &mut Services) {
        self.clock.stop();
    }
}
