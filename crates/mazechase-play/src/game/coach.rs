//! Teaches Rush in play. A hint shows once in each game, when it applies, until the player has
//! done what it says.

use std::collections::{BTreeMap, BTreeSet};

use mazechase_core::{Event, Food, Game, Tile};

use crate::saved::Hint;

const BY_URGENCY: [Hint; 5] =
    [Hint::Chain, Hint::Sleepers, Hint::Fruit, Hint::Energizer, Hint::Trail];
/// Time enough to read a hint.
const LEAST_TICKS: u32 = 150;
/// A hint that is not taken rests until the next game, and lets the others show.
const MOST_TICKS: u32 = 480;
/// The dots that show that the player can follow a trail.
const TRAIL: u32 = 15;
/// A train that is worth an energizer.
const TRAIN: usize = 3;

/// A hint, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// `None` for how to start, which is said before every game.
    pub hint: Option<Hint>,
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
        Self { learnt, showing: None, shown: BTreeMap::new() }
    }

    /// Takes in the tick that has just been played.
    pub fn follow(&mut self, game: &Game) {
        if let Some(hint) = self.showing {
            *self.shown.entry(hint).or_default() += 1;
        }
        let ticks = |hint| self.shown.get(&hint).copied().unwrap_or(0);
        let is_read = |hint| ticks(hint) >= LEAST_TICKS;
        self.learnt.extend(BY_URGENCY.into_iter().filter(|&it| is_taken(it, game, is_read(it))));

        let is_due = |&hint: &Hint| {
            let most = match hint {
                _ if self.showing == Some(hint) => MOST_TICKS,
                // The warning returns if it was cut short.
                Hint::Sleepers => LEAST_TICKS,
                _ => 1,
            };
            !self.learnt.contains(&hint) && ticks(hint) < most && applies(hint, game)
        };
        let next = BY_URGENCY.into_iter().find(is_due);
        // The train does not wait for a hint to be read, and nor do the start and end of the blue.
        let is_urgent = match (self.showing, next) {
            (_, Some(Hint::Chain)) | (Some(Hint::Trail), Some(Hint::Sleepers)) => true,
            (showing, _) => showing == Some(Hint::Chain) && !applies(Hint::Chain, game),
        };
        if is_urgent || self.showing.is_none_or(is_read) {
            self.showing = next;
        }
    }

    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let hint = self.showing.filter(|_| !game.is_over())?;
        let (text, tile) = match hint {
            Hint::Trail => ("Follow the trail of dots", None),
            Hint::Sleepers => ("Ghosts follow you. Keep moving, don't turn back!", None),
            Hint::Fruit => {
                let fruit = game.fruit().map(|fruit| fruit.position.tile());
                ("Eat the fruit to rebuild the empty half", fruit)
            }
            Hint::Energizer => ("Now take an energizer", nearest_energizer(game)),
            Hint::Chain => ("Turn round and eat them all!", None),
        };
        Some(Advice { hint: Some(hint), text: text.to_owned(), tile })
    }
}

fn applies(hint: Hint, game: &Game) -> bool {
    let (train, blue) = (game.train().count(), game.train().any(|ghost| ghost.blue));
    match hint {
        Hint::Trail => true,
        Hint::Sleepers => train > 0 && !blue,
        Hint::Fruit => game.fruit().is_some(),
        Hint::Energizer => train >= TRAIN && !blue && nearest_energizer(game).is_some(),
        Hint::Chain => blue,
    }
}

/// A deed counts even if its hint never showed, but the warning of the train must have been read.
fn is_taken(hint: Hint, game: &Game, is_read: bool) -> bool {
    let happened = |kind| game.events().filter(move |event| event.kind == kind);
    match hint {
        Hint::Trail => game.dots_eaten() >= TRAIL,
        Hint::Sleepers => is_read && game.train().any(|ghost| ghost.blue),
        Hint::Fruit => happened(Event::HalfRebuilt).next().is_some(),
        Hint::Energizer => game.train().any(|ghost| ghost.blue),
        Hint::Chain => happened(Event::GhostEaten).any(|eaten| eaten.ghost.is_none()),
    }
}

fn nearest_energizer(game: &Game) -> Option<Tile> {
    let (maze, player) = (game.maze(), game.player().position.tile());
    let energizers = maze.dots().iter().filter(|&&dot| game.food(dot) == Some(Food::Energizer));
    energizers.map(|&dot| maze.tile(dot)).min_by_key(|tile| tile.manhattan(player))
}
