//! What a ghost's brain is. It only chooses: movement, modes and collisions are the engine's.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Dir, Rgb, TextError, Tile, View};

/// A brain's own few bytes. They are part of the game's state, and zero at the start of a round.
/// No built-in brain touches them.
pub type Memory = [u8; 8];

/// All that a ghost remembers.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Memories {
    pub own: Memory,
    pub built_in: BuiltInMemory,
}

/// Each built-in brain has a field of its own, so that a personality can mix it with any other.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct BuiltInMemory {
    /// The patroller's next stop.
    pub waypoint: u8,
    /// The bloodhound's.
    pub on_scent: bool,
    /// The brain that a personality last drew, counted from 1, and whether that was near the player.
    pub drawn: u8,
    pub was_near: bool,
}

/// Why a ghost's brain was stopped. The ghost wanders from then on. See [`View::fail`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the script {mind:?} of ghost {} was stopped at {error}", ghost + 1)]
pub struct BrainFault {
    pub ghost: usize,
    pub mind: String,
    pub error: TextError,
}

pub trait Brain: Send + Sync {
    /// Picks one of [`View::exits`]. Called only while the ghost hunts: not when it is blue, eyes
    /// or in a house. The same view and memory must give the same choice.
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice;

    /// Whether to be asked on every tile, and not only where there is a choice of exits.
    fn watches_corridors(&self) -> bool {
        false
    }

    /// Whether `pack` ghosts count on this one to cover an escape route.
    fn joins_pack(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Normal,
    /// Twice as fast, but no faster than eyes.
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// If this is not open to the ghost, it takes the first exit that is.
    pub exit: Dir,
    pub pace: Pace,
    pub target: Option<Tile>,
    /// A few words, for those who watch it think.
    pub reason: &'static str,
}

impl Choice {
    #[inline]
    pub const fn new(exit: Dir, reason: &'static str) -> Self {
        Self { exit, pace: Pace::Normal, target: None, reason }
    }

    #[inline]
    #[must_use]
    pub const fn aimed_at(self, target: Tile) -> Self {
        Self { target: Some(target), ..self }
    }
}

/// A choice as it is recorded. See [`View::on_record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub tick: u64,
    pub ghost: u8,
    /// A sample of the random state, since a ghost is asked again when a game takes a new seed.
    pub luck: u16,
    pub exit: Dir,
    pub hurries: bool,
    /// How many random numbers the brain drew.
    pub draws: u64,
}

/// A piece of a brain's working, for those who watch it think. See [`View::note`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// How an exit was rated. The lowest wins.
    Exit(Dir, Rating),
    /// A line along which the target was worked out.
    Line(Tile, Tile),
    /// A distance as the crow flies, within which the ghost acts otherwise.
    Circle { centre: Tile, radius: i32 },
    /// The tiles on which the ghost would sense the player, nearest the player first.
    Scent(Vec<Tile>),
    /// Waypoints, in order.
    Tour(Vec<Tile>),
    /// The name of the brain that a personality is using.
    Acting(String),
    /// The place in the order of the ghost from which the target was worked out.
    Partner(usize),
    /// A sentence on an oddity of the rules that has moved the target.
    Quirk(&'static str),
    /// A reason that the brain has put together, in place of its choice's.
    Reason(String),
    /// Tiles that the brain points out.
    Tiles(Vec<Tile>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// The square of the straight line from the exit's tile to the target.
    CrowFlies(i32),
    /// The length of the shortest path.
    Steps(u32),
    /// The length of the best path, with tolls for sharing another ghost's.
    Cost(u32),
    /// Its place in the order of trying, from 1.
    Rank(u32),
}

/// One ghost: a brain, and what sets it apart from others with that brain.
#[derive(Clone)]
pub struct Mind {
    pub name: String,
    /// By default, the skin's colour for its place in the order.
    pub colour: Option<Rgb>,
    /// As a percentage of the ruleset's speed.
    pub speed: u32,
    /// By default, the direction that the maze gives its starting place.
    pub facing: Option<Dir>,
    pub brain: Arc<dyn Brain>,
}

impl Mind {
    pub fn new(name: impl Into<String>, brain: impl Brain + 'static) -> Self {
        Self { name: name.into(), colour: None, speed: 100, facing: None, brain: Arc::new(brain) }
    }
}

impl fmt::Debug for Mind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mind").field("name", &self.name).finish_non_exhaustive()
    }
}
