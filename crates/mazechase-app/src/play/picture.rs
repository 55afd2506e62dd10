//! What is seen during play: the game, and the buttons and hints over it.

use eframe::egui::{Align2, CursorIcon, Rect, Ui, UiBuilder, Vec2, vec2};
use mazechase_render::View;

use super::attempt::Act;
use super::versus::Match;
use super::{Play, Purpose, keeping};
use crate::input::{Action, Seat, TouchPad};
use crate::shared::Shared;
use crate::widgets::{self, Icon};

impl Play {
    /// Draws the game, and returns the room that it took.
    pub(super) fn draw(&mut self, ui: &mut Ui, shared: &mut Shared) -> Rect {
        let mut rect = ui.ctx().content_rect();
        if is_upright(rect) {
            rect.max.y -= if shared.settings.touch_pad { TouchPad::SIZE + 24.0 } else { 48.0 };
        }
        let (runner, terms) = (&self.now.runner, &self.terms);
        let caption = match runner.session.course().endless_seed() {
            Some(seed) => format!("Seed {seed}"),
            None => runner.session.document().title().to_owned(),
        };
        let table = keeping::table_of(runner.session.recipe(), terms);
        let view = View {
            high_score: table.map(|table| shared.scores.best(&table).max(runner.game().score())),
            caption: &caption,
            opening: if let Act::Opening(ticks) = self.now.act { Some(ticks) } else { None },
            ..runner.view(shared)
        };
        let board = runner.draw(ui, rect, &view, self.overlay.as_mut(), shared);
        if let Some(route) = &mut self.route {
            route.paint(&ui.painter_at(rect), &board, runner.game().ticks());
        }
        rect
    }

    /// The buttons for a mouse or a finger. Returns whether the rewind button is held.
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let window = ui.ctx().content_rect().shrink(8.0);
        if ui.input(|input| input.pointer.time_since_last_movement()) > 2.0 {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if shared.settings.touch_pad {
            let corner =
                if is_upright(window) { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
            let pad =
                corner.align_size_within_rect(Vec2::splat(TouchPad::SIZE), window.shrink(8.0));
            if let Some(dir) = TouchPad::show(ui, pad.center()) {
                self.now.sticks[0].point(dir);
            }
        }
        let button = |ui: &mut Ui, place: f32, icon, label| {
            let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(40.0, 34.0), window);
            let rect = rect.translate(vec2(-48.0 * place, 0.0));
            let mut corner = ui.new_child(UiBuilder::new().id_salt(label).max_rect(rect));
            corner.set_opacity(0.7);
            widgets::icon_button(&mut corner, icon, label)
        };
        self.now.paused |= button(ui, 0.0, Icon::Pause, "Pause").clicked();
        self.terms.purpose == Purpose::Practice
            && button(ui, 1.0, Icon::Rewind, "Rewind").is_pointer_button_down_on()
    }

    /// Who presses what, shown during the opening READY.
    pub(super) fn hint(&self, ui: &Ui, shared: &Shared) -> String {
        let keys = &shared.settings.bindings;
        let steer = match ui.input(|input| input.has_touch_screen()) {
            true => "Swipe".to_owned(),
            false => {
                format!("{} or {}", keys.steering_keys(Seat::One), keys.steering_keys(Seat::Two))
            }
        };
        match (&self.versus, self.terms.purpose) {
            (Some(Match { runner, .. }), _) => {
                let (runs, haunts) = (*runner, runner.other());
                format!(
                    "{} runs: {}\n{} haunts: {}, and {} for the next ghost",
                    runs.name(),
                    keys.steering_keys(runs),
                    haunts.name(),
                    keys.steering_keys(haunts),
                    keys.key_name(Action::NextGhost(haunts)),
                )
            }
            (_, Purpose::Practice) => {
                format!("{steer} to steer. Hold {} to rewind.", keys.key_name(Action::Rewind))
            }
            (_, Purpose::Trial) => format!("{steer} to steer. Escape returns to the editor."),
            _ => format!("{steer} to steer."),
        }
    }
}

fn is_upright(window: Rect) -> bool {
    window.height() > window.width() * 1.3
}
