//! The maze in the lab, on which actors are picked, dragged and carried, and which pans and zooms.

use egui::{CursorIcon, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};
use mazechase_core::{Dir, Game, Pixel, Tile};
use mazechase_play::saved::Settings;
use mazechase_render::{Camera, Point, View};
use mazechase_sim::Change;
use mazechase_ui::graphics::{Board, Graphics, to_pixels};
use mazechase_ui::theme;

use crate::Overlay;
use crate::experiment::Experiment;

/// The sizes of a tile, in points, at which a maze is shown whole and to which it can be zoomed.
const SMALLEST_TILE: f32 = 7.0;
const LARGEST_TILE: f32 = 56.0;
/// Room round the maze for targets that lie off it, in points.
const MARGIN: f32 = 8.0;
/// How near a finger has to come to an actor, in points.
const GRIP: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Actor {
    Player,
    Ghost(usize),
}

impl Actor {
    pub fn position(self, game: &Game) -> Pixel {
        match self {
            Self::Player => game.player().position,
            Self::Ghost(ghost) => game.ghost(ghost).position,
        }
    }

    /// Puts it on the first of these tiles on which it can stand.
    fn put(self, experiment: &mut Experiment, tiles: impl Iterator<Item = Tile>) {
        let game = experiment.game();
        let maze = game.maze();
        let stands = |tile: &Tile| maze.id(*tile).is_some_and(|id| maze.is_outside(id));
        let free = tiles.filter(|&tile| maze.blueprint().is_floor(tile)).find(stands);
        let Some(tile) = free.filter(|&tile| tile != self.position(game).tile()) else { return };
        let change = match self {
            Self::Player => Change::Player { player: 0, tile },
            Self::Ghost(ghost) => Change::Ghost { ghost, tile },
        };
        experiment.live.change(change).expect("the tile is floor outside the house");
    }

    /// Moves it to the next floor that way, over any wall.
    pub fn nudge(self, experiment: &mut Experiment, dir: Dir) {
        let (maze, from) = (experiment.game().maze(), self.position(experiment.game()).tile());
        let farthest = maze.width().max(maze.height());
        self.put(experiment, (1..farthest).map(|tiles| from.toward(dir, tiles)));
    }
}

#[derive(Default)]
pub(super) struct MazeView {
    /// The user's own, once the maze has been panned or zoomed.
    pub camera: Option<Camera>,
    /// The actor that the arrow keys are moving, or that a tap will put down.
    pub carried: Option<Actor>,
    /// The actor under a finger or a button that is still down.
    pub held: Option<Actor>,
    /// The camera as last drawn.
    pub drawn: Option<Camera>,
}

/// What the user did to the actors in one frame.
pub(super) enum Gesture {
    /// On this ghost, or else on none.
    Tap(Option<usize>),
    Drag,
}

impl MazeView {
    pub fn with_camera(camera: Option<Camera>) -> Self {
        Self { camera, ..Self::default() }
    }

