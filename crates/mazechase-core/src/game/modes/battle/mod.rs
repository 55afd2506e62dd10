//! Two to four players against each other. The last one left takes the round.
//!
//! An energizer makes a player big and fast, and able to eat ghosts and small rivals. Equals bounce
//! off each other. A storm closes in until the round ends, and whoever is out steers a ghost.

mod status;
mod storm;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::status::BattleStatus;
pub use self::storm::Storm;
use super::{ModeRules, leads, provide_ghosts, share_out_prey};
use crate::game::collision::{distance, gaps};
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::set::{GhostSet, PlayerSet};
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Dir, Event, Input, MAX_PLAYERS, Maze, Rng, Rules, Setup, Speed, Spot};

/// A match that has had this many rounds more than it can need, by draws, goes to the leader.
const SPARE_ROUNDS: u32 = 3;

#[derive(Debug)]
pub(super) struct Battle;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct BattleState {
    wins: [u32; MAX_PLAYERS],
    /// The rounds before this one, and the ticks of this one.
    rounds: u32,
    elapsed: u32,
    fighters: [Fighter; MAX_PLAYERS],
    /// The energizers that the maze has, and how many of them are left.
    energizers: u32,
    energizers_left: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Fighter {
    big_ticks: u32,
    /// For so many ticks it is carried this way, whatever its stick says.
    knock_ticks: u32,
    knock_dir: Dir,
    /// Ticks in the storm, less those since spent out of it.
    exposure: u32,
}

impl ModeRules for Battle {
    fn about(&self) -> &'static str {
        "Grow big, shove your friends, and be the last one left"
    }

    fn seats(&self) -> &'static [usize] {
        &[2, 3, 4]
    }

    fn is_contest(&self) -> bool {
        true
    }

    fn check_maze(&self, maze: &Maze) -> Result<(), &'static str> {
        maze.floor().nth(MAX_PLAYERS).map(drop).ok_or("it has no room for four players")
    }

    fn fit(&self, maze: Arc<Maze>, setup: &mut Setup) -> Arc<Maze> {
        // The round goes on for as long as two are left.
        provide_ghosts(setup, setup.seats - 2);
        maze
    }

    fn starts(&self, maze: &Maze, players: usize) -> Vec<Spot> {
        maze.starts_apart(players)
    }

    fn storm(&self, maze: &Maze, rules: &Rules) -> Vec<u32> {
        storm::timetable(maze, rules)
    }

    fn fast_speed(&self, rules: &Rules, level: u32) -> Speed {
        rules.player_speed.at(level).scaled(rules.battle.big_speed.get())
    }

    fn offers_fruit(&self) -> bool {
        false
    }

    fn start_game(&self, state: &mut State, config: &GameConfig) {
        state.mode.battle.energizers = config.maze.energizers().count() as u32;
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        let battle = &mut state.mode.battle;
        (battle.elapsed, battle.fighters) = Default::default();
        battle.energizers_left = battle.energizers;
        state.round.elroy_below = 0;
        for (start, player) in line_up(state, config).enumerate() {
            state.put_on_start(config, player, start);
        }
        set_ghosts_on(state, config);
    }

    fn route(&self, state: &State, _: &GameConfig, input: Input) -> Input {
        let fighter = |player: usize| state.mode.battle.fighters[player];
        let knocked = state.round.in_play.iter().filter(|&it| fighter(it).knock_ticks > 0);
        knocked.fold(input, |input, it| input.with_stick(it, Some(fighter(it).knock_dir)))
    }

    fn energize(&self, state: &mut State, config: &GameConfig, player: usize) {
        let battle = &mut state.mode.battle;
        battle.fighters[player].big_ticks = config.ticks(config.rules().battle.big_ticks.get());
        battle.energizers_left -= 1;
        state.round.blue.ghosts_eaten = 0;
        set_ghosts_on(state, config);
    }

    fn meet(&self, state: &mut State, config: &GameConfig) {
        for (a, b) in state.pairs() {
            let are_in = state.round.in_play.has(a) && state.round.in_play.has(b);
            if are_in && state.players_touch(config, a, b) {
                match (self.beats(state, a, b), self.beats(state, b, a)) {
                    (true, false) => knock_out(state, config, b, Entry::hit().other(a)),
                    (false, true) => knock_out(state, config, a, Entry::hit().other(b)),
                    _ => bounce(state, config, a, b),
                }
            }
        }
    }

    fn beats(&self, state: &State, winner: usize, loser: usize) -> bool {
        big(state).has(winner) && !big(state).has(loser)
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        if big(state).has(player) {
            return state.eat_ghosts(config, player, ghosts);
        }
        knock_out(state, config, player, Entry::hit().ghost(ghosts.first()));
        Flow::GoOn
    }

    fn run_out_of_dots(&self, _: &mut State, _: &GameConfig) {}

    fn end_tick(&self, state: &mut State, config: &GameConfig) {
        state.mode.battle.elapsed += 1;
        storm::blow(state, config);
        if state.round.in_play.len() < 2 {
            return end_round(state, config);
        }
        state.round.fast = PlayerSet::NONE;
        for player in state.round.in_play.iter() {
            let fighter = &mut state.mode.battle.fighters[player];
            let shrinks = fighter.big_ticks == 1;
            fighter.big_ticks = fighter.big_ticks.saturating_sub(1);
            fighter.knock_ticks = fighter.knock_ticks.saturating_sub(1);
            state.round.fast.add_if(player, fighter.big_ticks + fighter.knock_ticks > 0);
            if shrinks {
                state.log.push(state.entry(config, Event::BlueEnded, player));
                set_ghosts_on(state, config);
            }
        }
        refill(state, config);
        give_ghosts(state, config);
    }

    fn advance_match(&self, state: &mut State, _: &GameConfig) {
        state.mode.battle.rounds += 1;
    }

    fn score(&self, state: &State, _: &GameConfig, seat: usize) -> i64 {
        state.mode.battle.wins[seat].into()
    }

    fn wins(&self, state: &State, config: &GameConfig, seat: usize) -> bool {
        leads(state, config, seat)
    }
}

