//! Asks which game an input script was written for, since the script does not say.

use egui::Ui;
use mazechase_play::game::{GameDriver, LAST_PRACTICE_LEVEL, course_of, recipe_of};
use mazechase_play::platform::Storage;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{GameChoices, MazeChoice};
use mazechase_sim::{Recipe, Script, Session};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, button, choice, choose_rules};

use super::options;

pub struct RouteMenu {
    script: Script,
    game: GameChoices,
    level: u32,
    seed: String,
    mazes: Option<Vec<String>>,
}

impl RouteMenu {
    /// Starts from the setup that published patterns are for.
    pub fn new(script: Script) -> Self {
        let game = GameChoices {
            mazes: MazeChoice::OneMaze,
            rules: "arcade".to_owned(),
            ..GameChoices::default()
        };
        Self { script, game, level: 1, seed: "0".to_owned(), mazes: None }
    }

    fn recording(&self, storage: &Storage) -> Result<Session, Box<dyn std::error::Error>> {
        let seed = self.seed.trim().parse().map_err(|_| "The seed must be a whole number.")?;
        let (course, _) = course_of(&self.game, seed, storage)?;
        let recipe = Recipe { level: self.level, seed, ..recipe_of(&self.game)? };
        Ok(Session::route(course, recipe, &self.script)?)
    }
}

impl Screen for RouteMenu {
    fn title(&self) -> String {
        "Learn a route".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.page(ui, &self.title(), |ui, services| {
            widgets::note(
                ui,
                "A script holds only turns. Choose the game that it was written for.",
            );
            if button(ui, "Follow it").clicked() {
                let recording = self.recording(&services.data.storage);
                services.try_open(recording.map(|it| GameDriver::follow(it, None)));
            }
            if button(ui, "Watch it").clicked() {
                let recording = self.recording(&services.data.storage);
                services.try_open(recording.and_then(|it| Ok(ReplayPlayer::new(it.replay())?)));
            }
            let mazes = self.mazes.get_or_insert_with(|| maze_names(&services.data.storage));
            let (game, levels) = (&mut self.game, Vec::from_iter(1..=LAST_PRACTICE_LEVEL));
            choice(ui, "Level", &mut self.level, &levels, u32::to_string);
            choice(ui, "Maze", &mut game.maze, mazes, String::clone);
            choose_rules(ui, &mut game.rules);
            options::show_difficulty(ui, &mut game.difficulty);
            widgets::field(ui, "Seed", &mut self.seed, 20);
        });
    }
}
