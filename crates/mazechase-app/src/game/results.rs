//! The results of a game: a screen of their own for a Rush, and otherwise a dialog over the maze.

use egui::{Align2, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use mazechase_play::game::{Command, GameDriver, Purpose, RushResults, grouped};
use mazechase_play::saved::{MAX_NAME_CHARS, Placing, UserData};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, fitted_text, hinted_field};

use super::chart::show_chart;
use super::pause::{MenuChoice, entry};
use super::scoreboard::show_scoreboard;

const SCREEN_WIDTH: f32 = 720.0;
/// Room for the glow under the last buttons.
const FOOT: f32 = 14.0;
/// A summary that is lower than this is set small, and leaves out the details.
const ROOMY: f32 = 300.0;

pub(super) fn show_results(
    ui: &mut Ui,
    driver: &GameDriver,
    mut placing: Option<&mut Placing>,
    Services { data, graphics, .. }: &mut Services,
) -> Option<MenuChoice> {
    let (mut choice, board) = (None, driver.scoreboard());
    let (headline, notes) =
        (driver.results_headline(placing.as_deref()), driver.results_notes(data));
    let part = |ui: &mut Ui, part| match (part, &board) {
        (0, Some(board)) => {
            show_scoreboard(ui, board, graphics);
            driver.online_note().into_iter().for_each(|note| widgets::note(ui, &note));
        }
        (0, None) => {
            show_score(ui, driver.game().score(), 38.0);
            widgets::note(ui, &driver.results_details());
            show_news(ui, headline.as_deref(), &notes, 14.0);
        }
        _ => choice = show_next_steps(ui, driver, placing.as_deref_mut(), data),
    };
    let dismissed = widgets::two_part_dialog(ui, &driver.results_heading(), part);
    choice.or(dismissed.then_some(MenuChoice::Leave))
}

pub(super) fn show_rush_results(
    ui: &mut Ui,
    driver: &GameDriver,
    results: &RushResults,
    placing: Option<&mut Placing>,
    services: &mut Services,
) -> Option<MenuChoice> {
    paint_wallpaper(ui, &mut services.graphics);
    let (mut choice, data) = (None, &mut services.data);
    let (headline, notes) =
        (driver.results_headline(placing.as_deref()), driver.results_notes(data));
    let summary = |ui: &mut Ui, height: f32| {
        let (floor, roomy) = (ui.cursor().top() + height, height >= ROOMY);
        ui.spacing_mut().item_spacing.y = if roomy { 7.0 } else { 2.0 };
        if roomy {
            widgets::note(ui, &driver.results_details());
        }
        show_score(ui, results.run.last(), (0.18 * height).round().clamp(32.0, 76.0));
        show_news(ui, headline.as_deref(), &notes, if roomy { 17.0 } else { 14.0 });
        let figures = if roomy { 62.0 } else { 38.0 };
        let room = floor - ui.cursor().top() - figures - 2.0 * ui.spacing().item_spacing.y;
        show_chart(ui, results, room.max(64.0));
        show_figures(ui, results, figures);
    };
    let contents = |ui: &mut Ui| {
        let height = ui.ctx().content_rect().bottom() - ui.cursor().top() - FOOT;
        if theme::is_low(ui.ctx()) && ui.ctx().content_rect().aspect_ratio() > 1.4 {
            ui.columns_const(|[left, right]| {
                summary(left, height);
                choice = show_next_steps(right, driver, placing, data);
            });
        } else {
            let rows =
                3 + u8::from(placing.is_some()) + u8::from(driver.purpose() == Purpose::Practice);
            let buttons = f32::from(rows) * (widgets::row_height(ui) + ui.spacing().item_spacing.y);
            ui.scope(|ui| summary(ui, (height - buttons).min(560.0)));
            choice = show_next_steps(ui, driver, placing, data);
        }
    };
    // Each game's results start with the focus on playing again.
    let page = |ui: &mut Ui| widgets::page(ui, &driver.results_heading(), SCREEN_WIDTH, contents);
    let back = ui.push_id(driver.id(), page).inner;
    choice.or(back.then_some(MenuChoice::Leave))
}

