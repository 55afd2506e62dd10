//! The app on ratatui's test backend, with a clock of the tests' own.

mod campaign;
mod friends;
mod lobby;
mod looks;
mod online;
mod playing;
mod rush;
mod typing;

use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_maze::{Document, builtin};
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::UserData;
use mazechase_sim::{Course, Recipe};
use mazechase_terminal::{App, ColourDepth, Display, Launch, Start};
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

const FRAME: Duration = Duration::from_millis(33);

struct Screen {
    app: App,
    display: Display<TestBackend>,
    storage: Storage,
    now: Duration,
}

fn game_on(maze: Document, recipe: Recipe) -> Start {
    let options = PlayOptions { fixed_seed: true, ..PlayOptions::of_maze(&maze) };
    Start::Play(Box::new(GameDriver::new(Course::single(maze), recipe, options).unwrap()))
}

fn classic() -> Start {
    game_on(builtin::classic(), Recipe { lives: 1, ..Recipe::default() })
}

fn saved(storage: &Storage) -> UserData {
    UserData::load(storage.clone(), &mut Notices::default())
}

impl Screen {
    fn new(start: Start) -> Self {
        Self::with(start, ColourDepth::None, Storage::in_memory())
    }

    fn with(start: Start, depth: ColourDepth, storage: Storage) -> Self {
        let mut data = saved(&storage);
        data.settings.host_address = "127.0.0.1:0".to_owned();
        data.save(&mut Notices::default());
        let app = App::new(Launch { start, skin: None }, storage.clone(), Sound::new(drop), depth);
        Self { app, display: Display::new(TestBackend::new(80, 24)), storage, now: Duration::ZERO }
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.display.backend().resize(columns, rows);
        self
    }

    fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.now += FRAME;
            self.app.update(self.now);
        }
        self
    }

    /// Each press is followed by enough time that it does not look like a held key.
    fn press(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Self {
        for key in keys {
            self.app.key(key, self.now);
            self.wait(5);
        }
        self
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.press(text.chars().map(KeyCode::Char))
    }

    /// Moves down a menu to the row with these words.
    #[track_caller]
    fn select(&mut self, words: &str) -> &mut Self {
        for _ in 0..30 {
            if self.text().contains(&format!("● {words}")) {
                return self;
            }
            self.press([KeyCode::Down]);
        }
        panic!("no row says {words:?}:\n{}", self.text());
    }

    #[track_caller]
    fn choose(&mut self, words: &str) -> &mut Self {
        self.select(words).press([KeyCode::Enter])
    }

    fn cells(&mut self) -> &Buffer {
        let size = self.display.backend().buffer().area.as_size();
        self.display.draw(&mut self.app, size).unwrap();
        self.display.backend().buffer()
    }

    fn text(&mut self) -> String {
        let cells = self.cells();
        let rows = cells.content.chunks(cells.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n").collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
        self
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) -> &mut Self {
        (0..2000).find(|_| self.wait(3).text().contains(words));
        self.shows(words)
    }
}
