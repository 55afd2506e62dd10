//! The menu of Arcade and of Friends. Difficulty, rules and ghosts are folded away.

use egui::Ui;
use mazechase_core::{Difficulty, MAX_GHOSTS, Registry};
use mazechase_maze::Document;
use mazechase_play::game::{GameKind, NewGame, Purpose};
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{GameChoices, MAX_SEED_CHARS, MazeChoice, RULESETS, UserData};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, choice, choose_rules, toggle};

use super::preview;

const NOBODY: &str = "nobody";

/// The choice of mazes, a maze's name, a level and a seed, which together decide the first maze.
type PreviewKey = (MazeChoice, String, u32, u64);

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Score(MazeChoice),
    Practice,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Score(MazeChoice::Classic), "Classic"),
    (Tab::Score(MazeChoice::Endless), "Endless"),
    (Tab::Score(MazeChoice::OneMaze), "One maze"),
    (Tab::Practice, "Practice"),
];

pub struct NewGameMenu {
    game: NewGame,
    options_open: bool,
    maze_names: Vec<String>,
    minds: Registry,
    preview: Option<(PreviewKey, Option<Document>)>,
}

impl NewGameMenu {
    pub fn new(game: NewGame, data: &UserData) -> Self {
        Self {
            game,
            options_open: false,
            maze_names: maze_names(&data.storage),
            minds: Registry::default(),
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
                self.game.reset_level(data);
            }
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, data: &UserData, graphics: &mut Graphics) {
        let choices = &data.settings.game;
        let key = (choices.mazes, choices.maze.clone(), self.game.level, self.game.seed(choices));
        self.preview.take_if(|(old, _)| *old != key);
        let (_, maze) = self.preview.get_or_insert_with(|| (key, self.game.first_maze(data)));
        let about = self.game.description(data, ui.input(|input| input.has_touch_screen()));
        let caption = self.game.caption(choices);
        preview::maze_card(ui, graphics, maze.as_ref(), caption.as_deref(), &about);
    }

    fn show_course(&mut self, ui: &mut Ui, data: &mut UserData) {
        let name = |mazes: &MazeChoice| mazes.name().to_owned();
        if self.game.purpose != Purpose::Score
            && choice(ui, "Mazes", &mut data.settings.game.mazes, &MazeChoice::ALL, name)
        {
            self.game.reset_level(data);
        }
        let game = &mut data.settings.game;
        match game.mazes {
            MazeChoice::Endless => {
                widgets::hinted_field(ui, "Seed", "New each time", &mut game.seed, MAX_SEED_CHARS);
            }
            MazeChoice::OneMaze => {
                _ = choice(ui, "Maze", &mut game.maze, &self.maze_names, String::clone)
            }
            MazeChoice::Classic | MazeChoice::Campaign => {}
        }
        let levels = Vec::from_iter(1..=self.game.last_level(data));
        if levels.len() > 1 {
            choice(ui, "Start at level", &mut self.game.level, &levels, u32::to_string);
        } else {
            // Changing the difficulty adds or removes that row, and must not move the focus.
            ui.skip_ahead_auto_ids(1);
        }
    }

    fn show_options(&mut self, ui: &mut Ui, data: &mut UserData) {
        let summary = NewGame::options_summary(&data.settings.game);
        widgets::fold(ui, "Options", &summary, &mut self.options_open);
        if !self.options_open {
            return;
        }
        let difficulty = &mut data.settings.game.difficulty;
        if choice(ui, "Difficulty", difficulty, &Difficulty::ALL, Difficulty::to_string) {
            self.game.reset_level(data);
        }
        show_rules(ui, &mut data.settings.game);
        self.show_ghosts(ui, &mut data.settings.game);
    }

    fn show_ghosts(&self, ui: &mut Ui, game: &mut GameChoices) {
        let whose = |&pick: &bool| if pick { "My own pick" } else { "The maze's own" }.to_owned();
        choice(ui, "Ghosts", &mut game.pick_ghosts, &[false, true], whose);
        if !game.pick_ghosts {
            return;
        }
        let mut names: Vec<String> =
            self.minds.entries().iter().map(|kind| kind.mind.name.clone()).collect();
        names.push(NOBODY.to_owned());
        for slot in 0..MAX_GHOSTS.min(game.ghosts.len() + 1) {
            let mut name = game.ghosts.get(slot).map_or(NOBODY, String::as_str).to_owned();
            // Only the last ghost can be nobody, so that stepping past that choice loses no other.
            let names = &names[..names.len() - usize::from(slot + 1 < game.ghosts.len())];
            if choice(ui, &format!("Ghost {}", slot + 1), &mut name, names, String::clone) {
                let replaced = slot..game.ghosts.len().min(slot + 1);
                game.ghosts.splice(replaced, (name != NOBODY).then(|| name.clone()));
            }
            let kind = self.minds.entries().iter().find(|kind| kind.mind.name == name);
            widgets::row_note(ui, kind.map_or("Pick a mind to add a ghost.", |kind| &kind.about));
        }
    }
}

fn show_rules(ui: &mut Ui, game: &mut GameChoices) {
    choose_rules(ui, &mut game.rules);
    if let Some((_, about)) = RULESETS.iter().find(|(name, _)| *name == game.rules) {
        widgets::row_note(ui, about);
    }
    if game.rules == "casual" {
        toggle(ui, "Ghosts that meet turn back", &mut game.turn_back);
    }
}

impl Screen for NewGameMenu {
    fn title(&self) -> String {
        let for_two = self.game.purpose == Purpose::Versus;
        if for_two { GameKind::Friends } else { GameKind::Arcade }.name().to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.page(ui, &self.title(), |ui, services| {
            if self.game.purpose != Purpose::Versus {
                self.show_tabs(ui, &mut services.data);
            }
            self.show_preview(ui, &services.data, &mut services.graphics);
            let start = widgets::button(ui, "Start");
            widgets::focus_first(&start);
            if start.clicked() {
                match self.game.start(&services.data) {
                    Ok(game) => {
                        services.navigator.back();
                        services.navigator.request(game);
                    }
                    Err(problem) => services.notices.warn(problem),
                }
            }
            self.show_course(ui, &mut services.data);
            self.show_options(ui, &mut services.data);
        });
    }
}
