//! A replay's header, in Postcard's encoding. These types are the format: to change one is to
//! change the version. Mazes, rules and personalities are in the text forms that users write.

use std::sync::Arc;

use mazechase_core::{Rules, Steering, Tile};
use mazechase_maze::{Document, Format};
use serde::{Deserialize, Serialize};

use super::list::List;
use super::{Replay, ReplayError};
use crate::course::Mazes;
use crate::recording::Recording;
use crate::{Change, Course, Recipe, recipe};

/// Room for the largest ruleset file once it is spelled out. TOML takes far more in memory.
const MAX_RULES_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub struct Header {
    course: StoredCourse,
    rules: String,
    personalities: List<String>,
    ghosts: Option<List<String>>,
    difficulty: String,
    level: u32,
    lives: u32,
    seed: u64,
    steering: StoredSteering,
    goal: Option<u32>,
    pub ticks: u64,
    changes: List<(u64, StoredChange)>,
    last_check: u64,
}

#[derive(Serialize, Deserialize)]
enum StoredCourse {
    List(List<String>),
    Endless { seed: u64, width: i32, height: i32, met: List<(u32, String)> },
}

#[derive(Serialize, Deserialize)]
enum StoredSteering {
    Brains,
    Versus,
    Agents(u32),
}

#[derive(Serialize, Deserialize)]
enum StoredChange {
    Mind { ghost: u8, name: String },
    Player { col: i32, row: i32 },
    Ghost { ghost: u8, col: i32, row: i32 },
}

impl Header {
    pub fn of(Replay { course, recipe, goal, recording }: &Replay) -> Self {
        let changes = recording.changes.iter();
        Self {
            course: StoredCourse::of(course),
            rules: recipe.rules.to_toml(),
            personalities: List(recipe.personalities.clone()),
            ghosts: recipe.ghosts.clone().map(List),
            difficulty: recipe.difficulty.name().to_owned(),
            level: recipe.level,
            lives: recipe.lives,
            seed: recipe.seed,
            steering: match recipe.steering {
                Steering::Brains => StoredSteering::Brains,
                Steering::Versus => StoredSteering::Versus,
                Steering::Agents(ghosts) => StoredSteering::Agents(ghosts),
            },
            goal: *goal,
            ticks: recording.ticks,
            changes: List(
                changes.map(|(tick, change)| (*tick, StoredChange::of(change))).collect(),
            ),
            last_check: recording.last_check,
        }
    }

    pub fn check_limits(&self) -> Result<(), ReplayError> {
        let mazes = match &self.course {
            StoredCourse::List(texts) => texts.0.len(),
            StoredCourse::Endless { met, .. } => met.0.len(),
        };
        let limits = [
            (self.ticks, Replay::MAX_TICKS, "ticks"),
            (mazes as u64, Replay::MAX_MAZES as u64, "mazes"),
            (self.changes.0.len() as u64, Replay::MAX_CHANGES as u64, "changes"),
            (self.rules.len() as u64, MAX_RULES_BYTES as u64, "bytes of rules"),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, things)) => Err(ReplayError::TooLarge(format!("{most} {things}"))),
            None => Ok(()),
        }
    }

    /// A replay that lacks only its inputs and check bits.
    pub fn into_replay(self) -> Result<Replay, ReplayError> {
        let damaged = ReplayError::Damaged { tick: 0 };
        if self.level == 0 || !self.changes.0.is_sorted_by_key(|&(tick, _)| tick) {
            return Err(damaged);
        }
        let rules = Rules::from_stored_toml(&self.rules)
            .map_err(|error| ReplayError::Contents(format!("rules are wrong: {error}")))?;
        let recipe = Recipe {
            rules: Arc::new(rules),
            ghosts: self.ghosts.map(|names| names.0),
            personalities: self.personalities.0,
            brains: Arc::default(),
            difficulty: self.difficulty.parse().map_err(|_| damaged)?,
            level: self.level,
            lives: self.lives,
            seed: self.seed,
            steering: match self.steering {
                StoredSteering::Brains => Steering::Brains,
                StoredSteering::Versus => Steering::Versus,
                StoredSteering::Agents(ghosts) => Steering::Agents(ghosts),
            },
        };
        let changes = self.changes.0.into_iter();
        let recording = Recording {
            ticks: self.ticks,
            changes: changes.map(|(tick, change)| (tick, change.into_change())).collect(),
            last_check: self.last_check,
            ..Recording::default()
        };
        Ok(Replay { course: self.course.into_course()?, recipe, goal: self.goal, recording })
    }
}

impl StoredCourse {
    fn of(course: &Course) -> Self {
        let text = |document: &Arc<Document>| document.lean().to_text();
        match course.0 {
            Mazes::List(ref documents) => Self::List(List(documents.iter().map(text).collect())),
            Mazes::Endless { seed, width, height, ref met } => {
                let met =
                    List(met.iter().map(|(&level, document)| (level, text(document))).collect());
                Self::Endless { seed, width, height, met }
            }
        }
    }

    fn into_course(self) -> Result<Course, ReplayError> {
        let document = |text: String| {
            let read = mazechase_maze::read(text.as_bytes(), Format::Maze).playable();
            let document =
                read.map_err(|error| ReplayError::Contents(format!("maze is wrong: {error}")))?;
            // A replay spells out every tile and has no comments. Short rows or comments would let
            // a small header fill the memory.
            if document.blueprint().squares.len() > text.len() {
                return Err(ReplayError::Damaged { tick: 0 });
            }
            Ok(Arc::new(document.lean()))
        };
        Ok(Course(match self {
            Self::List(texts) => {
                Mazes::List(texts.0.into_iter().map(document).collect::<Result<_, _>>()?)
            }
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

impl StoredChange {
    fn of(change: &Change) -> Self {
        match *change {
            Change::Mind { ghost, ref name } => {
                Self::Mind { ghost: ghost as u8, name: name.clone() }
            }
            Change::Player { tile: Tile { col, row } } => Self::Player { col, row },
            Change::Ghost { ghost, tile: Tile { col, row } } => {
                Self::Ghost { ghost: ghost as u8, col, row }
            }
        }
    }

    fn into_change(self) -> Change {
        match self {
            Self::Mind { ghost, name } => Change::Mind { ghost: ghost.into(), name },
            Self::Player { col, row } => Change::Player { tile: Tile::new(col, row) },
            Self::Ghost { ghost, col, row } => {
                Change::Ghost { ghost: ghost.into(), tile: Tile::new(col, row) }
            }
        }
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
