//! The part of a replay's header that holds the answers of brains that it cannot carry.

use mazechase_core::{Answer, Dir, MAX_GHOSTS};
use serde::{Deserialize, Serialize};

use super::ReplayError;
use super::list::List;
use crate::RecordedBrains;
use crate::recorded::Traits;

/// Added to an exit's number.
const HURRIES: u8 = 4;

#[derive(Serialize, Deserialize)]
pub struct StoredBrains {
    /// Each one's name, whether it watches corridors, and whether it joins the pack.
    brains: List<(String, bool, bool)>,
    answers: Vec<StoredAnswer>,
}

#[derive(Serialize, Deserialize)]
struct StoredAnswer {
    /// The ticks since the answer before.
    wait: u64,
    ghost: u8,
    luck: u16,
    exit: u8,
    draws: u64,
}

impl StoredBrains {
    pub fn of(RecordedBrains { brains, answers }: &RecordedBrains) -> Self {
        let traits = |it: &Traits| (it.name.clone(), it.watches_corridors, it.joins_pack);
        let mut last = 0;
        let store = |&Answer { tick, ghost, luck, exit, hurries, draws }| {
            let wait = tick - std::mem::replace(&mut last, tick);
            StoredAnswer {
                wait,
                ghost,
                luck,
                exit: exit as u8 + HURRIES * u8::from(hurries),
                draws,
            }
        };
        let answers = answers.iter().map(store).collect();
        Self { brains: List(brains.iter().map(traits).collect()), answers }
    }

    pub fn into_brains(self) -> Result<RecordedBrains, ReplayError> {
        if self.brains.0.len() > MAX_GHOSTS {
            return Err(ReplayError::TooLarge(format!("{MAX_GHOSTS} recorded brains")));
        }
        let traits =
            |(name, watches_corridors, joins_pack)| Traits { name, watches_corridors, joins_pack };
        let mut tick = 0_u64;
        let read = |StoredAnswer { wait, ghost, luck, exit, draws }| {
            tick = tick.saturating_add(wait);
            let (exit, hurries) = (Dir::from_index((exit % HURRIES).into()), exit >= HURRIES);
            Answer { tick, ghost, luck, exit, hurries, draws }
        };
        let answers = self.answers.into_iter().map(read).collect();
        Ok(RecordedBrains { brains: self.brains.0.into_iter().map(traits).collect(), answers })
    }
}
