//! The options that `play`, `sim` and `tournament` share, and the names that they take.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use mazechase_core::{Difficulty, Game, MAX_GHOSTS, Mode, Registry, Rules};
use mazechase_maze::builtin;
use mazechase_sim::{
    Batch, BotKind, Bots, Course, Limits, LoadError, Recipe, SetupError, load_rules,
};

use crate::failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Setup")]
pub struct SetupArgs {
    #[arg(long, value_name = "NAME_OR_FILE", help = rules_help())]
    pub rules: Option<String>,
    /// The kind of game
    #[arg(long, default_value_t, ignore_case = true, value_parser = mode_parser(|_| true))]
    pub mode: Mode,
    /// How long a game of rush lasts [default: 5, or what its ruleset says]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=60))]
    minutes: Option<u32>,
    /// How many seats there are [default: one for each bot named, or the fewest that the mode allows]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// A TOML file of personalities, or a .rhai script, which can then be named as ghosts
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
    /// A brain, a personality, a file of them or a script for each ghost, or `none` [default: the maze's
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
    pub fn batch(&self, game: Game, bots: &[BotKind], games: u64, limits: Limits) -> Batch {
        let batch = Batch::new(game, bots[0].clone(), games);
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        // More threads than cores gain nothing, and may be more than the system will start.
        let threads = threads.unwrap_or(batch.threads).min(batch.threads);
        Batch { bots: bots.to_vec(), limits, threads, ..batch }
    }
}

impl SetupArgs {
    /// The maze that was named, or else the mode's usual one. It refuses a maze for a mode that
    /// makes its own, and a mode's name in place of a maze.
    pub fn maze_or_usual<'a>(&self, maze: Option<&'a str>) -> Result<&'a str> {
        let mode = self.mode;
        let Some(maze) = maze else {
            return Ok(builtin::arena_names(mode).next().unwrap_or("classic"));
        };
        match maze.parse::<Mode>() {
            Ok(named) if !Path::new(maze).exists() => {
                Err(failure::usage(format_args!("{named} is not a maze; try --mode {named}")))
            }
            _ if mode.makes_mazes() => Err(failure::usage(format_args!(
                "{mode} makes its own mazes, so it takes no MAZE; choose them with --seed"
            ))),
            _ => Ok(maze),
        }
    }

    /// The recipe for these options, this list of ghosts and so many bots named. It is known to work
    /// on `course`.
    pub fn recipe(&self, ghosts: Option<&str>, bots: usize, course: &Course) -> Result<Recipe> {
        let seats = self.players.unwrap_or(if bots > 1 { bots } else { self.mode.seats()[0] });
        if bots > 1 && bots != seats {
            let advice = "name one for each, or one for all";
            return Err(failure::usage(format_args!(
                "{bots} bots cannot fill {seats} seats; {advice}"
            )));
        }
        if self.minutes.is_some() && self.mode != Mode::Rush {
            return Err(failure::usage("--minutes is for --mode rush"));
        }
        let rules = self.rules.as_deref().unwrap_or(self.mode.ruleset());
        let rules = load_rules(rules).map_err(|error| match error {
            LoadError::UnknownRules(_) => failure::usage(format_args!("in --rules: {error}")),
            _ => error.into(),
        })?;
        let mut recipe = Recipe {
            rules,
            mode: self.mode,
            seats,
            difficulty: self.difficulty,
            level: self.level,
            lives: self.lives,
            seed: self.seed.unwrap_or(0),
            ..Recipe::default()
        };
        if let Some(minutes) = self.minutes {
            recipe = recipe.with_minutes(minutes);
        }
        for path in &self.personalities {
            recipe.load_personalities(path)?;
        }
        if let Some(list) = ghosts {
            recipe.load_ghosts(Recipe::team(list))?;
        }
        match recipe.start_course(course) {
            Ok(_) => Ok(recipe),
            Err(SetupError::UnknownBrain(error)) if ghosts.is_some() => {
                Err(failure::usage(format_args!("in --ghosts: {error}")))
            }
            Err(error @ SetupError::TooManyGhosts(_)) => Err(failure::usage(error)),
            Err(error @ SetupError::Seats { .. }) => {
                Err(failure::usage(format_args!("{error}; see --mode")))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn rules_help() -> String {
    let names: Vec<_> = Rules::built_in().iter().map(|rules| rules.name.as_str()).collect();
    let (names, usual) = (names.join(", "), Rules::DEFAULT);
    format!("The ruleset: {names}, or a TOML file [default: {usual}, or the mode's own]")
}

fn ghosts_help() -> String {
    let mut help = format!(
        "A brain, a personality, a personality file, a .rhai script or its link for each ghost, at most {MAX_GHOSTS} in all, \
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

pub fn mode_parser(is_allowed: fn(&Mode) -> bool) -> impl TypedValueParser<Value = Mode> {
    let values = Mode::ALL
        .into_iter()
        .filter(is_allowed)
        .map(|mode| PossibleValue::new(mode.name()).help(mode.about()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

pub fn bot_parser() -> impl TypedValueParser<Value = BotKind> {
    let bots = Bots::builtin();
    let values = bots.iter().map(|kind| PossibleValue::new(&kind.name).help(&kind.about));
    PossibleValuesParser::new(values.collect::<Vec<_>>())
        .try_map(move |name| bots.get(&name).cloned())
}
