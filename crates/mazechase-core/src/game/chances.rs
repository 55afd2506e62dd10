//! What ghosts leave to chance: how likely each exit is, and drawing it all afresh.

use std::cell::{Cell, RefCell};

use super::Game;
use super::view::{View, Watch};
use crate::{Dir, Exits, Memories, Rng, Scratch};

/// Chances are exact if no run of a brain's draws is less likely than one in this many.
const MOST_OUTCOMES: u64 = 20_000;
/// Past this many draws, a brain may be drawing until it likes the result.
const MOST_ROLLS: usize = 8;
/// Otherwise they are estimated by asking it so many times.
const SAMPLES: u64 = 2_000;
/// The weight of a certainty. Any few small numbers divide it.
const WHOLE: u128 = 720_720_u128.pow(4);

/// How likely each exit is: as its weight is to the sum of all four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances([u128; 4]);

impl Chances {
    pub fn certain(exit: Dir) -> Self {
        Self(Dir::ALL.map(|dir| u128::from(dir == exit)))
    }

    pub fn weight(self, exit: Dir) -> u128 {
        self.0[exit as usize]
    }

    pub fn total(self) -> u128 {
        self.0.iter().sum()
    }

    /// The same when so many in a hundred of the turns are left to even chance.
    fn blurred(self, percent: u32, exits: Exits) -> Self {
        let (percent, count) = (u128::from(percent), exits.len() as u128);
        let even = |dir| u128::from(exits.contains(dir)) * percent * self.total();
        Self(Dir::ALL.map(|dir| self.weight(dir) * (100 - percent) * count + even(dir)))
    }

    fn in_lowest_terms(self) -> Self {
        fn gcd(a: u128, b: u128) -> u128 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        let divisor = self.0.into_iter().fold(0, gcd).max(1);
        Self(self.0.map(|weight| weight / divisor))
    }
}

/// Stands in for the random state, and goes through every way in which a brain's draws can fall.
#[derive(Default)]
pub(super) struct Dice {
    /// The face that each die shows, and its count of faces.
    rolls: Vec<(u32, u32)>,
    used: usize,
}

impl Dice {
    /// `None` if there are too many outcomes to go through.
    pub fn roll(&mut self, faces: u32) -> Option<u32> {
        let faces = faces.max(1);
        if self.used == MOST_ROLLS || self.outcomes() * u64::from(faces) > MOST_OUTCOMES {
            return None;
        }
        if self.used == self.rolls.len() {
            self.rolls.push((0, faces));
        }
        self.used += 1;
        Some(self.rolls[self.used - 1].0.min(faces - 1))
    }

    /// The rolls so far have a chance of one in this many.
    fn outcomes(&self) -> u64 {
        self.rolls[..self.used].iter().map(|&(_, faces)| u64::from(faces)).product()
    }

    /// Goes on to the next way, if there is one.
    fn turn(&mut self) -> bool {
        self.rolls.truncate(std::mem::take(&mut self.used));
        while self.rolls.pop_if(|(face, faces)| *face + 1 == *faces).is_some() {}
        self.rolls.last_mut().map(|(face, _)| *face += 1).is_some()
    }
}

impl Game {
    /// Gives the game other luck from here on, so that a copy cannot foresee the original. A turn
    /// that a ghost has drawn but not yet taken is drawn again. Mazes that come from the seed stay.
    pub fn reseed(&mut self, seed: u64, scratch: &mut Scratch) {
        let (state, config) = (&mut self.state, &*self.config);
        state.totals.seed_chance(seed);
        if !config.setup.mode.makes_mazes() {
            state.totals.seed = seed;
        }
        for ghost in state.ghosts.places().outside.iter().filter(|_| !config.takes_turns) {
            state.ghosts.stop_coasting(&config.maze, ghost);
            let (before, memories) = (state.totals, state.ghosts.memories[ghost]);
            let plan = state.ghosts.mover(ghost).plan;
            state.decide_now(config, ghost, scratch);
            state.ghosts.memories[ghost] = memories;
            if (state.totals.rng, state.totals.lasting_rng) == (before.rng, before.lasting_rng) {
                state.ghosts.set_plan(ghost, plan);
            }
        }
    }

    /// The chances of a ghost that hops, were it to decide now. It must have an exit.
    pub(super) fn chances(&self, ghost: usize, scratch: &mut Scratch) -> Chances {
        let is_blue = self.state.ghosts.moods().blue.has(ghost);
        let exits = self.state.ghosts.exits(&self.config, ghost, is_blue);
        let mut ask = |rng: &mut Rng, dice: Option<&RefCell<Dice>>| {
            let exit = self.ask(ghost, exits, rng, dice, scratch);
            (if exits.contains(exit) { exit } else { exits.first().unwrap_or(exit) }) as usize
        };
        let (dice, luck) = (RefCell::default(), self.state.totals.rng);
        let (mut chances, mut rng) = (Chances::default(), luck);
        loop {
            let exit = ask(&mut rng, Some(&dice));
            chances.0[exit] += WHOLE / u128::from(dice.borrow().outcomes());
            if rng != luck || !dice.borrow_mut().turn() {
                break;
            }
        }
        if rng != luck {
            chances = Chances::default();
            (0..SAMPLES).for_each(|_| chances.0[ask(&mut rng, None)] += 1);
        }
        chances.blurred(if is_blue { 0 } else { self.state.round.chance }, exits).in_lowest_terms()
    }

    fn ask(
        &self,
        ghost: usize,
        exits: Exits,
        rng: &mut Rng,
        dice: Option<&RefCell<Dice>>,
        scratch: &mut Scratch,
    ) -> Dir {
        let (state, config) = (&self.state, &*self.config);
        if state.ghosts.moods().blue.has(ghost) {
            let loaded = |faces| dice?.borrow_mut().roll(faces);
            let roll = |faces| loaded(faces).unwrap_or_else(|| rng.below(faces));
            return state.blue_choice(config, ghost, roll).exit;
        }
        let Memories { own, built_in } = &mut { state.ghosts.memories[ghost] };
        let operations = &Cell::default();
        let watch = Watch { present: state, notes: None, recalls: false, operations, dice };
        let view = View::new(config, state, ghost, exits, rng, built_in, scratch);
        state.brain(config, ghost).choose(&mut view.watched(&watch), own).exit
    }
}
