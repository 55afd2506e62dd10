//! The menus over a game: pause, and the results.

use egui::{Response, RichText, Ui};
use mazechase_core::Game;
use mazechase_play::game::{Command, GameDriver, Purpose};
use mazechase_play::input::Seat;
use mazechase_play::saved::{MAX_NAME_CHARS, Match, Placing, ScoreTable, UserData};
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, button, hinted_field};

use super::chart::show_rush_results;
use super::medals::show_goals;

const RUSH_RESULTS_WIDTH: f32 = 500.0;
/// A line of news in the results, with the gap under it.
const NEWS_HEIGHT: f32 = 19.0;

/// What the user chose in one of these menus.
pub(super) enum MenuChoice {
    Command(Command),
    ToggleOverlay,
    Settings,
    HowToPlay,
    WatchReplay,
    Share,
    HighScores(ScoreTable),
    Leave,
}

pub(super) fn show_pause(
    ui: &mut Ui,
    driver: &GameDriver,
    mut overlay: bool,
    data: &mut UserData,
) -> Option<MenuChoice> {
    let mut choice = None;
    let dismissed = widgets::two_part_dialog(ui, "Paused", |ui, part| {
        if part == 0 {
            entry(ui, "Resume", MenuChoice::Command(Command::Resume), &mut choice);
            entry(ui, "Restart", MenuChoice::Command(Command::Restart), &mut choice);
            if widgets::toggle(ui, "Show what ghosts think", &mut overlay) {
                choice = Some(MenuChoice::ToggleOverlay);
            }
        } else {
            if driver.shadow().is_some_and(|shadow| shadow.route().is_none()) {
                widgets::toggle(ui, "Show the shadow", &mut data.settings.shadow);
            }
            ui.columns_const(|[left, right]| {
                entry(left, "Settings", MenuChoice::Settings, &mut choice);
                entry(right, "How to play", MenuChoice::HowToPlay, &mut choice);
            });
            entry(ui, leave_label(driver.purpose()), MenuChoice::Leave, &mut choice);
            show_goals(ui, &driver.goals(&data.progress));
        }
    });
    choice.or(dismissed.then_some(MenuChoice::Command(Command::Resume)))
}

pub(super) fn show_results(
    ui: &mut Ui,
    driver: &GameDriver,
    mut placing: Option<&mut Placing>,
    data: &mut UserData,
) -> Option<MenuChoice> {
    let (mut choice, table) = (None, placing.as_ref().map(|placing| placing.entry.table.clone()));
    let headline = placing.as_deref().map(Placing::headline);
    let notes = driver.results_notes(data);
    let mut part = |ui: &mut Ui, part| match (part, driver.versus()) {
        (0, Some(versus)) => show_points(ui, versus, driver.game()),
        (0, None) => {
            show_score(ui, driver, headline.iter().len() + notes.len());
            show_news(ui, headline.as_deref(), &notes);
        }
        _ => {
            if let Some(placing) = &mut placing {
                show_name(ui, placing, data);
            }
            choice = show_next_steps(ui, driver, table.clone());
        }
    };
    let heading = driver.results_heading();
    let dismissed = if driver.is_rush() && !theme::is_low(ui.ctx()) {
        widgets::wide_dialog(ui, &heading, RUSH_RESULTS_WIDTH, |ui| {
            (0..2).for_each(|index| part(ui, index))
        })
    } else {
        widgets::two_part_dialog(ui, &heading, part)
    };
    choice.or(dismissed.then_some(MenuChoice::Leave))
}

/// A button that stands for a choice.
fn entry(
    ui: &mut Ui,
    label: &str,
    choice: MenuChoice,
    chosen: &mut Option<MenuChoice>,
) -> Response {
    let response = button(ui, label);
    if response.clicked() {
        *chosen = Some(choice);
    }
    response
}

fn leave_label(purpose: Purpose) -> &'static str {
    if purpose == Purpose::Trial { "Back to the editor" } else { "Leave game" }
}