fn big(state: &State) -> PlayerSet {
    state.round.in_play.iter().filter(|&it| state.mode.battle.fighters[it].big_ticks > 0).collect()
}

/// The players in the order of this round's starts. The seed draws it and each round moves it on,
/// so that no seat keeps a better start or a milder ghost.
fn line_up(state: &State, config: &GameConfig) -> impl Iterator<Item = usize> + Clone + use<> {
    let players: PlayerSet = (0..config.players).collect();
    let drawn = players.shuffled(Rng::mix(state.totals.seed, u64::MAX));
    drawn.cycle().skip(state.mode.battle.rounds as usize % config.players).take(config.players)
}

/// The ghosts hunt those whom they can catch, if there are any.
fn set_ghosts_on(state: &mut State, config: &GameConfig) {
    let small = state.round.in_play - big(state);
    let prey = if small.any() { small } else { state.round.in_play };
    share_out_prey(state, config, line_up(state, config).filter(|&player| prey.has(player)));
}

fn knock_out(state: &mut State, config: &GameConfig, player: usize, hit: Entry) {
    if state.may_catch() {
        state.catch(config, player, hit);
        state.mode.battle.fighters[player] = Fighter::default();
        set_ghosts_on(state, config);
    }
}

/// Gives each player who is out the free ghost nearest to where it fell.
fn give_ghosts(state: &mut State, config: &GameConfig) {
    for player in line_up(state, config) {
        let (ghosts, at) = (&state.ghosts, state.players[player].position(&config.maze));
        let steered = ghosts.moods().steered;
        if state.round.in_play.has(player)
            || steered.iter().any(|it| ghosts.seat(it) == Some(player))
        {
            continue;
        }
        let nearness = |&ghost: &usize| distance(&config.maze, ghosts.pose(config, ghost).0, at);
        if let Some(ghost) = (config.all - steered).iter().min_by_key(nearness) {
            state.ghosts.set_seat(config, ghost, Some(player));
            state.log.push(Entry::new(Event::GhostSwitched).player(player).ghost(ghost));
        }
    }
    state.ghosts.release_steered(config);
}

/// Knocks two players away from each other.
fn bounce(state: &mut State, config: &GameConfig, a: usize, b: usize) {
    let (maze, fighters) = (&*config.maze, state.mode.battle.fighters);
    if fighters[a].knock_ticks.min(fighters[b].knock_ticks) == 0 {
        state.log.push(state.entry(config, Event::Bounced, a).other(b));
    }
    // Those who hop have already landed on each other, or beyond.
    for player in [a, b].into_iter().filter(|_| !config.motion.has_part_tiles()) {
        state.teleport_player(config, player, maze.tile(state.players[player].came_from).centre());
    }
    let [from_a, from_b] = [a, b].map(|player| state.players[player].position(maze));
    let back = state.players[a].dir.opposite();
    // Two on one pixel part along the first one's way.
    let from_a = if from_a == from_b { from_a.toward(back, 1) } else { from_a };
    for (player, from, other) in [(a, from_a, from_b), (b, from_b, from_a)] {
        let heading = state.players[player].dir;
        let gain = |&dir: &Dir| {
            let (x, y) = gaps(maze, from.toward(dir, 1), other);
            (x * x + y * y, dir == heading.opposite(), dir == heading)
        };
        let fighter = &mut state.mode.battle.fighters[player];
        fighter.knock_dir =
            state.players[player].exits().iter().max_by_key(gain).unwrap_or(heading);
        // The end of this tick takes one off.
        fighter.knock_ticks = 1 + config.ticks(config.rules().battle.knock_ticks.get());
    }
}

/// Lays everything again once the dots have run out, and the energizers once they have worn off.
fn refill(state: &mut State, config: &GameConfig) {
    let BattleState { energizers: all, energizers_left: left, .. } = state.mode.battle;
    if state.level.dots_left == left && config.maze.dots().len() as u32 > all {
        state.lay_food(config);
    } else if left == 0 && all > 0 && !big(state).any() {
        config.maze.energizers().for_each(|dot| state.set_dot(dot, true));
    } else {
        return;
    }
    state.mode.battle.energizers_left = all;
    state.log.push(Entry::new(Event::Refilled));
}

fn end_round(state: &mut State, config: &GameConfig) {
    let (winner, goal) = (state.round.in_play.first(), config.rules().battle.rounds.get());
    let battle = &mut state.mode.battle;
    winner.into_iter().for_each(|player| battle.wins[player] += 1);
    let most_rounds = config.players as u32 * (goal - 1) + 1 + SPARE_ROUNDS;
    let is_last = battle.wins.contains(&goal) || battle.rounds + 1 == most_rounds;
    state.end_round(config, winner, is_last);
}
