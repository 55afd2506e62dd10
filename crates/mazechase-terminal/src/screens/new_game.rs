//! The menu that sets a game up, beside a picture of its first maze.

use mazechase_core::{Difficulty, Terrain, Tile};
use mazechase_maze::Document;
use mazechase_play::game::{NewGame, Purpose};
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{MazeChoice, RULESETS, UserData};
use mazechase_render::{Skin, mix};
use ratatui::crossterm::event::KeyCode;

use super::GameScreen;
use crate::canvas::Canvas;
use crate::menu::{Menu, MenuEvent, Row, cycle, edit, is_typing, leaves_field, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

const MENU_WIDTH: i32 = 46;
/// The preview's side, in columns.
const PREVIEW: i32 = 32;
const MAX_SEED_CHARS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Start,
    Mazes,
    Maze,
    Seed,
    Level,
    Difficulty,
    Rules,
    TurnBack,
    Ghosts,
}

pub struct NewGameMenu {
    game: NewGame,
    menu: Menu,
    maze_names: Vec<String>,
    preview: Option<Document>,
    typing_seed: bool,
}

impl NewGameMenu {
    pub fn new(purpose: Purpose, data: &UserData) -> Self {
        let game = NewGame::new(purpose, data);
        let (preview, maze_names) = (game.first_maze(data), maze_names(&data.storage));
        Self { game, menu: Menu::default(), maze_names, preview, typing_seed: false }
    }

    fn rows(&self, data: &UserData) -> Vec<Row<Entry>> {
        let (choices, mut about) = (&data.settings.game, self.game.description(data, false));
        if self.game.purpose == Purpose::Practice {
            // The rest of it is about the window's menus.
            about.truncate(about.find(". ").map_or(about.len(), |stop| stop + 1));
        }
        let seed = match choices.seed.as_str() {
            typed if self.typing_seed => format!("{typed}_"),
            "" => "a new one each time".to_owned(),
            typed => typed.to_owned(),
        };
        let rules = RULESETS.iter().find(|(name, _)| *name == choices.rules);
        let (ghosts, picked) = match choices.pick_ghosts {
            true => ("my own pick", choices.ghosts.join(", ")),
            false => ("the maze's own", String::new()),
        };
        let rows = [
            Row::new(Entry::Start, "Start").note(&about),
            Row::new(Entry::Mazes, "Mazes").choice(choices.mazes.name()).note(&about),
            Row::new(Entry::Maze, "Maze").choice(&choices.maze).note(&about),
            Row::new(Entry::Seed, "Seed").field(seed).note("Type a seed, and press Enter."),
            Row::new(Entry::Difficulty, "Difficulty").choice(choices.difficulty),
            Row::new(Entry::Level, "Start at level").choice(self.game.level),
            Row::new(Entry::Rules, "Rules")
                .choice(&choices.rules)
                .note(rules.map_or("", |it| it.1)),
            Row::new(Entry::TurnBack, "Ghosts turn back")
                .switch(choices.turn_back)
                .note("Ghosts that meet turn back."),
            Row::new(Entry::Ghosts, "Ghosts").choice(ghosts).note(picked),
        ];
        let applies = |row: &Row<Entry>| match row.id {
            Entry::Maze => choices.mazes == MazeChoice::OneMaze,
            Entry::Seed => choices.mazes == MazeChoice::Endless,
            Entry::Level => self.game.last_level(data) > 1,
            Entry::TurnBack => choices.rules == "casual",
            _ => true,
        };
        rows.into_iter().filter(applies).collect()
    }

    fn change(&mut self, entry: Entry, step: isize, data: &mut UserData) {
        let levels = Vec::from_iter(1..=self.game.last_level(data));
        let choices = &mut data.settings.game;
        match entry {
            Entry::Start => {}
            Entry::Mazes => cycle(&mut choices.mazes, &MazeChoice::ALL, step),
            Entry::Maze => cycle(&mut choices.maze, &self.maze_names, step),
            Entry::Seed => self.typing_seed = true,
            Entry::Level => cycle(&mut self.game.level, &levels, step),
            Entry::Difficulty => cycle(&mut choices.difficulty, &Difficulty::ALL, step),
            Entry::Rules => cycle(&mut choices.rules, &RULESETS.map(|it| it.0.to_owned()), step),
            Entry::TurnBack => choices.turn_back ^= true,
            Entry::Ghosts => choices.pick_ghosts ^= true,
        }
        if matches!(entry, Entry::Mazes | Entry::Difficulty) {
            self.game.reset_level(data);
        }
    }
}

impl Screen for NewGameMenu {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        self.typing_seed |= is_typing(key) && self.takes_text(services);
        self.typing_seed &= !leaves_field(key);
        let data = &mut services.data;
        if self.typing_seed {
            self.typing_seed = edit(&mut data.settings.game.seed, key, MAX_SEED_CHARS);
        } else {
            match self.menu.key(key, self.rows(data), &mut services.sound) {
                None => return Transition::Stay,
                Some(MenuEvent::Back) => return Transition::Back,
                Some(MenuEvent::Chose(Entry::Start, _)) => match self.game.start(data) {
                    Ok(driver) => return Transition::Replace(Box::new(GameScreen::new(driver))),
                    Err(problem) => services.notices.warn(problem),
                },
                Some(MenuEvent::Chose(entry, step)) => self.change(entry, step, data),
            }
        }
        self.preview = self.game.first_maze(data);
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let beside = if painter.width() >= MENU_WIDTH + PREVIEW + 2 { PREVIEW + 2 } else { 0 };
        let mut page = painter.middle(MENU_WIDTH + beside, page_height(9));
        let (rows, height) = (self.rows(&services.data), page.height());
        self.menu.draw_page(&mut page.part(0, 0, MENU_WIDTH, height), self.game.title(), &rows);
        if let Some(maze) = self.preview.as_ref().filter(|_| beside > 0) {
            draw_preview(&mut page.part(MENU_WIDTH + 2, 0, PREVIEW, height), maze, &services.skin);
        }
    }

    fn takes_text(&self, services: &Services) -> bool {
        self.menu.is_on_field(&self.rows(&services.data))
    }

    fn has_dialog(&self) -> bool {
        self.typing_seed
    }
}

/// A square for each tile. Of a maze that is too large for that, it shows the middle.
fn draw_preview(painter: &mut Painter, document: &Document, skin: &Skin) {
    let (maze, palette) = (document.blueprint(), skin.palette_for(document.details.colours));
    let (width, height, mut canvas) = (painter.width(), 2 * painter.height(), Canvas::default());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let tile = Tile::new(x + (maze.width - width) / 2, y + (maze.height - height) / 2);
        if maze.square(tile).is_some_and(|square| square.terrain == Terrain::Wall) {
            canvas.set_square(x, y, mix(palette.floor, palette.wall, 0.7));
        }
    }
    canvas.paint(painter);
}
