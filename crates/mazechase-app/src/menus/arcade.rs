//! The menu of Arcade. Difficulty, rules and ghosts are folded away.

use egui::Ui;
use mazechase_core::Registry;
use mazechase_maze::Document;
use mazechase_play::demo::Demo;
use mazechase_play::game::{GameKind, NewGame, Purpose};
use mazechase_play::saved::my_ghosts;
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{MAX_SEED_CHARS, MazeChoice, UserData};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, choice};

use super::options;
use super::preview::Preview;
use super::stage;

/// The choice of mazes, a maze's name, a level and a seed, which together decide the first maze.
type PreviewKey = (MazeChoice, String, u32, u64);

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Score(MazeChoice),
    Practice,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Score(MazeChoice::Classic), "Classic"),
    (Tab::Score(MazeChoice::Sequel), "Sequel"),
    (Tab::Score(MazeChoice::Endless), "Endless"),
    (Tab::Score(MazeChoice::OneMaze), "One maze"),
    (Tab::Practice, "Practice"),
];

pub struct ArcadeMenu {
    game: NewGame,
    options_open: bool,
    maze_names: Vec<String>,
    minds: Registry,
    preview: Option<Preview<PreviewKey>>,
}

impl ArcadeMenu {
    pub fn new(game: NewGame, data: &UserData) -> Self {
        Self {
            game,
            options_open: false,
            maze_names: maze_names(&data.storage),
            minds: my_ghosts::registry(&my_ghosts::scripts(&data.storage)),
            preview: None,
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, data: &mut UserData) {
        let old = match self.game.purpose {
            Purpose::Practice => Tab::Practice,
            _ => Tab::Score(data.settings.game.mazes),
        };
        let mut tab = old;
        widgets::tabs(ui, &mut tab, &TABS);
        match tab {
            _ if tab == old => {}
            Tab::Practice => self.game.purpose = Purpose::Practice,
            Tab::Score(mazes) => {
                (self.game.purpose, data.settings.game.mazes) = (Purpose::Score, mazes);
                self.game.limit_level();
            }
        }
    }

    fn preview(&mut self, data: &UserData) -> &mut Preview<PreviewKey> {
        let choices = &data.settings.game;
        let key = (choices.mazes, choices.maze.clone(), self.game.level, self.game.seed(choices));
        self.preview.take_if(|preview| preview.key != key);
        self.preview.get_or_insert_with(|| {
            Preview::new(key, self.game.first_maze(data), |maze| Demo::on_maze(maze.clone()))
        })
    }

    fn introduce(&mut self, ui: &mut Ui, data: &UserData) {
        let about = self.game.description(data, ui.input(|input| input.has_touch_screen()));
        let caption = self.game.caption(&data.settings.game);
        let title = self.preview(data).maze.as_ref().map_or("No maze", Document::title);
        stage::introduce(ui, caption.as_deref().unwrap_or(title), &about);
    }

    fn show_course(&mut self, ui: &mut Ui, data: &mut UserData) {
        let name = |mazes: &MazeChoice| mazes.name().to_owned();
        if self.game.purpose != Purpose::Score {
            choice(ui, "Mazes", &mut data.settings.game.mazes, &MazeChoice::ALL, name);
        }
        let game = &mut data.settings.game;
        match game.mazes {
            MazeChoice::Endless => {
                widgets::hinted_field(ui, "Seed", "New each time", &mut game.seed, MAX_SEED_CHARS);
            }
            MazeChoice::OneMaze => {
                _ = choice(ui, "Maze", &mut game.maze, &self.maze_names, String::clone)
            }
            MazeChoice::Classic | MazeChoice::Sequel | MazeChoice::Campaign => {}
        }
        let levels = Vec::from_iter(1..=self.game.last_level());
        if levels.len() > 1 {
            choice(ui, "Start at level", &mut self.game.level, &levels, u32::to_string);
        }
    }

    fn show_options(&mut self, ui: &mut Ui, data: &mut UserData) {
        let choices = &mut data.settings.game;
        widgets::fold(ui, "Options", &NewGame::options_summary(choices), &mut self.options_open);
        if self.options_open {
            options::show(ui, choices, &self.minds, None);
        }
    }
}

impl Screen for ArcadeMenu {
    fn title(&self) -> String {
        GameKind::Arcade.name().to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let stage = stage::page(ui, &self.title(), services, |ui, services| {
            self.show_tabs(ui, &mut services.data);
            self.introduce(ui, &services.data);
            stage::start_button(ui, services, |services| self.game.start(&services.data));
            self.show_course(ui, &mut services.data);
            self.show_options(ui, &mut services.data);
        });
        self.preview(&services.data).show(ui, &stage.painter, stage.rect, services);
    }
}
