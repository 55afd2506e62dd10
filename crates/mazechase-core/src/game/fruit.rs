//! Offering, moving and eating fruit.

use super::collision::{TOUCH, gaps};
use super::stage::Stage;
use super::state::State;
use crate::{Dir, Event, FruitMotion, Pixel};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fruit {
    pub at: Pixel,
    /// The ticks for which it shows or, once eaten, for which its score does.
    pub ticks_left: u32,
    /// The moves, its own or the player's, before the two can meet.
    pub safe_moves: u32,
    pub dir: Dir,
    pub showing: bool,
}

impl Fruit {
    #[inline]
    pub fn is_active(&self) -> bool {
        self.ticks_left > 0
    }
}

impl State {
    pub fn offer_fruit(&mut self, stage: &Stage) {
        let due = |&nth: &usize| {
            stage.fruit_dots[nth] == self.level.dots_eaten && !self.level.fruit_offered[nth]
        };
        let Some(nth) = (0..stage.fruit_dots.len()).find(due) else { return };
        if self.round.fruit.showing {
            return;
        }
        self.level.fruit_offered[nth] = true;
        // Spots are used in turn from level to level, so that each of many gets its fruit.
        let spots = stage.maze.fruit_spots();
        let turn = u64::from(self.level.number - 1) * 2 + nth as u64;
        let spot = spots[(turn % spots.len() as u64) as usize];
        self.round.fruit = Fruit {
            at: stage.snap(spot.pixel()),
            ticks_left: stage.fruit_ticks,
            dir: spot.shift.dir().unwrap_or(Dir::Right),
            showing: true,
            safe_moves: 0,
        };
        self.report(Event::FruitOffered);
    }

    #[inline]
    pub fn run_fruit(&mut self, stage: &Stage) {
        let fruit = &mut self.round.fruit;
        fruit.ticks_left -= 1;
        fruit.showing &= fruit.ticks_left > 0;
        let wanders = stage.rules().fruit_motion == FruitMotion::Wander;
        if wanders && fruit.showing && fruit.ticks_left.is_multiple_of(2) && !self.in_freeze() {
            self.move_fruit(stage);
            self.reach_for_fruit(stage, true);
        }
    }

    fn move_fruit(&mut self, stage: &Stage) {
        let (maze, fruit) = (&stage.maze, &mut self.round.fruit);
        let tile = fruit.at.tile();
        if fruit.at == tile.centre() {
            let exits = maze.exits(maze.id_within(tile)).onward(fruit.dir);
            let Some(exit) = self.tally.rng.exit(exits) else { return };
            fruit.dir = exit;
        }
        fruit.at = maze.wrap(fruit.at.toward(fruit.dir, stage.stride()));
    }

    /// Eats the fruit if a move, its own or the player's, has brought the two together.
    #[inline]
    pub fn reach_for_fruit(&mut self, stage: &Stage, moved: bool) {
        match self.round.fruit.safe_moves {
            0 if moved => self.measure_to_fruit(stage),
            0 => {}
            _ => self.round.fruit.safe_moves -= u32::from(moved),
        }
    }

    fn measure_to_fruit(&mut self, stage: &Stage) {
        let (round, rules) = (&mut self.round, stage.rules());
        let (x, y) = gaps(&stage.maze, round.player.position(&stage.maze), round.fruit.at);
        let reach = if rules.exact_fruit { 0 } else { TOUCH };
        round.fruit.safe_moves = ((x.max(y) - reach - 1).max(0) / stage.stride()) as u32;
        if x + y <= reach {
            (round.fruit.showing, round.fruit.ticks_left) = (false, stage.fruit_prize_ticks);
            self.report(Event::FruitEaten);
            self.score(rules.fruit_points.at(self.level.number).get());
        }
    }
}
