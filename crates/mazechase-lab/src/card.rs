//! The card that explains the ghost that is singled out, or else the player.

use egui::{Align, Align2, Color32, Label, Layout, RichText, Ui, vec2};
use mazechase_core::Forecast;
use mazechase_sim::Bots;
use mazechase_ui::{theme, widgets};

use crate::Overlay;
use crate::command::Command;
use crate::experiment::Experiment;
use crate::maze_view::Actor;
use crate::overlay::words;

pub(super) struct Card {
    /// The ghost that it is about, unless it is about the player.
    ghost: Option<usize>,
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

    pub fn new(experiment: &Experiment, overlay: &mut Overlay, paused: bool) -> Self {
        match overlay.focus {
            Some(ghost) => Self::of_ghost(ghost, experiment, overlay, paused),
            None => Self::of_player(experiment.player_name()),
        }
    }

    fn of_ghost(
        ghost: usize,
        experiment: &Experiment,
        overlay: &mut Overlay,
        paused: bool,
    ) -> Self {
        let game = experiment.game();
        let (name, forecast) = (&game.minds()[ghost].name, &overlay.forecasts(game)[ghost]);
        let entry = experiment.minds.entries().iter().find(|entry| entry.mind.name == *name);
        let rule = entry.map_or("", |entry| &entry.about);
        let restates = |it: &Forecast| words::says(rule, words::shown(it).reason());
        let mut thoughts = Vec::new();
        if !forecast.as_ref().is_some_and(restates) {
            thoughts.push((sentence(&words::reason(forecast.as_ref())), theme::TEXT));
        }
        if let Some(forecast) = forecast {
            let remarks = words::remarks(game, ghost, forecast);
            thoughts.extend(remarks.into_iter().map(|remark| (remark, theme::TEXT)));
            thoughts.extend(words::why(forecast).map(|why| (why, theme::FOCUS)));
            let timing = words::timing(game, ghost, forecast).filter(|_| paused);
            thoughts.extend(timing.map(|timing| (timing.to_owned(), theme::DIM)));
        }
        let title = format!("Ghost {}, {name}", ghost + 1);
        Self { ghost: Some(ghost), title, rule: sentence(rule), thoughts }
    }

    fn of_player(name: &str) -> Self {
        let bots = Bots::builtin();
        let rule = bots.get(name).map_or("Steer with the arrows or by swiping", |bot| &bot.about);
        let title = format!("The player, {name}");
        Self { ghost: None, title, rule: sentence(rule), thoughts: Vec::new() }
    }

    /// With `reveal`, the panel scrolls to its text, or to as much of the end of that as fits.
    pub fn show(&self, ui: &mut Ui, carried: Option<Actor>, reveal: bool) -> Option<Command> {
        let mut command = None;
        // It never shrinks, or the page would shift with each thought.
        let tallest = ui.scope_id().with(("card's height", ui.available_width() as u32));
        widgets::card(ui, |ui| {
            ui.set_min_height(ui.data(|data| data.get_temp(tallest)).unwrap_or_default());
            let head = vec2(ui.available_width(), 34.0);
            ui.allocate_ui_with_layout(head, Layout::right_to_left(Align::Center), |ui| {
                ui.set_min_height(head.y);
                if let Some(ghost) = self.ghost.map(Actor::Ghost)
                    && widgets::chip(ui, "Move it", carried == Some(ghost)).clicked()
                {
                    command = Some(Command::ToggleCarry(ghost));
                }
                let (room, font) = (ui.available_rect_before_wrap(), theme::display(13.0));
                let left = Align2::LEFT_CENTER;
                widgets::fitted_text(ui.painter(), room, left, &self.title, font, theme::CYAN);
            });
            ui.spacing_mut().item_spacing.y = 4.0;
            paragraph(ui, &self.rule, theme::DIM);
            self.thoughts.iter().for_each(|(line, colour)| paragraph(ui, line, *colour));
            let height = ui.min_rect().height();
            ui.data_mut(|data| data.insert_temp(tallest, height));
            if reveal {
                let text = ui.min_rect().with_max_y(ui.cursor().top());
                let top = text.top().max(text.bottom() - ui.clip_rect().height() + 16.0);
                ui.scroll_to_rect(text.with_min_y(top), None);
            }
        });
        command
    }
}

/// A personality's author may have given no description, or ended it in any way.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with(char::is_alphanumeric) { "." } else { "" };
    format!("{text}{stop}")
}

pub(super) fn paragraph(ui: &mut Ui, text: &str, colour: Color32) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(colour)).wrap());
}
