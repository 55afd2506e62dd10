//! The app with no window, for timing all that a frame does before the graphics driver.

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use mazechase_play::platform::Storage;
use mazechase_ui::platform::Platform;

use crate::{App, Launch};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

pub struct Windowless {
    ctx: Context,
    app: App,
    input: RawInput,
    dragging: bool,
}

impl Windowless {
    pub fn new(launch: Launch, width: f32, height: f32) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, Platform::headless(Storage::in_memory()), launch);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(width, height)));
        let input = RawInput { screen_rect, time: Some(0.0), ..RawInput::default() };
        Self { ctx, app, input, dragging: false }
    }

    /// Presses a key, by a name such as `W`, in the next frame.
    pub fn press_key(&mut self, name: &str) {
        let (physical_key, modifiers) = (None, Modifiers::NONE);
        let event = |key| Event::Key { key, physical_key, pressed: true, repeat: false, modifiers };
        self.input.events.extend(Key::from_name(name).map(event));
    }

    /// Moves the pointer to a pixel in the next frame, and holds its button down from then on.
    pub fn drag_to(&mut self, x: f32, y: f32) {
        let pos = Pos2::new(x, y) / self.ctx.zoom_factor();
        self.input.events.push(Event::PointerMoved(pos));
        if !std::mem::replace(&mut self.dragging, true) {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.input.events.push(Event::PointerButton { pos, button, pressed: true, modifiers });
        }
    }

    /// Runs a sixtieth of a second, up to the meshes, and returns how many there are.
    pub fn frame(&mut self) -> usize {
        self.input.time = self.input.time.map(|time| time + FRAME_SECONDS);
        let mut input = self.input.clone();
        self.input.events.clear();
        input.screen_rect = input.screen_rect.map(|pixels| pixels / self.ctx.zoom_factor());
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}
