//! The maze on the screen: panning, zooming, and passing the pointer on to the tool in hand.

use std::sync::Arc;

use eframe::egui::{
    Align, Align2, CursorIcon, Event, Layout, PointerButton, Popup, Pos2, Rect, Response, Role,
    Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use mazechase_core::{Blueprint, Tile};
use mazechase_maze::edit::Guides;
use mazechase_render::{Camera, Point};

use super::marks::Marks;
use super::tools::{Hand, Tool};
use super::work::Work;
use crate::shared::Shared;
use crate::stage::{Board, to_pixels};
use crate::theme;
use crate::widgets::{chip, fitted_text};

/// The least and the most points to a tile.
const ZOOM: (f32, f32) = (0.5, 64.0);
/// A tile is shown at least this large when the view goes to it.
const CLOSE_UP: f32 = 12.0;
const MARGIN: f32 = 10.0;
const STATUS_HEIGHT: f32 = 62.0;
pub const ZOOM_STEP: f32 = 1.4;

/// Where the user has panned and zoomed to.
#[derive(Clone, Copy)]
struct View {
    /// The place in the middle of the canvas, in tiles.
    middle: Vec2,
    /// In points.
    tile: f32,
}

#[derive(Default)]
pub struct Canvas {
    pub board: Option<Board>,
    /// With none, the whole maze is shown.
    view: Option<View>,
    /// What was last on show, chosen or not.
    shown: Option<View>,
    /// The tile that the user asked to be shown, and when.
    beacon: Option<(Tile, f64)>,
    guides: Option<(u64, Arc<Guides>)>,
    /// Two fingers have been down since the last time that none was.
    pinching: bool,
}

impl Canvas {
    pub fn fit(&mut self) {
        self.view = None;
    }

    /// Zooms about the place that is `offset` points from the middle.
    pub fn zoom(&mut self, factor: f32, offset: Vec2) {
        self.view = self.view.or(self.shown).map(|View { middle, tile }| {
            let zoomed = (tile * factor).clamp(ZOOM.0, ZOOM.1);
            View { middle: middle + offset / tile - offset / zoomed, tile: zoomed }
        });
    }

    pub fn pan(&mut self, points: Vec2) {
        let view = self.view.or(self.shown);
        self.view = view.map(|view| View { middle: view.middle - points / view.tile, ..view });
    }

    /// Points a tile out, moving the view unless the whole maze is plain to see.
    pub fn go_to(&mut self, tile: Tile, now: f64) {
        self.beacon = Some((tile, now));
        if let Some(shown) = self.shown.filter(|shown| self.view.is_some() || shown.tile < CLOSE_UP)
        {
            let middle = vec2(tile.col as f32 + 0.5, tile.row as f32 + 0.5);
            self.view = Some(View { middle, tile: shown.tile.max(CLOSE_UP) });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, work: &mut Work, hand: &mut Hand, shared: &mut Shared) {
        let whole = ui.available_rect_before_wrap();
        let (rect, status) =
            whole.split_top_bottom_at_y((whole.bottom() - STATUS_HEIGHT).max(whole.top()));
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Drawing"));
        self.navigate(ui, &response, hand, work);
        let scale = ui.pixels_per_point();
        let camera = self.camera(work.document().blueprint(), rect, scale);
        let board = *self.board.insert(Board::new(camera, scale));
        if !self.pinching && hand.tool != Tool::Pan {
            self.draw(ui, rect, board, hand, work);
        }

        let guides = hand.tool.follows_guides().then(|| self.guides(hand, work));
        let (document, painter) = (work.document(), ui.painter_at(rect));
        let skin = shared.skins.for_maze(document);
        shared.stage.paint_in(&skin, &painter, rect, |scene| {
            let ghosts = &work.verdict.ghost_colours;
            scene.blueprint_with(document.blueprint(), document.details.colours, ghosts, camera);
        });
        let pointer =
            ui.input(|input| input.pointer.hover_pos()).filter(|_| response.contains_pointer());
        let hovered = pointer.map(|pointer| board.tile_at(pointer));
        let hovered = hovered.filter(|&tile| document.blueprint().index(tile).is_some());
        let marks = Marks { painter: &painter, board, document };
        marks.all(work, hand, guides.as_deref(), hovered);
        let now = ui.input(|input| input.time);
        self.beacon.take_if(|&mut (tile, since)| !marks.beacon(tile, (now - since) as f32));
        response.on_hover_cursor(if hand.tool == Tool::Pan {
            CursorIcon::Grab
        } else {
            CursorIcon::Crosshair
        });
        self.status(ui, status, hand.tool, hovered);
    }

    fn guides(&mut self, hand: &Hand, work: &Work) -> Arc<Guides> {
        let revision = work.draft.revision();
        self.guides.take_if(|(at, _)| *at != revision && hand.gesture.is_none());
        let fresh = || (revision, Arc::new(Guides::of(work.document().blueprint())));
        self.guides.get_or_insert_with(fresh).1.clone()
    }

    fn camera(&mut self, maze: &Blueprint, rect: Rect, scale: f32) -> Camera {
        let size = vec2(maze.width as f32, maze.height as f32);
        let Some(view) = &mut self.view else {
            let camera = Camera::fit(maze, to_pixels(rect.shrink(MARGIN), scale));
            self.shown = Some(View { middle: size / 2.0, tile: camera.tile / scale });
            return camera;
        };
        // The maze cannot be pushed out of sight.
        view.middle = view.middle.clamp(Vec2::ZERO, size);
        self.shown = Some(*view);
        let Pos2 { x, y } = ((rect.center() - view.middle * view.tile) * scale).round();
        Camera { origin: Point { x, y }, tile: view.tile * scale }
    }

    fn navigate(&mut self, ui: &Ui, response: &Response, hand: &mut Hand, work: &mut Work) {
        let middle = response.rect.center();
        let fingers = ui.input(|input| input.multi_touch());
        self.pinching &= ui.input(|input| input.any_touches() || input.pointer.any_released());
        if let Some(fingers) = fingers.filter(|fingers| response.rect.contains(fingers.start_pos)) {
            // The first finger of a pinch has already begun to draw.
            if hand.gesture.is_some() {
                hand.put_down(work);
            }
            self.pinching = true;
            self.pan(fingers.translation_delta);
            self.zoom(fingers.zoom_delta, fingers.center_pos - middle);
        } else if response.dragged() && !self.pinching {
            if hand.tool == Tool::Pan || !response.dragged_by(PointerButton::Primary) {
                self.pan(response.drag_delta());
            }
        } else if let Some(pointer) = response.hover_pos() {
            let (wheel, pinch) =
                ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            if wheel != Vec2::ZERO || pinch != 1.0 {
                self.pan(vec2(wheel.x, 0.0));
                self.zoom(pinch * (wheel.y / 250.0).exp(), pointer - middle);
            }
        }
    }

    /// A brush follows every event, so that a fast drag keeps its path. Any other tool goes only
    /// to where the pointer ends up, since each of its moves can redraw the whole maze.
    fn draw(&mut self, ui: &Ui, rect: Rect, board: Board, hand: &mut Hand, work: &mut Work) {
        let (ctx, layer) = (ui.ctx(), ui.layer_id());
        let open = ui.memory(|memory| memory.allows_interaction(layer)) && !Popup::is_any_open(ctx);
        let is_ours =
            |pos| open && rect.contains(pos) && ctx.layer_id_at(pos).is_none_or(|top| top == layer);
        let mut moved = None;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(pos) if hand.is_brush() => hand.drag(board.tile_at(pos), work),
                Event::PointerMoved(pos) => moved = Some(board.tile_at(pos)),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    moved.take().into_iter().for_each(|tile| hand.drag(tile, work));
                    let dropped = !pressed && std::mem::take(&mut hand.carrying);
                    if (pressed || dropped) && is_ours(pos) {
                        ui.memory_mut(|memory| memory.stop_text_input());
                        hand.press(board.tile_at(pos), self.guides(hand, work), work);
                    }
                    if !pressed {
                        hand.release(work);
                    }
                }
                Event::WindowFocused(false) => hand.release(work),
                _ => {}
            }
        }
        moved.into_iter().for_each(|tile| hand.drag(tile, work));
    }

    fn status(&mut self, ui: &mut Ui, rect: Rect, tool: Tool, hovered: Option<Tile>) {
        let rect = rect.shrink2(vec2(8.0, 0.0));
        let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + 35.0);
        let layout = Layout::right_to_left(Align::Center);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(upper).layout(layout));
        ui.spacing_mut().item_spacing.x = 4.0;
        if chip(&mut ui, "Fit", false).on_hover_text("Show the whole maze (0)").clicked() {
            self.fit();
        }
        for (label, factor) in [("+", ZOOM_STEP), ("−", ZOOM_STEP.recip())] {
            if chip(&mut ui, label, false)
                .on_hover_text("Zoom (+, −, the wheel or a pinch)")
                .clicked()
            {
                self.zoom(factor, Vec2::ZERO);
            }
        }
        let (name, hint) = tool.words();
        let text = |room, text: &str, font, ink| {
            fitted_text(ui.painter(), room, Align2::LEFT_CENTER, text, font, ink)
        };
        let room = ui.available_rect_before_wrap();
        let name = text(room, name, theme::display(14.0), theme::CYAN);
        if let Some(Tile { col, row }) = hovered {
            text(
                room.with_min_x(name.right() + 10.0),
                &format!("{col},{row}"),
                theme::text(13.0),
                theme::DIM,
            );
        }
        text(lower.with_max_y(lower.bottom() - 6.0), hint, theme::text(13.0), theme::DIM);
    }
}
