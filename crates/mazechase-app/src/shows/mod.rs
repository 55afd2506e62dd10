//! The introduction, the intermissions and the credits. Each is a picture that depends only on the
//! time, and any key or tap ends it.

mod credits;
mod intermissions;
mod introduction;
mod painter;

use egui::Ui;
use mazechase_audio::Tune;
use mazechase_play::clock::Clock;
use mazechase_play::game::Intermission;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets;

use self::painter::ShowPainter;

/// A player who is still steering when a level ends does not mean to skip what follows.
const UNSKIPPABLE_SECONDS: f32 = 0.3;
const MILLISECONDS: f64 = 1000.0;

struct Animation {
    title: &'static str,
    seconds: f32,
    tune: Tune,
    /// Draws the moment that is this many seconds in.
    draw: fn(&mut ShowPainter, f32),
}

pub struct Show {
    animation: &'static Animation,
    clock: Clock,
    seconds: f32,
    skippable_from: f32,
}

impl Show {
    fn new(animation: &'static Animation) -> Self {
        Self { animation, clock: Clock::default(), seconds: 0.0, skippable_from: 0.0 }
    }

    pub fn introduction() -> Self {
        Self::new(&introduction::ANIMATION)
    }

    pub fn credits() -> Self {
        Self::new(&credits::ANIMATION)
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
        self.animation.title.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let Animation { seconds: length, draw, .. } = *self.animation;
        ui.ctx().request_repaint();
        self.seconds +=
            self.clock.ticks_due(services.elapsed, MILLISECONDS) as f32 / MILLISECONDS as f32;
        let now = self.seconds;
        services.graphics.paint(ui.painter(), ui.max_rect(), |scene| {
            let mut pen = ShowPainter::new(scene);
            draw(&mut pen, now);
            pen.curtain(now, length);
        });
        if now >= length || now >= self.skippable_from && widgets::any_press(ui, &services.controls)
        {
            services.navigator.back();
        }
    }

    fn music(&self) -> Option<Tune> {
        Some(self.animation.tune)
    }

    fn suspend(&mut self, _services: &mut Services) {
        self.clock.stop();
    }
}
