//! What can be asked about a game of Rush.

use super::total_ticks;
use super::train::Train;
use crate::{Dir, Game, Pixel, TileId};

/// How a game of Rush stands. Speeds are the player's, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushStatus {
    pub ticks_left: u64,
    pub total_ticks: u64,
    pub rebuilds: u32,
    /// The rebuilds of the left half and of the right.
    pub halves: [u32; 2],
    /// The ghosts in all players' trains.
    pub train: usize,
    /// The ghosts eaten since they turned blue.
    pub chain: u32,
    pub longest_chain: u32,
    pub speed: u32,
    pub top_speed: u32,
    pub dot_points: u32,
    /// Nobody can be caught, since the game or this life has just begun.
    pub shielded: bool,
}

impl RushStatus {
    /// The clock turns red and the music hurries for this many seconds at the end.
    pub const HURRY_SECONDS: u32 = 30;
}

/// A ghost of a train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Follower {
    pub position: Pixel,
    pub dir: Dir,
    pub blue: bool,
    /// It is blue, and at this moment white.
    pub flashing: bool,
    /// It has yet to reach the path, and catches nobody.
    pub waking: bool,
    /// The player that it follows.
    pub prey: usize,
}

impl Game {
    /// `None` in other modes.
    pub fn rush(&self) -> Option<RushStatus> {
        let (rush, total_ticks) = (self.state.rush.as_deref()?, total_ticks(self.rules()));
        Some(RushStatus {
            ticks_left: total_ticks.saturating_sub(self.ticks()),
            total_ticks,
            rebuilds: rush.rebuilds.iter().sum(),
            halves: rush.rebuilds,
            train: rush.followers(),
            chain: rush.chain,
            longest_chain: rush.longest_chain,
            speed: self.rules().player_speed.at(self.level()).percent(),
            top_speed: rush.top_speed,
            dot_points: self.state.round.dot_points,
            shielded: self.ticks() < rush.shielded_until,
        })
    }

    /// Where ghosts sleep. They are harmless, and are not among [`Self::ghosts`].
    pub fn sleepers(&self) -> impl Iterator<Item = Pixel> {
        self.state.rush.iter().flat_map(|rush| rush.beds.iter().flatten().copied())
    }

    /// The tiles from each train's tail to just behind its player.
    pub fn train_track(&self) -> impl Iterator<Item = TileId> {
        self.trains().flat_map(Train::track)
    }

    fn trains(&self) -> impl Iterator<Item = &Train> {
        self.state.rush.iter().flat_map(|rush| &rush.trains[..self.config.players])
    }

    /// Each player's train, head first. These are not among [`Self::ghosts`].
    pub fn train(&self) -> impl Iterator<Item = Follower> {
        let (config, time) = (&*self.config, self.state.round.blue);
        self.trains().enumerate().flat_map(move |(prey, train)| {
            train.poses(&config.maze).map(move |pose| Follower {
                position: config.motion.snap(pose.position),
                dir: pose.dir,
                blue: time.halves_left > 0,
                flashing: time.flashing,
                waking: pose.waking,
                prey,
            })
        })
    }
}
