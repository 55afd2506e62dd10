//! The order of work in a tick, and the freezes that interrupt it.
//!
//! Most ticks hold nothing but movement. So each other step stands behind one cheap test of whether
//! it has anything to do, and its work is kept out of line.

use super::stage::Stage;
use super::state::State;
use crate::{Dir, Event, Input, Scratch, Steering};

/// The arcade's ticks in a thousand seconds.
pub const TICKS_PER_1000_SECONDS: u32 = 60_606;
/// The READY before tick 1. It is for the screen to show: a new game is already past it.
pub const OPENING_TICKS: u32 = 258;
pub const READY_TICKS: u32 = 120;
pub const DYING_TICKS: u32 = 220;
/// How long everyone stands still after a hit, before the death is shown.
pub const DYING_PAUSE_TICKS: u32 = 60;
pub const CLEARED_TICKS: u32 = 234;

const BEAT_TICKS: u64 = 6;
const FREEZE_BEATS: u8 = 10;

/// The time between two rounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interlude {
    pub kind: InterludeKind,
    pub elapsed: u8,
    /// The value of `elapsed` after which something happens.
    pub until: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InterludeKind {
    Dying,
    Cleared,
    Ready,
    Over,
}

/// The pause for an eaten ghost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Freeze {
    pub ghost: u8,
    pub step: FreezeStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FreezeStep {
    Begun,
    BeatsLeft(u8),
    /// It is off, and the ghost becomes eyes in the next half.
    Ended,
}

/// A tick's input. The player's stick is kept apart, so that it travels in a register.
#[derive(Clone, Copy)]
pub(super) struct Sticks<'a> {
    pub player: Option<Dir>,
    pub input: &'a Input,
}

/// Whether the rest of a tick is run.
#[derive(PartialEq, Eq)]
pub(super) enum Flow {
    GoOn,
    EndHalf,
    EndTick,
}

impl State {
    /// One tick of play. `HOPS` is the ruleset's motion, fixed at compile time for speed.
    #[inline(always)]
    pub fn play<const HOPS: bool>(
        &mut self,
        stage: &Stage,
        sticks: Sticks<'_>,
        scratch: &mut Scratch,
    ) {
        if self.round.freeze.is_some() {
            self.count_beat();
        }
        if self.round.fruit.is_active() {
            self.run_fruit(stage);
        }
        let flow = if HOPS {
            self.hop(stage, sticks)
        } else if self.half(stage, sticks) == Flow::EndTick {
            Flow::EndTick
        } else {
            self.half(stage, sticks)
        };
        if flow == Flow::EndTick {
            return self.end_round(stage);
        }
        if stage.releases_by_dots {
            self.run_idle_timer(stage);
        }
        if self.in_freeze() {
            self.tally.frozen_ticks += 1;
        } else {
            if !HOPS {
                self.run_house(stage);
            }
            self.run_flashing(stage);
        }
        self.run_waves(stage);
        if stage.fruit_dots.contains(&self.level.dots_eaten) {
            self.offer_fruit(stage);
        }
        if self.round.asking.any() {
            self.decide(stage, scratch);
        }
        if stage.turn_back {
            self.give_way(stage);
        }
        if self.level.dots_left == 0 {
            self.end_round(stage);
        }
    }

    /// Half of a tick in which everyone moves by pixels.
    #[inline(always)]
    fn half(&mut self, stage: &Stage, sticks: Sticks<'_>) -> Flow {
        if self.round.homeward().any() | self.round.freeze.is_some() {
            self.thaw(stage);
            self.send_ghosts_home(stage, sticks.input);
            if self.run_freeze() {
                return Flow::EndHalf;
            }
        }
        match self.collide_if_near(stage) {
            Flow::GoOn => self.move_everyone::<false>(stage, sticks),
            end => return end,
        }
        self.end_half(stage)
    }

    /// The one half of a hopping tick. All take their one hop first, and then it is judged.
    #[inline(always)]
    fn hop(&mut self, stage: &Stage, sticks: Sticks<'_>) -> Flow {
        if self.round.freeze.is_some() {
            self.thaw(stage);
            if self.run_freeze() {
                return Flow::EndHalf;
            }
        }
        self.move_everyone::<true>(stage, sticks);
        self.run_house(stage);
        if self.round.homeward().any() {
            self.send_ghosts_home(stage, sticks.input);
        }
        match self.collide_after_hop(stage) {
            Flow::GoOn => self.end_half(stage),
            end => end,
        }
    }

    #[inline(always)]
    fn move_everyone<const HOPS: bool>(&mut self, stage: &Stage, sticks: Sticks<'_>) {
        self.move_player::<HOPS>(stage, sticks.player);
        self.update_elroy(stage);
        self.move_ghosts::<HOPS>(stage, sticks.input);
    }

