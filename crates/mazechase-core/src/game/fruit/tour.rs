//! Fruit that hops in from a tunnel, round the house and out.

use super::Fruit;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::state::State;
use crate::{Dir, Event, Leg, Pixel, Tile};

const MOVES_A_TILE: u32 = 16;

/// For each direction, x and then y from the centre that the fruit last left, after each move.
const HOPS: [[[i8; MOVES_A_TILE as usize]; 2]; 4] = [
    [[0; 16], [0, -1, -2, -3, -4, -5, -6, -7, -8, -9, -9, -10, -10, -10, -9, -9]],
    [
        [0, 0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5, -6, -6, -7],
        [0, 0, 0, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -2, -1],
    ],
    [[0; 16], [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 10, 9, 9]],
    [
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8],
        [0, 0, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -2, -1, 0],
    ],
];

impl Fruit {
    fn tiles<'a>(&self, config: &'a GameConfig) -> &'a [Tile] {
        &config.maze.fruit_tours()[self.leg as usize][usize::from(self.route)]
    }
}

/// Where everyone hops, fruit takes two ticks for a tile.
fn moves_a_tick(config: &GameConfig) -> u32 {
    config.motion.step_pixels() as u32
}

impl State {
    pub(super) fn start_tour(&mut self, config: &GameConfig) {
        self.round.fruit = Fruit::default();
        self.start_leg(config, Leg::In);
        let fruit = &mut self.round.fruit;
        fruit.at = fruit.tiles(config)[0].centre();
        self.log.push(Entry::new(Event::FruitOffered).at(fruit.at));
    }

    fn start_leg(&mut self, config: &GameConfig, leg: Leg) {
        let routes = config.maze.fruit_tours()[leg as usize].len() as u32;
        let fruit = &mut self.round.fruit;
        fruit.leg = leg;
        fruit.route = if routes > 1 { self.totals.lasting_rng.below(routes) as u8 } else { 0 };
        // A leg begins with a tick at rest.
        let tiles = fruit.tiles(config).len() as u32 - 1;
        fruit.ticks_left = 1 + tiles * MOVES_A_TILE / moves_a_tick(config);
    }

    pub(super) fn run_tour(&mut self, config: &GameConfig) {
        let fruit = &mut self.round.fruit;
        fruit.ticks_left -= 1;
        fruit.safe_moves = fruit.safe_moves.saturating_sub(1);
        let tiles = fruit.tiles(config);
        let moves =
            (tiles.len() as u32 - 1) * MOVES_A_TILE - fruit.ticks_left * moves_a_tick(config);
        let (passed, part) = ((moves / MOVES_A_TILE) as usize, (moves % MOVES_A_TILE) as usize);
        fruit.at = tiles[passed].centre();
        if part as u32 == moves_a_tick(config) {
            let leads = |&dir: &Dir| tiles[passed].toward(dir, 1) == tiles[passed + 1];
            fruit.dir = Dir::ALL.into_iter().find(leads).expect("a route has no gaps");
            self.log.push(Entry::new(Event::FruitHopped).at(fruit.at));
        }
        if config.motion.has_part_tiles() {
            let [x, y] = HOPS[fruit.dir as usize].each_ref().map(|axis| i32::from(axis[part]));
            fruit.at = Pixel::new(fruit.at.x + x, fruit.at.y + y);
        }
        match fruit.leg {
            _ if fruit.ticks_left > 0 => {}
            Leg::In => self.start_leg(config, Leg::Lap),
            Leg::Lap => self.start_leg(config, Leg::Out),
            Leg::Out => *fruit = Fruit::default(),
        }
    }
}
