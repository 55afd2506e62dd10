//! The bot that plans on copies of the game, and so sees the future exactly, chance included.
//!
//! It keeps a beam of futures some seconds ahead. Each time that it makes a move, the futures that
//! began otherwise are dropped and the rest grow by one move. The work is spread evenly over the
//! ticks, and counted in ticks simulated, so a game is the same on every machine.
//!
//! Without foresight it plans on a copy with luck of its own, and plans anew whenever the game turns
//! out otherwise.
//!
//! Other players make the future uncertain, so among them it uses rollouts instead.

mod beam;
mod judge;
mod rollouts;
mod rush;

use mazechase_core::{Dir, Game, GhostState, Input, Rng, Scratch};

use self::beam::Beam;
use super::{Bot, Careful};

/// The most ticks that it simulates for each tick played, with four ghosts on a small maze.
const BUDGET: u32 = 3_000;
/// The tiles of a maze for each further share into which the budget is cut. Copies and the ghosts'
/// own searches cost more on a large one.
const TILES_A_SHARE: usize = 4_096;

#[derive(Debug)]
pub struct Search {
    budget: u32,
    foresees: bool,
    rng: Rng,
    scratch: Scratch,
    plan: Option<Plan>,
    /// Among other players: the bot whose choices it improves on, and its own latest.
    careful: Careful,
    held: Option<Dir>,
}

#[derive(Debug)]
struct Plan {
    /// The game as it will be at the next call, unless someone rewinds or rearranges it.
    expected: Game,
    /// The move being made, and the live tick with which it ends.
    stick: Option<Dir>,
    until: u64,
    /// The futures from the end of that move.
    beam: Beam,
}

impl Search {
    pub fn new(seed: u64) -> Self {
        Self::with_budget(seed, BUDGET)
    }

    /// `budget` is the most ticks to simulate for each tick played. Large mazes and crowds of
    /// ghosts get a part of it, to take about the same time.
    pub fn with_budget(seed: u64, budget: u32) -> Self {
        let (rng, careful) = (Rng::new(seed), Careful::alert(seed));
        let (scratch, plan, held) = Default::default();
        Self { budget, foresees: true, rng, scratch, plan, careful, held }
    }

    /// It knows the rules and the ghosts' brains, but not what chance will bring.
    pub fn without_foresight(seed: u64) -> Self {
        Self { foresees: false, ..Self::new(seed) }
    }

    /// The game as this bot supposes it to be.
    fn suppose(&mut self, game: &Game) -> Game {
        let mut supposed = game.clone();
        if !self.foresees {
            supposed.reseed(self.rng.next_u64(), &mut self.scratch);
        }
        supposed
    }

    fn steer_among_others(&mut self, game: &Game) -> Option<Dir> {
        if self.careful.looks_up(game) {
            let usual = self.careful.choose(game);
            let game = &self.suppose(game);
            self.held = rollouts::choose(game, usual, self.rng.next_u64(), &mut self.scratch);
        }
        self.held
    }

    fn budget_for(&self, game: &Game) -> u32 {
        let train = game.rush().map_or(0, |_| game.rules().rush.longest_train.get() as usize);
        let crowd = (game.ghost_count() + train).div_ceil(4).max(1);
        let shares = game.maze().id_count().div_ceil(TILES_A_SHARE) * crowd;
        (self.budget / shares as u32).max(8 * move_ticks(game) as u32)
    }
}

impl Bot for Search {
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        if game.is_over() {
            return None;
        }
        if game.player_count() > 1 {
            return self.steer_among_others(game);
        }
        let budget = self.budget_for(game);
        let is_as_expected = if self.foresees { Game::is_like } else { looks_like };
        let holds = |plan: &Plan| !plan.beam.is_doomed() && is_as_expected(&plan.expected, game);
        let plan = self.plan.take().filter(holds).unwrap_or_else(|| {
            let expected = self.suppose(game);
            let beam = Beam::new(&expected, budget, self.rng.next_u64());
            Plan { expected, stick: None, until: 0, beam }
        });
        let plan = self.plan.insert(plan);
        plan.beam.grow(budget, &mut self.scratch);
        if game.live_ticks() >= plan.until {
            plan.stick = plan.beam.commit();
            plan.until = game.live_ticks() + move_ticks(game);
        }
        plan.expected.tick(Input::default().with_stick(game.seat(), plan.stick), &mut self.scratch);
        plan.stick
    }

    fn steer_ghost(&mut self, game: &Game, ghost: usize) -> Option<Dir> {
        self.careful.steer_ghost(game, ghost)
    }
}

/// Whether two games look the same on the screen.
fn looks_like(one: &Game, other: &Game) -> bool {
    let looks = |game: &Game| {
        let fruit = game.fruit().map(|fruit| (fruit.kind, fruit.position));
        (game.ticks(), game.level(), game.player(), fruit)
    };
    let place = |ghost: GhostState| (ghost.position, ghost.mode);
    looks(one) == looks(other) && one.ghosts().map(place).eq(other.ghosts().map(place))
}

/// The live ticks for which a move holds the stick: too few to cross a whole tile, at the arcade's
/// speeds.
fn move_ticks(game: &Game) -> u64 {
    (game.rules().motion.steps_per_tile() * 3).div_ceil(4).into()
}
