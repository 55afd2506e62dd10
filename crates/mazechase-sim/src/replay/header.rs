//! A replay's header, in Postcard's encoding. Mazes, rules and personalities are in the text forms
//! that users write.
//!
//! These types are the format. A variant may be added at the end of an enum, and old files still
//! open; any other change needs a new version. So a new kind of mind is a [`Source`], a new way
//! to get mazes is a [`StoredCourse`], a new mode is only a name, and a mode's figures are keys of
//! the rules.

use std::collections::HashMap;
use std::sync::Arc;

use mazechase_core::{Rules, Tile};
use mazechase_maze::{Document, Format, Levels};
use serde::{Deserialize, Serialize};

use super::answers::StoredBrains;
use super::list::{self, List};
use super::{Replay, ReplayError};
use crate::course::Mazes;
use crate::recording::{Checking, Recording};
use crate::{Change, Course, GhostScript, Holder, Recipe, recipe};

/// Room for the largest ruleset file once it is spelled out. TOML takes far more in memory.
const MAX_RULES_BYTES: usize = 1 << 20;
/// For all the mazes together. Scripts and personalities are far slower to read than tiles.
const MAX_PERSONALITY_BYTES: usize = 2 << 20;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub course: StoredCourse,
    pub rules: String,
    pub sources: List<Source>,
    pub ghosts: Option<List<String>>,
    pub difficulty: String,
    pub level: u32,
    pub lives: u32,
    pub seed: u64,
    pub mode: String,
    pub seats: u8,
    pub ghost_agents: List<u8>,
    pub goal: Option<u32>,
    pub ticks: u64,
    pub changes: List<(u64, StoredChange)>,
    pub checking: StoredChecking,
    pub last_check: u64,
    pub scores: List<i64>,
}

#[derive(Serialize, Deserialize)]
pub enum StoredCourse {
    List(List<String>),
    Endless { seed: u64, width: i32, height: i32, met: List<(u32, String)> },
    WithLeadIn { texts: List<String>, lead_in: u32 },
}

/// Where ghosts' minds come from, besides the built-in ones.
#[derive(Serialize, Deserialize)]
pub enum Source {
    Personalities(String),
    Script(StoredScript),
    Recorded(StoredBrains),
}

#[derive(Serialize, Deserialize)]
pub struct StoredScript {
    name: String,
    text: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum StoredChecking {
    EveryTick,
    Sparse,
}

#[derive(Serialize, Deserialize)]
pub enum StoredChange {
    Mind { ghost: u8, name: String },
    Player { player: u8, col: i32, row: i32 },
    Ghost { ghost: u8, col: i32, row: i32 },
    Seat { seat: u8, name: String, is_bot: bool },
    Script { ghost: u8, script: StoredScript },
    Seed(u64),
}

impl Header {
    pub fn of(Replay { course, recipe, goal, recording }: &Replay) -> Self {
        let changes = recording.changes.iter();
        let personalities = recipe.personalities.iter().cloned().map(Source::Personalities);
        let scripts = recipe.scripts.iter().map(StoredScript::of).map(Source::Script);
        let recorded = recipe.recorded.iter().map(StoredBrains::of).map(Source::Recorded);
        Self {
            course: match recipe.mode.makes_mazes() {
                true => StoredCourse::of(&Course::of_mode()),
                false => StoredCourse::of(course),
            },
            rules: recipe.rules.to_stored_toml(recipe.mode),
            sources: List(personalities.chain(scripts).chain(recorded).collect()),
            ghosts: recipe.ghosts.clone().map(List),
            difficulty: recipe.difficulty.name().to_owned(),
            level: recipe.level,
            lives: recipe.lives,
            seed: recipe.seed,
            mode: recipe.mode.name().to_owned(),
            seats: recipe.seats as u8,
            ghost_agents: List(recipe.ghost_agents.iter().map(|&ghost| ghost as u8).collect()),
            goal: *goal,
            ticks: recording.ticks,
            changes: List(
                changes.map(|(tick, change)| (*tick, StoredChange::of(change))).collect(),
            ),
            checking: match recording.checking {
                Checking::EveryTick => StoredChecking::EveryTick,
                Checking::Sparse => StoredChecking::Sparse,
            },
            last_check: recording.last_check,
            scores: List(recording.scores.clone()),
        }
    }

    pub fn checking(&self) -> Checking {
        match self.checking {
            StoredChecking::EveryTick => Checking::EveryTick,
            StoredChecking::Sparse => Checking::Sparse,
        }
    }

