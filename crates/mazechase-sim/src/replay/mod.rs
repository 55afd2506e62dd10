//! A whole game, small enough to send: its mazes, its setup, its inputs and check values.

mod answers;
mod file;
mod header;
mod list;
mod ticks;
mod version_1;

use std::collections::BTreeSet;
use std::sync::Arc;

use mazechase_core::{Actor, Answer, Input, PlayerState, Registry, Scratch};
use mazechase_maze::link::{self, Kind, LinkError};

use crate::recipe::Roster;
use crate::recording::Recording;
use crate::{Change, Course, GameResult, Holder, Recipe, Script, Session, SetupError};

/// Chat programs cut a message that is this long.
const CHAT_CHARS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) course: Course,
    pub(crate) recipe: Recipe,
    /// The levels with which the game counts as cleared.
    pub(crate) goal: Option<u32>,
    pub(crate) recording: Recording,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a mazechase replay, or it is damaged at its start, before tick 1")]
    NotAReplay,
    #[error(
        "this replay has format version {0}: it is from a later mazechase, or damaged before tick 1"
    )]
    Later(u8),
    #[error("this replay is damaged or cut short at tick {tick}")]
    Damaged { tick: u64 },
    #[error("this replay no longer matches the game: it diverges at tick {tick}")]
    Diverged { tick: u64 },
    #[error("this replay is past the limit of {0}")]
    TooLarge(String),
    #[error("this replay cannot be played: {0}")]
    Setup(SetupError),
    #[error("this replay's {0}")]
    Contents(String),
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl From<SetupError> for ReplayError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl Replay {
    /// The size of the largest replay file, and of the most that its mazes and setup unpack to.
    pub const MAX_BYTES: usize = 16 << 20;
    /// Nearly a day of play.
    pub const MAX_TICKS: u64 = 5_000_000;
    pub const MAX_MAZES: usize = 10_000;
    /// The most mid-game changes.
    pub const MAX_CHANGES: usize = 100_000;

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn ticks(&self) -> u64 {
        self.recording.ticks
    }

    /// Supplies the brains that are not built in, for a replay that names some.
    #[must_use]
    pub fn with_brains(mut self, brains: Arc<Registry>) -> Self {
        self.recipe.brains = brains;
        self
    }

    /// Says who had a seat for the whole game, in place of whatever was recorded about that.
    #[must_use]
    pub fn with_holder(mut self, seat: usize, holder: Holder) -> Self {
        let changes = &mut self.recording.changes;
        changes.retain(|(_, it)| !matches!(it, Change::Seat { seat: held, .. } if *held == seat));
        changes.insert(0, (0, Change::Seat { seat, holder }));
        self
    }

    /// Plays the replay through, and gives its result if every tick is as it was recorded.
    pub fn verify(&self) -> Result<GameResult, ReplayError> {
        let mut session = Session::watch(self.clone())?;
        while session.diverged_at().is_none() && session.advance().is_some() {}
        match session.diverged_at() {
            Some(tick) => Err(ReplayError::Diverged { tick }),
            None => Ok(session.result()),
        }
    }

    /// What the brains that go on record answer, up to a tick.
    pub(crate) fn answers(&self, last_tick: u64) -> Result<Vec<Answer>, SetupError> {
        let mut session = Session::watch(self.clone())?.without_snapshots();
        session.scratch = Scratch::recording();
        // Only going back makes the changes at the very start again.
        session.rewind();
        session.seek(last_tick);
        Ok(session.scratch.answers.unwrap_or_default())
    }

    /// A link that would be too long for a chat keeps the players' turns, and not every press.
    pub fn to_link(&self, site: &str) -> Result<String, ReplayError> {
        let (course, recipe) = (self.course.clone(), self.recipe.clone());
        let mut short =
            Self { course, recipe, goal: self.goal, recording: self.recording.sparse() };
        let mut link = link::pack(site, Kind::Replay, &short.to_bytes()?);
        if link.len() >= CHAT_CHARS
            && let Some(inputs) = self.headings()
        {
            short.recording.inputs = inputs;
            link = link::pack(site, Kind::Replay, &short.to_bytes()?);
        }
        match link.len() <= link::MAX_LINK_CHARS {
            true => Ok(link),
            false => Err(LinkError::TooLarge(link::MAX_LINK_CHARS).into()),
        }
    }

    /// Inputs that give the same game and change far less often: each player's stick is held the way
    /// that the player goes. `None` if they give another game, as when players are knocked about.
    fn headings(&self) -> Option<Script> {
        let (mut session, mut inputs) = (Session::watch(self.clone()).ok()?, Script::default());
        while session.advance().is_some() {
            let (game, tick) = (session.game(), session.game().ticks());
            let players = game.players().enumerate();
            let hold = |input: Input, (player, it): (_, PlayerState)| {
                let seat = game.seat_of(Actor::Player(player));
                seat.map_or(input, |seat| input.with_stick(seat, Some(it.dir)))
            };
            inputs.hold(tick, players.fold(session.input_at(tick), hold));
        }
        let mut held = self.clone();
        held.recording.inputs = inputs;
        held.verify().is_ok().then_some(held.recording.inputs)
    }

    /// Reads a link, or its fragment alone.
    pub fn from_link(link: &str) -> Result<Self, ReplayError> {
        Self::from_bytes(&link::unpack(link, Kind::Replay, Self::MAX_BYTES)?)
    }

    /// Finds now any mind that a later change names and no maze has.
    pub(crate) fn check_changes(&self, roster: &Roster) -> Result<(), SetupError> {
        let changes = self.recording.changes.iter();
        let mut missing: BTreeSet<String> = changes
            .filter_map(|(_, change)| match change {
                Change::Mind { name, .. } => Some(name.trim().to_ascii_lowercase()),
                _ => None,
            })
            .collect();
        for document in self.course.documents() {
            if !missing.is_empty() {
                for entry in roster.registry(document)?.entries() {
                    missing.remove(&entry.mind.name.to_ascii_lowercase());
                }
            }
        }
        missing.into_iter().try_for_each(|name| Ok(self.recipe.brains.mind(&name).map(drop)?))
    }
}
