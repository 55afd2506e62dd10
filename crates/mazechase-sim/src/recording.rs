//! What is kept of a game as it is played: its inputs, its mid-game changes and check values.

use mazechase_core::{Game, Input, Tile};

use crate::Script;

/// Something done to a game between two ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives a ghost the brain or personality of this name.
    Mind { ghost: usize, name: String },
    /// Moves the player.
    Player { tile: Tile },
    /// Moves a ghost.
    Ghost { ghost: usize, tile: Tile },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub ticks: u64,
    pub inputs: Script,
    /// In order, each with the tick after which it was made.
    pub changes: Vec<(u64, Change)>,
    /// One bit of each tick's fingerprint. A game that has parted from the recording fails the
    /// test every second tick, so the bits place the parting far more closely than whole values
    /// could in the same room.
    pub checks: Vec<u8>,
    /// The whole fingerprint at the end.
    pub last_check: u64,
}

impl Recording {
    pub fn starting(game: &Game) -> Self {
        Self { last_check: game.fingerprint(), ..Self::default() }
    }

    /// Adds the tick that `game` has just played, in place of any recorded from then on.
    pub fn record_tick(&mut self, input: Input, game: &Game) {
        self.cut(game.ticks() - 1);
        self.ticks = game.ticks();
        self.inputs.hold(self.ticks, input);
        self.last_check = game.fingerprint();
        let (byte, bit) = check_place(self.ticks);
        self.checks.resize(byte + 1, 0);
        self.checks[byte] =
            self.checks[byte] & ((1 << bit) - 1) | (self.last_check as u8 & 1) << bit;
    }

    /// Adds a change that has just been made to `game`, in place of any ticks recorded after it.
    pub fn record_change(&mut self, change: Change, game: &Game) {
        self.cut(game.ticks());
        self.changes.push((self.ticks, change));
        self.last_check = game.fingerprint();
    }

    /// Whether the tick that `game` has just played passes its check.
    pub fn matches(&self, game: &Game) -> bool {
        let (byte, bit) = check_place(game.ticks());
        self.checks[byte] >> bit & 1 == game.fingerprint() as u8 & 1
    }

    pub fn changes_after(&self, tick: u64) -> &[(u64, Change)] {
        let from = |tick| self.changes.partition_point(|&(made, _)| made < tick);
        &self.changes[from(tick)..from(tick + 1)]
    }

    fn cut(&mut self, ticks: u64) {
        self.ticks = ticks;
        while self.changes.pop_if(|&mut (made, _)| made > ticks).is_some() {}
    }
}

fn check_place(tick: u64) -> (usize, u64) {
    (((tick - 1) / 8) as usize, (tick - 1) % 8)
}
