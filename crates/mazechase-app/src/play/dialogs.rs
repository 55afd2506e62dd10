//! The menus over a game: pause, and the results.

use eframe::egui::{RichText, Ui};

use super::{Play, Purpose, Watch};
use crate::input::Action;
use crate::menus::{HighScores, HowToPlay, SettingsMenu};
use crate::saved::MAX_NAME_CHARS;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, button};

impl Play {
    pub(super) fn show_pause(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let dismissed = widgets::dialog(ui, "Paused", |ui| {
            if button(ui, "Resume").clicked() {
                self.now.paused = false;
            }
            if button(ui, "Restart").clicked() {
                self.again(None, shared);
            }
            if widgets::toggle(ui, "Show what ghosts think", &mut self.overlay.is_some()) {
                self.toggle_overlay();
            }
            ui.columns(2, |columns| {
                if button(&mut columns[0], "Settings").clicked() {
                    shared.open(SettingsMenu::default());
                }
                if button(&mut columns[1], "How to play").clicked() {
                    shared.open(HowToPlay::default());
                }
            });
            self.leave_button(ui, shared);
        });
        self.now.paused &= !dismissed;
    }

    pub(super) fn show_results(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let title = self.versus.as_ref().map_or("Game over".to_owned(), |versus| versus.verdict());
        // In practice the name must not start with the focus, or the rewind key would type in it.
        let name_first = self.terms.purpose != Purpose::Practice;
        let dismissed = widgets::dialog(ui, &title, |ui| {
            if let Some(versus) = &self.versus {
                versus.show_points(ui);
                if button(ui, "Swap sides").clicked() {
                    self.next_game(true, shared);
                }
            } else {
                self.show_score(ui, shared);
            }
            if name_first {
                self.show_placing(ui, shared);
            }
            let level = self.game().level();
            if self.terms.campaign && level > 1 {
                if button(ui, &format!("Retry level {level}")).clicked() {
                    self.again(Some(level), shared);
                }
            } else if button(ui, "Play again").clicked() {
                self.next_game(false, shared);
            }
            if !name_first {
                self.show_placing(ui, shared);
            }
            let table = self.now.placing.as_ref().map(|placing| placing.entry.table.clone());
            ui.columns(1 + usize::from(table.is_some()), |columns| {
                if button(&mut columns[0], "Watch replay").clicked() {
                    shared.try_open(Watch::new(self.session().replay()));
                }
                if let Some(table) = table
                    && button(&mut columns[1], "High scores").clicked()
                {
                    shared.open(HighScores::of(table));
                }
            });
            self.leave_button(ui, shared);
        });
        if dismissed {
            self.leave(shared);
        }
    }

    fn show_score(&self, ui: &mut Ui, shared: &Shared) {
        let game = self.game();
        let score = RichText::new(game.score().to_string()).font(theme::display(34.0));
        let mut facts = vec![format!("Level {}", game.level())];
        facts.extend(self.session().course().endless_seed().map(|seed| format!("seed {seed}")));
        facts.extend(self.now.marks.iter().map(|mark| mark.name().to_owned()));
        if self.terms.purpose == Purpose::Practice {
            facts.push(format!(
                "hold {} to rewind",
                shared.settings.bindings.key_name(Action::Rewind)
            ));
        }
        ui.vertical_centered(|ui| ui.label(score));
        widgets::note(ui, &facts.join(" · "));
    }

    fn show_placing(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if let Some(placing) = &mut self.now.placing {
            let news = match placing.place {
                1 => "New best score!".to_owned(),
                place => format!("High score number {place}!"),
            };
            let news = RichText::new(news).font(theme::display(15.0)).color(theme::PINK);
            ui.vertical_centered(|ui| ui.label(news));
            if widgets::field(ui, "Name", &mut placing.entry.name, MAX_NAME_CHARS).changed() {
                placing.save_name(shared);
            }
        }
    }

    fn next_game(&mut self, swap_sides: bool, shared: &mut Shared) {
        if let Some(versus) = &mut self.versus {
            versus.next_game(swap_sides);
        }
        self.again(None, shared);
    }

    fn leave_button(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let trial = self.terms.purpose == Purpose::Trial;
        if button(ui, if trial { "Back to the editor" } else { "Leave game" }).clicked() {
            self.leave(shared);
        }
    }
}
