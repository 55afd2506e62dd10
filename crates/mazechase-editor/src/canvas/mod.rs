//! The maze on the screen: panning, zooming, and passing the pointer on to the current tool.

mod cursor;
mod finger;
mod marks;
mod starts;

use std::sync::Arc;

use egui::{
    Align, Align2, Context, CursorIcon, Event, Id, Layout, Painter, PointerButton, Pos2, Rect,
    Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use mazechase_core::{Blueprint, Tile};
use mazechase_maze::edit::Guides;
use mazechase_render::{Camera, Point};
use mazechase_ui::graphics::{Board, Graphics, to_pixels};
use mazechase_ui::widgets::fitted_text;
use mazechase_ui::{notice_area, theme};

use self::cursor::Cursor;
use self::finger::Finger;
use self::marks::Marks;
use crate::buttons::picture_chip;
use crate::files::WorkingCopy;
use crate::tools::{Tool, Toolbox};

/// The least and the most points to a tile.
const ZOOM: (f32, f32) = (0.5, 64.0);
/// A tile is shown at least this large when the view goes to it.
const CLOSE_UP: f32 = 12.0;
const MARGIN: f32 = 6.0;
const STATUS_HEIGHT: f32 = 42.0;
/// The room for the zoom buttons, at the side or the bottom.
const ZOOM_ROOM: f32 = 48.0;
pub const ZOOM_STEP: f32 = 1.4;

/// Where the user has panned and zoomed to.
#[derive(Clone, Copy)]
struct Viewport {
    /// The place in the middle of the canvas, in tiles.
    middle: Vec2,
    /// In points.
    tile: f32,
}

/// The guides, and the revision that they are of.
#[derive(Default)]
struct GuideCache(Option<(u64, Arc<Guides>)>);

impl GuideCache {
    fn get(&mut self, toolbox: &Toolbox, work: &WorkingCopy) -> Arc<Guides> {
        let revision = work.draft.revision();
        self.0.take_if(|(at, _)| *at != revision && toolbox.gesture.is_none());
        let fresh = || (revision, Arc::new(Guides::of(work.document().blueprint())));
        self.0.get_or_insert_with(fresh).1.clone()
    }
}

fn id() -> Id {
    Id::unique("editor's canvas")
}

#[derive(Default)]
pub struct Canvas {
    pub board: Option<Board>,
    /// With none, the whole maze is shown.
    view: Option<Viewport>,
    /// What was last drawn, whether or not the user chose it.
    shown: Option<Viewport>,
    /// The tile that the user asked to be shown, and when.
    beacon: Option<(Tile, f64)>,
    guides: GuideCache,
    cursor: Cursor,
    /// The finger that is drawing.
    finger: Option<Finger>,
    /// Whether a pinch has begun. It lasts until every finger has lifted.
    pinching: bool,
}

impl Canvas {
    pub fn fit(&mut self) {
        self.view = None;
    }

    /// Zooms about the place that is `offset` points from the middle.
    pub fn zoom(&mut self, factor: f32, offset: Vec2) {
        self.view = self.view.or(self.shown).map(|Viewport { middle, tile }| {
            let zoomed = (tile * factor).clamp(ZOOM.0, ZOOM.1);
            Viewport { middle: middle + offset / tile - offset / zoomed, tile: zoomed }
        });
    }

    pub fn pan(&mut self, points: Vec2) {
        let view = self.view.or(self.shown);
        self.view = view.map(|view| Viewport { middle: view.middle - points / view.tile, ..view });
    }

    /// Points a tile out, moving the view unless the whole maze is plain to see.
    pub fn go_to(&mut self, tile: Tile, now: f64) {
        self.beacon = Some((tile, now));
        if let Some(shown) = self.shown.filter(|shown| self.view.is_some() || shown.tile < CLOSE_UP)
        {
            let middle = vec2(tile.col as f32 + 0.5, tile.row as f32 + 0.5);
            self.view = Some(Viewport { middle, tile: shown.tile.max(CLOSE_UP) });
        }
    }

    /// Gives the maze the focus, unless something else has it.
    pub fn show_cursor(&self, ctx: &Context) {
        if ctx.memory(|memory| memory.focused().is_none()) {
            ctx.memory_mut(|memory| memory.request_focus(id()));
        }
    }

    /// Says whether it was shown.
    pub fn hide_cursor(&self, ctx: &Context) -> bool {
        ctx.memory_mut(|memory| memory.surrender_focus(id()));
        self.cursor.shown
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        work: &mut WorkingCopy,
        toolbox: &mut Toolbox,
        graphics: &mut Graphics,
    ) {
        let (rect, zoom_room, status) = divide(ui.available_rect_before_wrap());
        notice_area::offer_room(ui, status);
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Drawing"));
        self.navigate(ui, &response, toolbox, work);
        let cursor = self.cursor.update(
            &response,
            |toolbox, work| self.guides.get(toolbox, work),
            toolbox,
            work,
        );
        if let Some(place) = cursor.zip(self.board).map(|(tile, board)| board.centre(tile))
            && self.view.is_some()
        {
            self.pan(rect.shrink(rect.size().min_elem() / 8.0).clamp(place) - place);
        }
        let scale = ui.pixels_per_point();
        let camera = self.camera(work.document().blueprint(), rect, scale);
        let board = *self.board.insert(Board::new(camera, scale));
        if !self.pinching && toolbox.tool != Tool::Pan && cursor.is_none() {
            self.draw(ui, rect, board, toolbox, work);
        }

        let guides = toolbox.tool.follows_guides().then(|| self.guides.get(toolbox, work));
        let (document, painter) = (work.document(), ui.painter_at(rect));
        let skin = graphics.skins.for_maze(document);
        graphics.paint_in(&skin, &painter, rect, |scene| {
            let ghosts = &work.diagnostics.ghost_colours;
            scene.blueprint_with(document.blueprint(), document.details.colours, ghosts, camera);
        });
        let pointer =
            ui.input(|input| input.pointer.hover_pos()).filter(|_| response.contains_pointer());
        let hovered =
            cursor.or(pointer.map(|pointer| self.aim(pointer, board, document.blueprint())));
        let hovered = hovered.filter(|&tile| document.blueprint().index(tile).is_some());
        let marks = Marks { painter: &painter, board, document };
        marks.all(work, toolbox, guides.as_deref(), hovered);
        cursor.into_iter().for_each(|tile| marks.cursor(tile));
        let now = ui.input(|input| input.time);
        self.beacon.take_if(|&mut (tile, since)| !marks.beacon(tile, (now - since) as f32));
        response.on_hover_cursor(if toolbox.tool == Tool::Pan {
            CursorIcon::Grab
        } else {
            CursorIcon::Crosshair
        });
        self.zoom_buttons(ui, zoom_room);
        self.status(ui, status, toolbox.tool, hovered);
    }

    fn aim(&mut self, pos: Pos2, board: Board, maze: &Blueprint) -> Tile {
        self.finger.as_mut().map_or(board.tile_at(pos), |finger| finger.aim(pos, board, maze))
    }

    fn camera(&mut self, maze: &Blueprint, rect: Rect, scale: f32) -> Camera {
        let size = vec2(maze.width as f32, maze.height as f32);
        let Some(view) = &mut self.view else {
            let camera = Camera::fit(maze, to_pixels(rect.shrink(MARGIN), scale));
            self.shown = Some(Viewport { middle: size / 2.0, tile: camera.tile / scale });
            return camera;
        };
        // The maze cannot be pushed out of sight.
        view.middle = view.middle.clamp(Vec2::ZERO, size);
        self.shown = Some(*view);
        let Pos2 { x, y } = ((rect.center() - view.middle * view.tile) * scale).round();
        Camera::new(Point { x, y }, view.tile * scale)
    }

    fn navigate(
        &mut self,
        ui: &Ui,
        response: &Response,
        toolbox: &mut Toolbox,
        work: &mut WorkingCopy,
    ) {
        let middle = response.rect.center();
        let fingers = ui.input(|input| input.multi_touch());
        self.pinching &= ui.input(|input| input.any_touches() || input.pointer.any_released());
        if fingers.is_some() {
            // The first finger of a pinch has already begun to draw.
            toolbox.drop_stroke(work);
            self.pinching = true;
        }
        if let Some(fingers) = fingers.filter(|fingers| response.rect.contains(fingers.start_pos)) {
            self.pan(fingers.translation_delta);
            self.zoom(fingers.zoom_delta, fingers.center_pos - middle);
        } else if response.dragged() && !self.pinching {
            if toolbox.tool == Tool::Pan || !response.dragged_by(PointerButton::Primary) {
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
    fn draw(
        &mut self,
        ui: &Ui,
        rect: Rect,
        board: Board,
        toolbox: &mut Toolbox,
        work: &mut WorkingCopy,
    ) {
        let (ctx, layer) = (ui.ctx(), ui.layer_id());
        let open = ui.memory(|memory| memory.allows_interaction(layer));
        let is_ours =
            |pos| open && rect.contains(pos) && ctx.layer_id_at(pos).is_none_or(|top| top == layer);
        let events = ui.input(|input| input.events.clone());
        let touched = events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let mut moved = None;
        for event in events {
            match event {
                Event::PointerMoved(pos) => {
                    moved = Some(self.aim(pos, board, work.document().blueprint()));
                    moved
                        .take_if(|_| toolbox.is_brush())
                        .into_iter()
                        .for_each(|it| toolbox.drag(it, work));
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    moved.take().into_iter().for_each(|tile| toolbox.drag(tile, work));
                    // A browser reports each finger as a mouse first, and then again as a finger.
                    // Only the last press counts.
                    if pressed {
                        toolbox.drop_stroke(work);
                    }
                    let dropped = !pressed && std::mem::take(&mut toolbox.carrying);
                    if (pressed || dropped) && is_ours(pos) {
                        ui.memory_mut(|memory| memory.stop_text_input());
                        let maze = work.document().blueprint();
                        self.finger =
                            touched.then(|| Finger::down(pos, toolbox.wants_floor(), board, maze));
                        let (tile, snaps) =
                            (self.aim(pos, board, maze), self.finger.is_some_and(|it| it.snaps));
                        toolbox.press(tile, snaps, self.guides.get(toolbox, work), work);
                    }
                    if !pressed {
                        toolbox.release(work);
                    }
                }
                _ => {}
            }
        }
        moved.into_iter().for_each(|tile| toolbox.drag(tile, work));
        // The system can take a finger away, and then no release comes.
        if !ui.input(|input| input.pointer.any_down()) {
            toolbox.release(work);
            (self.finger, toolbox.carrying) = (None, false);
        }
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, room: Rect) {
        let layout = match room.height() > room.width() {
            true => Layout::bottom_up(Align::Center),
            false => Layout::right_to_left(Align::Center),
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (label, hint, factor) in [
            ("Fit", "Show the whole maze (0)", None),
            ("−", "Zoom out (−, or the wheel)", Some(ZOOM_STEP.recip())),
            ("+", "Zoom in (+, or the wheel)", Some(ZOOM_STEP)),
        ] {
            let picture = |painter: &Painter, centre| {
                painter.text(centre, Align2::CENTER_CENTER, label, theme::text(14.0), theme::TEXT);
            };
            if picture_chip(&mut ui, label, picture).on_hover_text(hint).clicked() {
                match factor {
                    Some(factor) => self.zoom(factor, Vec2::ZERO),
                    None => self.fit(),
                }
            }
        }
    }

    /// The current tool and how to use it, worded for the mouse, a finger or the keys.
    fn status(&self, ui: &Ui, room: Rect, tool: Tool, hovered: Option<Tile>) {
        let touch = ui.input(|input| input.has_touch_screen());
        let (name, hint) = tool.words();
        let (upper, lower) = room.shrink2(vec2(8.0, 3.0)).split_top_bottom_at_fraction(0.5);
        let lacks_rings = matches!(tool, Tool::Corridor | Tool::Piece(_))
            && !self.board.is_some_and(marks::has_room_for_rings);
        let hint = match (self.cursor.shown, touch) {
            (true, _) => "Enter puts the tool down, and lifts it again.".to_owned(),
            _ if lacks_rings => "Zoom in to see the rings that corridors join.".to_owned(),
            (_, true) => hint.replace("Click", "Tap"),
            _ => hint.to_owned(),
        };
        let aside = match hovered {
            Some(Tile { col, row }) => format!("{col},{row}"),
            None if touch => "Two fingers move and zoom".to_owned(),
            None => String::new(),
        };
        let text = |room, text: &str, font, ink| {
            fitted_text(ui.painter(), room, Align2::LEFT_CENTER, text, font, ink)
        };
        let name = text(upper, name, theme::display(14.0), theme::CYAN);
        for (room, words) in [(upper.with_min_x(name.right() + 10.0), aside), (lower, hint)] {
            text(room, &words, theme::text(13.0), theme::DIM);
            let label = ui.interact(room, id().with(room == lower), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        }
    }
}

/// The room for the maze, for the zoom buttons, and for the two lines of the status.
fn divide(whole: Rect) -> (Rect, Rect, Rect) {
    let split =
        |rect: Rect, foot: f32| rect.split_top_bottom_at_y((rect.bottom() - foot).max(rect.top()));
    let (above, status) = split(whole, STATUS_HEIGHT);
    let (maze, zoom) = match above.aspect_ratio() > 1.0 {
        true => above.split_left_right_at_x((above.right() - ZOOM_ROOM).max(above.left())),
        false => split(above, ZOOM_ROOM - 8.0),
    };
    (maze, zoom.shrink2(vec2(4.0, 0.0)), status)
}
