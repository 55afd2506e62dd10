//! Actions: 0 lets the stick go, and 1 to 4 hold it up, left, down and right.

use mazechase_core::{Dir, Exits};
use pyo3::PyResult;

use crate::errors::invalid;

pub const COUNT: usize = 5;

/// A valid action.
#[derive(Clone, Copy, Default)]
pub struct Action(Option<Dir>);

impl Action {
    #[inline]
    pub fn new(number: i64) -> PyResult<Self> {
        const STICKS: [Option<Dir>; COUNT] =
            [None, Some(Dir::Up), Some(Dir::Left), Some(Dir::Down), Some(Dir::Right)];
        let stick = usize::try_from(number).ok().and_then(|index| STICKS.get(index));
        stick.map(|&stick| Self(stick)).ok_or_else(|| not_an_action(number))
    }

    pub fn all(numbers: &[i64]) -> PyResult<Vec<Self>> {
        let mut actions = Vec::with_capacity(numbers.len());
        for &number in numbers {
            actions.push(Self::new(number)?);
        }
        Ok(actions)
    }

    #[inline]
    pub fn stick(self) -> Option<Dir> {
        self.0
    }
}

#[cold]
fn not_an_action(number: i64) -> pyo3::PyErr {
    invalid(format_args!(
        "{number} is not an action; they are 0 none, 1 up, 2 left, 3 down, 4 right"
    ))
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
    let bits = exits.bits() << 1 | 1;
    std::array::from_fn(|action| (bits >> action & 1) as i8)
}
