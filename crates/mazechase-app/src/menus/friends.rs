//! Who steers what in a game for two, as a column for each player.

use egui::{Color32, Label, RichText, Ui};
use mazechase_play::input::{Action, Seat};
use mazechase_play::saved::Settings;
use mazechase_ui::{theme, widgets};

pub fn show_players(ui: &mut Ui, settings: &Settings) {
    let keys = &settings.bindings;
    let touch = ui.input(|input| input.has_touch_screen());
    let steering = |seat| format!("{} or a pad", keys.steering_keys(seat));
    let controls = if touch {
        ["Swipes on the screen".to_owned(), "Needs a keyboard or a pad".to_owned()]
    } else {
        let next_ghost = keys.key_name(Action::NextGhost(Seat::Two));
        [steering(Seat::One), format!("{}\n{next_ghost} changes ghost", steering(Seat::Two))]
    };
    widgets::card(ui, |ui| {
        ui.columns_const(|[runner, ghost]| {
            show_player(runner, "Player 1", theme::FOCUS, "Runs for the dots", &controls[0]);
            show_player(ghost, "Player 2", theme::PINK, "Steers a ghost", &controls[1]);
        });
    });
}

fn show_player(ui: &mut Ui, name: &str, colour: Color32, role: &str, controls: &str) {
    // A column would stretch each line to its width.
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(name).font(theme::display(15.0)).color(colour));
        ui.add(Label::new(RichText::new(role).size(13.0).color(theme::DIM)).wrap());
        ui.add(Label::new(RichText::new(controls).size(14.0)).wrap());
    });
}

/// On a touch screen, the only pad is wanted by player 2, but is not theirs at first.
pub fn show_pad_hint(ui: &mut Ui, settings: &Settings) {
    if ui.input(|input| input.has_touch_screen()) && settings.first_pad == Seat::One {
        widgets::note(ui, "With one pad, give it to player 2 in Settings, under Controls.");
    }
}
