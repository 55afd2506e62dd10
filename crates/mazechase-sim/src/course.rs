//! Which maze each level of a game is played on.

use std::collections::BTreeMap;
use std::sync::Arc;

use mazechase_core::Rng;
use mazechase_maze::{Document, generate};

use crate::SetupError;
use crate::recipe::unplayable;

#[derive(Clone, Debug)]
pub struct Course(pub(crate) Mazes);

#[derive(Clone, Debug)]
pub(crate) enum Mazes {
    /// In turn, going round.
    List(Vec<Arc<Document>>),
    Endless {
        seed: u64,
        width: i32,
        height: i32,
        /// By level. A replay keeps them, so that it outlives a change to the generator.
        met: BTreeMap<u32, Arc<Document>>,
    },
}

impl Course {
    pub fn single(document: Document) -> Self {
        Self::list(vec![document])
    }

    /// Level 1 is on the first maze, level 2 on the second, and so on, going round.
    pub fn list(documents: Vec<Document>) -> Self {
        Self(Mazes::List(documents.into_iter().map(Arc::new).collect()))
    }

    /// A new generated maze for each level.
    pub fn endless(seed: u64, width: i32, height: i32) -> Self {
        Self(Mazes::Endless { seed, width, height, met: BTreeMap::new() })
    }

    /// How many mazes there are, unless they are endless.
    pub fn maze_count(&self) -> Option<usize> {
        match &self.0 {
            Mazes::List(documents) => Some(documents.len()),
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
    pub(crate) fn reach(&mut self, level: u32) -> Result<Arc<Document>, SetupError> {
        if let Mazes::Endless { seed, width, height, met } = &mut self.0
            && !met.contains_key(&level)
        {
            // Level 1 is the maze that `maze new` makes from the same seed. The stride keeps the
            // later levels of one seed from being the earlier levels of the next.
            let stride = Rng::new(*seed).next_u64();
            let seed = seed.wrapping_add(stride.wrapping_mul(u64::from(level.saturating_sub(1))));
            let document = generate(*width, *height, seed).map_err(unplayable)?;
            met.insert(level, Arc::new(document));
        }
        self.reached(level).cloned().ok_or(SetupError::NoMaze)
    }

    /// The maze of this level, unless it is yet to be generated.
    pub(crate) fn reached(&self, level: u32) -> Option<&Arc<Document>> {
        match &self.0 {
            Mazes::List(documents) => {
                documents.get((level.saturating_sub(1) as usize).checked_rem(documents.len())?)
            }
            Mazes::Endless { met, .. } => met.get(&level),
        }
    }

    /// The mazes that exist so far.
    pub fn documents(&self) -> Vec<&Arc<Document>> {
        match &self.0 {
            Mazes::List(documents) => documents.iter().collect(),
            Mazes::Endless { met, .. } => met.values().collect(),
        }
    }
}