    pub fn check_limits(&self) -> Result<(), ReplayError> {
        let mazes = match &self.course {
            StoredCourse::List(texts) | StoredCourse::WithLeadIn { texts, .. } => texts.0.len(),
            StoredCourse::Endless { met, .. } => met.0.len(),
        };
        let ghosts = self.ghosts.as_ref().map_or(0, |it| it.0.len());
        let others = [ghosts, self.sources.0.len(), self.ghost_agents.0.len(), self.scores.0.len()];
        let longest = others.into_iter().fold(0, usize::max);
        let limits = [
            (self.ticks, Replay::MAX_TICKS, "ticks"),
            (mazes as u64, Replay::MAX_MAZES as u64, "mazes"),
            (self.changes.0.len() as u64, Replay::MAX_CHANGES as u64, "changes"),
            (self.script_count() as u64, Recipe::MAX_SCRIPTS as u64, "scripts"),
            (self.rules.len() as u64, MAX_RULES_BYTES as u64, "bytes of rules"),
            (longest as u64, list::LONGEST as u64, "items in a list"),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, things)) => Err(ReplayError::TooLarge(format!("{most} {things}"))),
            None => Ok(()),
        }
    }

    fn script_count(&self) -> usize {
        let at_start = self.sources.0.iter().filter(|it| matches!(it, Source::Script(_)));
        let later = self.changes.0.iter().filter(|it| matches!(it.1, StoredChange::Script { .. }));
        at_start.count() + later.count()
    }

    /// A replay that lacks only its inputs and check bits.
    pub fn into_replay(self) -> Result<Replay, ReplayError> {
        let damaged = ReplayError::Damaged { tick: 0 };
        if self.level == 0 || !self.changes.0.is_sorted_by_key(|&(tick, _)| tick) {
            return Err(damaged);
        }
        let mode = self
            .mode
            .parse()
            .map_err(|error| ReplayError::Contents(format!("mode has an {error}")))?;
        let rules = Rules::from_stored_toml(&self.rules, mode)
            .map_err(|error| ReplayError::Contents(format!("rules are wrong: {error}")))?;
        let checking = self.checking();
        let (mut personalities, mut scripts, mut recorded) = (Vec::new(), Vec::new(), None);
        for source in self.sources.0 {
            match source {
                Source::Personalities(text) => personalities.push(text),
                Source::Script(script) => scripts.push(script.compile()?),
                Source::Recorded(brains) => recorded = Some(brains.into_brains()?),
            }
        }
        let recipe = Recipe {
            rules: Arc::new(rules),
            ghosts: self.ghosts.map(|names| names.0),
            personalities,
            scripts,
            brains: Arc::default(),
            recorded,
            difficulty: self.difficulty.parse().map_err(|_| damaged)?,
            level: self.level,
            lives: self.lives,
            seed: self.seed,
            mode,
            seats: self.seats.into(),
            ghost_agents: self.ghost_agents.0.into_iter().map(usize::from).collect(),
        };
        let changes = self.changes.0.into_iter();
        let changes = changes.map(|(tick, change)| Ok((tick, change.into_change()?)));
        let recording = Recording {
            ticks: self.ticks,
            changes: changes.collect::<Result<_, ReplayError>>()?,
            checking,
            last_check: self.last_check,
            scores: self.scores.0,
            ..Recording::default()
        };
        Ok(Replay { course: self.course.into_course()?, recipe, goal: self.goal, recording })
    }
}

impl StoredCourse {
    fn of(course: &Course) -> Self {
        let text = |document: &Arc<Document>| document.lean().to_text();
        match course.0 {
            Mazes::List(Levels { ref documents, lead_in }) => {
                match (List(documents.iter().map(text).collect()), lead_in as u32) {
                    (texts, 0) => Self::List(texts),
                    (texts, lead_in) => Self::WithLeadIn { texts, lead_in },
                }
            }
            Mazes::Endless { seed, width, height, ref met } => {
                let met =
                    List(met.iter().map(|(&level, document)| (level, text(document))).collect());
                Self::Endless { seed, width, height, met }
            }
        }
    }

    fn into_course(self) -> Result<Course, ReplayError> {
        let (mut known, mut personality_bytes) = (HashMap::new(), 0);
        // A sequence may have one maze on many levels.
        let mut document = |text: String| {
            let document = known.get(&text).cloned().map_or_else(|| read_maze(&text), Ok)?;
            personality_bytes += document.personality_bytes();
            check_personality_bytes(personality_bytes)?;
            known.insert(text, Arc::clone(&document));
            Ok::<_, ReplayError>(document)
        };
        Ok(Course(match self {
            Self::List(texts) => {
                Mazes::List(texts.0.into_iter().map(document).collect::<Result<_, _>>()?)
            }
            Self::WithLeadIn { texts, lead_in } if (lead_in as usize) < texts.0.len() => {
                let documents = texts.0.into_iter().map(document).collect::<Result<_, _>>()?;
                Mazes::List(Levels { documents, lead_in: lead_in as usize })
            }
            Self::WithLeadIn { .. } => return Err(ReplayError::Damaged { tick: 0 }),
            Self::Endless { seed, width, height, met } => {
                // One who takes over plays on into new mazes, so it must be possible to make them.
                mazechase_maze::generate(width, height, seed).map_err(recipe::unplayable)?;
                let met = met.0.into_iter().map(|(level, text)| Ok((level, document(text)?)));
                Mazes::Endless {
                    seed,
                    width,
                    height,
                    met: met.collect::<Result<_, ReplayError>>()?,
                }
            }
        }))
    }
}

