//! Directions and exits as the numbers and masks of actions.

use mazechase_core::{Dir, Exits};
use mazechase_sim::episode::Action;

pub const COUNT: usize = Action::COUNT;

pub fn number(stick: impl Into<Option<Dir>>) -> usize {
    stick.into().map_or(0, |dir| dir as usize + 1)
}

pub fn numbers(exits: Exits) -> Vec<usize> {
    exits.iter().map(number).collect()
}

/// For each action, 1 if it would turn the actor. Letting go is always allowed.
#[inline]
pub fn mask(exits: Exits) -> [i8; COUNT] {
    static MASKS: [[i8; COUNT]; 16] = {
        let mut masks = [[1; COUNT]; 16];
        let mut index = 0;
        while index < 64 {
            masks[index / 4][1 + index % 4] = ((index / 4) >> (index % 4) & 1) as i8;
            index += 1;
        }
        masks
    };
    MASKS[usize::from(exits.bits()) % MASKS.len()]
}
