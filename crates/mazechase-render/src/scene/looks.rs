//! What shows at a moment of a game, the same in a window and in a terminal.

use std::f32::consts::PI;

use mazechase_core::{DYING_PAUSE_TICKS, GhostState, Pace, Phase};

use super::view::blue_is_ending;
use super::{Mood, View};

/// The tick after the last dot at which the walls begin to flash.
const FLASH_START: u32 = 120;
/// The walls are white for this many ticks and then their own colour for as many, four times.
const FLASH_TICKS: u32 = 12;
pub(super) const FLASH_END: u32 = FLASH_START + 8 * FLASH_TICKS;

impl View<'_> {
    /// The ghosts that show, each with its place in the order.
    pub fn shown_ghosts(&self) -> impl DoubleEndedIterator<Item = (usize, GhostState)> {
        let (phase, logic) = (self.game.phase(), self.logic);
        self.game.ghosts().enumerate().filter(move |&(index, _)| match phase {
            _ if logic => true,
            Phase::GhostEaten { ghost, .. } => ghost != index,
            Phase::Dying { elapsed } => elapsed <= DYING_PAUSE_TICKS,
            Phase::Cleared { elapsed } => elapsed < FLASH_START,
            Phase::Over => false,
            Phase::Ready { .. } | Phase::Playing => true,
        })
    }

    pub fn mood(&self, ghost: &GhostState) -> Mood {
        let white = if self.reduced_flashing || self.logic {
            blue_is_ending(self.game)
        } else {
            ghost.flashing
        };
        match ghost {
            GhostState { eaten: true, .. } => Mood::Eyes,
            GhostState { blue: true, .. } if white => Mood::Flashing,
            GhostState { blue: true, .. } => Mood::Blue,
            GhostState { pace: Pace::Double, .. } => Mood::OnScent,
            _ => Mood::Hunting,
        }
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
