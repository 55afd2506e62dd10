//! The options of Rush: its length, its seed and the difficulty.

use mazechase_core::Difficulty;
use mazechase_play::game::NewGame;
use mazechase_play::saved::{RushChoices, Settings};
use ratatui::crossterm::event::KeyCode;

use super::GameScreen;
use crate::field::TextField;
use crate::menu::{Menu, MenuEvent, Row, cycle, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

enum Entry {
    Length,
    Seed,
    Difficulty,
    Start,
}

#[derive(Default)]
pub struct RushMenu {
    menu: Menu,
    seed: TextField,
}

impl RushMenu {
    fn rows(&self, Settings { rush, .. }: &Settings) -> Vec<Row<Entry>> {
        vec![
            Row::new(Entry::Length, "Length").choice(format!("{} minutes", rush.minutes)),
            self.seed.seed_row(Entry::Seed, &rush.seed).note(RushChoices::ABOUT_SEED),
            Row::new(Entry::Difficulty, "Difficulty").choice(rush.difficulty),
            Row::new(Entry::Start, "Start"),
        ]
    }
}

impl Screen for RushMenu {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let on_seed = self.takes_text(services);
        let settings = &mut services.data.settings;
        if self.seed.take_seed(key, on_seed, &mut settings.rush.seed) {
            return Transition::Stay;
        }
        match self.menu.key(key, self.rows(settings), &mut services.sound) {
            None => {}
            Some(MenuEvent::Back) => return Transition::Back,
            Some(MenuEvent::Chose(Entry::Length, step)) => {
                cycle(&mut settings.rush.minutes, &RushChoices::LENGTHS, step);
            }
            Some(MenuEvent::Chose(Entry::Seed, _)) => self.seed.is_open = true,
            Some(MenuEvent::Chose(Entry::Difficulty, step)) => {
                cycle(&mut settings.rush.difficulty, &Difficulty::ALL, step);
            }
            Some(MenuEvent::Chose(Entry::Start, _)) => match NewGame::rush(&services.data) {
                Ok(driver) => return Transition::Replace(Box::new(GameScreen::new(driver))),
                Err(problem) => services.notices.warn(problem),
            },
        }
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let rows = self.rows(&services.data.settings);
        self.menu.draw_page(&mut painter.middle(46, page_height(5)), "Rush options", &rows);
    }

    fn takes_text(&self, services: &Services) -> bool {
        self.menu.is_on_field(&self.rows(&services.data.settings))
    }

    fn has_dialog(&self) -> bool {
        self.seed.is_open
    }
}
