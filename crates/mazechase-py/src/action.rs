//! Directions and exits as the numbers and masks of actions.

use mazechase_core::{Dir, Exits, Game, Input};
use mazechase_sim::episode::Action;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::errors::invalid;

pub const COUNT: usize = Action::COUNT;

/// One action, or one for each seat.
pub enum Actions {
    One(i64),
    Each(Vec<i64>),
}

impl FromPyObject<'_, '_> for Actions {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_list = !given.is_instance_of::<PyInt>() && given.len().is_ok();
        if is_list { given.extract().map(Self::Each) } else { given.extract().map(Self::One) }
    }
}

impl Actions {
    pub fn input(self, game: &Game) -> PyResult<Input> {
        let hold = |input: Input, (seat, number)| {
            Ok(input.with_stick(seat, Action::new(number).map_err(invalid)?.stick()))
        };
        match (self, game.setup().seats) {
            (Self::One(number), _) => hold(Input::default(), (game.seat(), number)),
            (Self::Each(numbers), seats) if numbers.len() == seats => {
                numbers.into_iter().enumerate().try_fold(Input::default(), hold)
            }
            (_, seats) => {
                Err(invalid(format_args!("expected an action for each of {seats} seats")))
            }
        }
    }
}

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
