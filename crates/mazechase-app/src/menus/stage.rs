//! The page of a game that is about to start: a large picture, with the choices beside or under it.

use egui::{Align2, Label, Painter, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use mazechase_play::game::GameDriver;
use mazechase_ui::services::Services;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::{theme, widgets};

const WIDEST_PAGE: f32 = 1180.0;
const TALLEST_PICTURE: f32 = 660.0;
const ROUNDING: f32 = 14.0;
const GAP: f32 = 12.0;
/// From this width on, a window that is wider than high has the choices beside the picture.
const WIDE: f32 = 560.0;
/// The height that is left under the picture, for the rows down to Start.
const FIRST_ROWS: f32 = 290.0;

/// The place of the picture, which the screen paints once its choices are made.
pub struct Stage {
    pub painter: Painter,
    pub rect: Rect,
}

/// As [`Services::page`], with a stage.
pub fn page(
    ui: &mut Ui,
    title: &str,
    services: &mut Services,
    choices: impl FnOnce(&mut Ui, &mut Services),
) -> Stage {
    paint_wallpaper(ui, &mut services.graphics);
    let window = ui.ctx().content_rect().size();
    let beside = window.x >= WIDE && window.x > window.y;
    let width = if beside { WIDEST_PAGE } else { widgets::PAGE_WIDTH };
    let floor = theme::colour(services.graphics.skins.chosen().palette().floor);
    let edge = Stroke::new(1.5, theme::EDGE);
    let mut stage = None;
    let back = widgets::page(ui, title, width, |ui| {
        let room = ui.available_rect_before_wrap();
        let rect = if beside {
            let (picture, panel) = side_by_side(room);
            ui.painter().rect(panel, ROUNDING, theme::BACKGROUND, edge, StrokeKind::Inside);
            widgets::column(ui, panel.shrink(2.0), |ui| choices(ui, services));
            picture
        } else {
            let height = (room.height() - FIRST_ROWS).min(room.width()).max(72.0);
            let (picture, _) =
                ui.allocate_exact_size(vec2(room.width().max(0.0), height), Sense::hover());
            choices(ui, services);
            picture
        };
        ui.painter().rect(rect, ROUNDING, floor, edge, StrokeKind::Inside);
        stage = Some(Stage { painter: ui.painter().clone(), rect: rect.shrink(8.0) });
    });
    if back {
        services.navigator.back();
    }
    stage.expect("a page shows its contents")
}

/// The rooms of the picture and of the choices.
fn side_by_side(room: Rect) -> (Rect, Rect) {
    let size = room.size().clamp(Vec2::splat(64.0), vec2(WIDEST_PAGE, TALLEST_PICTURE));
    let room = Align2::CENTER_TOP.align_size_within_rect(size, room);
    let choices = (0.4 * room.width()).clamp(400.0, 460.0);
    let (picture, panel) = room.split_left_right_at_x(room.right() - choices);
    (picture.with_max_x(picture.right() - GAP), panel)
}

/// The button that has the focus at first. Its game takes the page's place.
pub fn start_button<E: ToString>(
    ui: &mut Ui,
    services: &mut Services,
    game: impl FnOnce(&Services) -> Result<GameDriver, E>,
) {
    let start = widgets::main_button(ui, "Start");
    widgets::focus_first(&start);
    if start.clicked() {
        let game = game(services);
        if game.is_ok() {
            services.navigator.back();
        }
        services.try_open(game);
    }
}

/// A game's name over a few words about it.
pub fn introduce(ui: &mut Ui, name: &str, about: &str) {
    let size = if theme::is_low(ui.ctx()) || theme::is_narrow(ui.ctx()) { 16.0 } else { 26.0 };
    let name = RichText::new(name).font(theme::display(size)).color(theme::CYAN);
    ui.add(Label::new(name).truncate());
    ui.add(Label::new(about).wrap());
    ui.add_space(size / 4.0);
}
