//! What is one step away in the lobby: a seat's settings, and the game's options.

use egui::Ui;
use mazechase_core::{Registry, Team};
use mazechase_play::lobby::Lobby;
use mazechase_play::party::{Occupant, SEAT_SPEEDS};
use mazechase_play::saved::{MAX_NAME_CHARS, MAX_SEED_CHARS, Settings};
use mazechase_render::seats::{TEAM_NAMES, badge};
use mazechase_ui::widgets::{self, button, choice, hinted_field};

use crate::menus::options;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    Seat(usize),
    Options,
}

impl Dialog {
    /// Returns the dialog that is open afterwards.
    pub fn show(
        self,
        ui: &mut Ui,
        lobby: &mut Lobby,
        settings: &mut Settings,
        minds: &Registry,
    ) -> Option<Self> {
        let mut next = Some(self);
        let dismissed = match self {
            Self::Seat(seat) => widgets::dialog(ui, "This seat", |ui| {
                next = show_seat(ui, seat, lobby, settings).map(Self::Seat);
            }),
            Self::Options => widgets::wide_dialog(ui, "Options", 480.0, |ui| {
                show_options(ui, lobby, settings, minds);
                next.take_if(|_| button(ui, "Done").clicked());
            }),
        };
        next.filter(|_| !dismissed)
    }
}

/// Returns the seat that its holder has afterwards, unless the dialog is done.
fn show_seat(
    ui: &mut Ui,
    mut seat: usize,
    lobby: &mut Lobby,
    settings: &mut Settings,
) -> Option<usize> {
    let present = lobby.party(settings).seats().get(seat)?.clone();
    let (mut occupant, touch) =
        (present.occupant.clone(), ui.input(|input| input.has_touch_screen()));
    let name = |occupant: &Occupant| occupant.name(&settings.bindings);
    if choice(ui, "Played by", &mut occupant, &lobby.candidates(seat, touch), name) {
        lobby.set_occupant(seat, occupant, settings);
    }
    if let Some(person) = lobby.person_mut(seat, settings) {
        hinted_field(ui, "Name", &present.name, &mut person.name, MAX_NAME_CHARS);
        choice(ui, "Speed", &mut person.speed, &SEAT_SPEEDS, |speed| format!("{speed}%"));
    }
    if let Some(mut team) = Lobby::team(seat, settings) {
        let name = |team: &Team| TEAM_NAMES[*team as usize].to_owned();
        if choice(ui, "Team", &mut team, &[Team::Left, Team::Right], name) {
            seat = lobby.change_team(seat, settings);
        }
    } else {
        let (before, seats) = (seat, Vec::from_iter(0..lobby.seat_count()));
        let name = |&seat: &usize| format!("{} {}", badge(seat).name, badge(seat).shape.name());
        if choice(ui, "Colour", &mut seat, &seats, name) {
            lobby.swap(before, seat, settings);
        }
    }
    let can_go = match present.is_person() {
        true => !present.is_open(),
        false => lobby.seat_choices(settings).iter().any(|&count| count < lobby.seat_count()),
    };
    let done = ui.columns(1 + usize::from(can_go), |columns| {
        let label = if present.is_person() { "Leave seat" } else { "Remove bot" };
        let goes = columns.get_mut(1).is_some_and(|ui| button(ui, label).clicked());
        if goes {
            lobby.remove(seat, settings);
        }
        button(&mut columns[0], "Done").clicked() || goes
    });
    (!done).then_some(seat)
}

fn show_options(ui: &mut Ui, lobby: &mut Lobby, settings: &mut Settings, minds: &Registry) {
    match Lobby::takes_rules(settings) {
        true => options::show(ui, &mut settings.friends, minds),
        false => options::show_difficulty(ui, &mut settings.friends),
    }
    if lobby.maze(settings).has_seed() {
        hinted_field(ui, "Seed", "New each time", &mut settings.friends.seed, MAX_SEED_CHARS);
    }
    let levels = Vec::from_iter(1..=lobby.last_level(settings));
    if levels.len() > 1 {
        choice(ui, "Start at level", &mut lobby.level, &levels, u32::to_string);
    }
}
