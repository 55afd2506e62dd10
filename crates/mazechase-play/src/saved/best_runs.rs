//! The best run on each maze and seed, kept with its replay to be raced as a shadow.

use std::cmp::Reverse;

use mazechase_core::Difficulty;
use mazechase_sim::Replay;
use serde::{Deserialize, Serialize};

use super::{SaveFile, Saved, stored_replay};
use crate::notices::Notices;
use crate::platform::Storage;

/// So many are kept on seeds, since nearly every Rush has a new one. A maze's is kept for good.
pub const BEST_RUNS: usize = 50;

/// What two runs must share to be raced against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Track {
    /// As in a [`ScoreTable`](super::ScoreTable).
    pub mazes: String,
    pub rules: String,
    pub difficulty: Difficulty,
    /// The first level, which in the campaign picks the maze.
    pub level: u32,
    /// What the mazes are made from, if they are. It is text since TOML's numbers are too small.
    pub seed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    /// The game's. It names the replay's file.
    pub id: u32,
    #[serde(flatten)]
    pub track: Track,
    pub score: i64,
    /// When the track was last played, in milliseconds since 1970.
    pub time: u64,
}

impl BestRun {
    pub fn replay_file(&self) -> String {
        format!("best/{}.replay", self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BestRuns {
    /// The track last played comes first.
    #[serde(rename = "run")]
    runs: Vec<BestRun>,
}

impl BestRuns {
    pub fn all(&self) -> &[BestRun] {
        &self.runs
    }

    pub fn on(&self, track: &Track) -> Option<&BestRun> {
        self.runs.iter().find(|run| run.track == *track)
    }

    fn is_beaten_by(&self, run: &BestRun) -> bool {
        // The same game, saved again, has gone further even if it has scored no more.
        self.on(&run.track).is_none_or(|best| {
            run.score > best.score || (run.score, run.id) == (best.score, best.id)
        })
    }

    /// Keeps the better run on the track, and notes that the track was played.
    fn put(&mut self, run: BestRun) {
        let beaten = self.is_beaten_by(&run);
        match self.runs.iter_mut().find(|best| best.track == run.track) {
            Some(best) if beaten => *best = BestRun { time: run.time.max(best.time), ..run },
            Some(best) => best.time = run.time.max(best.time),
            None => self.runs.insert(0, run),
        }
        self.tidy();
    }
}

impl SaveFile for BestRuns {
    const FILE: &'static str = "best-runs.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        for run in new.runs.iter().rev().filter(|run| !old.runs.contains(run)) {
            self.put(run.clone());
        }
    }

    fn tidy(&mut self) {
        self.runs.sort_by_key(|run| Reverse(run.time));
        let mut seeds = 0;
        self.runs.retain(|run| {
            seeds += usize::from(run.track.seed.is_some());
            run.track.seed.is_none() || seeds <= BEST_RUNS
        });
    }

    fn replay_files(&self) -> Vec<String> {
        self.runs.iter().map(BestRun::replay_file).collect()
    }
}

impl Saved<BestRuns> {
    /// Saves a run and its replay if it is the best on its track.
    pub fn enter(&mut self, run: BestRun, replay: &[u8], notices: &mut Notices) {
        self.refresh(notices);
        // With the clock set back, a new run would count as the oldest, and be the first to go.
        let time = self.runs.first().map_or(run.time, |latest| run.time.max(latest.time));
        if self.is_beaten_by(&run) {
            self.write_replay(&run.replay_file(), replay, notices);
        }
        self.change(|runs| runs.put(BestRun { time, ..run }), notices);
    }

    /// The best run on a track, even if another copy of the game has just set it.
    pub(crate) fn replay_on(&self, track: &Track, storage: &Storage) -> Option<Replay> {
        stored_replay(&self.latest().on(track)?.replay_file(), storage)
    }
}
