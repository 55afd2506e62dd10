//! Reads the header of format version 1, which had one player and a stick for each ghost.

use mazechase_core::{MAX_GHOSTS, Mode, Rival};
use serde::Deserialize;

use super::header::{self, Source, StoredChecking, StoredCourse};
use super::list::List;
use super::ticks::Track;

#[derive(Deserialize)]
pub struct Header {
    course: StoredCourse,
    rules: String,
    personalities: List<String>,
    ghosts: Option<List<String>>,
    difficulty: String,
    level: u32,
    lives: u32,
    seed: u64,
    steering: Steering,
    goal: Option<u32>,
    ticks: u64,
    changes: List<(u64, StoredChange)>,
    last_check: u64,
}

#[derive(Clone, Copy, Deserialize)]
enum Steering {
    Brains,
    Versus,
    /// A bit for each ghost that follows its own stick.
    Agents(u32),
}

#[derive(Deserialize)]
enum StoredChange {
    Mind { ghost: u8, name: String },
    Player { col: i32, row: i32 },
    Ghost { ghost: u8, col: i32, row: i32 },
}

impl Header {
    /// Today's header for the same game, and what this file's tracks hold.
    pub fn upgrade(self) -> (header::Header, Vec<Track>) {
        let (mode, agents) = match self.steering {
            Steering::Brains => (Mode::Solo, 0),
            Steering::Versus => (Mode::Versus, 0),
            Steering::Agents(bits) => (Mode::Solo, bits),
        };
        let agents: Vec<u8> =
            (0..MAX_GHOSTS as u8).filter(|ghost| agents >> ghost & 1 == 1).collect();
        // The rival had the first ghost's stick, whichever ghost it steered.
        let seated = if mode == Mode::Versus { &[0] } else { &agents[..] };
        let mut tracks = vec![Track::Stick(0), Track::Button(Rival::SEAT)];
        tracks.extend((0..MAX_GHOSTS as u8).map(|ghost| {
            let place = seated.iter().position(|&it| it == ghost);
            place.map_or(Track::Unused, |place| Track::Stick(1 + place))
        }));
        let changes = self.changes.0.into_iter().map(|(tick, change)| (tick, change.upgrade()));
        let header = header::Header {
            course: self.course,
            rules: self.rules,
            sources: List(self.personalities.0.into_iter().map(Source::Personalities).collect()),
            ghosts: self.ghosts,
            difficulty: self.difficulty,
            level: self.level,
            lives: self.lives,
            seed: self.seed,
            mode: mode.name().to_owned(),
            seats: mode.seats()[0] as u8,
            ghost_agents: List(agents),
            goal: self.goal,
            ticks: self.ticks,
            changes: List(changes.collect()),
            checking: StoredChecking::EveryTick,
            last_check: self.last_check,
            scores: List(Vec::new()),
        };
        (header, tracks)
    }
}

impl StoredChange {
    fn upgrade(self) -> header::StoredChange {
        match self {
            Self::Mind { ghost, name } => header::StoredChange::Mind { ghost, name },
            Self::Player { col, row } => header::StoredChange::Player { player: 0, col, row },
            Self::Ghost { ghost, col, row } => header::StoredChange::Ghost { ghost, col, row },
        }
    }
}
