//! A menu's row in which a seed or a name is typed.

use mazechase_play::saved::MAX_SEED_CHARS;
use ratatui::crossterm::event::KeyCode;

use crate::menu::Row;

#[derive(Default)]
pub struct TextField {
    pub is_open: bool,
}

impl TextField {
    /// `blank` shows while nothing is typed.
    pub fn row<T>(&self, id: T, label: &str, text: &str, blank: &str) -> Row<T> {
        Row::new(id, label).field(match text {
            typed if self.is_open => format!("{typed}_"),
            "" => blank.to_owned(),
            typed => typed.to_owned(),
        })
    }

    pub fn seed_row<T>(&self, id: T, seed: &str) -> Row<T> {
        self.row(id, "Seed", seed, "a new one each time")
    }

    /// Types a key into `text`, unless the key is the menu's. Returns whether it was taken.
    pub fn take(
        &mut self,
        key: KeyCode,
        is_selected: bool,
        text: &mut String,
        most: usize,
    ) -> bool {
        let takes = (self.is_open || is_selected && is_typing(key)) && !leaves_field(key);
        self.is_open = takes && edit(text, key, most);
        takes
    }

    pub fn take_seed(&mut self, key: KeyCode, is_selected: bool, seed: &mut String) -> bool {
        self.take(key, is_selected, seed, MAX_SEED_CHARS)
    }
}

/// Whether a key starts typing in a selected field. Space only opens it, as it chooses any row.
pub fn is_typing(key: KeyCode) -> bool {
    matches!(key, KeyCode::Char(_) | KeyCode::Backspace) && key != KeyCode::Char(' ')
}

/// Whether a key closes an open field, and goes on to move in the menu.
pub fn leaves_field(key: KeyCode) -> bool {
    matches!(key, KeyCode::Up | KeyCode::Down)
}

/// Types a key into a field. Returns whether the field stays open.
pub fn edit(text: &mut String, key: KeyCode, max_chars: usize) -> bool {
    match key {
        KeyCode::Char(letter) if !letter.is_control() && text.chars().count() < max_chars => {
            text.push(letter);
        }
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
    !matches!(key, KeyCode::Enter | KeyCode::Esc | KeyCode::Tab)
}
