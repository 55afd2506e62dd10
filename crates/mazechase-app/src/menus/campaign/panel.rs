//! The chosen maze's name, idea and goals, with the button that plays it.

use egui::output::OutputEvent;
use egui::{
    Align2, Context, Label, Rect, Response, RichText, Role, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};
use mazechase_sim::campaign::Medal;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, fitted_text};

use super::Journey;
use crate::medal::{GOAL_HEIGHT, goal_row};

const PADDING: f32 = 12.0;
/// The heights of the parts. Each is fixed, so that Play stays put from maze to maze.
const ABOUT: f32 = 78.0;
const GOALS: f32 = 3.0 * GOAL_HEIGHT;
const PLAY: f32 = 44.0;
/// From this width on, the parts stand side by side.
const WIDE: f32 = 760.0;
/// In a smaller window than this, the page is cut off.
const LEAST_ROOM: Vec2 = vec2(200.0, 226.0);

/// The rooms of the map and of the panel, for a page whose padded body is `body`.
pub(super) fn share_out(ctx: &Context, body: Rect) -> (Rect, Rect) {
    let window = ctx.content_rect();
    let all = window.with_min_y(body.top() - PADDING);
    let all = Rect::from_min_size(all.min, all.size().max(LEAST_ROOM));
    if theme::is_low(ctx) && window.width() > window.height() {
        let (map, side) = all.split_left_right_at_x(all.right() - (all.width() / 2.0).min(310.0));
        return (map, Rect::from_min_max(side.min + vec2(0.0, 4.0), side.max - vec2(PADDING, 8.0)));
    }
    let inner = if body.width() >= WIDE { ABOUT + 4.0 } else { ABOUT + GOALS + PLAY + 8.0 };
    let (map, foot) = all.split_top_bottom_at_y(all.bottom() - inner - 3.0 * PADDING);
    let size = vec2((all.width() - 2.0 * PADDING).min(1000.0), inner + 2.0 * PADDING);
    (
        map.with_max_y(map.bottom().max(map.top())),
        Align2::CENTER_TOP.align_size_within_rect(size, foot),
    )
}

/// Returns Play. Without `all_medals`, the options chosen offer only the one for clearing.
pub(super) fn show(ui: &mut Ui, room: Rect, journey: &Journey, all_medals: bool) -> Response {
    let mut part = |name, rect| {
        let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        part.set_clip_rect(part.ctx().content_rect());
        part.spacing_mut().item_spacing.y = 0.0;
        part
    };
    let edge = Stroke::new(1.0, theme::EDGE);
    part("plate", room).painter().rect(room, 14.0, theme::PANEL, edge, StrokeKind::Inside);
    let [about, goals, play] = parts_of(room.shrink2(vec2(PADDING + 2.0, PADDING)));
    show_about(&mut part("about", about), journey);
    let mut rows = part("goals", goals);
    for mut goal in journey.goals(journey.chosen) {
        if !all_medals && goal.medal != Medal::Clear {
            goal.standing = Some("see Options".to_owned());
        }
        goal_row(&mut rows, &goal, 1.0);
    }
    show_play(&mut part("play", play), journey)
}

fn parts_of(room: Rect) -> [Rect; 3] {
    if room.width() >= WIDE - 3.0 * PADDING {
        let (rest, play) = room.split_left_right_at_x(room.right() - 190.0);
        let (about, goals) = rest.split_left_right_at_fraction(0.48);
        let goals = Rect::from_center_size(goals.center(), vec2(goals.width() - 36.0, GOALS));
        return [about.translate(vec2(4.0, 7.0)), goals, play.shrink2(vec2(0.0, 8.0))];
    }
    let (about, rest) = room.split_top_bottom_at_y(room.top() + ABOUT);
    let (rest, play) = rest.split_top_bottom_at_y(rest.bottom() - PLAY);
    [about, Rect::from_center_size(rest.center() - vec2(0.0, 3.0), vec2(rest.width(), GOALS)), play]
}

fn show_about(ui: &mut Ui, journey: &Journey) {
    let (level, progress) = (journey.chosen, journey.progress);
    let name = RichText::new(journey.maze(level).title()).font(theme::display(19.0));
    ui.add(Label::new(name.color(theme::CYAN)).truncate());
    let best = progress.best(level).map(|best| format!(" · best {best}")).unwrap_or_default();
    let record = RichText::new(format!("Maze {} of {}{best}", level.number, journey.mazes.len()));
    ui.add(Label::new(record.font(theme::text(13.0)).color(theme::PINK)).truncate());
    ui.add_space(2.0);
    ui.add(Label::new(RichText::new(&level.idea).font(theme::text(14.0)).color(theme::DIM)).wrap());
}

fn show_play(ui: &mut Ui, journey: &Journey) -> Response {
    let (level, open) = (journey.chosen, journey.progress.is_open(journey.chosen));
    let next = journey.maze(journey.progress.next_level()).title();
    let label = if open { "Play".to_owned() } else { format!("Clear {next} first") };
    let about = format!("maze {}, {}", level.number, journey.maze(level).title());
    let control = widgets::described_button(ui, ui.available_size(), &label, &about);
    let said = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(control.response.id, level.number), level.number)
    });
    if said != level.number {
        let info = WidgetInfo::labeled(Role::Button, true, &label);
        let info = WidgetInfo { current_text_value: Some(about), ..info };
        control.response.output_event(OutputEvent::ValueChanged(info));
    }
    let (fill, ink, size) = match open {
        true => (theme::FOCUS.gamma_multiply(0.7 + 0.3 * control.focus), theme::BACKGROUND, 22.0),
        false => (theme::RAISED, theme::DIM, 13.0),
    };
    control.plate_of(ui.painter(), fill);
    let room = control.rect.shrink(10.0);
    fitted_text(ui.painter(), room, Align2::CENTER_CENTER, &label, theme::display(size), ink);
    control.response
}
