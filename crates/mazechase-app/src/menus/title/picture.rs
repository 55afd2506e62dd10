//! A demo as a card's picture. The maze fills it, and the camera drifts after the player.

use std::time::Duration;

use egui::{Color32, Painter, Rect};
use mazechase_core::{Blueprint, Colours, Rgb};
use mazechase_play::demo::Demo;
use mazechase_play::game::GameKind;
use mazechase_play::live::LiveSession;
use mazechase_play::saved::UserData;
use mazechase_render::{self as render, Camera, Point, View};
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
    pub fn new(kind: GameKind, data: &UserData) -> Self {
        let demo = Demo::new(kind, data);
        Self { target: View::of(demo.live().game()).player_at(0), demo }
    }

    pub fn live(&self) -> &LiveSession {
        self.demo.live()
    }

    pub fn update(&mut self, elapsed: Duration, data: &UserData) {
        self.demo.update(elapsed, data);
        let player = self.live().view(&data.settings).player_at(0);
        self.target = player.lerp(self.target, (-elapsed.as_secs_f32() / LAG_SECONDS).exp());
    }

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
