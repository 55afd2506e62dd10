//! The card that explains the ghost that is singled out, or else the player.

use egui::{Align, Align2, Color32, Layout, Ui, vec2};
use mazechase_core::Forecast;
use mazechase_sim::Bots;
use mazechase_ui::{theme, widgets};

use crate::Lab;
use crate::overlay::words;
use crate::panel::paragraph;
use crate::table::Actor;

pub(super) struct Card {
    title: String,
    /// What its mind does at all times.
    rule: String,
    /// What it is doing now, and why.
    thoughts: Vec<(String, Color32)>,
}

impl Card {
    /// What a screen reader is told. The thoughts of a running game change too fast for one.
    pub fn spoken(self, paused: bool) -> Vec<String> {
        let thoughts = self.thoughts.into_iter().filter(|_| paused).map(|(line, _)| line);
        [format!("{}.", self.title), self.rule].into_iter().chain(thoughts).collect()
    }
}

impl Lab {
    pub(super) fn card(&mut self) -> Card {
        match self.overlay.focus {
            Some(ghost) => self.ghost_card(ghost),
            None => self.player_card(),
        }
    }

    fn ghost_card(&mut self, ghost: usize) -> Card {
        let game = self.experiment.game();
        let (name, forecast) = (&game.minds()[ghost].name, &self.overlay.forecasts(game)[ghost]);
        let entry = self.experiment.minds.entries().iter().find(|entry| entry.mind.name == *name);
        let rule = entry.map_or("", |entry| &entry.about);
        let restates = |it: &Forecast| words::says(rule, words::shown(it).choice.reason);
        let mut thoughts = Vec::new();
        if !forecast.as_ref().is_some_and(restates) {
            thoughts.push((sentence(&words::reason(forecast.as_ref())), theme::TEXT));
        }
        if let Some(forecast) = forecast {
            let remarks = words::remarks(game, ghost, forecast);
            thoughts.extend(remarks.into_iter().map(|remark| (remark, theme::TEXT)));
            thoughts.extend(words::why(forecast).map(|why| (why, theme::FOCUS)));
            let timing = words::timing(game, ghost, forecast).filter(|_| self.paused);
            thoughts.extend(timing.map(|timing| (timing.to_owned(), theme::DIM)));
        }
        let title = format!("Ghost {}, {name}", ghost + 1);
        Card { title, rule: sentence(rule), thoughts }
    }

    fn player_card(&self) -> Card {
        let (bots, name) = (Bots::builtin(), self.experiment.steerer());
        let rule = bots.get(name).map_or("Steer with the arrows or by swiping", |bot| &bot.about);
        let title = format!("The player, {name}");
        Card { title, rule: sentence(rule), thoughts: Vec::new() }
    }

    /// To `reveal` it is to scroll to its text, or to as much of the end of that as fits.
    pub(super) fn show_card(&mut self, ui: &mut Ui, reveal: bool) {
        let card = self.card();
        // It never shrinks, or the page would shift with each thought.
        let tallest = ui.scope_id().with(("card's height", ui.available_width() as u32));
        widgets::card(ui, |ui| {
            ui.set_min_height(ui.data(|data| data.get_temp(tallest)).unwrap_or_default());
            let head = vec2(ui.available_width(), 34.0);
            ui.allocate_ui_with_layout(head, Layout::right_to_left(Align::Center), |ui| {
                ui.set_min_height(head.y);
                if let Some(ghost) = self.overlay.focus.map(Actor::Ghost)
                    && widgets::chip(ui, "Move it", self.table.carried == Some(ghost)).clicked()
                {
                    self.carry(ghost);
                }
                let (room, font) = (ui.available_rect_before_wrap(), theme::display(13.0));
                let left = Align2::LEFT_CENTER;
                widgets::fitted_text(ui.painter(), room, left, &card.title, font, theme::CYAN);
            });
            ui.spacing_mut().item_spacing.y = 4.0;
            paragraph(ui, &card.rule, theme::DIM);
            card.thoughts.iter().for_each(|(line, colour)| paragraph(ui, line, *colour));
            let height = ui.min_rect().height();
            ui.data_mut(|data| data.insert_temp(tallest, height));
            if reveal {
                let text = ui.min_rect().with_max_y(ui.cursor().top());
                let top = text.top().max(text.bottom() - ui.clip_rect().height() + 16.0);
                ui.scroll_to_rect(text.with_min_y(top), None);
            }
        });
    }
}

/// A personality's author may have given no description, or ended it in any way.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with(char::is_alphanumeric) { "." } else { "" };
    format!("{text}{stop}")
}
