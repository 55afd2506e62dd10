//! A demo as a menu's moving picture.

use egui::{Color32, Painter, Rect, Ui};
use mazechase_core::{Blueprint, Colours, Rgb};
use mazechase_play::demo::Demo;
use mazechase_play::live::LiveSession;
use mazechase_render::{self as render, Camera, Effects, Point, View};
use mazechase_ui::graphics::to_pixels;
use mazechase_ui::services::Services;

/// In points. With smaller tiles, a ghost is only a speck.
const LEAST_TILE: f32 = 10.0;
/// The whole maze is shown if it covers this much of the picture's width and height.
const ENOUGH_COVER: f32 = 0.88;
/// How far the camera lags behind the player.
const LAG_SECONDS: f32 = 0.28;

pub struct DemoPicture {
    demo: Demo,
    /// What the camera looks at, in tiles.
    target: Point,
}

impl DemoPicture {
    pub fn new(demo: Demo) -> Self {
        Self { target: View::of(demo.live().game()).player_at(0), demo }
    }

    pub fn live(&self) -> &LiveSession {
        self.demo.live()
    }

    /// Moves on by a frame, if pictures may move.
    pub fn update(&mut self, ui: &Ui, services: &Services) {
        if !is_moving(ui, services) {
            return;
        }
        self.demo.update(services.elapsed);
        let player = self.live().view(&services.data.settings).player_at(0);
        let lag = (-services.elapsed.as_secs_f32() / LAG_SECONDS).exp();
        self.target = player.lerp(self.target, lag);
        ui.ctx().request_repaint();
    }

    /// Shows all of the maze, in its own colours.
    pub fn paint_whole(&self, painter: &Painter, rect: Rect, services: &mut Services) {
        let (live, area) = (self.live(), to_pixels(rect, painter.pixels_per_point()));
        let camera = Some(Camera::fit(live.game().maze().blueprint(), area));
        let view = View { hud: false, camera, ..live.view(&services.data.settings) };
        services.graphics.paint(painter, rect, |scene| scene.game(&view));
    }

    /// Fills `rect` with the maze. The camera drifts after the player.
    pub fn paint(&self, painter: &Painter, rect: Rect, wall: Color32, services: &mut Services) {
        let (live, scale) = (self.live(), painter.pixels_per_point());
        let camera = self.camera(live.game().maze().blueprint(), to_pixels(rect, scale), scale);
        let wall = Some(Rgb([wall.r(), wall.g(), wall.b()]));
        let view = View {
            hud: false,
            camera: Some(camera),
            colours: Colours { wall, ..Colours::default() },
            // Five games together would flash more often than one may.
            reduced_flashing: true,
            ..live.view(&services.data.settings)
        };
        services.graphics.paint(painter, rect, |scene| scene.game(&view));
    }

    fn camera(&self, maze: &Blueprint, area: render::Rect, pixels_per_point: f32) -> Camera {
        let covering = (area.width() / maze.width as f32).max(area.height() / maze.height as f32);
        let tile = covering.max(LEAST_TILE * pixels_per_point).ceil();
        let whole = Camera::fit(maze, area);
        if whole.tile >= ENOUGH_COVER * tile {
            whole
        } else {
            Camera::following(maze, area, tile, self.target)
        }
    }
}

/// The demos rest in a window that is not in front, and for those who want less motion.
pub fn is_moving(ui: &Ui, services: &Services) -> bool {
    ui.input(|input| input.focused) && services.data.settings.effects() == Effects::Full
}
