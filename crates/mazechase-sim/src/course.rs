//! Which maze each level of a game is played on.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use mazechase_core::{Maze, MazeSequence, Mind, Mode, Rng};
use mazechase_maze::{Document, Levels, generate, usual_size};

use crate::SetupError;
use crate::recipe::{Roster, compile, unplayable};

#[derive(Clone, Debug)]
pub struct Course(pub(crate) Mazes);

#[derive(Clone, Debug)]
pub(crate) enum Mazes {
    List(Levels),
    Endless {
        seed: u64,
        width: i32,
        height: i32,
        /// By level. A replay keeps them, so that it outlives a change to the generator.
        met: BTreeMap<u32, Arc<Document>>,
    },
}

impl From<Levels> for Course {
    fn from(levels: Levels) -> Self {
        Self(Mazes::List(levels))
    }
}

impl Course {
    pub fn single(document: impl Into<Arc<Document>>) -> Self {
        Levels::from_iter([document]).into()
    }

    /// Level 1 is on the first maze, level 2 on the second, and so on, going round.
    pub fn list(documents: Vec<Document>) -> Self {
        Levels::from_iter(documents).into()
    }

    /// No mazes, for a mode that makes its own.
    pub fn of_mode() -> Self {
        Self::list(Vec::new())
    }

    /// A new generated maze for each level.
    pub fn endless(seed: u64, width: i32, height: i32) -> Self {
        Self(Mazes::Endless { seed, width, height, met: BTreeMap::new() })
    }

    /// The same at the arcade's size.
    pub fn usual_endless(seed: u64) -> Self {
        let (width, height) = usual_size(Mode::Solo);
        Self::endless(seed, width, height)
    }

    /// How many mazes there are, unless they are endless.
    pub fn maze_count(&self) -> Option<usize> {
        match &self.0 {
            Mazes::List(levels) => Some(levels.documents.len()),
            Mazes::Endless { .. } => None,
        }
    }

    pub fn endless_seed(&self) -> Option<u64> {
        match self.0 {
            Mazes::List(_) => None,
            Mazes::Endless { seed, .. } => Some(seed),
        }
    }

    /// The maze of this level, which is generated if need be.
    pub(crate) fn document(&self, level: u32) -> Result<Arc<Document>, SetupError> {
        match (self.reached(level), &self.0) {
            (Some(document), _) => Ok(Arc::clone(document)),
            (None, Mazes::List(_)) => Err(SetupError::NoMaze),
            (None, &Mazes::Endless { seed, width, height, .. }) => {
                // Level 1 is the maze that `maze new` makes from the same seed. The stride keeps
                // the later levels of one seed from being the earlier levels of the next.
                let stride = Rng::new(seed).next_u64();
                let seed = seed.wrapping_add(stride.wrapping_mul(level.saturating_sub(1).into()));
                generate(width, height, seed).map(Arc::new).map_err(unplayable)
            }
        }
    }

    /// Keeps the maze of this level, for a replay.
    pub(crate) fn reach(&mut self, level: u32) -> Result<(), SetupError> {
        let document = self.document(level)?;
        if let Mazes::Endless { met, .. } = &mut self.0 {
            met.insert(level, document);
        }
        Ok(())
    }

    /// The maze of this level, unless it is yet to be generated.
    pub(crate) fn reached(&self, level: u32) -> Option<&Arc<Document>> {
        match &self.0 {
            Mazes::List(levels) => levels.at(level),
            Mazes::Endless { met, .. } => met.get(&level),
        }
    }

    /// The mazes that exist so far.
    pub fn documents(&self) -> Vec<&Arc<Document>> {
        match &self.0 {
            Mazes::List(levels) => levels.documents.iter().collect(),
            Mazes::Endless { met, .. } => met.values().collect(),
        }
    }
}

/// A course as a game asks for it.
#[derive(Debug)]
pub(crate) struct CourseMazes {
    course: Course,
    roster: Arc<Roster>,
    /// The latest answers, the newest last. A search's copies of a game all ask for the same level
    /// in turn, and each game of a batch for the same few.
    answers: Mutex<Vec<(u32, Level)>>,
    identity: OnceLock<u64>,
}

type Level = (Arc<Maze>, Vec<Mind>);

/// The earlier answers that are kept have at most this many tiles in all.
const TILES_KEPT: usize = 32_768;

impl CourseMazes {
    /// Finds now any fault that would otherwise stop the game at a later level.
    pub fn new(course: Course, roster: Arc<Roster>) -> Result<Self, SetupError> {
        for document in course.documents() {
            prepare(document, &roster)?;
        }
        Ok(Self { course, roster, answers: Mutex::default(), identity: OnceLock::new() })
    }
}

impl MazeSequence for CourseMazes {
    fn level(&self, level: u32) -> Level {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = answers.iter().find(|(known, _)| *known == level) {
            return known.clone();
        }
        while answers.iter().map(|(_, (maze, _))| maze.id_count()).sum::<usize>() > TILES_KEPT {
            answers.remove(0);
        }
        let answer = self.course.document(level).and_then(|it| prepare(&it, &self.roster));
        let answer = answer.expect("the course was checked at the start");
        answers.push((level, answer.clone()));
        answer
    }

    fn identity(&self) -> u64 {
        *self.identity.get_or_init(|| match self.course.0 {
            Mazes::List(Levels { ref documents, lead_in }) => {
                let texts = documents.iter().map(|document| document.lean().to_text());
                let hashes = texts.map(|text| crc32fast::hash(text.as_bytes()).into());
                hashes.fold(lead_in as u64, Rng::mix)
            }
            Mazes::Endless { seed, width, height, .. } => {
                [seed, width as u64, height as u64].into_iter().fold(0, Rng::mix)
            }
        })
    }
}

fn prepare(document: &Document, roster: &Roster) -> Result<Level, SetupError> {
    Ok((compile(document)?, roster.minds(document)?))
}
