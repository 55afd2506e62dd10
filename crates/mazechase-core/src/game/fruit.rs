//! Offering, moving and eating fruit.

use serde::{Deserialize, Serialize};

use super::collision::{TOUCH, gaps};
use super::config::GameConfig;
use super::log::Entry;
use super::state::State;
use crate::{Dir, Event, Pixel};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fruit {
    pub at: Pixel,
    /// 0 while there is none.
    pub ticks_left: u32,
    dir: Dir,
    /// A cache: the moves, its own or a player's, before the two can meet.
    #[serde(skip)]
    safe_moves: u32,
}

impl Fruit {
    #[inline]
    pub fn is_showing(&self) -> bool {
        self.ticks_left > 0
    }

    /// A player has come to a place without walking there.
    pub fn forget_distance(&mut self) {
        self.safe_moves = 0;
    }
}

impl State {
    pub fn offer_fruit(&mut self, config: &GameConfig) {
        let due = |&nth: &usize| {
            config.fruit_dots[nth] == self.level.dots_eaten && !self.level.fruit_offered[nth]
        };
        let Some(nth) = (0..config.fruit_dots.len()).find(due) else { return };
        if self.round.fruit.is_showing() {
            return;
        }
        self.level.fruit_offered[nth] = true;
        // Spots are used in turn from level to level, so that each of many gets its fruit.
        let spots = config.maze.fruit_spots();
        let turn = u64::from(self.level.number - 1) * 2 + nth as u64;
        let spot = spots[(turn % spots.len() as u64) as usize];
        let (at, dir) = (config.motion.snap(spot.pixel()), spot.shift.dir().unwrap_or(Dir::Right));
        self.place_fruit(at, dir, config.fruit_ticks);
    }

    pub fn place_fruit(&mut self, at: Pixel, dir: Dir, ticks_left: u32) {
        self.round.fruit = Fruit { at, ticks_left, dir, safe_moves: 0 };
        self.log.push(Entry::new(Event::FruitOffered).at(at));
    }

    #[inline]
    pub fn run_fruit(&mut self, config: &GameConfig) {
        let fruit = &mut self.round.fruit;
        fruit.ticks_left -= 1;
        let is_due = fruit.is_showing() && fruit.ticks_left.is_multiple_of(2);
        if config.fruit_wanders && is_due && !self.in_freeze() {
            self.move_fruit(config);
            for player in self.in_turn() {
                if self.round.fruit.is_showing() {
                    self.reach_for_fruit(config, player, true);
                }
            }
        }
    }

    fn move_fruit(&mut self, config: &GameConfig) {
        let (maze, fruit) = (&config.maze, &mut self.round.fruit);
        let tile = fruit.at.tile();
        if fruit.at == tile.centre() {
            let exits = maze.exits(maze.id_within(tile)).onward(fruit.dir);
            let Some(exit) = self.totals.rng.exit(exits) else { return };
            fruit.dir = exit;
        }
        fruit.at = maze.wrap(fruit.at.toward(fruit.dir, config.motion.step_pixels()));
    }

    /// Eats the fruit if a move, its own or the player's, has brought the two together.
    #[inline]
    pub fn reach_for_fruit(&mut self, config: &GameConfig, player: usize, moved: bool) {
        match self.round.fruit.safe_moves {
            0 if moved => self.measure_to_fruit(config, player),
            0 => {}
            _ => self.round.fruit.safe_moves -= u32::from(moved),
        }
    }

    fn measure_to_fruit(&mut self, config: &GameConfig, player: usize) {
        let (fruit, rules) = (&mut self.round.fruit, config.rules());
        let (x, y) = gaps(&config.maze, self.players[player].position(&config.maze), fruit.at);
        let reach = if rules.exact_fruit { 0 } else { TOUCH };
        // One player's distance says nothing of another's.
        if config.setup.short_cuts && config.players == 1 {
            fruit.safe_moves = ((x.max(y) - reach - 1).max(0) / config.motion.step_pixels()) as u32;
        }
        if x + y <= reach {
            let points = rules.fruit_points.at(self.level.number).get();
            self.log.push(Entry::new(Event::FruitEaten).player(player).at(fruit.at).points(points));
            *fruit = Fruit::default();
            self.score(player, points);
        }
    }
}
