//! The menu of Arcade and Practice, beside a picture of the game's first maze.

use mazechase_maze::Document;
use mazechase_play::game::{GameKind, NewGame, Purpose};
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{MazeChoice, UserData};
use ratatui::crossterm::event::KeyCode;

use super::options::GameOption;
use super::{GameScreen, preview};
use crate::field::TextField;
use crate::menu::{Menu, MenuEvent, Row, cycle, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

const MENU_WIDTH: i32 = 46;
/// The preview's side, in columns.
const PREVIEW: i32 = 32;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// Starts a game for a score on these mazes.
    Play(MazeChoice),
    Practice,
    Start,
    Mazes,
    Maze,
    Seed,
    Level,
    Options,
    Option(GameOption),
}

const ARCADE_MAZES: [MazeChoice; 4] =
    [MazeChoice::Classic, MazeChoice::Sequel, MazeChoice::Endless, MazeChoice::OneMaze];

pub struct NewGameMenu {
    game: NewGame,
    menu: Menu,
    maze_names: Vec<String>,
    preview: Option<Document>,
    seed: TextField,
    options_open: bool,
    /// The mazes when the menu opened. Arcade returns to them from a row that is only passed over.
    last_mazes: MazeChoice,
}

impl NewGameMenu {
    pub fn new(game: NewGame, data: &UserData) -> Self {
        let (last_mazes, mut menu) = (data.settings.game.mazes, Menu::default());
        if game.purpose == Purpose::Score {
            menu.select(ARCADE_MAZES.iter().position(|&it| it == last_mazes).unwrap_or(0));
        }
        let (preview, maze_names) = (game.first_maze(data), maze_names(&data.storage));
        let (seed, options_open) = (TextField::default(), false);
        Self { game, menu, maze_names, preview, seed, options_open, last_mazes }
    }

    fn title(&self) -> &'static str {
        if self.game.purpose == Purpose::Practice { "Practice" } else { GameKind::Arcade.name() }
    }

    fn rows(&self, data: &UserData) -> Vec<Row<Entry>> {
        let (choices, mut about) = (&data.settings.game, self.game.description(data, false));
        if self.game.purpose == Purpose::Practice {
            // The rest of it is about the window's menus.
            about.truncate(about.find(". ").map_or(about.len(), |stop| stop + 1));
        }
        let maze = Row::new(Entry::Maze, "Maze").choice(&choices.maze).note(&about);
        let seed =
            self.seed.seed_row(Entry::Seed, &choices.seed).note("Type a seed, and press Enter.");
        let fold =
            Row::new(Entry::Options, if self.options_open { "Options ▴" } else { "Options ▾" });
        let fold = fold.note(NewGame::options_summary(choices)).after_gap();
        let mut rows = Vec::new();
        if self.game.purpose == Purpose::Score {
            rows.extend(ARCADE_MAZES.map(|it| Row::new(Entry::Play(it), it.name()).note(&about)));
            rows.push(Row::new(Entry::Practice, "Practice").note("Any level, with rewind."));
            rows.push(fold);
            rows.extend([maze, seed].into_iter().filter(|_| self.options_open));
        } else {
            rows.push(Row::new(Entry::Start, "Start").note(&about));
            rows.push(Row::new(Entry::Mazes, "Mazes").choice(choices.mazes.name()).note(&about));
            rows.extend((choices.mazes == MazeChoice::OneMaze).then_some(maze));
            rows.extend((choices.mazes == MazeChoice::Endless).then_some(seed));
            let level = Row::new(Entry::Level, "Start at level").choice(self.game.level);
            rows.extend((self.game.last_level() > 1).then_some(level));
            rows.push(fold);
        }
        if self.options_open {
            rows.extend(GameOption::all(choices).map(|it| it.row(Entry::Option(it), choices)));
        }
        rows
    }

    /// Makes Arcade's selected row decide the mazes, so that its picture and its note are of them.
    fn follow_selection(&self, data: &mut UserData) {
        if self.game.purpose == Purpose::Score {
            data.settings.game.mazes = match self.menu.row(&self.rows(data)).map(|row| row.id) {
                Some(Entry::Play(mazes)) => mazes,
                Some(Entry::Maze) => MazeChoice::OneMaze,
                Some(Entry::Seed) => MazeChoice::Endless,
                _ => self.last_mazes,
            };
        }
    }

    fn choose(&mut self, entry: Entry, step: isize, services: &mut Services) -> Transition {
        let data = &mut services.data;
        let levels = Vec::from_iter(1..=self.game.last_level());
        let choices = &mut data.settings.game;
        match entry {
            Entry::Play(_) | Entry::Start => match self.game.start(data) {
                Ok(driver) => return Transition::Replace(Box::new(GameScreen::new(driver))),
                Err(problem) => services.notices.warn(problem),
            },
            Entry::Practice => {
                let practice = Self::new(NewGame::new(Purpose::Practice), data);
                return Transition::Replace(Box::new(practice));
            }
            Entry::Mazes => cycle(&mut choices.mazes, &MazeChoice::ALL, step),
            Entry::Maze => cycle(&mut choices.maze, &self.maze_names, step),
            Entry::Seed => self.seed.is_open = true,
            Entry::Level => cycle(&mut self.game.level, &levels, step),
            Entry::Options => self.options_open ^= true,
            Entry::Option(option) => option.change(choices, step),
        }
        self.game.limit_level();
        Transition::Stay
    }
}

impl Screen for NewGameMenu {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let on_seed = self.takes_text(services);
        let mut transition = Transition::Stay;
        if !self.seed.take_seed(key, on_seed, &mut services.data.settings.game.seed) {
            match self.menu.key(key, self.rows(&services.data), &mut services.sound) {
                None => self.follow_selection(&mut services.data),
                Some(MenuEvent::Back) => return Transition::Back,
                Some(MenuEvent::Chose(entry, step)) => {
                    transition = self.choose(entry, step, services)
                }
            }
        }
        self.preview = self.game.first_maze(&services.data);
        transition
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let beside = if painter.width() >= MENU_WIDTH + PREVIEW + 2 { PREVIEW + 2 } else { 0 };
        let mut page = painter.middle(MENU_WIDTH + beside, page_height(12));
        let (rows, height) = (self.rows(&services.data), page.height());
        self.menu.draw_page(&mut page.part(0, 0, MENU_WIDTH, height), self.title(), &rows);
        if let Some(maze) = self.preview.as_ref().filter(|_| beside > 0) {
            preview::draw(&mut page.part(MENU_WIDTH + 2, 0, PREVIEW, height), maze, &services.skin);
        }
    }

    fn takes_text(&self, services: &Services) -> bool {
        self.menu.is_on_field(&self.rows(&services.data))
    }

    fn has_dialog(&self) -> bool {
        self.seed.is_open
    }
}
