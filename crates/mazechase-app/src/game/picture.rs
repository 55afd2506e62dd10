//! What is seen during play: the game, and the buttons over it.

use egui::{Align2, Context, CursorIcon, Event, Rect, Ui, UiBuilder, Vec2, vec2};
use mazechase_core::{Game, Tile};
use mazechase_lab::Overlay;
use mazechase_maze::Document;
use mazechase_play::game::{GameDriver, Purpose, Shadow};
use mazechase_play::input::{Action, Controls, Device, Side};
use mazechase_play::party::Seat;
use mazechase_play::saved::UserData;
use mazechase_render::seats::badge;
use mazechase_render::{Hint, View};
use mazechase_ui::graphics::{Board, Graphics, to_pixels};
use mazechase_ui::input::hardware;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Icon, TouchPad};

use super::delays::paint_delays;
use super::route::paint_route;

/// How long the mouse's pointer stays in sight once it is still.
const CURSOR_SECONDS: f32 = 2.0;
const BUTTON: Vec2 = vec2(40.0, 34.0);

/// Where things go in the window.
pub(super) struct GameLayout {
    game: Rect,
    pause: Rect,
    rewind: Option<Rect>,
    pad: Option<Rect>,
}

impl GameLayout {
    /// An upright window has its buttons under the game; any other has them in its corners. Rush's
    /// maze is tall when it is turned, and takes all the height that it can.
    pub fn new(ctx: &Context, touch_pad: bool, driver: &GameDriver) -> Self {
        let window = ctx.content_rect();
        let upright = window.height() > window.width() * 1.3;
        // Two who share the screen would both need one.
        let touch_pad = touch_pad && !(driver.has_lobby() && driver.party().splits_screen());
        let is_practice = driver.purpose() == Purpose::Practice;
        if touch_pad && upright && driver.is_rush() && window.height() < window.width() * 1.9 {
            return Self::beside_pad(window, is_practice);
        }
        let pad_corner = if upright { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        let pad =
            pad_corner.align_size_within_rect(Vec2::splat(TouchPad::SIZE), window.shrink(16.0));
        let pad = touch_pad.then_some(pad);
        let pause = Align2::RIGHT_BOTTOM.align_size_within_rect(BUTTON, window.shrink(10.0));
        let is_above = upright && (touch_pad || !driver.is_rush());
        let floor = if is_above { pad.unwrap_or(pause).top() - 4.0 } else { window.bottom() };
        // In a squarish window the pad would lie over a maze that scrolls.
        let squarish = !upright && window.width() < window.height() * 1.6;
        let left = pad.filter(|_| squarish).map_or(window.left(), |pad| pad.right());
        // Beside Pause, it would touch a pad that is in the middle.
        let rewind = match upright && touch_pad {
            true => Align2::LEFT_BOTTOM.align_size_within_rect(pause.size(), window.shrink(10.0)),
            false => pause.translate(vec2(-48.0, 0.0)),
        };
        Self {
            game: window.with_max_y(floor).with_min_x(left),
            pause,
            rewind: is_practice.then_some(rewind),
            pad,
        }
    }

    /// A smaller pad in a corner, with the buttons over it, for a window too low to have it below.
    fn beside_pad(window: Rect, is_practice: bool) -> Self {
        let size = Vec2::splat(TouchPad::SIZE.min(0.35 * window.width()));
        let pad = Align2::LEFT_BOTTOM.align_size_within_rect(size, window.shrink(6.0));
        let pause = Rect::from_min_size(pad.min + vec2(4.0, -24.0 - BUTTON.y), BUTTON);
        let rewind = is_practice.then_some(pause.translate(vec2(48.0, 0.0)));
        Self { game: window, pause, rewind, pad: Some(pad) }
    }

    /// Makes keys, pads and swipes point the way that they seem to, if the maze is drawn turned.
    /// Says whether it is.
    pub fn orient(
        &self,
        ui: &Ui,
        game: &Game,
        overlay: Option<&Overlay>,
        controls: &mut Controls,
    ) -> bool {
        let view = View { may_turn: may_turn(overlay), ..View::of(game) };
        let area = to_pixels(self.game, ui.pixels_per_point());
        controls.orient(|dir| view.maze_dir(area, dir));
        view.is_turned(area)
    }

    /// Draws the game, and returns the room for a hint.
    pub fn draw(
        &self,
        ui: &mut Ui,
        driver: &GameDriver,
        overlay: Option<&mut Overlay>,
        data: &UserData,
        graphics: &mut Graphics,
    ) -> Rect {
        let covered = [self.pad, self.rewind, Some(self.pause)].into_iter().flatten();
        let covered: Vec<_> =
            covered.map(|rect| to_pixels(rect.expand(4.0), ui.pixels_per_point())).collect();
        let advice = driver.advice(&data.settings.bindings, hardware(ui.ctx()));
        let view = View {
            caption: &driver.caption(),
            hint: advice.as_ref().map(|advice| Hint { text: &advice.text, tile: advice.tile }),
            keep_clear: &covered,
            ..driver.view(data)
        };
        let board =
            paint_game(ui, self.game, driver.session().document(), &view, overlay, graphics);
        if let Some(route) = driver.shadow().and_then(Shadow::route) {
            paint_route(&ui.painter_at(self.game), &board, route, driver.game());
        }
        if driver.has_lobby() && driver.party().splits_screen() {
            paint_sides(ui, driver);
        }
        paint_delays(ui, self.delays_room(ui.ctx()), &driver.delays(), graphics);
        self.hint_room(board.tile_rect(Tile::new(0, driver.game().maze().height() - 1)))
    }

    /// Beside Pause if that is under the game, and otherwise over it.
    fn delays_room(&self, ctx: &Context) -> Rect {
        let left = self.pad.map_or(ctx.content_rect().left(), |pad| pad.right());
        match self.game.intersects(self.pause) || self.pause.left() - left < 130.0 {
            true => self.pause.translate(vec2(6.0, -BUTTON.y - 4.0)),
            false => self.pause.with_max_x(self.pause.left() - 6.0).with_min_x(left),
        }
    }

    /// Under the last corridor, if the `wall` below that is in sight, and between the corners.
    fn hint_room(&self, wall: Rect) -> Rect {
        let floor = wall.top() + 0.4 * wall.height();
        let room = if floor < self.game.bottom() { self.game.with_min_y(floor) } else { self.game };
        let button = self.rewind.unwrap_or(self.pause);
        let corner = if room.intersects(button) { room.right() - button.left() } else { 0.0 };
        room.shrink2(vec2(corner, 0.0))
    }

    /// The buttons for a mouse or a finger, which act on `controls`. Says whether Pause was pressed.
    pub fn show_buttons(&self, ui: &mut Ui, controls: &mut Controls) -> bool {
        if ui.input(|input| input.pointer.time_since_last_movement()) > CURSOR_SECONDS {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if let Some(dir) = self.pad.and_then(|pad| TouchPad::show(ui, pad)) {
            controls.swipe(Side::Left, dir);
        }
        let on_pad = |event: &Event| matches!(event, Event::Touch { pos, .. } if self.pad.is_some_and(|pad| pad.contains(*pos)));
        if ui.input(|input| input.events.iter().any(on_pad)) {
            controls.ignore_taps();
        }
        let mut corner = |rect, name| {
            let mut corner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
            corner.set_opacity(0.7);
            corner
        };
        let pause = widgets::icon_button(&mut corner(self.pause, "pause"), Icon::Pause, "Pause");
        if let Some(rewind) = self.rewind
            && widgets::hold_button(&mut corner(rewind, "rewind"), Icon::Rewind, "Rewind")
        {
            controls.hold_for_frame(Action::Rewind);
        }
        pause.clicked()
    }
}

/// Marks each toucher's edge of the screen with their colour.
fn paint_sides(ui: &Ui, driver: &GameDriver) {
    let window = ui.ctx().content_rect();
    for (side, edge) in Side::BOTH.into_iter().zip([window.left_center(), window.right_center()]) {
        let holds = |seat: &Seat| seat.devices().contains(&Device::Touch(side));
        if let Some(seat) = driver.party().seats().iter().position(holds) {
            let bar = Rect::from_center_size(edge, vec2(8.0, 0.4 * window.height()));
            ui.painter().rect_filled(bar, 4.0, theme::colour(badge(seat).colour));
        }
    }
}

/// The overlay speaks of up and left as the ghosts know them, so under it no maze is turned.
fn may_turn(overlay: Option<&Overlay>) -> bool {
    overlay.is_none()
}

/// Draws a game, with the ghosts' thoughts if they are wanted.
pub(super) fn paint_game(
    ui: &mut Ui,
    rect: Rect,
    maze: &Document,
    view: &View,
    overlay: Option<&mut Overlay>,
    graphics: &mut Graphics,
) -> Board {
    let view = &View { may_turn: may_turn(overlay.as_deref()), ..*view };
    let board = graphics.game(ui.painter(), rect, maze, view);
    if let Some(overlay) = overlay {
        overlay.show(ui, rect, &board, view, &graphics.skins.for_maze(maze));
    }
    board
}
