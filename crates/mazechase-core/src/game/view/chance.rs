//! How a brain draws from the game's own random state, which keeps it repeatable.

use super::View;
use crate::{Answer, Choice, Dir, Exits, Pace, Rng};

/// While chances are worked out, a fraction takes this many values. That makes percentages exact,
/// and thirds too.
const FRACTIONS: u32 = 1200;

impl View<'_> {
    /// The random state itself. The chances of a brain that draws from this can only be estimated,
    /// where those of one that keeps to the calls below are exact.
    #[inline]
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn random(&mut self, bound: u32) -> u32 {
        self.roll(bound).unwrap_or_else(|| self.rng.below(bound))
    }

    /// A fraction from 0 up to 1, in parts of 2^64.
    pub fn random_fraction(&mut self) -> u64 {
        let middle = |part| (2 * u64::from(part) + 1) * (u64::MAX / (2 * u64::from(FRACTIONS)));
        self.roll(FRACTIONS).map_or_else(|| self.rng.next_u64(), middle)
    }

    /// One of these exits, each with equal chance.
    #[inline]
    pub fn random_exit(&mut self, among: Exits) -> Option<Dir> {
        match self.roll(among.len() as u32) {
            Some(place) => among.iter().nth(place as usize),
            None => self.rng.exit(among),
        }
    }

    /// The same as a choice. With nothing to choose, nothing is drawn.
    #[inline]
    pub fn draw(&mut self, among: Exits, reason: &'static str) -> Choice {
        let exit = if among.is_fork() { self.random_exit(among) } else { among.first() };
        Choice::new(exit.unwrap_or(self.heading()), reason)
    }

    #[inline]
    fn roll(&self, faces: u32) -> Option<u32> {
        let dice = self.watch?.dice?;
        std::hint::cold_path();
        dice.borrow_mut().roll(faces)
    }

    /// Makes a choice, and notes it in [`Scratch::answers`](crate::Scratch::answers). It is for a
    /// brain that a replay cannot carry.
    pub fn on_record(&mut self, choose: impl FnOnce(&mut Self) -> Choice) -> Choice {
        let ((tick, ghost, luck), before) = (self.question(), *self.rng);
        let choice = choose(self);
        if let Some(answers) = self.scratch.answers.as_mut().filter(|_| self.watch.is_none()) {
            let (hurries, draws) = (choice.pace == Pace::Double, self.rng.draws_since(before));
            answers.push(Answer { tick, ghost, luck, exit: choice.exit, hurries, draws });
        }
        choice
    }

    /// The choice that was noted at this moment, among answers in the order of their ticks.
    pub fn as_recorded(&mut self, answers: &[Answer], reason: &'static str) -> Option<Choice> {
        let question @ (tick, ..) = self.question();
        let from = answers.partition_point(|it| it.tick < tick);
        let mut now = answers[from..].iter().take(4 * crate::MAX_GHOSTS);
        let answer = now.find(|it| (it.tick, it.ghost, it.luck) == question)?;
        self.rng.skip(answer.draws);
        let pace = if answer.hurries { Pace::Double } else { Pace::Normal };
        Some(Choice { pace, ..Choice::new(answer.exit, reason) })
    }

    fn question(&self) -> (u64, u8, u16) {
        (self.state.totals.ticks, self.ghost as u8, { *self.rng }.next_u64() as u16)
    }
}