/// A score in large, glowing figures. They are smaller than `size` if they would not fit.
pub(super) fn show_score(ui: &mut Ui, score: i64, size: f32) {
    let (text, width) = (grouped(score), ui.available_width().max(1.0));
    let (rect, response) = ui.allocate_exact_size(vec2(width, 1.1 * size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    let font = theme::display(size.min(1.4 * width / text.len() as f32).floor().max(8.0));
    widgets::glowing_text(ui.painter(), rect.center(), &text, font, theme::TEXT);
}

fn show_news(ui: &mut Ui, headline: Option<&str>, notes: &[String], size: f32) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = size - 14.0;
        if let Some(headline) = headline {
            ui.label(RichText::new(headline).font(theme::display(size + 1.0)).color(theme::PINK));
        }
        for note in notes {
            ui.label(RichText::new(note).font(theme::text(size)).color(theme::CYAN));
        }
    });
}

fn show_figures(ui: &mut Ui, results: &RushResults, height: f32) {
    let figures = results.figures();
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), height), Sense::hover());
    let spoken = || figures.each_ref().map(|(name, value)| format!("{name} {value}")).join(". ");
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    let (size, centre) = (vec2(row.width() / figures.len() as f32, height), Align2::CENTER_CENTER);
    let (large, small) = if height > 50.0 { (28.0, 15.0) } else { (18.0, 13.0) };
    for (index, (name, value)) in figures.iter().enumerate() {
        let cell = Rect::from_min_size(row.min + vec2(index as f32 * size.x, 0.0), size);
        let (upper, lower) = cell.shrink2(vec2(3.0, 0.0)).split_top_bottom_at_fraction(0.56);
        fitted_text(ui.painter(), upper, centre, value, theme::display(large), theme::FOCUS);
        fitted_text(ui.painter(), lower, Align2::CENTER_TOP, name, theme::text(small), theme::DIM);
    }
}

/// The name for a score that made its list, and the ways on.
fn show_next_steps(
    ui: &mut Ui,
    driver: &GameDriver,
    placing: Option<&mut Placing>,
    data: &mut UserData,
) -> Option<MenuChoice> {
    let (mut choice, table) = (None, placing.as_ref().map(|placing| placing.entry.table.clone()));
    if let Some(placing) = placing {
        show_name(ui, placing, data);
    }
    if driver.versus().is_some() {
        entry(ui, "Swap sides", MenuChoice::Command(Command::SwapSides), &mut choice);
    }
    if driver.leads() {
        show_again(ui, driver, &mut choice);
    }
    if driver.purpose() == Purpose::Practice {
        entry(ui, "Rewind", MenuChoice::Command(Command::UndoLastDeath), &mut choice);
    }
    ui.columns_const(|[left, right]| {
        entry(left, "Watch replay", MenuChoice::WatchReplay, &mut choice);
        entry(right, driver.share_label(), MenuChoice::Share, &mut choice);
    });
    ui.columns(1 + usize::from(table.is_some()), |columns| {
        entry(&mut columns[0], driver.leave_label(), MenuChoice::Leave, &mut choice);
        if let Some(table) = table {
            entry(&mut columns[1], "High scores", MenuChoice::HighScores(table), &mut choice);
        }
    });
    choice
}

fn show_again(ui: &mut Ui, driver: &GameDriver, choice: &mut Option<MenuChoice>) {
    ui.columns(1 + usize::from(driver.has_new_mazes()), |columns| {
        let (label, again) = (driver.play_again_label(), MenuChoice::Command(Command::PlayAgain));
        let again = entry(&mut columns[0], &label, again, choice);
        // If the name started with the focus, a player who is still steering would type in it.
        if driver.versus().is_none_or(|versus| versus.first_half.is_some()) {
            widgets::focus_first(&again);
        }
        if let Some(ui) = columns.get_mut(1) {
            entry(ui, "New maze", MenuChoice::Command(Command::NewMaze), choice);
        }
    });
}

fn show_name(ui: &mut Ui, placing: &mut Placing, data: &mut UserData) {
    let Placing { entry, typed_name, .. } = placing;
    if hinted_field(ui, "Name", &entry.name, typed_name, MAX_NAME_CHARS).changed() {
        placing.save_name(data);
    }
}
