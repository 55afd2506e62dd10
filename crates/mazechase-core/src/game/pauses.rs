//! The times when play stands still: the freeze for an eaten ghost, and the interludes between rounds.

use serde::{Deserialize, Serialize};

use super::config::GameConfig;
use super::log::Entry;
use super::state::State;
use crate::Event;

/// The READY before tick 1. It is for the screen to show: a new game is already past it.
pub const OPENING_TICKS: u32 = 258;
pub const READY_TICKS: u32 = 120;
/// From the hit to the end of the death.
pub const DYING_TICKS: u32 = 220;
/// How long everyone stands still after a hit, before the death is shown.
pub const DYING_PAUSE_TICKS: u32 = 60;
pub const CLEARED_TICKS: u32 = 234;
pub const ROUND_OVER_TICKS: u32 = 120;

/// The arcade times a freeze by a clock that beats once in so many ticks.
const BEAT_TICKS: u64 = 6;
const FREEZE_BEATS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Interlude {
    pub kind: InterludeKind,
    /// It runs on from `Hit` into `Dying`.
    pub elapsed: u32,
    /// The value of `elapsed` at which this kind ends.
    until: u32,
    /// What each tick adds to `elapsed`.
    haste: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum InterludeKind {
    Hit,
    Dying,
    Cleared,
    RoundOver,
    Ready,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Freeze {
    pub ghost: u8,
    pub points: u32,
    step: FreezeStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum FreezeStep {
    Begun,
    BeatsLeft(u8),
    /// It is off, and the ghost becomes eyes in the next half.
    Ended,
}

impl Interlude {
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.elapsed >= self.until
    }
}

impl Freeze {
    pub fn new(ghost: usize, points: u32) -> Self {
        Self { ghost: ghost as u8, points, step: FreezeStep::Begun }
    }
}

impl State {
    #[inline]
    pub fn in_freeze(&self) -> bool {
        self.round.freeze.is_some_and(|freeze| freeze.step != FreezeStep::Ended)
    }

    #[cold]
    pub fn count_beat(&mut self) {
        let beat = (self.totals.ticks - self.round.clock_zero).is_multiple_of(BEAT_TICKS);
        if let Some(Freeze { step: FreezeStep::BeatsLeft(beats), .. }) = &mut self.round.freeze {
            *beats = beats.saturating_sub(beat.into());
        }
    }

    /// The tick on which the clock will have beaten this many more times.
    pub fn after_beats(&self, beats: u64) -> u64 {
        let since_beat = (self.totals.ticks - self.round.clock_zero) % BEAT_TICKS;
        self.totals.ticks - since_beat + beats * BEAT_TICKS
    }

    /// Turns the ghost of a freeze that has ended into eyes.
    #[inline]
    pub fn thaw(&mut self, config: &GameConfig) {
        if let Some(ended) = self.round.freeze.take_if(|freeze| freeze.step == FreezeStep::Ended) {
            self.ghosts.become_eyes(config, ended.ghost.into());
        }
    }

    /// Says whether a freeze takes up this half.
    pub fn run_freeze(&mut self) -> bool {
        let Some(Freeze { step, .. }) = &mut self.round.freeze else { return false };
        match step {
            FreezeStep::Begun => *step = FreezeStep::BeatsLeft(FREEZE_BEATS),
            FreezeStep::BeatsLeft(0) => *step = FreezeStep::Ended,
            _ => {}
        }
        true
    }

    /// Ends the round. The next is on the next level's maze.
    pub fn clear_level(&mut self, config: &GameConfig) {
        self.totals.levels_cleared = self.totals.levels_cleared.saturating_add(1);
        self.log.push(Entry::new(Event::LevelCleared));
        self.begin_interlude(config, InterludeKind::Cleared, CLEARED_TICKS);
    }

    /// Ends the round and, with the last life, the game.
    pub fn lose_life(&mut self, config: &GameConfig) {
        self.totals.lives -= 1;
        self.ghosts.share_dot_counter();
        if self.totals.lives == 0 {
            self.log.push(Entry::new(Event::GameOver));
        }
        match config.rules().freezes {
            true => self.begin_interlude(config, InterludeKind::Hit, DYING_PAUSE_TICKS),
            false => self.begin_interlude(config, InterludeKind::Dying, 0),
        }
    }

    fn begin_interlude(&mut self, config: &GameConfig, kind: InterludeKind, ticks: u32) {
        let until = if config.rules().freezes { ticks } else { 0 };
        self.round.interlude = Some(Interlude { kind, elapsed: 0, until, haste: 1 });
    }

    /// Shows the death that has just begun this many times as fast, whatever the rules.
    pub fn hasten_death(&mut self, haste: u32) {
        let (kind, until) = (InterludeKind::Hit, DYING_PAUSE_TICKS);
        self.round.interlude = Some(Interlude { kind, elapsed: 0, until, haste });
    }

    /// Ends a round of a match, and with the last one the game.
    pub fn end_round(&mut self, config: &GameConfig, winner: Option<usize>, is_last: bool) {
        self.log.push(Entry::new(Event::RoundEnded).player(winner));
        match is_last {
            true => self.finish(),
            false => self.begin_interlude(config, InterludeKind::RoundOver, ROUND_OVER_TICKS),
        }
    }

    pub fn run_out_of_time(&mut self) {
        self.log.push(Entry::new(Event::TimeUp));
        self.finish();
    }

    /// Brings the game to its mode's own end.
    pub fn finish(&mut self) {
        self.totals.finished = true;
        self.log.push(Entry::new(Event::GameOver));
        let kind = InterludeKind::Over;
        self.round.interlude = Some(Interlude { kind, elapsed: 0, until: 0, haste: 1 });
    }

    /// Spends this tick of an interlude, unless the interlude is due to move on.
    #[inline]
    pub fn wait(&mut self) -> bool {
        let Some(interlude) = &mut self.round.interlude else { return false };
        let waits = !interlude.is_spent();
        interlude.elapsed = interlude.until.min(interlude.elapsed + interlude.haste);
        self.totals.frozen_ticks += u64::from(waits);
        waits
    }

    /// Spends all the ticks that [`Self::wait`] would, but no more than `most`.
    pub fn wait_out(&mut self, most: u64) {
        let waiting = self.round.interlude.as_mut().filter(|it| it.haste == 1 && !it.is_spent());
        if let Some(interlude) = waiting {
            let ticks = u64::from(interlude.until - interlude.elapsed).min(most);
            interlude.elapsed += ticks as u32;
            self.totals.ticks += ticks;
            self.totals.frozen_ticks += ticks;
            self.log.clear();
        }
    }

    /// Goes on to what follows the present part of an interlude.
    pub fn move_interlude_on(&mut self, config: &GameConfig, interlude: Interlude) {
        match interlude.kind {
            InterludeKind::Hit => {
                let (kind, until) = (InterludeKind::Dying, DYING_TICKS);
                self.round.interlude = Some(Interlude { kind, until, ..interlude });
                self.log.push(Entry::new(Event::PlayerDying));
            }
            InterludeKind::Dying if self.totals.lives == 0 => {
                self.begin_interlude(config, InterludeKind::Over, 0);
            }
            InterludeKind::Dying => config.mode.respawn(self, config),
            InterludeKind::Cleared => {
                self.start_level(config, self.level.number.saturating_add(1));
                self.next_round(config);
            }
            InterludeKind::RoundOver => {
                self.start_level(config, self.level.number);
                config.mode.advance_match(self, config);
                self.next_round(config);
            }
            InterludeKind::Ready => {
                self.round.interlude = None;
                self.round.clock_zero = self.totals.ticks - 1;
            }
            InterludeKind::Over => {}
        }
    }

    pub fn next_round(&mut self, config: &GameConfig) {
        self.start_round(config);
        self.log.push(Entry::new(Event::RoundStarted));
        self.begin_interlude(config, InterludeKind::Ready, READY_TICKS);
    }
}
