//! The game's name, in lights.

use egui::{Align, Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use mazechase_ui::{theme, widgets};

/// The width of the name with its margins, in its font's size.
const NAME_EMS: f32 = 7.4;

pub fn show(ui: &Ui, room: Rect, align: Align) {
    let size = (room.width() / NAME_EMS).min(room.height() * 0.74).floor();
    let (painter, font) = (ui.painter(), theme::display(size));
    let width =
        |word: &str| painter.layout_no_wrap(word.into(), font.clone(), theme::TEXT).size().x;
    let (maze, chase) = (width("MAZE"), width("CHASE"));
    let rect =
        Align2([align, Align::Center]).align_size_within_rect(vec2(maze + chase, size), room);
    let name = ui.interact(rect, ui.scope_id().with("name"), Sense::hover());
    name.widget_info(|| WidgetInfo::labeled(Role::Heading, true, "mazechase"));
    for (word, shift, colour) in [("MAZE", -chase, theme::CYAN), ("CHASE", maze, theme::FOCUS)] {
        let centre = rect.center() + vec2(shift / 2.0, 0.0);
        widgets::glowing_text(painter, centre, word, font.clone(), colour);
    }
}
