//! What a game is played for, and how the menu's choices become one.

use mazechase_core::{Rules, UnknownName};
use mazechase_maze::{Document, Levels, builtin};
use mazechase_sim::{Course, Recipe};

use crate::party::Party;
use crate::platform::Storage;
use crate::saved::my_mazes::maze_named;
use crate::saved::{
    GameChoices, MazeChoice, ScoreTable, UserData, levels_key, mazes_key, my_ghosts,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Score,
    /// For several seats, and no score table.
    Friends,
    /// With rewind.
    Practice,
    /// A maze tried out from the editor.
    Trial,
}

#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    pub purpose: Purpose,
    /// The [`ScoreTable::mazes`] under which the score is entered. With none, it is not entered.
    pub scored_as: Option<String>,
    /// Whether playing again keeps the seed.
    pub fixed_seed: bool,
    /// Whether the levels reached count as the campaign's progress.
    pub campaign: bool,
    /// The word that was typed for the seed of the endless mazes, if one was.
    pub seed_word: Option<String>,
    /// Who has the seats, if a lobby has settled that.
    pub party: Option<Party>,
}

impl PlayOptions {
    /// A game for a score on one maze.
    pub fn of_maze(maze: &Document) -> Self {
        Self { scored_as: Some(mazes_key(&[maze])), ..Self::default() }
    }

    pub fn of_levels(levels: &Levels) -> Self {
        Self { scored_as: Some(levels_key(levels)), ..Self::default() }
    }
}

/// The rules, ghosts and difficulty that the menu's choices stand for.
pub fn recipe_of(choices: &GameChoices) -> Result<Recipe, UnknownName> {
    let recipe = Recipe {
        rules: Rules::named(choices.ruleset())?,
        ghosts: choices.pick_ghosts.then(|| choices.ghosts.clone()),
        difficulty: choices.difficulty,
        ..Recipe::default()
    };
    Ok(recipe.with_turn_back(choices.turn_back))
}

/// As [`recipe_of`], with the scripts of any ghosts that were picked from My ghosts.
pub fn full_recipe_of(choices: &GameChoices, storage: &Storage) -> Result<Recipe, UnknownName> {
    Ok(recipe_of(choices)?.with_scripts_from(my_ghosts::scripts(storage)))
}

/// The mazes that the menu's choices stand for. `seed` is for the endless mazes.
pub fn course_of(
    choices: &GameChoices,
    seed: u64,
    storage: &Storage,
) -> Result<(Course, PlayOptions), String> {
    let options =
        PlayOptions { scored_as: Some(choices.mazes.name().to_owned()), ..PlayOptions::default() };
    Ok(match choices.mazes {
        MazeChoice::Classic => (Course::single(builtin::classic()), options),
        MazeChoice::Sequel => (builtin::sequel().into(), options),
        MazeChoice::Campaign => (Course::list(builtin::campaign()), options),
        MazeChoice::Endless => (Course::usual_endless(seed), options),
        MazeChoice::OneMaze => {
            let maze = maze_named(&choices.maze, storage);
            let maze = maze.ok_or_else(|| format!("The maze {:?} is gone.", choices.maze))?;
            let options = PlayOptions::of_maze(&maze);
            (Course::single(maze), options)
        }
    })
}

/// The table that the high scores open on: that of the latest score, or with none, Rush's.
pub fn latest_table(data: &UserData) -> ScoreTable {
    let recent = data.recent.all().iter().find_map(|game| data.scores.get(game.id));
    let latest = recent.or_else(|| data.scores.all().iter().rev().max_by_key(|entry| &entry.date));
    latest.map_or_else(|| data.settings.rush.table(), |entry| entry.table.clone())
}
