//! The games on one maze: level 1 of the default rules, with seeds from 0.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mazechase_core::{
    BrainFault, Event, Game, Mode, Pixel, Scratch, Spot, TICKS_PER_1000_SECONDS, Team, Tile,
};
use mazechase_maze::Document;

use crate::{BotKind, BotSeats, Bots, Limits, Outcome, Recipe, Sample, SetupError};

/// They take turns: one finds where a beginner fails, and the other where anyone would.
const BOTS: [&str; 2] = ["novice", "careful"];
/// A game is given up after this many ticks for each dot, ten times what it takes on the classic
/// maze, and a minute more.
const PATIENCE_PER_DOT: u64 = 200;
const PATIENCE: u64 = 3600;

pub struct Trial {
    game: Game,
    kinds: Vec<BotKind>,
    bots: BotSeats,
    limits: Limits,
    scratch: Scratch,
    starts: Vec<Spot>,
    /// The side that each player is on in this game: its team in `capture`, or else its start.
    sides: Vec<usize>,
    pub games: u32,
    pub timeouts: u32,
    /// By side, in an arena.
    pub wins: Vec<u32>,
    /// Of the first script that was stopped.
    pub fault: Option<BrainFault>,
    /// Of the games that were cleared or, in an arena, of all.
    ticks: Sample,
    dots_eaten: u64,
    deaths: BTreeMap<Tile, u32>,
}

impl Trial {
    pub fn new(document: &Document, mode: Mode, seats: usize) -> Result<Self, SetupError> {
        let game = Recipe { mode, seats, ..Recipe::default() }.start(document)?;
        let bots = Bots::builtin();
        let kinds =
            BOTS.iter().map(|name| bots.get(name).cloned()).collect::<Result<Vec<_>, _>>()?;
        let patience = PATIENCE + PATIENCE_PER_DOT * u64::from(game.dots_left());
        let (limits, sides) = match mode {
            Mode::Battle => (Limits::default(), seats),
            Mode::Capture => (Limits::default(), Team::ALL.len()),
            _ => (Limits { levels: Some(1), ticks: patience.min(Limits::DEFAULT_TICKS) }, 0),
        };
        let mut trial = Self {
            bots: BotSeats::spawn(&kinds[..1], &game),
            starts: mode.starts(game.maze(), game.player_count()),
            game,
            kinds,
            limits,
            scratch: Scratch::default(),
            sides: Vec::new(),
            games: 0,
            timeouts: 0,
            wins: vec![0; sides],
            fault: None,
            ticks: Sample::default(),
            dots_eaten: 0,
            deaths: BTreeMap::new(),
        };
        trial.take_sides();
        Ok(trial)
    }

    pub fn mode(&self) -> Mode {
        self.game.setup().mode
    }

    fn take_sides(&mut self) {
        let start = |at: Pixel| self.starts.iter().position(|start| start.pixel() == at);
        let side = |(player, at)| match self.mode() {
            Mode::Capture => Team::of(player) as usize,
            _ => start(at).unwrap_or(player),
        };
        self.sides = self.game.players().map(|it| it.position).enumerate().map(side).collect();
    }

    /// Plays until the game ends or the budget is spent, and says how many ticks that took.
    pub fn play(&mut self, budget: u64) -> u64 {
        for spent in 1..=budget {
            let input = self.bots.input(&mut self.game);
            let events = self.game.tick(input, &mut self.scratch);
            if events.contains(Event::PlayerHit) {
                self.note_deaths();
            }
            let round = events.contains(Event::RoundEnded).then_some(Outcome::Finished);
            if let Some(outcome) = self.limits.outcome(&self.game).or(round) {
                self.finish_game(outcome);
                return spent;
            }
        }
        budget
    }

    /// A death in a tunnel's unseen part is shown at its mouth.
    fn note_deaths(&mut self) {
        let maze = self.game.maze();
        let hits = self.game.events().filter(|event| event.kind == Event::PlayerHit);
        for Tile { col, row } in hits.filter_map(|hit| hit.at).map(Pixel::tile) {
            let seen = Tile::new(col.clamp(0, maze.width() - 1), row.clamp(0, maze.height() - 1));
            *self.deaths.entry(seen).or_default() += 1;
        }
    }

    fn finish_game(&mut self, outcome: Outcome) {
        self.fault = self.fault.take().or_else(|| self.game.faults().first().cloned());
        match outcome {
            Outcome::Cleared => self.ticks.add(self.game.live_ticks().cast_signed()),
            Outcome::Timeout => self.timeouts += 1,
            Outcome::Finished if !self.wins.is_empty() => {
                self.ticks.add(self.game.live_ticks().cast_signed());
                if let Some(seat) = self.game.winners().next() {
                    self.wins[self.sides[seat]] += 1;
                }
            }
            Outcome::Died | Outcome::Finished => {}
        }
        self.dots_eaten += u64::from(self.game.dots_eaten());
        self.games += 1;
        self.game.restart(self.games.into());
        let kind = self.games as usize % BOTS.len();
        self.bots = BotSeats::spawn(&self.kinds[kind..=kind], &self.game);
        self.take_sides();
    }

    pub fn clear_rate(&self) -> f64 {
        self.ticks.count() as f64 / f64::from(self.games.max(1))
    }

    pub fn mean_seconds(&self) -> Option<f64> {
        let seconds = self.ticks.mean() * 1000.0 / f64::from(TICKS_PER_1000_SECONDS);
        (self.ticks.count() > 0).then_some(seconds)
    }

    pub fn lives_per_clear(&self) -> f64 {
        let deaths: u32 = self.deaths.values().sum();
        // The deaths include those of the game in progress, so the dots must too.
        let eaten = self.dots_eaten + u64::from(self.game.dots_eaten());
        f64::from(deaths) * self.game.maze().dots().len() as f64 / eaten.max(1) as f64
    }

    /// The deadliest tile first.
    pub fn deaths(&self) -> Vec<(Tile, u32)> {
        let mut deaths: Vec<_> = self.deaths.iter().map(|(&tile, &count)| (tile, count)).collect();
        deaths.sort_by_key(|&(_, count)| Reverse(count));
        deaths
    }
}
