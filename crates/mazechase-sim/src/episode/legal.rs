//! The moves that are legal in the next step. An actor that is given one takes it.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::Hash;

use mazechase_core::{
    Dir, Event, Exits, Food, Game, GhostMode, GhostState, Input, Phase, Scratch, TileId,
};

use super::EpisodeConfig;
use super::rewards::involves;

/// Beyond this, trying a step out costs less than searching for an energizer.
const LONGEST_SEARCH_TILES: u32 = 6;

#[inline]
pub fn player_moves(game: &Game) -> Exits {
    if starts_round_and_moves(game) { exits_at_start(game) } else { game.player_exits() }
}

/// The moves of each ghost that is an agent, at the tile that it reaches next.
pub fn ghost_moves(config: &EpisodeConfig, game: &Game, scratch: &mut Scratch) -> Vec<Exits> {
    let new_round = starts_round_and_moves(game);
    let mut start = Cow::Borrowed(game);
    if new_round {
        // Every round starts as the first does.
        start.to_mut().restart(game.seed());
    }
    let ghosts: Vec<_> = config.ghost_agents.iter().map(|&ghost| start.ghost(ghost)).collect();
    let open: Vec<_> = config.ghost_agents.iter().map(|&ghost| start.ghost_exits(ghost)).collect();
    if !new_round && !modes_may_change(game, config.frame_skip) {
        return open;
    }

    // A change of mode may turn a ghost back, or open or close the way up, before it gets there.
    let taken = try_going_up(config, game, &ghosts, scratch);
    let certain = |((ghost, open), taken): ((&GhostState, Exits), Exits)| {
        if taken.is_empty() {
            open
        } else if taken.contains(ghost.dir.opposite()) {
            if taken.is_fork() { Exits::NONE } else { taken }
        } else {
            open.without(Dir::Up).with_if(Dir::Up, taken == Exits::only(Dir::Up))
        }
    };
    ghosts.iter().zip(open).zip(taken).map(certain).collect()
}

/// With no freezes, the tick after a round's end makes the next round's first move.
#[inline]
fn starts_round_and_moves(game: &Game) -> bool {
    matches!(game.phase(), Phase::Dying { .. } | Phase::Cleared { .. })
        && !game.rules().freezes
        && !game.is_over()
}

#[cold]
fn exits_at_start(game: &Game) -> Exits {
    let maze = game.maze();
    maze.id(maze.player_start().pixel().tile()).map_or(Exits::NONE, |start| maze.exits(start))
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
    let mut neighbours = maze.exits(from).iter().map(|exit| maze.neighbour(from, exit));
    tiles > 0
        && neighbours.any(|next| {
            game.food(next) == Some(Food::Energizer) || has_energizer_within(game, next, tiles - 1)
        })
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
                let ghost = game.ghost(config.ghost_agents[agent]);
                let has_left = *waiting >> agent & 1 == 1 && ghost.ahead != before.ahead;
                taken[agent] = taken[agent].with_if(ghost.dir, has_left);
                let is_eaten = involves(game, Event::GhostEaten, config.ghost_agents[agent]);
                *waiting &= !(u32::from(has_left || is_eaten) << agent);
            }
            let round_ends = events.contains(Event::PlayerHit) || game.dots_left() == 0;
            *waiting != 0 && !round_ends && !game.is_over() && !config.ends_step(tick, game)
        });
        // An agent holds its stick for the whole step, but a bot may move it in every tick.
        if config.bot.is_some() {
            let mut seen = HashSet::new();
            branches.retain(|branch| seen.insert(branch.summary()));
            branches = branches.iter().flat_map(Branch::with_each_player_stick).collect();
        }
    }
    taken
}
