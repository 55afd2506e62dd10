//! The high-score tables. Choosing a score plays its replay.

use std::collections::BTreeSet;

use eframe::egui::{Align2, Role, Sense, Ui, vec2};
use mazechase_core::Difficulty;

use super::new_game::RULES;
use super::recent::watch_stored;
use crate::play::course_of;
use crate::saved::{Entry, List, Mode, Scores, TABLE_LENGTH, Table, untagged};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, Icon, choice, fitted_text};

pub struct HighScores {
    table: Table,
    /// The table that it opened on, which stays among the choices even if it is empty.
    first: Table,
    fresh: bool,
}

impl HighScores {
    pub fn of(table: Table) -> Self {
        Self { first: table.clone(), table, fresh: false }
    }

    /// The table that the game last chosen goes into.
    pub(super) fn of_last_choice(shared: &Shared) -> Self {
        let game = &shared.settings.game;
        let course = course_of(game, 0, &shared.platform.storage).ok();
        let mode = course.and_then(|(_, terms)| terms.scored_as);
        let mode = mode.unwrap_or_else(|| Mode::Classic.name().to_owned());
        Self::of(Table { mode, rules: game.rules.clone(), difficulty: game.difficulty })
    }

    fn choose_table(&mut self, ui: &mut Ui, shared: &Shared) {
        // The usual names, then any others under which a score has been set.
        let names = |usual: &[&str], of: fn(&Table) -> &str| -> Vec<String> {
            let tables = shared.scores.all().iter().map(|entry| &entry.table).chain([&self.first]);
            let played: BTreeSet<_> = tables.map(of).collect();
            let others = played.into_iter().filter(|name| !usual.contains(name));
            usual.iter().copied().chain(others).map(str::to_owned).collect()
        };
        let modes = [Mode::Classic, Mode::Campaign, Mode::Endless].map(Mode::name);
        let modes = names(&modes, |table| &table.mode);
        let rules = names(&RULES.map(|(name, _)| name), |table| &table.rules);
        let table = &mut self.table;
        choice(ui, "Mode", &mut table.mode, &modes, |mode| shown_among(&modes, mode));
        choice(ui, "Rules", &mut table.rules, &rules, |name| shown_among(&rules, name));
        choice(ui, "Difficulty", &mut table.difficulty, &Difficulty::ALL, Difficulty::to_string);
    }

    /// The table's lists by their headings, and then the best scores from before its maze changed.
    fn lists(&self, scores: &Scores) -> [(&'static str, Vec<Entry>); 4] {
        let list = |list| scores.of(&self.table, list).cloned().collect();
        let is_namesake = |Entry { table, .. }: &&Entry| {
            let Table { mode, rules, difficulty } = &self.table;
            (table.mode != *mode && untagged(&table.mode) == untagged(mode))
                && (table.rules == *rules && table.difficulty == *difficulty)
        };
        let namesakes = scores.all().iter().filter(is_namesake).take(TABLE_LENGTH);
        [
            ("Standard games", list(List::Standard)),
            ("Slow or custom games", list(List::SlowOrCustom)),
            ("Practice", list(List::Practice)),
            ("On other versions of the maze", namesakes.cloned().collect()),
        ]
    }
}

/// A tag is shown only where it tells two tables apart.
fn shown_among(names: &[String], name: &str) -> String {
    let has_twin = names.iter().any(|other| other != name && untagged(other) == untagged(name));
    if has_twin { name } else { untagged(name) }.to_owned()
}

/// Shows one score, and says whether it was chosen.
fn show_entry(ui: &mut Ui, place: usize, entry: &Entry) -> bool {
    let narrow = ui.available_width() < 480.0;
    let label = format!("{place}. {} {}", entry.name, entry.score);
    let size = vec2(ui.available_width(), if narrow { 44.0 } else { 31.0 });
    let control = widgets::control(ui, size, Role::Button, &label);
    let painter = ui.painter();
    control.plate(painter);
    Icon::Play.paint(painter, control.rect.right_center() - vec2(17.0, 0.0), 10.0, theme::DIM);

    let mut facts = vec![format!("Level {}", entry.level), entry.date.clone()];
    let marks: Vec<_> = entry.marks.iter().map(|mark| mark.name()).collect();
    facts.extend((!marks.is_empty()).then(|| marks.join(" ")));
    let (rank, room) =
        control.rect.shrink2(vec2(10.0, 3.0)).split_left_right_at_x(control.rect.left() + 40.0);
    let room = room.with_max_x(room.right() - 22.0);
    let (main, details) = match narrow {
        true => room.split_top_bottom_at_fraction(0.56),
        false => room.split_left_right_at_fraction(0.45),
    };
    let medal = [theme::FOCUS, theme::CYAN, theme::PINK].get(place - 1).copied();
    let (left, right, font) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER, theme::display(14.0));
    fitted_text(painter, rank, left, &place.to_string(), font.clone(), medal.unwrap_or(theme::DIM));
    let score = fitted_text(
        painter,
        main,
        right,
        &entry.score.to_string(),
        font,
        medal.unwrap_or(theme::TEXT),
    );
    let name = main.with_max_x(score.left() - 6.0);
    fitted_text(painter, name, left, &entry.name, theme::text(15.0), control.ink());
    let details = details.with_min_x(details.left() + if narrow { 0.0 } else { 16.0 });
    let colour = if entry.marks.is_empty() { theme::DIM } else { theme::PINK };
    fitted_text(painter, details, left, &facts.join(" · "), theme::text(12.0), colour);
    control.response.clicked()
}

fn show_empty_place(ui: &mut Ui, place: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 31.0), Sense::hover());
    let (painter, room) = (ui.painter(), rect.shrink2(vec2(10.0, 0.0)));
    painter.rect_filled(rect, 10.0, theme::PANEL.gamma_multiply(0.7));
    fitted_text(
        painter,
        room,
        Align2::LEFT_CENTER,
        &place.to_string(),
        theme::display(14.0),
        theme::EDGE,
    );
}

impl Screen for HighScores {
    fn title(&self) -> String {
        "High scores".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if !std::mem::replace(&mut self.fresh, true) {
            shared.scores.refresh(&mut shared.notices);
        }
        widgets::page(ui, shared, "High scores", |ui, shared| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.choose_table(ui, shared);
            let lists = self.lists(&shared.scores);
            let empty = lists.iter().all(|(_, entries)| entries.is_empty());
            let hint = ["Choose a score to watch its game.", "No scores here yet. Go and set one!"];
            widgets::note(ui, hint[usize::from(empty)]);
            let alone = lists[1..].iter().all(|(_, entries)| entries.is_empty());
            for (heading, entries) in lists.iter().filter(|(_, entries)| !entries.is_empty()) {
                if !alone {
                    widgets::heading(ui, heading);
                }
                for (place, entry) in (1..).zip(entries) {
                    if show_entry(ui, place, entry) {
                        watch_stored(&entry.replay_file(), None, shared);
                    }
                }
            }
            for place in (lists[0].1.len() + 1..=TABLE_LENGTH).filter(|_| alone) {
                show_empty_place(ui, place);
            }
        });
    }
}
