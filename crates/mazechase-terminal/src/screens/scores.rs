//! The high-score tables. Choosing a score plays its replay.

use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{ScoreTable, Scores, TABLE_LENGTH, TableChoices};
use ratatui::crossterm::event::KeyCode;

use super::ReplayScreen;
use crate::menu::{Menu, MenuEvent, Row, cycle, page_height};
use crate::painter::{Painter, width_of};
use crate::screen::{Screen, Services, Transition};

enum Entry {
    Game,
    Options,
    /// A score, by its replay's file.
    Score(String),
}

pub struct HighScores {
    table: ScoreTable,
    choices: TableChoices,
    menu: Menu,
}

impl HighScores {
    pub fn new(table: ScoreTable, Services { data, notices, .. }: &mut Services) -> Self {
        data.scores.refresh(notices);
        Self { choices: TableChoices::new(&data.scores, &table), table, menu: Menu::default() }
    }

    fn rows(&self, scores: &Scores) -> Vec<Row<Entry>> {
        let (table, lists) = (&self.table, scores.lists(&self.table));
        let hint = match lists.iter().all(|(_, entries)| entries.is_empty()) {
            true => "No scores here yet. Go and set one!",
            false => "Choose a score to watch its game.",
        };
        let mut rows = vec![
            Row::new(Entry::Game, "Game").choice(self.choices.game_name(table)).note(hint),
            Row::new(Entry::Options, "Options").choice(self.choices.options_name(table)).note(hint),
        ];
        for (heading, entries) in lists {
            rows.extend((1..).zip(entries).map(|(place, entry)| {
                let gap = " ".repeat((12 - width_of(&entry.name)).max(0) as usize);
                let label = format!("{place:>2}. {}{gap} {:>7}", entry.name, entry.score);
                let row = Row::new(Entry::Score(entry.replay_file()), label);
                let row = row.value(entry.details()).note(format!("{heading}. {hint}"));
                if place == 1 { row.after_gap() } else { row }
            }));
        }
        rows
    }
}

impl Screen for HighScores {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let rows = self.rows(&services.data.scores);
        match self.menu.key(key, rows, &mut services.sound) {
            None => {}
            Some(MenuEvent::Back) => return Transition::Back,
            Some(MenuEvent::Chose(entry, step)) => match entry {
                Entry::Game => {
                    let games = self.choices.games(&self.table);
                    cycle(&mut self.table, &games, step);
                }
                Entry::Options => {
                    let options = self.choices.options(&self.table);
                    cycle(&mut self.table, &options, step);
                }
                Entry::Score(file) => {
                    let player = ReplayPlayer::stored(&file, &services.data.storage);
                    return services.try_open(player.map(ReplayScreen::new));
                }
            },
        }
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let mut page = painter.middle(76, page_height(TABLE_LENGTH + 3));
        self.menu.draw_page(&mut page, "High scores", &self.rows(&services.data.scores));
    }
}
