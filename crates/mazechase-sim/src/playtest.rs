//! How hard a maze is: bots play it many times over, and play the classic maze for comparison.

use std::collections::BTreeMap;
use std::fmt;

use mazechase_core::{Event, Game, Input, Scratch, TICKS_PER_1000_SECONDS, Tile};
use mazechase_maze::{Document, builtin};
use serde::Serialize;

use crate::{Bot, BotKind, Bots, Limits, Outcome, Recipe, Sample, SetupError};

/// They take turns: one finds where a beginner fails, and the other where anyone would.
const BOTS: [&str; 2] = ["novice", "careful"];
/// A game is given up after this many ticks for each dot, ten times what it takes on the classic
/// maze, and a minute more.
const PATIENCE_PER_DOT: u64 = 200;
const PATIENCE: u64 = 3600;

/// A play-test in progress. It runs in slices, so it needs no thread. To cancel it, drop it.
pub struct PlayTest {
    maze: Trial,
    classic: Trial,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// The games that were played to an end: fewer than [`PlayTest::GAMES`] if it is not done.
    pub games: u32,
    /// The games that reached the tick limit. They count as not cleared.
    pub timeouts: u32,
    /// The share of games in which level 1 was cleared, from 0 to 1.
    pub clear_rate: f64,
    /// Of play, in the games that were cleared.
    pub mean_clear_seconds: Option<f64>,
    /// The lives that it costs to eat all the dots, over what it costs on the classic maze.
    pub difficulty: f64,
    pub grade: Grade,
    pub classic_clear_rate: f64,
    /// Each tile on which lives were lost, and how many, the deadliest first.
    pub deaths: Vec<(Tile, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub enum Grade {
    VeryEasy,
    Easy,
    Normal,
    Hard,
    VeryHard,
}

impl Grade {
    fn of(difficulty: f64) -> Self {
        match difficulty {
            ..0.4 => Self::VeryEasy,
            ..0.75 => Self::Easy,
            ..1.33 => Self::Normal,
            ..2.5 => Self::Hard,
            _ => Self::VeryHard,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::VeryEasy => "very easy",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::VeryHard => "very hard",
        })
    }
}

impl From<Grade> for String {
    fn from(grade: Grade) -> Self {
        grade.to_string()
    }
}

impl PlayTest {
    pub const GAMES: u32 = 200;

    pub fn new(document: &Document) -> Result<Self, SetupError> {
        Ok(Self { maze: Trial::new(document)?, classic: Trial::new(&builtin::classic())? })
    }

    /// Plays at most this many ticks, and says whether the test is done. How the work is sliced
    /// changes no figure.
    pub fn run(&mut self, mut ticks: u64) -> bool {
        // The classic maze goes first, so a test that is cut short still has a sound baseline.
        for trial in [&mut self.classic, &mut self.maze] {
            while ticks > 0 && trial.games < Self::GAMES {
                ticks -= trial.play(ticks);
            }
        }
        self.maze.games == Self::GAMES
    }

    /// The games played, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.maze.games, Self::GAMES)
    }

    /// The figures so far.
    pub fn report(&self) -> Rating {
        let Self { maze, classic } = self;
        let mut deaths: Vec<_> = maze.deaths.iter().map(|(&tile, &count)| (tile, count)).collect();
        deaths.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let seconds = maze.clear_ticks.mean() * 1000.0 / f64::from(TICKS_PER_1000_SECONDS);
        let difficulty = maze.lives_per_clear() / classic.lives_per_clear().max(f64::EPSILON);
        Rating {
            games: maze.games,
            timeouts: maze.timeouts,
            clear_rate: maze.clear_rate(),
            mean_clear_seconds: (maze.clear_ticks.count() > 0).then_some(seconds),
            difficulty,
            grade: Grade::of(difficulty),
            classic_clear_rate: classic.clear_rate(),
            deaths,
        }
    }
}

/// The games on one maze: level 1 of the default rules, with seeds from 0.
struct Trial {
    game: Game,
    kinds: Vec<BotKind>,
    bot: Box<dyn Bot>,
    limits: Limits,
    scratch: Scratch,
    games: u32,
    timeouts: u32,
    clear_ticks: Sample,
    dots_eaten: u64,
    deaths: BTreeMap<Tile, u32>,
}

impl Trial {
    fn new(document: &Document) -> Result<Self, SetupError> {
        let game = Recipe::default().start(document)?;
        let bots = Bots::builtin();
        let kinds =
            BOTS.iter().map(|name| bots.get(name).cloned()).collect::<Result<Vec<_>, _>>()?;
        let patience = PATIENCE + PATIENCE_PER_DOT * u64::from(game.dots_left());
        Ok(Self {
            bot: kinds[0].spawn(game.seed()),
            game,
            kinds,
            limits: Limits { levels: Some(1), ticks: patience.min(Limits::DEFAULT_TICKS) },
            scratch: Scratch::default(),
            games: 0,
            timeouts: 0,
            clear_ticks: Sample::default(),
            dots_eaten: 0,
            deaths: BTreeMap::new(),
        })
    }

    /// Plays until the game ends or the budget is spent, and says how many ticks that took.
    fn play(&mut self, budget: u64) -> u64 {
        for spent in 1..=budget {
            let input = Input::player(self.bot.steer(&self.game));
            if self.game.tick(input, &mut self.scratch).contains(Event::PlayerHit) {
                *self.deaths.entry(self.nearest_seen_tile()).or_default() += 1;
            }
            if let Some(outcome) = self.limits.outcome(&self.game) {
                self.finish_game(outcome);
                return spent;
            }
        }
        budget
    }

    /// A death in a tunnel's unseen part is shown at its mouth.
    fn nearest_seen_tile(&self) -> Tile {
        let maze = self.game.maze();
        let Tile { col, row } = maze.tile(self.game.player_tile());
        Tile::new(col.clamp(0, maze.width() - 1), row.clamp(0, maze.height() - 1))
    }

    fn finish_game(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Cleared => self.clear_ticks.add(self.game.live_ticks()),
            Outcome::Timeout => self.timeouts += 1,
            Outcome::Died | Outcome::Finished => {}
        }
        self.dots_eaten += u64::from(self.game.dots_eaten());
        self.games += 1;
        self.game.restart(self.games.into());
        self.bot = self.kinds[self.games as usize % BOTS.len()].spawn(self.games.into());
    }

    fn clear_rate(&self) -> f64 {
        self.clear_ticks.count() as f64 / f64::from(self.games.max(1))
    }

    fn lives_per_clear(&self) -> f64 {
        let deaths: u32 = self.deaths.values().sum();
        // The deaths include those of the game in progress, so the dots must too.
        let eaten = self.dots_eaten + u64::from(self.game.dots_eaten());
        f64::from(deaths) * self.game.maze().dots().len() as f64 / eaten.max(1) as f64
    }
}
