//! The moves that are legal in the next step. An actor that is given one takes it.

use std::collections::HashSet;
use std::hash::Hash;

use mazechase_core::{
    Dir, Event, Exits, Game, GhostMode, GhostState, Input, Phase, Scratch, TileId,
};

use super::EpisodeConfig;
use super::rewards::involves;

/// Beyond this, trying a step out costs less than searching for an energizer.
const LONGEST_SEARCH_TILES: u32 = 6;

/// Those of the player from whose seat the game is seen.
#[inline]
pub fn player_moves(game: &Game) -> Exits {
    if starts_round_and_moves(game) { exits_at_start(game) } else { game.player_exits() }
}

#[cold]
fn exits_at_start(game: &Game) -> Exits {
    game.at_next_start().as_ref().unwrap_or(game).player_exits()
}

/// With no freezes, the tick after a round's end makes the next round's first move.
#[inline]
fn starts_round_and_moves(game: &Game) -> bool {
    !matches!(game.phase(), Phase::Playing) && !game.rules().freezes
}

/// Those of each agent. A ghost's are for the tile that it reaches next.
pub fn agent_moves(
    config: &EpisodeConfig,
    game: &mut Game,
    scratch: &mut Scratch,
    out: &mut [Exits],
) {
    let mut next = starts_round_and_moves(game).then(|| game.at_next_start()).flatten();
    let start = next.as_mut().unwrap_or(game);
    for (exits, &seat) in out.iter_mut().zip(&config.agents) {
        start.view_from(seat);
        *exits = start.own_ghost().map_or(start.player_exits(), |ghost| start.ghost_exits(ghost));
    }
    let agents = &config.recipe.ghost_agents;
    if agents.is_empty() || next.is_none() && !modes_may_change(game, config.frame_skip) {
        return;
    }

    // A change of mode may turn a ghost back, or open or close the way up, before it gets there.
    let ghosts: Vec<_> = agents.iter().map(|&it| next.as_ref().unwrap_or(game).ghost(it)).collect();
    let taken = try_going_up(config, game, &ghosts, scratch);
    let first = out.len() - agents.len();
    for ((ghost, open), taken) in ghosts.iter().zip(&mut out[first..]).zip(taken) {
        if taken.contains(ghost.dir.opposite()) {
            *open = if taken.is_fork() { Exits::NONE } else { taken };
        } else if !taken.is_empty() {
            *open = open.without(Dir::Up).with_if(Dir::Up, taken == Exits::only(Dir::Up));
        }
    }
}

fn obeys_stick(ghost: &GhostState) -> bool {
    matches!(ghost.mode, GhostMode::Roaming | GhostMode::Blue)
}

/// Whether a wave or blue time might end, or blue time begin, in a step of so many ticks.
fn modes_may_change(game: &Game, ticks: u32) -> bool {
    // A step that runs on through a freeze may play one tick more.
    let ends = |ticks_left| (1..=ticks + 1).contains(&ticks_left);
    let reach = game.rules().motion.most_tiles_in(ticks);
    game.wave().ticks_left.is_some_and(ends)
        || ends(game.blue_ticks_left())
        || reach > LONGEST_SEARCH_TILES
        || has_energizer_within(game, game.player_tile(), reach)
}

fn has_energizer_within(game: &Game, from: TileId, tiles: u32) -> bool {
    let maze = game.maze();
    // The rare thing is tested first, since which exits there are cannot be predicted.
    let is_ahead = |exit: Dir| {
        let (next, is_open) = (maze.neighbour(from, exit), || maze.exits(from).contains(exit));
        maze.is_energizer(next) && is_open() && game.food(next).is_some()
            || tiles > 1 && is_open() && has_energizer_within(game, next, tiles - 1)
    };
    tiles > 0 && Dir::ALL.into_iter().any(is_ahead)
}

/// One way in which a step may go.
#[derive(Clone)]
struct Branch {
    game: Game,
    input: Input,
    /// A bit for each agent that has yet to leave the tile ahead of it.
    waiting: u32,
    /// Whether the last tick had a dot, after which the player pauses.
    ate: bool,
}

impl Branch {
    /// Branches that agree in this are merged, or their number would grow fivefold with each tick.
    fn summary(&self) -> impl Hash + Eq + use<> {
        let game = &self.game;
        let player = (game.player().position, game.player_dir(), self.ate);
        (player, game.score(), game.blue_ticks_left(), self.waiting)
    }

    fn with_each_player_stick(&self) -> impl Iterator<Item = Self> {
        let sticks = Dir::ALL.map(Some).into_iter().chain([None]);
        sticks.map(|stick| {
            let mut branch = self.clone();
            branch.input = self.input.with_stick(0, stick);
            branch
        })
    }
}

/// Plays a step on copies, with the ghosts' sticks held up and the player's in every way.
/// Gives the exits by which each agent then leaves the tile ahead of it.
fn try_going_up(
    config: &EpisodeConfig,
    game: &Game,
    ghosts: &[GhostState],
    scratch: &mut Scratch,
) -> Vec<Exits> {
    let hold = |input: Input, seat| input.with_stick(seat, Some(Dir::Up));
    let input = (1..=ghosts.len()).fold(Input::default(), hold);
    let waiting = (0..).zip(ghosts).map(|(agent, it)| u32::from(obeys_stick(it)) << agent).sum();
    let root = Branch { game: game.clone(), input, waiting, ate: false };
    let mut branches: Vec<_> = root.with_each_player_stick().collect();
    let (mut taken, mut tick) = (vec![Exits::NONE; ghosts.len()], 0);
    while !branches.is_empty() {
        tick += 1;
        branches.retain_mut(|Branch { game, input, waiting, ate }| {
            let events = game.tick(*input, scratch);
            *ate = events.contains(Event::DotEaten);
            for (agent, before) in ghosts.iter().enumerate() {
                let ghost = game.ghost(config.recipe.ghost_agents[agent]);
                let has_left = *waiting >> agent & 1 == 1 && ghost.ahead != before.ahead;
                taken[agent] = taken[agent].with_if(ghost.dir, has_left);
                let is_eaten = involves(game, Event::GhostEaten, config.recipe.ghost_agents[agent]);
                *waiting &= !(u32::from(has_left || is_eaten) << agent);
            }
            let round_ends = events.contains(Event::PlayerHit) || game.dots_left() == 0;
            *waiting != 0 && !round_ends && !game.is_over() && !config.ends_step(tick, game)
        });
        // An agent holds its stick for the whole step, but a bot may move it in every tick.
        if !config.bots.is_empty() {
            let mut seen = HashSet::new();
            branches.retain(|branch| seen.insert(branch.summary()));
            branches = branches.iter().flat_map(Branch::with_each_player_stick).collect();
        }
    }
    taken
}
