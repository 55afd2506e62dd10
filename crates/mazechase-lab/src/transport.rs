//! The bars above and below the maze, which move the game through time.

use egui::{Align, Layout, Rect, Response, RichText, Ui, vec2};
use mazechase_core::Game;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Icon, chip, icon_button};

use crate::command::Command;
use crate::overlay::waves;

/// `logic` is the state of the Logic button, if there is room for it here.
pub(crate) fn show_transport(
    ui: &mut Ui,
    paused: bool,
    speed: u32,
    logic: Option<bool>,
) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut on_click =
        |button: Response, command| commands.extend(button.clicked().then_some(command));
    let (icon, label) = if paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    on_click(icon_button(ui, icon, label), Command::TogglePause);
    on_click(icon_button(ui, Icon::StepBack, "Step back"), Command::StepBack);
    on_click(icon_button(ui, Icon::StepOn, "Step on"), Command::StepOn);
    on_click(chip(ui, "Next turn", false), Command::NextTurn);
    if let Some(on) = logic {
        on_click(logic_button(ui, on), Command::ToggleLogic);
    }
    // Last, since its width changes.
    let speed = ui.push_id("speed", |ui| chip(ui, &format!("{speed}%"), speed != 100));
    on_click(speed.inner.on_hover_text("Speed"), Command::NextSpeed);
    commands
}

pub(crate) fn logic_button(ui: &mut Ui, on: bool) -> Response {
    chip(ui, "Logic", on).on_hover_text("Hop a tile at a time")
}

/// Back, the waves, and the button that skips one.
pub(crate) fn show_head(ui: &mut Ui, game: &Game) -> Option<Command> {
    let back = icon_button(ui, Icon::Back, "Back").clicked() || widgets::back_pressed(ui);
    if ui.available_width() > 600.0 {
        ui.label(RichText::new("Ghost lab").font(theme::display(20.0)).color(theme::FOCUS));
    }
    let skip = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let skip = ui.add_enabled_ui(game.wave().is_scatter(), |ui| chip(ui, "Skip", false)).inner;
        let room = ui.available_rect_before_wrap();
        let size = vec2(room.width().clamp(1.0, 640.0), waves::HEIGHT + 2.0);
        waves::show(ui, Rect::from_center_size(room.center(), size), game);
        skip.on_hover_text("Run on to the end of this scatter wave").clicked()
    });
    back.then_some(Command::Back).or(skip.inner.then_some(Command::SkipScatter))
}
