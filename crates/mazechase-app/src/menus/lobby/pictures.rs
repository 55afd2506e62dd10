//! The picture that explains the mode, and the maze with bots playing that mode on it.

use egui::text::LayoutJob;
use egui::{Align, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use mazechase_core::Mode;
use mazechase_play::demo::Demo;
use mazechase_play::game::mode_about;
use mazechase_play::lobby::{Lobby, LobbyMaze};
use mazechase_ui::services::Services;
use mazechase_ui::theme;

use super::GAP;
use crate::menus::preview::Preview;

/// From this size on there is room for both.
const BOTH: (f32, f32) = (560.0, 200.0);
/// Width over height.
const EXPLAINER_SHAPE: f32 = 2.2;

/// The mode, the maze, the seats, the level and the seed.
type PreviewKey = (Mode, LobbyMaze, usize, u32, u64);

#[derive(Default)]
pub(super) struct Pictures {
    /// Whether the maze was changed after the mode. With room for one picture, that decides which.
    pub prefers_maze: bool,
    preview: Option<Preview<PreviewKey>>,
}

impl Pictures {
    pub fn show(&mut self, ui: &mut Ui, room: Rect, lobby: &Lobby, services: &mut Services) {
        if room.width() >= BOTH.0 && room.height() >= BOTH.1 {
            let (mode, maze) = room.split_left_right_at_fraction(0.64);
            show_mode(ui, lobby.mode(), mode.with_max_x(mode.right() - GAP), services);
            self.show_maze(ui, maze, lobby, services);
        } else if self.prefers_maze {
            self.show_maze(ui, room, lobby, services);
        } else {
            show_mode(ui, lobby.mode(), room, services);
        }
    }

    fn show_maze(&mut self, ui: &Ui, rect: Rect, lobby: &Lobby, services: &mut Services) {
        let (table, choices) = (lobby.table(), &lobby.table().choices);
        let key =
            (choices.mode, choices.maze.clone(), lobby.seat_count(), choices.level, table.seed());
        self.preview.take_if(|preview| preview.key != key);
        let demo = |_: &_| lobby.setup().and_then(|(course, recipe)| Demo::of(course, recipe));
        let preview =
            self.preview.get_or_insert_with(|| Preview::new(key, lobby.first_maze(), demo));
        let inside = paint_frame(ui, rect, services);
        preview.show(ui, &ui.painter_at(inside), inside, services);
    }
}

fn show_mode(ui: &mut Ui, mode: Mode, rect: Rect, services: &mut Services) {
    let inside = paint_frame(ui, rect, services);
    let about = mode_about(mode).to_owned();
    let mut job = LayoutJob::simple(about, theme::text(16.0), theme::DIM, inside.width() - 24.0);
    job.halign = Align::Center;
    // The picture has captions of its own, so these words are for when it leaves room.
    let height = inside.height().min(inside.width() / EXPLAINER_SHAPE);
    let words =
        Some(ui.painter().layout_job(job)).filter(|it| height + it.size().y < inside.height());
    let top = inside.center().y - (height + words.as_ref().map_or(0.0, |it| it.size().y)) / 2.0;
    let picture = inside.with_min_y(top).with_max_y(top + height);
    services.graphics.paint(&ui.painter_at(picture), picture, |scene| scene.explainer(mode));
    if let Some(words) = words {
        ui.painter().galley(picture.center_bottom(), words, theme::DIM);
    }
    let response = ui.interact(rect, ui.scope_id().with("rules"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, mode_about(mode)));
}

/// Returns the room inside it.
fn paint_frame(ui: &Ui, rect: Rect, services: &Services) -> Rect {
    let floor = theme::colour(services.graphics.skins.chosen().palette().floor);
    ui.painter().rect(rect, 14.0, floor, Stroke::new(1.5, theme::EDGE), StrokeKind::Inside);
    rect.shrink(6.0)
}
