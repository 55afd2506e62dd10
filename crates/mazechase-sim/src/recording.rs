//! What is kept of a game as it is played: its inputs, its mid-game changes and check values.

use mazechase_core::{Game, Input, Tile};

use crate::{GhostScript, Script};

/// Something done to a game between two ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives a ghost the brain or personality of this name.
    Mind { ghost: usize, name: String },
    /// Gives a ghost this script.
    Script { ghost: usize, script: GhostScript },
    /// Moves a player.
    Player { player: usize, tile: Tile },
    /// Moves a ghost.
    Ghost { ghost: usize, tile: Tile },
    /// Gives the game other luck.
    Seed(u64),
    /// Says who has a seat from now on. It changes nothing in play.
    Seat { seat: usize, holder: Holder },
}

/// Who has a seat, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Person(String),
    Bot(String),
}

/// How often a recording keeps a check bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Checking {
    #[default]
    EveryTick,
    /// For links, in which the bits would otherwise take half the room.
    Sparse,
}

impl Checking {
    pub fn ticks_per_bit(self) -> u64 {
        match self {
            Self::EveryTick => 1,
            Self::Sparse => 50,
        }
    }

    /// The byte and the bit of a tick's check, if it has one.
    fn place(self, tick: u64) -> Option<(usize, u64)> {
        let index = (tick / self.ticks_per_bit()).checked_sub(1)?;
        tick.is_multiple_of(self.ticks_per_bit()).then_some(((index / 8) as usize, index % 8))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub ticks: u64,
    pub inputs: Script,
    /// In order, each with the tick after which it was made.
    pub changes: Vec<(u64, Change)>,
    pub checking: Checking,
    /// One bit of each checked tick's fingerprint. A game that has diverged fails half of these
    /// tests, so the bits place the divergence far more closely than whole values could in the
    /// same room.
    pub checks: Vec<u8>,
    /// The whole fingerprint at the end.
    pub last_check: u64,
    /// Each seat's score at the end, which the fingerprint leaves out. Version 1 has none.
    pub scores: Vec<i64>,
}

impl Recording {
    pub fn starting(game: &Game) -> Self {
        let mut recording = Self::default();
        recording.end_at(game);
        recording
    }

    /// Adds the tick that `game` has just played, in place of any recorded from then on.
    pub fn record_tick(&mut self, input: Input, game: &Game) {
        self.forget_changes_after(game.ticks() - 1);
        self.end_at(game);
        self.inputs.hold(self.ticks, input);
        self.set_check(self.ticks, self.last_check & 1 == 1);
    }

    /// Adds a change that has just been made to `game`, in place of any ticks recorded after it.
    pub fn record_change(&mut self, change: Change, game: &Game) {
        self.forget_changes_after(game.ticks());
        self.end_at(game);
        self.changes.push((self.ticks, change));
    }

    /// Whether the tick that `game` has just played passes its check.
    pub fn matches(&self, game: &Game) -> bool {
        self.check(game.ticks()).is_none_or(|bit| bit == (game.fingerprint() & 1 == 1))
    }

    /// Whether `game` is as the recording left it.
    pub fn ends_as(&self, game: &Game) -> bool {
        let same_scores = game.scores().zip(&self.scores).all(|(now, &then)| now == then);
        same_scores && game.fingerprint() == self.last_check
    }

    /// The same recording with few check bits.
    pub fn sparse(&self) -> Self {
        let mut sparse = Self { checking: Checking::Sparse, checks: Vec::new(), ..self.clone() };
        let every = Checking::Sparse.ticks_per_bit();
        for tick in (every..=self.ticks).step_by(every as usize) {
            sparse.set_check(tick, self.check(tick) == Some(true));
        }
        sparse
    }

    pub fn changes_after(&self, tick: u64) -> &[(u64, Change)] {
        let from = |tick| self.changes.partition_point(|&(made, _)| made < tick);
        &self.changes[from(tick)..from(tick + 1)]
    }

    fn check(&self, tick: u64) -> Option<bool> {
        self.checking.place(tick).map(|(byte, bit)| self.checks[byte] >> bit & 1 == 1)
    }

    /// Makes this tick's check the last.
    fn set_check(&mut self, tick: u64, value: bool) {
        if let Some((byte, bit)) = self.checking.place(tick) {
            self.checks.resize(byte + 1, 0);
            self.checks[byte] = self.checks[byte] & ((1 << bit) - 1) | u8::from(value) << bit;
        }
    }

    fn end_at(&mut self, game: &Game) {
        (self.ticks, self.last_check) = (game.ticks(), game.fingerprint());
        self.scores.clear();
        self.scores.extend(game.scores());
    }

    fn forget_changes_after(&mut self, tick: u64) {
        while self.changes.pop_if(|&mut (made, _)| made > tick).is_some() {}
    }
}
