//! A small picture of a maze, beside its name and a few words.

use egui::{Label, RichText, Sense, Ui, Vec2};
use mazechase_maze::Document;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::{theme, widgets};

/// A `caption` is in place of the maze's name.
pub(super) fn maze_card(
    ui: &mut Ui,
    graphics: &mut Graphics,
    maze: Option<&Document>,
    caption: Option<&str>,
    about: &str,
) {
    let height = ui.ctx().content_rect().height();
    let side: f32 = if height < 480.0 {
        64.0
    } else if height < 660.0 {
        160.0
    } else {
        192.0
    };
    let side = side.min(ui.available_width() * 0.45).max(0.0);
    widgets::card(ui, |ui| {
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            if let Some(maze) = maze {
                graphics.thumbnail(ui.painter(), rect, maze);
            }
            ui.add_space(6.0);
            ui.vertical(|ui| {
                let title =
                    RichText::new(caption.or(maze.map(Document::title)).unwrap_or("No maze"));
                let font = theme::display(if theme::is_narrow(ui.ctx()) { 14.0 } else { 17.0 });
                ui.add(Label::new(title.font(font).color(theme::CYAN)).truncate());
                ui.add(Label::new(about).wrap());
            });
        });
    });
}
