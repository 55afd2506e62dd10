//! The options that `play`, `sim` and `tournament` share, and the names that they take.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use mazechase_core::{Difficulty, Game, MAX_GHOSTS, Registry, Rules};
use mazechase_io::files;
use mazechase_maze::Document;
use mazechase_sim::{Batch, BotKind, Bots, Limits, Recipe, SetupError};

use crate::failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Setup")]
pub struct SetupArgs {
    #[arg(long, value_name = "NAME_OR_FILE", default_value = Rules::DEFAULT, help = rules_help())]
    rules: String,
    /// A TOML file of personalities, which can then be named as ghosts
    #[arg(long, value_name = "FILE")]
    personalities: Vec<PathBuf>,
    /// Ghost speed, blue time, and how much of each mind is chance
    #[arg(long, default_value_t, ignore_case = true, value_parser = difficulty_parser())]
    difficulty: Difficulty,
    /// The first level
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    level: u32,
    /// The lives to start with
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    lives: u32,
    /// The seed of all chance in the game [default: 0, or a fresh one in the window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct GhostArgs {
    /// A brain, a personality or a personality file for each ghost, or `none` [default: the maze's
    /// own]
    #[arg(long, value_name = "BRAIN,...", help_heading = "Setup", long_help = ghosts_help())]
    pub ghosts: Option<String>,
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// End a game with the last dot of this many mazes [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    levels: Option<u32>,
    /// End a game at this tick
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT_TICKS)]
    ticks: u64,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        Limits { levels: self.levels, ticks: self.ticks }
    }
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// The most threads to play on, which changes no result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn batch(&self, game: Game, bot: BotKind, games: u64, limits: Limits) -> Batch {
        let batch = Batch::new(game, bot, games);
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        // More threads than cores gain nothing, and may be more than the system will start.
        let threads = threads.unwrap_or(batch.threads).min(batch.threads);
        Batch { limits, threads, ..batch }
    }
}

impl SetupArgs {
    /// The recipe for these options and this list of ghosts, which is known to work on `maze`.
    pub fn recipe(&self, ghosts: Option<&str>, maze: &Document) -> Result<Recipe> {
        let mut recipe = Recipe {
            rules: load_rules(&self.rules)?,
            difficulty: self.difficulty,
            level: self.level,
            lives: self.lives,
            seed: self.seed.unwrap_or(0),
            ..Recipe::default()
        };
        for path in &self.personalities {
            add_personalities(&mut recipe, path)?;
        }
        if let Some(list) = ghosts {
            recipe.ghosts = Some(read_team(&mut recipe, list)?);
        }
        match recipe.start(maze) {
            Ok(_) => Ok(recipe),
            Err(SetupError::UnknownBrain(error)) if ghosts.is_some() => {
                Err(failure::usage(format_args!("in --ghosts: {error}")))
            }
            Err(error @ SetupError::TooManyGhosts(_)) => Err(failure::usage(error)),
            Err(error) => Err(error.into()),
        }
    }
}

fn load_rules(name_or_file: &str) -> Result<Arc<Rules>> {
    match Rules::named(name_or_file) {
        Ok(rules) => Ok(rules),
        Err(unknown) if !is_path(name_or_file) && !Path::new(name_or_file).is_file() => {
            Err(failure::usage(format_args!("in --rules: {unknown}, or a TOML file")))
        }
        Err(_) => {
            let text = files::read_text(name_or_file, Recipe::MAX_FILE_BYTES)?;
            Ok(Arc::new(Rules::from_toml(&text).context(name_or_file.to_owned())?))
        }
    }
}

/// The names in a list of ghosts. A file stands for all the personalities in it, in its order.
fn read_team(recipe: &mut Recipe, list: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in Recipe::team(list) {
        match is_path(entry) {
            true => names.extend(add_personalities(recipe, Path::new(entry))?),
            false => names.push(entry.to_owned()),
        }
    }
    Ok(names)
}

fn add_personalities(recipe: &mut Recipe, path: &Path) -> Result<Vec<String>> {
    let text = files::read_text(path, Recipe::MAX_FILE_BYTES)?;
    recipe.add_personalities(text).with_context(|| path.display().to_string())
}

fn is_path(argument: &str) -> bool {
    argument.contains(['.', '/', '\\'])
}

fn rules_help() -> String {
    let names: Vec<_> = Rules::built_in().iter().map(|rules| rules.name.as_str()).collect();
    format!("The ruleset: {}, or a TOML file", names.join(", "))
}

fn ghosts_help() -> String {
    let mut help = format!(
        "A brain, a personality or a personality file for each ghost, at most {MAX_GHOSTS} in all, \
         or `none`. They take the maze's starting places in turn. [default: the maze's own]\n"
    );
    for entry in Registry::default().entries() {
        help += &format!("\n  {}: {}", entry.mind.name, entry.about);
    }
    help
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| name.parse())
}

pub fn bot_parser() -> impl TypedValueParser<Value = BotKind> {
    let bots = Bots::builtin();
    let values = bots.iter().map(|kind| PossibleValue::new(&kind.name).help(&kind.about));
    PossibleValuesParser::new(values.collect::<Vec<_>>())
        .try_map(move |name| bots.get(&name).cloned())
}
