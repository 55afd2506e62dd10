//! Asks which game an input script was written for, since the script does not say.

use eframe::egui::Ui;
use mazechase_core::Difficulty;
use mazechase_sim::{Recipe, Script, Session};

use super::new_game::{LAST_PRACTICE_LEVEL, choose_rules};
use crate::play::{Play, Watch, course_of, maze_names, recipe_of};
use crate::saved::{Choices, Mode};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets::{self, button, choice};

pub struct RouteMenu {
    script: Script,
    game: Choices,
    level: u32,
    seed: String,
    mazes: Option<Vec<String>>,
}

impl RouteMenu {
    /// Starts from the setup that published patterns are for.
    pub fn new(script: Script) -> Self {
        let game =
            Choices { mode: Mode::OneMaze, rules: "arcade".to_owned(), ..Choices::default() };
        Self { script, game, level: 1, seed: "0".to_owned(), mazes: None }
    }

    fn recording(&self, shared: &Shared) -> Result<Session, Box<dyn std::error::Error>> {
        let seed = self.seed.trim().parse().map_err(|_| "The seed must be a whole number.")?;
        let (course, _) = course_of(&self.game, seed, &shared.platform.storage)?;
        let recipe = Recipe { level: self.level, seed, ..recipe_of(&self.game)? };
        Ok(Session::route(course, recipe, &self.script)?)
    }
}

impl Screen for RouteMenu {
    fn title(&self) -> String {
        "Learn a route".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::page(ui, shared, &self.title(), |ui, shared| {
            widgets::note(
                ui,
                "A script holds only turns. Choose the game that it was written for.",
            );
            if button(ui, "Follow it").clicked() {
                shared.try_open(self.recording(shared).map(|it| Play::follow(it, None)));
            }
            if button(ui, "Watch it").clicked() {
                shared.try_open(self.recording(shared).and_then(|it| Ok(Watch::new(it.replay())?)));
            }
            let mazes = self.mazes.get_or_insert_with(|| maze_names(&shared.platform.storage));
            let (game, levels) = (&mut self.game, Vec::from_iter(1..=LAST_PRACTICE_LEVEL));
            choice(ui, "Level", &mut self.level, &levels, u32::to_string);
            choice(ui, "Maze", &mut game.maze, mazes, String::clone);
            choose_rules(ui, &mut game.rules);
            choice(ui, "Difficulty", &mut game.difficulty, &Difficulty::ALL, Difficulty::to_string);
            widgets::field(ui, "Seed", &mut self.seed, 20);
        });
    }
}
