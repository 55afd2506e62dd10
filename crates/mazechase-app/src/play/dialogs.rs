//! The menus over a game: pause, and the results.

use eframe::egui::{RichText, Ui};
use mazechase_core::Game;

use super::keeping::Placing;
use super::{Play, Purpose, Watch};
use crate::input::Seat;
use crate::menus::{HighScores, HowToPlay, SettingsMenu};
use crate::saved::{List, MAX_NAME_CHARS, Match};
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, button, hinted_field};

impl Play {
    pub(super) fn show_pause(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let dismissed = widgets::two_part_dialog(ui, "Paused", |ui, part| match part {
            0 => self.show_game_entries(ui, shared),
            _ => self.show_other_entries(ui, shared),
        });
        self.now.paused &= !dismissed;
    }

    fn show_game_entries(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if button(ui, "Resume").clicked() {
            self.now.paused = false;
        }
        if button(ui, "Restart").clicked() {
            self.again(shared);
        }
        if widgets::toggle(ui, "Show what ghosts think", &mut self.overlay.is_some()) {
            self.toggle_overlay();
        }
    }

    fn show_other_entries(&mut self, ui: &mut Ui, shared: &mut Shared) {
        ui.columns(2, |columns| {
            if button(&mut columns[0], "Settings").clicked() {
                shared.open(SettingsMenu::default());
            }
            if button(&mut columns[1], "How to play").clicked() {
                shared.open(HowToPlay::default());
            }
        });
        self.leave_button(ui, shared);
    }

    pub(super) fn show_results(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let title = self.versus.map_or("Game over".to_owned(), |it| it.verdict(self.game()));
        let dismissed =
            widgets::two_part_dialog(ui, &title, |ui, part| match (part, self.versus) {
                (0, Some(versus)) => show_points(ui, versus, self.game()),
                (0, None) => {
                    self.show_score(ui);
                    self.show_placing(ui, shared);
                }
                _ => {
                    self.show_ways_on(ui, shared);
                    self.show_ways_to_look_back(ui, shared);
                    self.leave_button(ui, shared);
                }
            });
        if dismissed {
            self.leave(shared);
        }
    }

    fn show_ways_to_look_back(&self, ui: &mut Ui, shared: &mut Shared) {
        let table = self.now.placing.as_ref().map(|placing| placing.entry.table.clone());
        ui.columns(1 + usize::from(table.is_some()), |columns| {
            if button(&mut columns[0], "Watch replay").clicked() {
                let viewer = Watch::new(self.session().replay());
                shared.try_open(viewer.map(|viewer| viewer.of_match(self.versus)));
            }
            if let Some(table) = table
                && button(&mut columns[1], "High scores").clicked()
            {
                shared.open(HighScores::of(table));
            }
        });
    }

    fn show_ways_on(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.versus.is_some() && button(ui, "Swap sides").clicked() {
            self.next_game(true, shared);
        }
        let again = match self.game().level() {
            level @ 2.. if self.terms.campaign => button(ui, &format!("Retry level {level}")),
            _ => button(ui, "Play again"),
        };
        // If the name started with the focus, a player who is still steering would type in it.
        if self.versus.is_none() {
            widgets::focus_first(&again);
        }
        if again.clicked() {
            self.next_game(false, shared);
        }
        if self.terms.purpose == Purpose::Practice && button(ui, "Rewind").clicked() {
            self.undo_last_death(shared);
        }
    }

    fn show_score(&self, ui: &mut Ui) {
        let game = self.game();
        let score = RichText::new(game.score().to_string()).font(theme::display(34.0));
        let mut facts = vec![format!("Level {}", game.level())];
        facts.extend(self.now.runner.seed().map(|seed| format!("seed {seed}")));
        facts.extend(self.now.marks.iter().map(|mark| mark.name().to_owned()));
        ui.vertical_centered(|ui| ui.label(score));
        widgets::note(ui, &facts.join(" · "));
    }

    fn show_placing(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if let Some(placing) = &mut self.now.placing {
            let news = match (placing.entry.list(), placing.place) {
                (List::Practice, 1) => "Best practice score!".to_owned(),
                (List::Practice, place) => format!("Practice score number {place}!"),
                (_, 1) => "New best score!".to_owned(),
                (_, place) => format!("High score number {place}!"),
            };
            let news = RichText::new(news).font(theme::display(15.0)).color(theme::PINK);
            ui.vertical_centered(|ui| ui.label(news));
            let Placing { entry, typed_name, .. } = placing;
            if hinted_field(ui, "Name", &entry.name, typed_name, MAX_NAME_CHARS).changed() {
                placing.save_name(shared);
            }
        }
    }

    fn next_game(&mut self, swap_sides: bool, shared: &mut Shared) {
        if let Some(versus) = self.versus {
            self.versus = Some(versus.next(swap_sides, self.game()));
            // A game that was taken over began with points, which belong to the old sides.
            self.start.seek(0);
        }
        self.again(shared);
    }

    fn leave_button(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let trial = self.terms.purpose == Purpose::Trial;
        if button(ui, if trial { "Back to the editor" } else { "Leave game" }).clicked() {
            self.leave(shared);
        }
    }
}

fn show_points(ui: &mut Ui, versus: Match, game: &Game) {
    ui.columns(2, |columns| {
        for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
            let total = versus.total(seat, game);
            let ahead = total > versus.total(seat.other(), game);
            let colour = if ahead { theme::FOCUS } else { theme::TEXT };
            let role = |runs: bool| if runs { "running" } else { "as the ghosts" };
            let runs = seat == versus.runner;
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
