//! What shows at a moment of a game, the same in a window and in a terminal.

use std::f32::consts::PI;

use mazechase_core::{DYING_PAUSE_TICKS, DYING_TICKS, GhostState, Pace, Phase};

use super::view::blue_is_ending;
use super::{Mood, View};

/// The ticks at the end of a death in which nothing is left of the player.
const AFTER_DEATH: u32 = 45;
/// The tick after the last dot at which the walls begin to flash.
const FLASH_START: u32 = 120;
/// The walls are white for this many ticks and then their own colour for as many, four times.
const FLASH_TICKS: u32 = 12;
pub(super) const FLASH_END: u32 = FLASH_START + 8 * FLASH_TICKS;

impl View<'_> {
    /// The ghosts that show, each with its place in the order.
    pub fn shown_ghosts(&self) -> impl DoubleEndedIterator<Item = (usize, GhostState)> {
        let (phase, logic) = (self.game.phase(), self.logic);
        self.game.ghosts().enumerate().filter(move |&(index, ghost)| match phase {
            _ if ghost.hidden => false,
            _ if logic => true,
            Phase::GhostEaten { ghost, .. } => ghost != index,
            Phase::Dying { elapsed } => elapsed <= DYING_PAUSE_TICKS,
            Phase::Cleared { elapsed } => elapsed < FLASH_START,
            Phase::RoundOver { .. } | Phase::Over => false,
            Phase::Ready { .. } | Phase::Playing => true,
        })
    }

    /// A train goes when the other ghosts do.
    pub fn shows_train(&self) -> bool {
        match self.game.phase() {
            Phase::Dying { elapsed } => self.logic || elapsed <= DYING_PAUSE_TICKS,
            phase => self.logic || phase != Phase::Over,
        }
    }

    pub fn mood(&self, ghost: &GhostState) -> Mood {
        match ghost {
            GhostState { eaten: true, .. } => Mood::Eyes,
            GhostState { blue: true, .. } => self.blue_mood(ghost.flashing),
            GhostState { pace: Pace::Double, .. } => Mood::OnScent,
            _ => Mood::Hunting,
        }
    }

    /// The look of a blue ghost that the rules have `flashing` or not.
    pub fn blue_mood(&self, flashing: bool) -> Mood {
        let is_steady = self.reduced_flashing || self.logic;
        let white = if is_steady { blue_is_ending(self.game) } else { flashing };
        if white { Mood::Flashing } else { Mood::Blue }
    }

    /// How far the death animation has gone, from 0 to 1. It is below 0 in the pause before it.
    pub(super) fn death(&self) -> Option<f32> {
        let Phase::Dying { elapsed } = self.game.phase() else { return None };
        let earlier = match self.before.map(|game| game.phase()) {
            Some(Phase::Dying { elapsed }) => elapsed,
            _ => elapsed,
        };
        let ticks = elapsed as f32 - elapsed.saturating_sub(earlier) as f32 * (1.0 - self.blend);
        let length = DYING_TICKS - DYING_PAUSE_TICKS - AFTER_DEATH;
        Some((ticks - DYING_PAUSE_TICKS as f32) / length as f32)
    }

    /// How white the walls are, from 0 to 1. With reduced flashing they brighten once, slowly.
    pub fn wall_flash(&self) -> f32 {
        match self.game.phase() {
            Phase::Cleared { elapsed: elapsed @ FLASH_START..FLASH_END } if !self.logic => {
                let since = elapsed - FLASH_START;
                match self.reduced_flashing {
                    true => 0.5 * (PI * since as f32 / (FLASH_END - FLASH_START) as f32).sin(),
                    false => f32::from((since / FLASH_TICKS).is_multiple_of(2)),
                }
            }
            _ => 0.0,
        }
    }
}
