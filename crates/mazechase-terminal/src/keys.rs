//! From the terminal's keys to the keys that the settings name.

use mazechase_play::input::{Action, Bindings, Controls, Key};
use ratatui::crossterm::event::KeyCode;

pub fn bindable(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Char(letter) => Key::from_char(letter),
        KeyCode::Esc => Key::from_name("Escape"),
        KeyCode::F(number) => Key::from_name(&format!("F{number}")),
        // The rest have the same names in both, such as `PageUp`.
        _ => Key::from_name(&format!("{code:?}")),
    }
}

/// A terminal does not say where on the keyboard a key is, so its letter stands for its place too.
pub fn actions(code: KeyCode, bindings: &Bindings) -> Vec<Action> {
    bindable(code).map(|key| bindings.of_key(key, key).collect()).unwrap_or_default()
}

/// Presses a key and lets it go at once, since a terminal never says when it is let go.
pub fn tap(code: KeyCode, controls: &mut Controls, bindings: &Bindings) {
    if let Some(key) = bindable(code) {
        controls.key_down(key, actions(code, bindings));
        controls.key_up(key);
    }
}

/// What a key means in a menu that friends share: every set's letters steer as WASD does.
pub fn in_menu(code: KeyCode, bindings: &Bindings) -> KeyCode {
    match (code, actions(code, bindings).first()) {
        (KeyCode::Char(_), Some(&Action::Steer(_, dir))) => {
            KeyCode::Char(['w', 'a', 's', 'd'][dir as usize])
        }
        _ => code,
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    #[test]
    fn every_key_without_a_letter_can_be_bound() {
        let moving = [Up, Down, Left, Right, Home, End, PageUp, PageDown];
        for code in moving.into_iter().chain([Enter, Tab, Backspace, Insert, Delete, Esc, F(5)]) {
            assert!(bindable(code).is_some(), "{code:?}");
        }
    }
}