    #[inline(always)]
    fn end_half(&mut self, stage: &Stage) -> Flow {
        if self.round.blue_left > 0 {
            self.run_blue_timer(stage);
        }
        if stage.releases_by_dots && self.round.unsettled {
            self.release_by_dots(stage);
        }
        Flow::GoOn
    }

    #[inline]
    pub fn in_freeze(&self) -> bool {
        self.round.freeze.is_some_and(|freeze| freeze.step != FreezeStep::Ended)
    }

    #[cold]
    fn count_beat(&mut self) {
        let beat = (self.tally.ticks - self.round.clock_zero).is_multiple_of(BEAT_TICKS);
        if let Some(Freeze { step: FreezeStep::BeatsLeft(beats), .. }) = &mut self.round.freeze {
            *beats = beats.saturating_sub(beat.into());
        }
    }

    /// Turns the ghost of a freeze that has ended into eyes.
    #[inline]
    fn thaw(&mut self, stage: &Stage) {
        if let Some(ended) = self.round.freeze.take_if(|freeze| freeze.step == FreezeStep::Ended) {
            self.become_eyes(stage, ended.ghost.into());
        }
    }

    /// Says whether a freeze takes up this half.
    fn run_freeze(&mut self) -> bool {
        let Some(Freeze { step, .. }) = &mut self.round.freeze else { return false };
        match step {
            FreezeStep::Begun => *step = FreezeStep::BeatsLeft(FREEZE_BEATS),
            FreezeStep::BeatsLeft(0) => *step = FreezeStep::Ended,
            _ => {}
        }
        true
    }

    /// Ends the round with a hit or with the last dot. The last dot wins if there are both.
    #[cold]
    fn end_round(&mut self, stage: &Stage) {
        if self.level.dots_left == 0 {
            self.round.catcher = None;
            self.tally.levels_cleared = self.tally.levels_cleared.saturating_add(1);
            self.report(Event::LevelCleared);
            self.begin_interlude(stage, InterludeKind::Cleared, CLEARED_TICKS);
        } else {
            self.lose_life();
            self.begin_interlude(stage, InterludeKind::Dying, DYING_PAUSE_TICKS);
        }
    }

    fn lose_life(&mut self) {
        let by_rival = self.round.catcher == Some(self.tally.rival_ghost);
        self.tally.rival_score += u64::from(self.level.dots_left) * if by_rival { 20 } else { 10 };
        self.tally.catches += 1;
        self.tally.lives -= 1;
        self.level.shared_counter_on = true;
        self.report(Event::PlayerHit);
        if self.tally.lives == 0 {
            self.report(Event::GameOver);
        }
    }

    fn begin_interlude(&mut self, stage: &Stage, kind: InterludeKind, ticks: u32) {
        let until = if stage.rules().freezes { ticks as u8 } else { 0 };
        self.round.interlude = Some(Interlude { kind, elapsed: 0, until });
    }

    /// Spends this tick of an interlude, unless the interlude is due to move on.
    #[inline]
    pub fn wait(&mut self) -> bool {
        let Some(interlude) = &mut self.round.interlude else { return false };
        let waits = interlude.elapsed < interlude.until;
        interlude.elapsed += u8::from(waits);
        self.tally.frozen_ticks += u64::from(waits);
        waits
    }

    /// Goes on to what follows the present part of an interlude.
    pub fn move_interlude_on(&mut self, stage: &Stage, interlude: Interlude) {
        match interlude.kind {
            InterludeKind::Dying if u32::from(interlude.until) == DYING_PAUSE_TICKS => {
                self.round.interlude = Some(Interlude { until: DYING_TICKS as u8, ..interlude });
                self.report(Event::PlayerDying);
            }
            InterludeKind::Dying if self.tally.lives == 0 => {
                self.begin_interlude(stage, InterludeKind::Over, 0);
            }
            InterludeKind::Dying => self.next_round(stage),
            InterludeKind::Cleared => {
                self.start_level(stage, self.level.number.saturating_add(1));
                self.next_round(stage);
            }
            InterludeKind::Ready => {
                self.round.interlude = None;
                self.round.clock_zero = self.tally.ticks - 1;
            }
            InterludeKind::Over => {}
        }
    }

    fn next_round(&mut self, stage: &Stage) {
        self.start_round(stage);
        self.report(Event::RoundStarted);
        self.begin_interlude(stage, InterludeKind::Ready, READY_TICKS);
    }

    #[cold]
    pub fn switch_ghost(&mut self, stage: &Stage) {
        if stage.setup.steering == Steering::Versus {
            self.hand_ghosts_over(stage, usize::from(self.tally.rival_ghost) + 1);
            self.report(Event::GhostSwitched);
        }
    }
}
