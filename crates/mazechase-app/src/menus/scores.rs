//! The high-score tables. Choosing a score plays its replay.

use egui::{Align2, Role, Sense, Ui, vec2};
use mazechase_play::game::{grouped, latest_table};
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{ScoreEntry, ScoreTable, Scores, TABLE_LENGTH, TableChoices, UserData};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Icon, choice, fitted_text};

pub struct HighScores {
    table: ScoreTable,
    /// The table that it opened on, which stays among the choices even if it is empty.
    first: ScoreTable,
    refreshed: bool,
}

impl HighScores {
    pub fn of(table: ScoreTable) -> Self {
        Self { first: table.clone(), table, refreshed: false }
    }

    /// Opens on the table of the latest score.
    pub(super) fn of_last_game(data: &UserData) -> Self {
        Self::of(latest_table(data))
    }

    fn choose_table(&mut self, ui: &mut Ui, scores: &Scores) {
        let choices = TableChoices::new(scores, &self.first);
        let games = choices.games(&self.table);
        choice(ui, "Game", &mut self.table, &games, |table| choices.game_name(table));
        let options = choices.options(&self.table);
        choice(ui, "Options", &mut self.table, &options, |table| choices.options_name(table));
    }
}

/// Shows one score, and says whether it was chosen.
fn show_entry(ui: &mut Ui, place: usize, entry: &ScoreEntry) -> bool {
    let narrow = ui.available_width() < 480.0;
    let label = format!("{place}. {} {}", entry.name, entry.score);
    let size = vec2(ui.available_width(), if narrow { 44.0 } else { 31.0 });
    let control = widgets::control(ui, size, Role::Button, &label);
    let painter = ui.painter();
    control.plate(painter);
    Icon::Play.paint(painter, control.rect.right_center() - vec2(17.0, 0.0), 10.0, theme::DIM);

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
        &grouped(entry.score),
        font,
        medal.unwrap_or(theme::TEXT),
    );
    let name = main.with_max_x(score.left() - 6.0);
    fitted_text(painter, name, left, &entry.name, theme::text(15.0), control.ink());
    let details = details.with_min_x(details.left() + if narrow { 0.0 } else { 16.0 });
    let colour = if entry.marks.is_empty() { theme::DIM } else { theme::PINK };
    fitted_text(painter, details, left, &entry.details(), theme::text(12.0), colour);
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

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        if !std::mem::replace(&mut self.refreshed, true) {
            services.data.scores.refresh(&mut services.notices);
        }
        services.page(ui, "High scores", |ui, services| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.choose_table(ui, &services.data.scores);
            let lists = services.data.scores.lists(&self.table);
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
                        services.try_open(ReplayPlayer::stored(
                            &entry.replay_file(),
                            &services.data.storage,
                        ));
                    }
                }
            }
            for place in (lists[0].1.len() + 1..=TABLE_LENGTH).filter(|_| alone) {
                show_empty_place(ui, place);
            }
        });
    }
}
