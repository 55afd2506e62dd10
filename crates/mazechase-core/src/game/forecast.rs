//! What a ghost is thinking, and where that would take it if everyone else stood still.

use std::cell::{Cell, RefCell};

use super::Game;
use super::state::State;
use super::view::{View, Watch};
use crate::{Choice, Dir, Exits, GhostMode, Memories, Note, Rng, Scratch, Tile};

/// How often a ghost is asked again with other luck, to find each exit that it might draw.
const REDRAWS: u64 = 48;
/// A forecast ends early once a script has spent this many times its allowance for a tick.
const ALLOWANCES: u32 = 2;

/// A ghost's thinking on one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub tile: Tile,
    /// The direction in which the ghost arrives.
    pub heading: Dir,
    /// What is open to it.
    pub exits: Exits,
    pub choice: Choice,
    /// The exits that it might take. There are several if it leaves the matter to chance.
    pub possible: Exits,
    pub notes: Vec<Note>,
}

impl Decision {
    pub fn reason(&self) -> &str {
        let said = self.notes.iter().rev().find_map(|note| match note {
            Note::Reason(reason) => Some(reason.as_str()),
            _ => None,
        });
        said.unwrap_or(self.choice.reason)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Its thinking on the tile that it reaches next.
    pub now: Decision,
    /// Its thinking at the first junction on its path that this thinking accounts for. A turn may
    /// instead have been fixed before the player moved, or be down to the difficulty's chance.
    /// A junction on the tile after next always counts, as the ghost is about to choose there.
    pub turn: Option<Decision>,
    /// From the tile that it reaches next, until it meets its target or its own track, or leaves a
    /// turn to chance.
    pub path: Vec<Tile>,
}

impl Game {
    /// Follows a ghost for at most this many tiles, and changes nothing. `None` for one in a house.
    ///
    /// # Panics
    /// If there is no such ghost.
    pub fn forecast(&self, ghost: usize, tiles: usize, scratch: &mut Scratch) -> Option<Forecast> {
        let (maze, seen) = (self.maze(), self.ghost(ghost));
        let operations = Cell::new(ALLOWANCES * self.config.operations_each());
        let mut walker =
            Walker { game: self, state: self.state.clone(), ghost, scratch, operations };
        walker.state.ghosts.stop_coasting(maze, ghost);
        let now = walker.decide(!self.takes_turns(), true)?;
        // In turns, a ghost has no plan until the player has moved.
        let plan = if self.takes_turns() { now.choice.exit } else { seen.plan };
        let mut exit = if self.turns_back(&seen) { seen.dir.opposite() } else { plan };
        let mut turn = (now.exits.is_fork() && now.possible.contains(exit))
            .then(|| Decision { choice: Choice { exit, ..now.choice }, ..now.clone() });

        let mut track = vec![(now.tile, now.heading)];
        let mut arrived = false;
        while !arrived && track.len() < tiles && walker.operations.get() > 0 && walker.step(exit) {
            let is_next = track.len() == 1;
            let Some(decision) = walker.decide(false, is_next || turn.is_none()) else { break };
            let arrival = (decision.tile, decision.heading);
            let at_home = seen.eaten && maze.doorsteps().any(|step| step.tile == decision.tile);
            let at_target = now.choice.target == Some(decision.tile);
            let at_player =
                !seen.eaten && decision.tile == maze.tile(self.state.prey_of(ghost).tile);
            let unknown = decision.possible.is_fork();
            arrived = at_home || at_target || at_player || unknown || track.contains(&arrival);
            track.push(arrival);
            exit = decision.choice.exit;
            let counts = is_next || turn.is_none() && !(at_target || at_player);
            if counts && decision.exits.is_fork() && !at_home {
                turn = Some(decision);
            }
        }
        Some(Forecast { now, turn, path: track.into_iter().map(|(tile, _)| tile).collect() })
    }
}

/// Walks one ghost through a copy of the game's state.
struct Walker<'a> {
    game: &'a Game,
    state: State,
    ghost: usize,
    scratch: &'a mut Scratch,
    /// Those that a script may still spend.
    operations: Cell<u32>,
}

impl Walker<'_> {
    fn step(&mut self, exit: Dir) -> bool {
        let (maze, ghosts) = (self.game.maze(), &mut self.state.ghosts);
        let open = maze.exits(ghosts.mover(self.ghost).goal).contains(exit);
        ghosts.skip_tile(maze, self.ghost, exit);
        open
    }

    fn decide(&mut self, recalls: bool, with_notes: bool) -> Option<Decision> {
        let (config, seen) = (&*self.game.config, self.game.ghost(self.ghost));
        let (state, index) = (&self.state, self.ghost);
        let ghost = state.ghosts.mover(index);
        let exits = state.ghosts.exits(config, index, seen.blue || seen.eaten);
        let notes = RefCell::default();
        let mut ask = |mut rng: Rng, notes: Option<&RefCell<Vec<Note>>>| {
            let (mut memories, luck) = (state.ghosts.memories[index], rng);
            let choice = match seen.mode {
                GhostMode::House => return None,
                GhostMode::Eyes => state.eyes_choice(config, index, self.scratch)?,
                _ if seen.steered => Choice::new(seen.plan, "steered by a player"),
                GhostMode::Blue => state.blue_choice(config, index, |faces| rng.below(faces)),
                GhostMode::Roaming => {
                    let Memories { own, built_in } = &mut memories;
                    let view =
                        View::new(config, state, index, exits, &mut rng, built_in, self.scratch);
                    let (present, operations) = (&self.game.state, &self.operations);
                    let watch = Watch { present, notes, recalls, operations, dice: None };
                    state.brain(config, index).choose(&mut view.watched(&watch), own)
                }
            };
            let open = seen.eaten || exits.contains(choice.exit);
            let exit = if open { choice.exit } else { exits.first().unwrap_or(choice.exit) };
            Some((Choice { exit, ..choice }, memories, rng != luck))
        };
        let (choice, mut memories, drew) = ask(state.totals.rng, with_notes.then_some(&notes))?;
        let redraws = (0..if drew && exits.is_fork() { REDRAWS } else { 0 }).map(Rng::new);
        let redraws = redraws.take_while(|_| self.operations.get() > 0);
        let others = redraws.filter_map(|rng| ask(rng, None)).map(|(choice, ..)| choice.exit);
        let (tile, heading) = (config.maze.tile(ghost.goal), ghost.dir);
        let is_drawn = state.scatters_at_random(config, index)
            && choice.target == Some(state.corner(config, index));
        let targets = config.scatter_targets.iter().filter(|_| is_drawn);
        let others = others.chain(targets.filter_map(|&target| exits.nearest(tile, target)));
        let possible =
            if seen.steered && !seen.eaten { exits } else { others.chain([choice.exit]).collect() };
        // In play, this is no fresh question.
        if recalls || !exits.is_fork() && !config.watchers.has(index) {
            memories.own = self.state.ghosts.memories[index].own;
        }
        self.state.ghosts.memories[index] = memories;
        Some(Decision { tile, heading, exits, choice, possible, notes: notes.into_inner() })
    }
}
