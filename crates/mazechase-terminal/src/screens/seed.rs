//! A menu's row in which a seed is typed.

use mazechase_play::saved::MAX_SEED_CHARS;
use ratatui::crossterm::event::KeyCode;

use crate::menu::{Row, edit, is_typing, leaves_field};

#[derive(Default)]
pub struct SeedField {
    pub is_open: bool,
}

impl SeedField {
    pub fn row<T>(&self, id: T, seed: &str) -> Row<T> {
        Row::new(id, "Seed").field(match seed {
            typed if self.is_open => format!("{typed}_"),
            "" => "a new one each time".to_owned(),
            typed => typed.to_owned(),
        })
    }

    /// Types a key into `seed`, unless the key is the menu's. Returns whether it was taken.
    pub fn take(&mut self, key: KeyCode, is_selected: bool, seed: &mut String) -> bool {
        let takes = (self.is_open || is_selected && is_typing(key)) && !leaves_field(key);
        self.is_open = takes && edit(seed, key, MAX_SEED_CHARS);
        takes
    }
}