    /// Takes this frame's clicks, drags and pinches.
    pub fn handle(
        &mut self,
        ui: &Ui,
        rect: Rect,
        experiment: &mut Experiment,
        swipes_steer: bool,
    ) -> Option<Gesture> {
        let response = ui.interact(rect, ui.scope_id().with("maze"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Maze view"));
        let (pressed, pinching) =
            ui.input(|input| (input.pointer.any_pressed(), input.multi_touch().is_some()));
        let earlier = self.held.take();
        let camera = self.drawn.filter(|_| !swipes_steer)?;
        let (board, pointer) =
            (Board::new(camera, ui.pixels_per_point()), response.interact_pointer_pos());
        let under = |point: Option<Pos2>| actor_at(experiment.game(), &board, point?);
        if under(response.hover_pos()).is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        // The actor is grabbed at the press, since it would have moved on by the time of the drag.
        let actor = if pressed { under(pointer) } else { earlier }.filter(|_| !pinching);
        self.held = actor.filter(|_| response.is_pointer_button_down_on());
        match (pointer, self.held) {
            (Some(pointer), _) if response.clicked() => match (self.carried.take(), actor) {
                (Some(carried), _) => carried.put(experiment, tiles_near(&board, pointer)),
                (None, Some(Actor::Ghost(ghost))) => return Some(Gesture::Tap(Some(ghost))),
                (None, _) => return Some(Gesture::Tap(None)),
            },
            (Some(pointer), Some(actor)) if response.dragged() => {
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
                actor.put(experiment, tiles_near(&board, pointer));
                return Some(Gesture::Drag);
            }
            _ => self.move_camera(ui, &response, camera, experiment.game()),
        }
        None
    }

    fn move_camera(&mut self, ui: &Ui, response: &Response, camera: Camera, game: &Game) {
        let scale = ui.pixels_per_point();
        let wheel = |input: &egui::InputState| {
            input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp()
        };
        let zoom = if response.contains_pointer() { ui.input(wheel) } else { 1.0 };
        let pan = response.drag_delta() * scale;
        if zoom != 1.0 || pan.length() > 0.0 {
            let about =
                ui.input(|input| input.pointer.latest_pos()).unwrap_or(response.rect.center());
            let mut camera = zoomed(camera, zoom, about, scale);
            camera.origin = camera.origin + Point::new(pan.x, pan.y);
            // Some of the maze always stays under the middle of the view.
            let middle = to_pixels(response.rect, scale).centre();
            let nearest = camera.maze_rect(game.maze().blueprint()).nearest(middle);
            self.camera = Some(Camera { origin: camera.origin + (middle - nearest), ..camera });
        }
    }

    /// Zooms by keys or buttons, about the ghost that is singled out or else the player.
    pub fn zoom(&mut self, factor: f32, game: &Game, focus: Option<usize>, scale: f32) {
        let Some(camera) = self.drawn else { return };
        let subject = focus.map_or(Actor::Player, Actor::Ghost).position(game);
        let about = Board::new(camera, scale).point(subject);
        self.camera = Some(zoomed(camera, factor, about, scale));
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        rect: Rect,
        experiment: &Experiment,
        overlay: &mut Overlay,
        settings: &Settings,
        graphics: &mut Graphics,
    ) {
        let (live, game, scale) = (&experiment.live, experiment.game(), ui.pixels_per_point());
        let blueprint = game.maze().blueprint();
        let size = egui::vec2(blueprint.width as f32, blueprint.height as f32);
        let room = rect
            .shrink(MARGIN)
            .intersect(Rect::from_center_size(rect.center(), size * LARGEST_TILE));
        let whole = Some(Camera::fit(blueprint, to_pixels(room, scale)));
        let whole = whole.filter(|camera| camera.tile >= SMALLEST_TILE * scale);
        // A view that followed the player would run away from under the pointer.
        let still = self.drawn.filter(|_| self.held.is_some());
        let moving = live.view(settings);
        let view = View {
            before: moving.before.filter(|_| !experiment.is_stopped()),
            hud: false,
            logic: experiment.logic,
            camera: self.camera.or(whole).or(still),
            ..moving
        };
        let (painter, skin) =
            (ui.painter_at(rect), graphics.skins.for_maze(live.session().document()));
        let camera = graphics.paint_in(&skin, &painter, rect, |scene| scene.game(&view));
        let board = Board::new(camera, scale);
        self.drawn = Some(camera);
        overlay.annotate(&painter, &board, game, &skin, experiment.logic);
        if let Some(actor) = self.carried.or(self.held) {
            let at = actor.position(game);
            let place = board.point(if experiment.logic { at.tile().centre() } else { at });
            painter.circle_stroke(place, 1.3 * board.tile(), (2.5, theme::FOCUS));
        }
    }
}

fn zoomed(camera: Camera, factor: f32, about: Pos2, scale: f32) -> Camera {
    let tile = (camera.tile * factor).clamp(SMALLEST_TILE * scale, LARGEST_TILE * scale);
    camera.zoomed(tile / camera.tile, Point::new(about.x * scale, about.y * scale))
}

fn actor_at(game: &Game, board: &Board, point: Pos2) -> Option<Actor> {
    let actors = (0..game.ghost_count()).map(Actor::Ghost).chain([Actor::Player]);
    let gaps = actors.map(|actor| (actor, board.point(actor.position(game)).distance(point)));
    let in_reach = gaps.filter(|&(_, gap)| gap <= GRIP.max(board.tile()));
    in_reach.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(actor, _)| actor)
}

/// The tiles round a point, nearest first, so that a drag along a wall keeps to the corridor.
fn tiles_near(board: &Board, point: Pos2) -> impl Iterator<Item = Tile> + use<> {
    let Tile { col, row } = board.tile_at(point);
    let square = (-2..=2).flat_map(|down| (-2..=2).map(move |on| Tile::new(col + on, row + down)));
    let mut tiles: Vec<Tile> = square.collect();
    let gap = |tile: &Tile| board.centre(*tile).distance(point);
    tiles.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
    tiles.into_iter()
}
