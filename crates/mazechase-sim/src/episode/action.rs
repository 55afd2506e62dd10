//! Actions: 0 lets the stick go, and 1 to 4 hold it up, left, down and right.

use std::sync::Arc;

use mazechase_core::Dir;

#[derive(Debug, thiserror::Error)]
#[error("{0} is not an action; they are 0 none, 1 up, 2 left, 3 down, 4 right")]
pub struct NotAnAction(i64);

/// A valid action.
#[derive(Clone, Copy)]
pub struct Action(u8);

impl Action {
    pub const COUNT: usize = 5;
    pub const NONE: Self = Self(0);

    pub fn new(number: i64) -> Result<Self, NotAnAction> {
        match (0..Self::COUNT as i64).contains(&number) {
            true => Ok(Self(number as u8)),
            false => Err(NotAnAction(number)),
        }
    }

    pub fn all<N: Copy + Into<i64>>(numbers: &[N]) -> Result<Vec<Self>, NotAnAction> {
        let numbers = numbers.iter().map(|&number| number.into());
        // One test of them all, with no early exit, can use vector instructions.
        let outside = |number: i64| number | (Self::COUNT as i64 - 1).wrapping_sub(number);
        match numbers.clone().fold(0, |signs, number| signs | outside(number)) {
            0.. => Ok(numbers.map(|number| Self(number as u8)).collect()),
            _ => numbers.map(Self::new).collect(),
        }
    }

    #[inline]
    pub fn stick(self) -> Option<Dir> {
        const STICKS: [Option<Dir>; Action::COUNT] =
            [None, Some(Dir::Up), Some(Dir::Left), Some(Dir::Down), Some(Dir::Right)];
        STICKS[usize::from(self.0)]
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

/// An episode's actions. With a thousand episodes under way, the end of each list would miss the
/// cache, so the newest actions wait here until there are enough to be worth the trip.
#[derive(Clone, Default)]
pub struct ActionLog {
    /// Shared with copies, until more are added.
    older: Arc<Vec<u8>>,
    newest: [u8; 32],
    waiting: usize,
}

impl ActionLog {
    #[inline]
    pub fn push(&mut self, action: Action) {
        self.newest[self.waiting] = action.0;
        self.waiting += 1;
        if self.waiting == self.newest.len() {
            self.flush();
        }
    }

    #[cold]
    fn flush(&mut self) {
        Arc::make_mut(&mut self.older).extend_from_slice(&self.newest);
        self.waiting = 0;
    }

    pub fn clear(&mut self) {
        match Arc::get_mut(&mut self.older) {
            Some(older) => older.clear(),
            None => self.older = Arc::default(),
        }
        self.waiting = 0;
    }

    pub fn to_vec(&self) -> Vec<Action> {
        self.older.iter().chain(&self.newest[..self.waiting]).copied().map(Action).collect()
    }
}
