//! The settings that matter in a terminal, and the keys. The window shares them all.

use mazechase_play::input::{Action, Bindings};
use mazechase_play::saved::{SPEEDS, Settings};
use ratatui::crossterm::event::KeyCode;

use crate::keys;
use crate::menu::{Menu, MenuEvent, Row, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

/// In percent.
const STEP: i32 = 10;

#[derive(Clone, Copy)]
enum Entry {
    Speed,
    Music,
    Effects,
    Flashing,
    Shadow,
    Key(Action),
    ResetKeys,
}

#[derive(Default)]
pub struct SettingsMenu {
    menu: Menu,
    /// The action that the next key will stand for.
    waiting: Option<Action>,
}

impl SettingsMenu {
    fn rows(&self, settings: &Settings) -> Vec<Row<Entry>> {
        let percent = |value: u32| format!("{value}%");
        let slow = "Games under 100% have their own list of scores.";
        let mut rows = vec![
            Row::new(Entry::Speed, "Speed").choice(percent(settings.speed)).note(slow),
            Row::new(Entry::Music, "Music").choice(percent(settings.music_volume)),
            Row::new(Entry::Effects, "Effects").choice(percent(settings.effects_volume)),
            Row::new(Entry::Flashing, "Reduced flashing").switch(settings.reduced_flashing),
            Row::new(Entry::Shadow, "Race my shadow").switch(settings.shadow),
        ];
        let (bindings, mut group) = (&settings.bindings, None);
        let actions = bindings.iter().map(|binding| binding.action);
        for action in actions.filter(|it| !matches!(it, Action::Overlay | Action::FullScreen)) {
            let row = Row::new(Entry::Key(action), action.full_label());
            let row = row.value(bindings.key_name(action));
            let row = match bindings.key_conflict(action) {
                _ if self.waiting == Some(action) => row.value("Press a key").note("Esc cancels."),
                Some(other) => row.warning(format!("The same key as {}.", other.full_label())),
                None => row.note("Enter changes it. Alone, you can steer as any player."),
            };
            let starts_group = group.replace(action.key_set()) != Some(action.key_set());
            rows.push(if starts_group { row.after_gap() } else { row });
        }
        rows.push(Row::new(Entry::ResetKeys, "Reset controls").after_gap());
        rows
    }

    fn change(&mut self, entry: Entry, step: isize, settings: &mut Settings) {
        let nudge = |value: &mut u32, least, most| {
            *value = value.saturating_add_signed(STEP * step as i32).clamp(least, most);
        };
        match entry {
            Entry::Speed => nudge(&mut settings.speed, *SPEEDS.start(), *SPEEDS.end()),
            Entry::Music => nudge(&mut settings.music_volume, 0, 100),
            Entry::Effects => nudge(&mut settings.effects_volume, 0, 100),
            Entry::Flashing => settings.reduced_flashing ^= true,
            Entry::Shadow => settings.shadow ^= true,
            Entry::Key(action) => self.waiting = Some(action),
            Entry::ResetKeys => settings.bindings = Bindings::default(),
        }
    }
}

impl Screen for SettingsMenu {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let settings = &mut *services.data.settings;
        match self.waiting.take() {
            Some(_) if key == KeyCode::Esc => {}
            Some(action) => match keys::bindable(key) {
                Some(key) => settings.bindings.get_mut(action).key = key,
                None => services.notices.warn("That key cannot be used."),
            },
            None => match self.menu.key(key, self.rows(settings), &mut services.sound) {
                None => {}
                Some(MenuEvent::Back) => return Transition::Back,
                Some(MenuEvent::Chose(entry, step)) => self.change(entry, step, settings),
            },
        }
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let rows = self.rows(&services.data.settings);
        let mut page = painter.middle(54, page_height(rows.len() + 4));
        self.menu.draw_page(&mut page, "Settings and keys", &rows);
    }

    fn has_dialog(&self) -> bool {
        self.waiting.is_some()
    }
}
