//! The futures that the search bot keeps, all at the same live tick.

use std::cmp::Reverse;

use mazechase_core::{Dir, Exits, Game, Input, Rng, Scratch};

use super::judge::{Judge, Ledger, Niche};
use super::move_ticks;

/// Two bits a move, the earliest lowest.
type Moves = u128;
const DEPTH: u32 = Moves::BITS / 2;
/// A future has about this many moves to try, with room left for catching up after a fresh start.
const BUDGET_A_FUTURE: u32 = 5;

/// Niches are counted in a table of this size. Two that share an entry merely count as one.
const KINDS: usize = 1 << 14;

#[derive(Debug)]
struct Future {
    /// Boxed, so that sorting moves little.
    game: Box<Game>,
    moves: Moves,
    ledger: Ledger,
    value: i64,
    niche: Niche,
    kept: bool,
}

#[derive(Debug)]
pub(super) struct Beam {
    width: usize,
    /// The futures of `depth` moves that have yet to be grown, and those of one move more.
    parents: Vec<Future>,
    children: Vec<Future>,
    depth: u32,
    /// The moves of the best future of `depth` moves.
    best: Moves,
    /// Futures that are done with, kept for their memory.
    spare: Vec<Future>,
    /// While futures are being selected, their ranks and their places in `children`.
    order: Vec<(u16, usize)>,
    judge: Judge,
    rng: Rng,
}

impl Beam {
    pub fn new(game: &Game, budget: u32, seed: u64) -> Self {
        Self {
            width: (budget / BUDGET_A_FUTURE).max(1) as usize,
            parents: vec![Future::of(game, Ledger::new(game))],
            children: Vec::new(),
            depth: 0,
            best: 0,
            spare: Vec::new(),
            order: Vec::new(),
            judge: Judge::default(),
            rng: Rng::new(seed),
        }
    }

    /// Whether every future has ended in a death.
    pub fn is_doomed(&self) -> bool {
        self.parents.is_empty() && self.children.is_empty()
    }

    /// Looks further ahead, for about this many ticks, unless it is at its full depth.
    pub fn grow(&mut self, budget: u32, scratch: &mut Scratch) {
        let mut spent = 0;
        while self.depth < DEPTH && (spent < u64::from(budget) || self.depth == 0) {
            match self.parents.pop() {
                Some(parent) => spent += self.branch(parent, scratch),
                None if self.children.is_empty() => return,
                None => self.select(),
            }
        }
    }

    /// Makes the first move of the best future, and drops those that began otherwise.
    pub fn commit(&mut self) -> Option<Dir> {
        self.depth = self.depth.checked_sub(1)?;
        let first = self.best % 4;
        self.best /= 4;
        for futures in [&mut self.parents, &mut self.children] {
            self.spare.extend(futures.extract_if(.., |future| future.moves % 4 != first));
            futures.iter_mut().for_each(|future| future.moves /= 4);
        }
        Some(Dir::from_index(first as usize))
    }

    /// Tries each move from a future, and says how many ticks that took.
    fn branch(&mut self, parent: Future, scratch: &mut Scratch) -> u64 {
        let mut spent = 0;
        for stick in sticks(&parent.game).iter() {
            let mut child =
                self.spare.pop().unwrap_or_else(|| Future::of(&parent.game, parent.ledger));
            child.game.clone_from(&parent.game);
            child.ledger = parent.ledger;
            child.moves = parent.moves | (stick as Moves) << (2 * self.depth);
            let survives = child.play(stick, scratch);
            spent += child.game.ticks() - parent.game.ticks();
            if survives {
                (child.value, child.niche) = self.judge.weigh(&child.game, &child.ledger);
                child.value += i64::from(self.rng.below(4));
                self.children.push(child);
            } else {
                self.spare.push(child);
            }
        }
        self.spare.push(parent);
        spent.max(1)
    }

    /// Keeps futures from each stage in turn and, within a stage, the best in every place before
    /// the second best in any. The best futures alone would all walk into the same trap, and none
    /// would go after a prize that is far off or spend an energizer.
    fn select(&mut self) {
        let futures = &mut self.children;
        self.order.clear();
        self.order.extend((0..futures.len()).map(|index| (0, index)));
        self.order.sort_by_cached_key(|&(_, index)| Reverse(futures[index].value));
        let best = &futures[self.order[0].1];
        (self.best, self.depth) = (best.moves, self.depth + 1);
        self.judge.follow(&best.game);

        deal(&mut self.order, |index| futures[index].niche.place);
        deal(&mut self.order, |index| futures[index].niche.stage);
        self.order.iter().take(self.width).for_each(|&(_, index)| futures[index].kept = true);
        for mut future in futures.drain(..) {
            let kept = std::mem::take(&mut future.kept);
            if kept { &mut self.parents } else { &mut self.spare }.push(future);
        }
    }
}

/// Puts the first of each kind before the second of any, and otherwise keeps the order.
fn deal(order: &mut [(u16, usize)], kind: impl Fn(usize) -> usize) {
    let mut counts = [0_u16; KINDS];
    for (rank, index) in order.iter_mut() {
        let count = &mut counts[kind(*index) % KINDS];
        (*rank, *count) = (*count, count.saturating_add(1));
    }
    order.sort_by_key(|&(rank, _)| rank);
}

impl Future {
    fn of(game: &Game, ledger: Ledger) -> Self {
        Self {
            game: Box::new(game.clone()),
            moves: 0,
            ledger,
            value: 0,
            niche: Niche::default(),
            kept: false,
        }
    }

    /// Holds the stick for one move, and says whether the player lives.
    fn play(&mut self, stick: Dir, scratch: &mut Scratch) -> bool {
        let until = self.game.live_ticks() + move_ticks(&self.game);
        let input = Input::default().with_stick(self.game.seat(), Some(stick));
        while self.game.live_ticks() < until && !self.game.is_finished() {
            let events = self.game.tick(input, scratch);
            if !events.is_empty() && !self.ledger.survives(&self.game, events) {
                return false;
            }
        }
        true
    }
}

/// The sticks that can make a difference in one move: on this tile, or on those that it can reach.
fn sticks(game: &Game) -> Exits {
    let (maze, heading) = (game.maze(), game.player_dir());
    let is_fast = game.rush().is_some_and(|rush| rush.speed > 100);
    let further = usize::from(move_ticks(game) > 1) * (1 + usize::from(is_fast));
    let next =
        |&tile: &_| maze.exits(tile).contains(heading).then(|| maze.neighbour(tile, heading));
    let tiles = std::iter::successors(Some(game.player_tile()), next).take(1 + further);
    tiles.fold(Exits::only(heading), |sticks, tile| sticks | maze.exits(tile))
}
