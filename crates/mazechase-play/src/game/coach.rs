//! Teaches Rush in play. Each hint shows when it applies, until the player has done what it says.

use std::collections::{BTreeMap, BTreeSet};

use mazechase_core::{Event, Food, Game, Tile};

use crate::input::{Bindings, Seat};
use crate::saved::Hint;

const BY_URGENCY: [Hint; 6] =
    [Hint::Steer, Hint::Chain, Hint::Fruit, Hint::Sleepers, Hint::Energizer, Hint::Trail];
/// Time enough to read a hint.
const LEAST_TICKS: u32 = 150;
/// A hint that is not taken rests until the next game, and lets the others show.
const MOST_TICKS: u32 = 480;
/// The dots that show that the player can follow a trail.
const TRAIL: u32 = 25;
/// A train that is worth an energizer.
const TRAIN: usize = 3;

/// A hint, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub hint: Hint,
    pub text: String,
    /// What it speaks of.
    pub tile: Option<Tile>,
}

pub(super) struct Coach {
    pub learnt: BTreeSet<Hint>,
    showing: Option<Hint>,
    /// For how many ticks each hint has shown in this game.
    shown: BTreeMap<Hint, u32>,
}

impl Coach {
    pub fn new(learnt: BTreeSet<Hint>) -> Self {
        let showing = Some(Hint::Steer).filter(|hint| !learnt.contains(hint));
        Self { learnt, showing, shown: BTreeMap::new() }
    }

    /// Takes in the tick that has just been played, and whether the player steered in it.
    pub fn follow(&mut self, game: &Game, steered: bool) {
        if let Some(hint) = self.showing {
            *self.shown.entry(hint).or_default() += 1;
        }
        self.learnt.extend(self.shown.keys().filter(|&&hint| is_taken(hint, game, steered)));

        let ticks = |hint| self.shown.get(&hint).copied().unwrap_or(0);
        let is_due = |&hint: &Hint| {
            !self.learnt.contains(&hint) && ticks(hint) < MOST_TICKS && applies(hint, game)
        };
        let next = BY_URGENCY.into_iter().find(is_due);
        // Blue ghosts do not wait for the last hint to be read.
        if next == Some(Hint::Chain) || self.showing.is_none_or(|hint| ticks(hint) >= LEAST_TICKS) {
            self.showing = next;
        }
    }

    /// With `touch`, it is worded for a touch screen.
    pub fn advice(&self, game: &Game, keys: &Bindings, touch: bool) -> Option<Advice> {
        let hint = self.showing.filter(|_| !game.is_over())?;
        let (text, tile) = match hint {
            Hint::Steer if touch => ("Swipe anywhere to steer", None),
            Hint::Steer => (&*format!("{} to steer", keys.steering_keys(Seat::One)), None),
            Hint::Trail => ("Follow the trail of dots", None),
            Hint::Sleepers => ("Woken ghosts follow you. Don't turn back!", None),
            Hint::Fruit => {
                let fruit = game.fruit().map(|fruit| fruit.position.tile());
                ("Eat the fruit to rebuild the empty half", fruit)
            }
            Hint::Energizer => ("Now take an energizer", nearest_energizer(game)),
            Hint::Chain => ("Turn round and eat them all!", None),
        };
        Some(Advice { hint, text: text.to_owned(), tile })
    }
}

fn applies(hint: Hint, game: &Game) -> bool {
    let (train, blue) = (game.train().count(), game.train().any(|ghost| ghost.blue));
    match hint {
        Hint::Steer | Hint::Trail => true,
        Hint::Sleepers => train > 0 && !blue,
        Hint::Fruit => game.fruit().is_some(),
        Hint::Energizer => train >= TRAIN && !blue && nearest_energizer(game).is_some(),
        Hint::Chain => blue,
    }
}

fn is_taken(hint: Hint, game: &Game, steered: bool) -> bool {
    let happened = |kind| game.events().filter(move |event| event.kind == kind);
    match hint {
        Hint::Steer => steered,
        Hint::Trail => game.dots_eaten() >= TRAIL,
        Hint::Sleepers => game.train().count() >= TRAIN,
        Hint::Fruit => happened(Event::HalfRebuilt).next().is_some(),
        Hint::Energizer => happened(Event::EnergizerEaten).next().is_some(),
        Hint::Chain => happened(Event::GhostEaten).any(|eaten| eaten.ghost.is_none()),
    }
}

fn nearest_energizer(game: &Game) -> Option<Tile> {
    let (maze, player) = (game.maze(), game.player().position.tile());
    let tiles =
        (0..maze.height()).flat_map(|row| (0..maze.width()).map(move |col| Tile::new(col, row)));
    let energizers = tiles.filter(|&tile| game.food_at(tile) == Some(Food::Energizer));
    energizers.min_by_key(|tile| tile.manhattan(player))
}
