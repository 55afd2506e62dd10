//! What is one step away in the lobby: a seat's settings, the game's options, and the ways online.

use egui::Ui;
use mazechase_core::Team;
use mazechase_play::Invitation;
use mazechase_play::lobby::{LeavingWarning, Lobby};
use mazechase_play::party::{Occupant, SEAT_SPEEDS};
use mazechase_play::saved::{MAX_NAME_CHARS, MAX_SEED_CHARS, Settings};
use mazechase_render::seats::{TEAM_NAMES, badge};
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, button, choice, hinted_field};

use super::invite::Invite;
use crate::menus::{open, options};

pub(super) enum Dialog {
    Seat(usize),
    Options,
    Invite(Invite),
    /// With the link so far.
    Join(String),
    Close(LeavingWarning),
}

impl Dialog {
    /// Returns whether it is done.
    pub fn show(&mut self, ui: &mut Ui, lobby: &mut Lobby, services: &mut Services) -> bool {
        let (settings, mut done) = (&mut *services.data.settings, false);
        let dismissed = match self {
            Self::Seat(seat) => {
                widgets::dialog(ui, "This seat", |ui| match show_seat(ui, *seat, lobby, settings) {
                    Some(next) => *seat = next,
                    None => done = true,
                })
            }
            Self::Options => widgets::wide_dialog(ui, "Options", 480.0, |ui| {
                show_options(ui, lobby, settings);
                done = button(ui, "Done").clicked();
            }),
            Self::Invite(invite) => match lobby.room_view() {
                Some(room) => invite.show(ui, lobby, &room),
                None => !lobby.is_online(),
            },
            Self::Join(link) => widgets::wide_dialog(ui, "Join a room", 520.0, |ui| {
                done = show_join(ui, link, services)
            }),
            Self::Close(LeavingWarning { deed, cost }) => {
                widgets::dialog(ui, &format!("{deed}?"), |ui| {
                    widgets::note(ui, cost);
                    done = button(ui, "Stay").clicked();
                    if button(ui, deed).clicked() {
                        services.navigator.back();
                    }
                })
            }
        };
        done || dismissed
    }
}

fn show_join(ui: &mut Ui, link: &mut String, services: &mut Services) -> bool {
    widgets::note(ui, "Paste or type the link that your friend's game shows.");
    let entered = widgets::entered(ui, "Link", link, Invitation::MAX_CHARS);
    ui.columns_const(|[left, right]| {
        let joins = button(left, "Join").clicked() || entered;
        let joined =
            joins && open::room(link, services).map_err(|it| services.notices.warn(it)).is_ok();
        button(right, "Cancel").clicked() || joined
    })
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
    if occupant == Occupant::Remote {
        widgets::note(ui, &format!("{} · {}", present.name, lobby.delay(seat).unwrap_or_default()));
    } else if choice(ui, "Played by", &mut occupant, &lobby.candidates(seat, touch), name) {
        lobby.set_occupant(seat, occupant, settings);
    }
    if let Some(person) = lobby.person_mut(seat, settings) {
        hinted_field(ui, "Name", &present.name, &mut person.name, MAX_NAME_CHARS);
        choice(ui, "Speed", &mut person.speed, &SEAT_SPEEDS, |speed| format!("{speed}%"));
    }
    let (before, swaps) = (seat, lobby.swaps(seat));
    ui.add_enabled_ui(swaps.len() > 1, |ui| {
        if let Some(mut team) = lobby.team(seat) {
            let name = |team: &Team| TEAM_NAMES[*team as usize].to_owned();
            if choice(ui, "Team", &mut team, &[Team::Left, Team::Right], name) {
                seat = lobby.change_team(seat, settings);
            }
        } else {
            let name = |&seat: &usize| format!("{} {}", badge(seat).name, badge(seat).shape.name());
            if choice(ui, "Colour", &mut seat, &swaps, name) {
                lobby.swap(before, seat, settings);
            }
        }
    });
    let removal = lobby.removal(seat);
    let done = ui.columns(1 + usize::from(removal.is_some()), |columns| {
        let goes = removal.is_some_and(|label| button(&mut columns[1], label).clicked());
        if goes {
            lobby.remove(seat, settings);
        }
        button(&mut columns[0], "Done").clicked() || goes
    });
    (!done).then_some(seat)
}

fn show_options(ui: &mut Ui, lobby: &mut Lobby, settings: &mut Settings) {
    let mut options = lobby.options(settings);
    match lobby.takes_rules() {
        true => options::show(ui, &mut options, &lobby.minds(), lobby.custom_rules()),
        false => options::show_difficulty(ui, &mut options.difficulty),
    }
    if lobby.maze().has_seed() {
        hinted_field(ui, "Seed", "New each time", &mut options.seed, MAX_SEED_CHARS);
    }
    lobby.set_options(&options, settings);
    let (levels, mut level) = (lobby.levels(), lobby.table().choices.level);
    if levels.len() > 1 && choice(ui, "Start at level", &mut level, &levels, u32::to_string) {
        lobby.set_level(level, settings);
    }
}
