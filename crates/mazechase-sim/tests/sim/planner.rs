//! A bot that plays for a feat: a beam search that drops every future which misses it.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use mazechase_core::{Dir, Food, Game, Input, Scratch, TileId};
use mazechase_sim::campaign::{Feat, Tally};

const BEAM_WIDTH: usize = 40;
const MOVE_TICKS: u32 = 6;
const MAX_MOVES: u32 = 6000;
/// What a dot and a step toward the feat are worth, in tiles of walking.
const DOT: i64 = 100;
const STEP_OF_FEAT: i64 = 10_000;

#[derive(Clone)]
struct Future {
    game: Game,
    tally: Tally,
}

/// The tally of a game that clears the maze with this feat, if it finds one.
pub fn plan(game: Game, feat: Feat) -> Option<Tally> {
    let mut scratch = Scratch::default();
    let mut beam = vec![Future { tally: Tally::new(&game), game }];
    for _ in 0..MAX_MOVES {
        let mut next = Vec::new();
        for (future, stick) in beam.iter().flat_map(|future| Dir::ALL.map(|dir| (future, dir))) {
            let future = future.after(stick, &mut scratch);
            match future.tally.is_cleared() {
                true if feat.is_met(&future.tally) => return Some(future.tally),
                false if future.is_hopeful(feat) => next.push(future),
                _ => {}
            }
        }
        // One future for each place keeps the beam spread out, so that a ghost cannot end them all.
        next.sort_by_cached_key(|future| Reverse(future.worth(feat)));
        let mut places = HashSet::new();
        next.retain(|future| places.insert((future.game.player_tile(), future.game.player_dir())));
        next.truncate(BEAM_WIDTH);
        beam = next;
    }
    None
}

impl Future {
    fn after(&self, stick: Dir, scratch: &mut Scratch) -> Self {
        let Self { mut game, mut tally } = self.clone();
        let until = game.live_ticks() + u64::from(MOVE_TICKS);
        while game.live_ticks() < until && !game.is_over() && !tally.is_cleared() {
            let events = game.tick(Input::player(Some(stick)), scratch);
            tally.observe(&game, events);
        }
        Self { game, tally }
    }

    fn is_hopeful(&self, feat: Feat) -> bool {
        let ate_too_many = feat == Feat::EnergizerLast && self.energizers_left() == 0;
        self.game.player().deaths == 0 && !feat.is_missed(&self.tally) && !ate_too_many
    }

    fn energizers_left(&self) -> usize {
        let dots = self.game.maze().dots().iter();
        dots.filter(|&&tile| self.game.food(tile) == Some(Food::Energizer)).count()
    }

    fn worth(&self, feat: Feat) -> i64 {
        let steps = if matches!(feat, Feat::Seconds(_)) { 0 } else { feat.count(&self.tally) };
        STEP_OF_FEAT * i64::from(steps) + DOT * i64::from(self.game.dots_eaten())
            - self.way_to_food(feat)
    }

    /// The steps to the nearest food by ways that the feat allows.
    fn way_to_food(&self, feat: Feat) -> i64 {
        let (game, maze) = (&self.game, self.game.maze());
        let saving =
            feat == Feat::EnergizerLast && game.dots_left() > 1 && self.energizers_left() == 1;
        let is_barred = |from: TileId, to: TileId| {
            (feat == Feat::NoTunnel && maze.tile(from).manhattan(maze.tile(to)) > 1)
                || (saving && game.food(to) == Some(Food::Energizer))
        };
        let mut seen = vec![false; maze.id_count()];
        let mut queue = VecDeque::from([(game.player_tile(), game.player_dir(), 0)]);
        while let Some((tile, dir, steps)) = queue.pop_front() {
            if game.food(tile).is_some() {
                return steps;
            }
            let exits = maze.exits(tile);
            for exit in if feat == Feat::NoTurningBack { exits.onward(dir) } else { exits }.iter() {
                let next = maze.neighbour(tile, exit);
                if !is_barred(tile, next) && !std::mem::replace(&mut seen[next.index()], true) {
                    queue.push_back((next, exit, steps + 1));
                }
            }
        }
        DOT
    }
}