/// `table` is where the score was entered, if it was.
fn show_next_steps(
    ui: &mut Ui,
    driver: &GameDriver,
    table: Option<ScoreTable>,
) -> Option<MenuChoice> {
    let mut choice = None;
    if driver.versus().is_some() {
        entry(ui, "Swap sides", MenuChoice::Command(Command::SwapSides), &mut choice);
    }
    ui.columns(1 + usize::from(driver.has_new_mazes()), |columns| {
        let (label, again) = (driver.play_again_label(), MenuChoice::Command(Command::PlayAgain));
        let again = entry(&mut columns[0], &label, again, &mut choice);
        // If the name started with the focus, a player who is still steering would type in it.
        if driver.versus().is_none() {
            widgets::focus_first(&again);
        }
        if let Some(ui) = columns.get_mut(1) {
            entry(ui, "New maze", MenuChoice::Command(Command::NewMaze), &mut choice);
        }
    });
    if driver.purpose() == Purpose::Practice {
        entry(ui, "Rewind", MenuChoice::Command(Command::UndoLastDeath), &mut choice);
    }
    ui.columns_const(|[left, right]| {
        entry(left, "Watch replay", MenuChoice::WatchReplay, &mut choice);
        entry(right, driver.share_label(), MenuChoice::Share, &mut choice);
    });
    ui.columns(1 + usize::from(table.is_some()), |columns| {
        entry(&mut columns[0], leave_label(driver.purpose()), MenuChoice::Leave, &mut choice);
        if let Some(table) = table {
            entry(&mut columns[1], "High scores", MenuChoice::HighScores(table), &mut choice);
        }
    });
    choice
}

/// A Rush's chart takes the room that is left by the buttons and so many `lines` of news.
fn show_score(ui: &mut Ui, driver: &GameDriver, lines: usize) {
    if let Some(results) = driver.rush_results() {
        let beside_buttons = theme::is_low(ui.ctx()) && !theme::is_narrow(ui.ctx());
        let buttons = if beside_buttons { 0.0 } else { 4.0 * (widgets::row_height(ui) + 7.0) };
        let frame = if beside_buttons { 112.0 } else { 120.0 };
        let room = ui.ctx().content_rect().height() - frame - buttons - lines as f32 * NEWS_HEIGHT;
        return show_rush_results(ui, results, &driver.results_details(), room.clamp(102.0, 250.0));
    }
    let score = RichText::new(driver.game().score().to_string()).font(theme::display(34.0));
    ui.vertical_centered(|ui| ui.label(score));
    widgets::note(ui, &driver.results_details());
}

fn show_news(ui: &mut Ui, headline: Option<&str>, notes: &[String]) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(headline) = headline {
            ui.label(RichText::new(headline).font(theme::display(15.0)).color(theme::PINK));
        }
        for note in notes {
            ui.label(RichText::new(note).font(theme::text(14.0)).color(theme::CYAN));
        }
    });
}

fn show_name(ui: &mut Ui, placing: &mut Placing, data: &mut UserData) {
    let Placing { entry, typed_name, .. } = placing;
    if hinted_field(ui, "Name", &entry.name, typed_name, MAX_NAME_CHARS).changed() {
        placing.save_name(data);
    }
}

fn show_points(ui: &mut Ui, versus: Match, game: &Game) {
    ui.columns(2, |columns| {
        for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
            let total = versus.total(seat, game);
            let ahead = total > versus.total(seat.other(), game);
            let colour = if ahead { theme::FOCUS } else { theme::TEXT };
            let role = |runs: bool| if runs { "running" } else { "as the ghosts" };
            let runs = seat == versus.running_seat;
            let mut halves = format!("{} {}", versus.points(seat, game), role(runs));
            if let Some(points) = versus.first_half {
                halves += &format!("\n{} {}", points[seat as usize], role(!runs));
            }
            widgets::card(ui, |ui| {
                ui.vertical_centered(|ui| {
                    ui.label(seat.name());
                    ui.label(
                        RichText::new(total.to_string()).font(theme::display(24.0)).color(colour),
                    );
                    widgets::note(ui, &halves);
                });
            });
        }
    });
}
