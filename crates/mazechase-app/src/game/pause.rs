//! The pause menu, and the choices that it shares with the results.

use egui::{Response, Ui};
use mazechase_play::game::{Command, GameDriver};
use mazechase_play::saved::{ScoreTable, UserData};
use mazechase_ui::widgets::{self, button};

use super::medals::show_goals;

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
    let dismissed = widgets::two_part_dialog(ui, &driver.pause_heading(), |ui, part| {
        if part == 0 {
            driver.pause_note().into_iter().for_each(|note| widgets::note(ui, note));
            entry(ui, "Resume", MenuChoice::Command(Command::Resume), &mut choice);
            if driver.leads() {
                entry(ui, "Restart", MenuChoice::Command(Command::Restart), &mut choice);
            }
            if driver.leads() && driver.is_online() {
                entry(ui, "Stop the game", MenuChoice::Command(Command::Stop), &mut choice);
            }
            if driver.game().ghost_count() > 0
                && widgets::toggle(ui, "Show what ghosts think", &mut overlay)
            {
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
            entry(ui, driver.leave_label(), MenuChoice::Leave, &mut choice);
            show_goals(ui, &driver.goals(&data.progress));
        }
    });
    choice.or(dismissed.then_some(MenuChoice::Command(Command::Resume)))
}

/// A button that stands for a choice.
pub(super) fn entry(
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
