//! The app with no window, for timing all that a frame does before the graphics driver.

use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};

use crate::platform::{Platform, Storage};
use crate::{App, Launch};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub struct Windowless {
    ctx: Context,
    app: App,
    input: RawInput,
}

impl Windowless {
    pub fn new(launch: Launch, width: f32, height: f32) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, Platform::headless(Storage::in_memory()), launch);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(width, height)));
        Self { ctx, app, input: RawInput { screen_rect, time: Some(0.0), ..RawInput::default() } }
    }

    /// Runs a sixtieth of a second, up to the meshes, and returns how many there are.
    pub fn frame(&mut self) -> usize {
        self.input.time = self.input.time.map(|time| time + FRAME_SECONDS);
        let mut input = self.input.clone();
        input.screen_rect = input.screen_rect.map(|pixels| pixels / self.ctx.zoom_factor());
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}
