//! What is seen during play: the game, and the buttons over it.

use eframe::egui::{Align2, CursorIcon, Rect, Ui, UiBuilder, Vec2, vec2};
use mazechase_render::View;

use super::attempt::Act;
use super::{Play, Purpose};
use crate::input::TouchPad;
use crate::shared::Shared;
use crate::stage::to_pixels;
use crate::widgets::{self, Icon};

/// How long the mouse's pointer stays in sight once it is still.
const CURSOR_SECONDS: f32 = 2.0;

/// Where things go in the window.
struct Places {
    game: Rect,
    pause: Rect,
    rewind: Rect,
    pad: Option<Rect>,
}

impl Places {
    /// An upright window has its buttons under the game; any other has them in its corners.
    fn new(ui: &Ui, shared: &Shared) -> Self {
        let window = ui.ctx().content_rect();
        let upright = window.height() > window.width() * 1.3;
        let pad_corner = if upright { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        let pad =
            pad_corner.align_size_within_rect(Vec2::splat(TouchPad::SIZE), window.shrink(16.0));
        let pad = shared.settings.touch_pad.then_some(pad);
        let pause =
            Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(40.0, 34.0), window.shrink(10.0));
        let floor = if upright { pad.unwrap_or(pause).top() - 4.0 } else { window.bottom() };
        // In a squarish window the pad would lie over the maze.
        let squarish = !upright && window.width() < window.height() * 1.6;
        let left = pad.filter(|_| squarish).map_or(window.left(), |pad| pad.right());
        Self {
            game: window.with_max_y(floor).with_min_x(left),
            pause,
            rewind: pause.translate(vec2(-48.0, 0.0)),
            pad,
        }
    }
}

impl Play {
    /// Draws the game, and returns the room that it took.
    pub(super) fn draw(&mut self, ui: &mut Ui, shared: &mut Shared) -> Rect {
        let places = Places::new(ui, shared);
        let runner = &self.now.runner;
        let buttons = match self.terms.purpose {
            Purpose::Practice => places.pause.union(places.rewind),
            _ => places.pause,
        };
        let covered = [Some(buttons), places.pad].into_iter().flatten();
        let covered: Vec<_> =
            covered.map(|rect| to_pixels(rect.expand(4.0), ui.pixels_per_point())).collect();
        let view = View {
            high_score: self.high_score(shared),
            caption: &runner.caption(),
            opening: if let Act::Opening(ticks) = self.now.act { Some(ticks) } else { None },
            keep_clear: &covered,
            ..runner.view(shared)
        };
        let board = runner.draw(ui, places.game, &view, self.overlay.as_mut(), shared);
        if let Some(route) = &mut self.route {
            route.paint(&ui.painter_at(places.game), &board, runner.game().ticks());
        }
        places.game
    }

    /// The buttons for a mouse or a finger. Returns whether the rewind button is held.
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let places = Places::new(ui, shared);
        if ui.input(|input| input.pointer.time_since_last_movement()) > CURSOR_SECONDS {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if let Some(dir) = places.pad.and_then(|pad| TouchPad::show(ui, pad.center())) {
            self.now.sticks[0].point(dir);
        }
        let mut corner = |rect, name| {
            let mut corner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
            corner.set_opacity(0.7);
            corner
        };
        let pause = widgets::icon_button(&mut corner(places.pause, "pause"), Icon::Pause, "Pause");
        self.now.paused |= pause.clicked();
        self.terms.purpose == Purpose::Practice
            && widgets::hold_button(&mut corner(places.rewind, "rewind"), Icon::Rewind, "Rewind")
    }
}
