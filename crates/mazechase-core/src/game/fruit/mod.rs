//! Offering, moving and eating fruit.

mod tour;

use serde::{Deserialize, Serialize};

use super::collision::{TOUCH, gaps};
use super::config::GameConfig;
use super::log::Entry;
use super::state::State;
use crate::{Dir, Event, FruitMotion, Leg, Pixel};

/// The draw of a fruit's level has this many outcomes, so the first few are a little likelier.
const LEVEL_DRAWS: u32 = 32;
/// How far from fruit on a tour a player may be, along either axis, and eat it by the arcade's test.
const TOUR_REACH: i32 = 3;
/// How long a fruit's score shows.
const SCORE_BEATS: u64 = 20;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fruit {
    pub at: Pixel,
    /// 0 while there is none.
    pub ticks_left: u32,
    /// The level whose fruit it is, if that was drawn, or else 0.
    drawn_level: u8,
    /// If it wanders or is on a tour.
    dir: Dir,
    /// If it is on a tour.
    leg: Leg,
    route: u8,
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
    /// Near the end of a tick, fruit on a tour hops on, or else one may be offered.
    #[inline]
    pub fn tend_fruit(&mut self, config: &GameConfig) {
        match (config.fruit_motion, self.round.fruit.is_showing()) {
            (FruitMotion::Tour, _) if self.in_freeze() => {}
            (FruitMotion::Tour, true) => self.run_tour(config),
            (_, true) => {}
            (_, false) => self.offer_fruit(config),
        }
    }

    /// A hit stops everything but fruit on a tour.
    #[inline]
    pub fn tour_on_after_hit(&mut self, config: &GameConfig) {
        if config.fruit_motion == FruitMotion::Tour {
            self.tend_fruit(config);
        }
    }

    /// The level whose kind and points the fruit has.
    #[inline]
    pub fn fruit_level(&self) -> u32 {
        match self.round.fruit.drawn_level {
            0 => self.level.number,
            drawn => drawn.into(),
        }
    }

    fn offer_fruit(&mut self, config: &GameConfig) {
        let due = |&nth: &usize| {
            config.fruit_dots[nth] == self.level.dots_eaten && !self.level.fruit_offered[nth]
        };
        let Some(nth) = (0..config.fruit_dots.len()).find(due) else { return };
        self.level.fruit_offered[nth] = true;
        let draw = |levels| 1 + self.totals.lasting_rng.below(LEVEL_DRAWS) % levels;
        let drawn_level = config.rules().last_fruit_before(self.level.number).map_or(0, draw);
        match config.fruit_motion {
            FruitMotion::Tour => self.start_tour(config),
            _ => self.place_on_spot(config, nth),
        }
        self.round.fruit.drawn_level = drawn_level as u8;
    }

    fn place_on_spot(&mut self, config: &GameConfig, nth: usize) {
        // Spots are used in turn from level to level, so that each of many gets its fruit.
        let spots = config.maze.fruit_spots();
        let turn = u64::from(self.level.number - 1) * 2 + nth as u64;
        let spot = spots[(turn % spots.len() as u64) as usize];
        let (at, dir) = (config.motion.snap(spot.pixel()), spot.shift.dir().unwrap_or(Dir::Right));
        self.place_fruit(at, dir, config.fruit_ticks);
    }

    pub fn place_fruit(&mut self, at: Pixel, dir: Dir, ticks_left: u32) {
        self.round.fruit = Fruit { at, ticks_left, dir, ..Fruit::default() };
        self.log.push(Entry::new(Event::FruitOffered).at(at));
    }

    /// At the start of a tick, fruit runs out of time, or wanders.
    #[inline]
    pub fn run_fruit(&mut self, config: &GameConfig) {
        let fruit = &mut self.round.fruit;
        if config.fruit_motion == FruitMotion::Tour {
            if self.totals.ticks == self.round.fruit_score_ends {
                *fruit = Fruit::default();
            }
            return;
        }
        fruit.ticks_left -= 1;
        let is_due = fruit.is_showing() && fruit.ticks_left.is_multiple_of(2);
        if config.fruit_motion == FruitMotion::Wander && is_due && !self.in_freeze() {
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
        let (maze, rules, level) = (&config.maze, config.rules(), self.fruit_level());
        let (fruit, at) = (&mut self.round.fruit, self.players[player].position(maze));
        let (x, y) = gaps(maze, at, fruit.at);
        let is_arcade_tour = rules.exact_fruit && config.fruit_motion == FruitMotion::Tour;
        let (reach, touches) = match rules.exact_fruit {
            true if is_arcade_tour => {
                let is_near = |gap: i32| (1 - TOUR_REACH..=TOUR_REACH).contains(&gap);
                (TOUR_REACH, is_near(at.x - fruit.at.x) && is_near(fruit.at.y - at.y))
            }
            true => (0, x + y == 0),
            false => (TOUCH, x + y <= TOUCH),
        };
        // One player's distance says nothing of another's.
        if config.setup.short_cuts && config.players == 1 {
            fruit.safe_moves = ((x.max(y) - reach - 1).max(0) / config.motion.step_pixels()) as u32;
        }
        if touches && !(config.blind_edges && maze.is_at_side(self.players[player].came_from)) {
            let points = rules.fruit_points.at(level).get();
            self.log.push(Entry::new(Event::FruitEaten).player(player).at(fruit.at).points(points));
            *fruit = Fruit::default();
            if is_arcade_tour {
                self.round.fruit_score_ends = self.after_beats(SCORE_BEATS);
            }
            self.score(player, points);
        }
    }
}
