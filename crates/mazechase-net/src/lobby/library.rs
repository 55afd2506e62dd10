//! The mazes and rules that one machine has, and how a table's choices become a game.

use std::sync::Arc;

use mazechase_core::{Mode, Rules};
use mazechase_maze::{Document, builtin, generate_for, usual_size};
use mazechase_sim::{Course, GhostScript, Recipe};
use serde::{Deserialize, Serialize};

use super::choices::rules_name;
use super::{LobbyMaze, Table};

const CLASSIC: &str = "classic";
const MOST_MAZES: usize = 1000;

pub struct Library {
    /// By name: the built-in ones, and then the user's.
    mazes: Vec<(String, Document)>,
    /// What the choices start from. It may have rules, personalities and scripts of its own.
    recipe: Recipe,
    offers: Offers,
    /// The seed of every game, if they are all to have the same.
    pub seed: Option<u64>,
}

/// The mazes for each mode, in the order of [`Mode::ALL`]. Those made for it come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offers([Vec<LobbyMaze>; Mode::ALL.len()]);

impl Offers {
    pub fn of(&self, mode: Mode) -> &[LobbyMaze] {
        &self.0[mode as usize]
    }

    pub(crate) fn tidy(&mut self) {
        for mazes in &mut self.0 {
            mazes.truncate(2 * MOST_MAZES);
            mazes.iter_mut().for_each(LobbyMaze::tidy);
        }
    }
}

impl Default for Library {
    fn default() -> Self {
        Self::new(Vec::new(), Recipe::default())
    }
}

impl Library {
    /// One of the user's mazes hides a built-in namesake.
    pub fn new(own: Vec<(String, Document)>, recipe: Recipe) -> Self {
        let built_in =
            builtin::all_names().filter_map(|it| Some((it.to_owned(), builtin::get(it)?)));
        let mut mazes = Vec::from_iter(built_in);
        for (name, maze) in own.into_iter().take(MOST_MAZES) {
            match mazes.iter_mut().find(|(known, _)| *known == name) {
                Some((_, hidden)) => *hidden = maze,
                None => mazes.push((name, maze)),
            }
        }
        let mut library = Self { mazes, recipe, offers: Offers::default(), seed: None };
        let modes = Vec::from_iter(library.mazes.iter().map(|(_, maze)| maze.modes()));
        let suits = |at: usize, mode| modes[at].iter().any(|it| it.0 == mode && it.1.is_ok());
        library.offers = Offers(Mode::ALL.map(|mode| library.list(mode, |at| suits(at, mode))));
        library
    }

    fn list(&self, mode: Mode, suits: impl Fn(usize) -> bool) -> Vec<LobbyMaze> {
        if mode == Mode::Rush {
            return Recipe::RUSH_MINUTES.map(LobbyMaze::Rush).into();
        }
        let has_arenas = builtin::arena_names(mode).next().is_some();
        let (own, others): (Vec<_>, Vec<_>) =
            (0..self.mazes.len()).filter(|&at| suits(at)).partition(|&at| {
                let (name, maze) = &self.mazes[at];
                if has_arenas { maze.details.mode == Some(mode) } else { name == CLASSIC }
            });
        let made = match has_arenas {
            true => vec![LobbyMaze::Generated],
            false => vec![LobbyMaze::Campaign, LobbyMaze::Endless],
        };
        let entry = |at| self.entry(at);
        own.into_iter().map(entry).chain(made).chain(others.into_iter().map(entry)).collect()
    }

    fn entry(&self, at: usize) -> LobbyMaze {
        let (name, maze) = &self.mazes[at];
        let is_built_in = at < builtin::all_names().count();
        let title = if is_built_in { maze.title() } else { name };
        let mut entry = LobbyMaze::Named(at as u32, title.to_owned());
        entry.tidy();
        entry
    }

    pub fn offers(&self) -> &Offers {
        &self.offers
    }

    pub fn scripts(&self) -> &[GhostScript] {
        &self.recipe.scripts
    }

    pub fn named(&self, name: &str) -> Option<LobbyMaze> {
        self.mazes.iter().position(|(known, _)| known == name).map(|at| self.entry(at))
    }

    pub fn name_of(&self, maze: &LobbyMaze) -> Option<&str> {
        self.find(maze).map(|(name, _)| name.as_str())
    }

    /// Another machine's list may have another maze at the same place, so the title must agree.
    fn find(&self, maze: &LobbyMaze) -> Option<&(String, Document)> {
        let &LobbyMaze::Named(at, _) = maze else { return None };
        self.mazes.get(at as usize).filter(|_| self.entry(at as usize) == *maze)
    }

    /// The mazes and the recipe of a table's game, whose seed is that of its mazes. They may be
    /// generated, so keep the result. The error is a sentence for the user.
    pub fn setup(&self, table: &Table) -> Result<(Course, Recipe), String> {
        let (choices, own) = (&table.choices, &self.recipe);
        let (mode, seed) = (choices.mode, self.seed.unwrap_or(table.seed()));
        let is_own = match (mode == Mode::Rush, own.mode == Mode::Rush) {
            (false, false) => choices.rules == rules_name(&own.rules),
            (is_rush, own_is_rush) => is_rush && own_is_rush,
        };
        let name = if mode == Mode::Rush { mode.ruleset() } else { &choices.rules };
        let rules = if is_own { Ok(Arc::clone(&own.rules)) } else { Rules::named(name) };
        let mut recipe = Recipe {
            rules: rules.map_err(|error| format!("The rules have an {error}."))?,
            ghosts: choices.ghosts.clone().filter(|_| is_own || mode != Mode::Rush),
            difficulty: choices.difficulty,
            level: choices.level,
            seats: table.seats().len(),
            mode,
            seed,
            ..own.clone()
        }
        .with_turn_back(choices.turn_back)
        .with_scripts_from(own.scripts.clone());
        if let LobbyMaze::Rush(minutes) = choices.maze {
            recipe = recipe.with_minutes(minutes);
        }
        for (seat, sitter) in table.seats().iter().enumerate() {
            if let Some(person) = sitter.person().filter(|person| person.speed != 100) {
                recipe = recipe.with_seat_speed(seat, person.speed);
            }
        }
        Ok((self.course(&choices.maze, mode, seed)?, recipe))
    }

    fn course(&self, maze: &LobbyMaze, mode: Mode, seed: u64) -> Result<Course, String> {
        Ok(match maze {
            LobbyMaze::Named(_, title) => {
                let (_, maze) =
                    self.find(maze).ok_or(format!("There is no maze {title:?} here."))?;
                Course::single(maze.clone())
            }
            LobbyMaze::Campaign => Course::list(builtin::campaign()),
            LobbyMaze::Endless => Course::usual_endless(seed),
            LobbyMaze::Generated => {
                let (width, height) = usual_size(mode);
                Course::single(
                    generate_for(mode, width, height, seed).map_err(|it| it.to_string())?,
                )
            }
            LobbyMaze::Rush(_) => Course::of_mode(),
        })
    }
}
