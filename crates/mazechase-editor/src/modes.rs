//! What a maze is made for, as the editor shows it.

use egui::{Color32, Ui};
use mazechase_core::{Mode, Team};
use mazechase_render::seats::{TEAM_COLOURS, badge};
use mazechase_ui::{theme, widgets};

/// Says whether the choice has changed.
pub fn choose_mode(ui: &mut Ui, mode: &mut Option<Mode>) -> bool {
    // Every maze is checked for solo, which so needs no entry of its own.
    let modes = Mode::ALL.into_iter().filter(|&mode| !mode.makes_mazes() && mode != Mode::Solo);
    let modes: Vec<_> = [None].into_iter().chain(modes.map(Some)).collect();
    widgets::choice(ui, "Made for", mode, &modes, |mode| {
        mode.map_or("any mode", Mode::name).to_owned()
    })
}

/// The colour of a player's start: its team's, or else its seat's.
pub fn start_colour(mode: Option<Mode>, player: usize) -> Color32 {
    theme::colour(match mode {
        Some(Mode::Capture) => TEAM_COLOURS[Team::of(player) as usize],
        _ => badge(player).colour,
    })
}