fn read_maze(text: &str) -> Result<Arc<Document>, ReplayError> {
    let read = mazechase_maze::read(text.as_bytes(), Format::Maze).playable();
    let document =
        read.map_err(|error| ReplayError::Contents(format!("maze is wrong: {error}")))?;
    // A replay spells out every tile and has no comments. Short rows or comments would let a small
    // header fill the memory.
    if document.blueprint().squares.len() > text.len() {
        return Err(ReplayError::Damaged { tick: 0 });
    }
    Ok(Arc::new(document.lean()))
}

pub fn check_personality_bytes(bytes: usize) -> Result<(), ReplayError> {
    if bytes > MAX_PERSONALITY_BYTES {
        let limit = format!("{} MiB of personalities in its mazes", MAX_PERSONALITY_BYTES >> 20);
        return Err(ReplayError::TooLarge(limit));
    }
    Ok(())
}

impl StoredScript {
    fn of(script: &GhostScript) -> Self {
        Self { name: script.name().to_owned(), text: script.text().to_owned() }
    }

    fn compile(self) -> Result<GhostScript, ReplayError> {
        GhostScript::new(&self.name, &self.text)
            .map_err(|error| ReplayError::Contents(format!("script is wrong at {error}")))
    }
}

impl StoredChange {
    fn of(change: &Change) -> Self {
        match *change {
            Change::Seed(seed) => Self::Seed(seed),
            Change::Mind { ghost, ref name } => {
                Self::Mind { ghost: ghost as u8, name: name.clone() }
            }
            Change::Script { ghost, ref script } => {
                Self::Script { ghost: ghost as u8, script: StoredScript::of(script) }
            }
            Change::Player { player, tile: Tile { col, row } } => {
                Self::Player { player: player as u8, col, row }
            }
            Change::Seat { seat, ref holder } => {
                let (Holder::Person(name) | Holder::Bot(name)) = holder;
                Self::Seat {
                    seat: seat as u8,
                    name: name.clone(),
                    is_bot: matches!(holder, Holder::Bot(_)),
                }
            }
            Change::Ghost { ghost, tile: Tile { col, row } } => {
                Self::Ghost { ghost: ghost as u8, col, row }
            }
        }
    }

    fn into_change(self) -> Result<Change, ReplayError> {
        Ok(match self {
            Self::Seed(seed) => Change::Seed(seed),
            Self::Script { ghost, script } => {
                Change::Script { ghost: ghost.into(), script: script.compile()? }
            }
            Self::Mind { ghost, name } => Change::Mind { ghost: ghost.into(), name },
            Self::Player { player, col, row } => {
                Change::Player { player: player.into(), tile: Tile::new(col, row) }
            }
            Self::Seat { seat, name, is_bot } => {
                let holder = if is_bot { Holder::Bot(name) } else { Holder::Person(name) };
                Change::Seat { seat: seat.into(), holder }
            }
            Self::Ghost { ghost, col, row } => {
                Change::Ghost { ghost: ghost.into(), tile: Tile::new(col, row) }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use mazechase_maze::builtin;

    use super::*;
    use crate::Session;

    fn header(maze: &str) -> Header {
        let session = Session::new(Course::single(builtin::classic()), Recipe::default()).unwrap();
        let course = StoredCourse::List(List(vec![maze.to_owned()]));
        Header { course, ..Header::of(&session.replay()) }
    }

    #[test]
    fn a_small_header_cannot_stand_for_a_vast_one_in_memory() {
        let short_rows = format!("P{}\n{}", ".".repeat(511), "_\n".repeat(511));
        let refusal = header(&short_rows).into_replay().unwrap_err();
        assert!(matches!(refusal, ReplayError::Damaged { tick: 0 }), "{refusal}");

        let maze = mazechase_maze::read(short_rows.as_bytes(), Format::Maze).playable().unwrap();
        let real = Session::new(Course::single(maze), Recipe::default()).unwrap().replay();
        assert!(Header::of(&real).into_replay().is_ok());

        let commented = header("version = 1 # Hello\n---\n#P.#").into_replay().unwrap();
        assert!(!commented.course.documents()[0].to_text().contains("Hello"));

        let rules = "[".repeat(MAX_RULES_BYTES + 1);
        let refusal = Header { rules, ..header("#P.#") }.check_limits().unwrap_err();
        assert!(refusal.to_string().contains("bytes of rules"), "{refusal}");
    }

    #[test]
    fn a_change_may_name_a_mind_in_any_case_but_not_an_unknown_one() {
        let watch = |name: &str| {
            let changes = List(vec![(0, StoredChange::Mind { ghost: 0, name: name.to_owned() })]);
            let maze = "[personality.Own]\nbrain = \"shy\"\n---\n#P.G#";
            Session::watch(Header { changes, ..header(maze) }.into_replay().unwrap())
        };
        assert!(watch(" SHY").is_ok() && watch("oWN").is_ok());
        assert!(watch("nobody").unwrap_err().to_string().contains("\"nobody\""));
    }
}
