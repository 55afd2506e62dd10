//! Rush: score all you can before the clock runs out.
//!
//! Clearing one half of the maze brings a fruit to the other, and eating that rebuilds the first.
//! Sleepers wake into a train behind the player, which an energizer turns into a chain of points.
//! The level is the speed: the score raises it, and a death lowers it.

mod halves;
mod status;
mod train;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::halves::{Beds, Half, Side, WAKING_PIXELS};
pub use self::status::{Follower, RushStatus};
use self::train::Train;
use super::{ModeRules, coop, solo};
use crate::game::collision::{TOUCH, distance};
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Blueprint, DYING_TICKS, Dir, Event, MAX_PLAYERS, Pixel, Rules, Speed};

/// A death is shown this many times as fast as in the arcade.
const DEATH_HASTE: u32 = 4;

#[derive(Debug)]
pub(super) struct Rush;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct RushState {
    /// One for each player.
    trains: [Train; MAX_PLAYERS],
    /// For each side: its sleepers, its rebuilds, and whether the fruit on offer is for it.
    beds: [Beds; 2],
    rebuilds: [u32; 2],
    has_fruit: [bool; 2],
    /// The dots eaten when the halves were last looked over.
    dots_seen: u32,
    next_level_at: i64,
    alive_since: u64,
    shielded_until: u64,
    chain: u32,
    longest_chain: u32,
    top_speed: u32,
}

impl ModeRules for Rush {
    fn about(&self) -> &'static str {
        "Score all you can in five minutes, in a maze that rebuilds itself"
    }

    fn seats(&self) -> &'static [usize] {
        &[1, 2, 3, 4]
    }

    fn ruleset(&self) -> &'static str {
        "rush"
    }

    fn makes_mazes(&self) -> bool {
        true
    }

    fn ends_by_itself(&self, _seats: usize) -> bool {
        true
    }

    fn offers_fruit(&self) -> bool {
        false
    }

    fn first_maze(&self, rules: &Rules, seed: u64) -> Option<Blueprint> {
        Some(maze_after(rules, seed, [0, 0]))
    }

    fn start_game(&self, state: &mut State, config: &GameConfig) {
        let half = Half::new(&config.rules().rush, state.totals.seed, 0);
        let beds = Side::BOTH.map(|side| half.beds(side));
        state.rush = Some(Box::new(RushState { beds, ..RushState::default() }));
        set_level(state, config, state.level.number, 0);
        shield(state, config);
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        coop::start_round(state, config);
        state.round.elroy_below = 0;
        own(state).alive_since = state.totals.ticks;
        drop_trains(state);
    }

    fn start_tick(&self, state: &mut State, config: &GameConfig) -> Option<Arc<GameConfig>> {
        if state.totals.ticks >= total_ticks(config.rules()) {
            state.run_out_of_time();
            return None;
        }
        raise_stakes(state, config);
        for player in state.in_turn() {
            move_train(state, config, player);
        }
        for player in state.in_turn() {
            meet_trains(state, config, player);
        }
        if state.round.interlude.is_some() || state.round.fruit.is_showing() {
            return None;
        }
        match Side::BOTH.into_iter().find(|&side| own(state).has_fruit[side as usize]) {
            Some(side) => Some(rebuild(state, config, side)),
            None => {
                offer_fruit(state, config);
                None
            }
        }
    }

    fn meet(&self, state: &mut State, config: &GameConfig) {
        coop::meet(state, config);
    }

    fn energize(&self, state: &mut State, config: &GameConfig, player: usize) {
        coop::energize(state, config, player);
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        for ghost in (ghosts & state.ghosts.moods().blue).iter() {
            let entry = Entry::new(Event::GhostEaten).ghost(ghost);
            extend_chain(state, config, player, entry.at(state.ghosts.pose(config, ghost).0));
            state.ghosts.become_eyes(config, ghost);
        }
        match solo::catcher(state, ghosts) {
            Some(ghost) => catch(state, config, player, Some(ghost)),
            None => Flow::GoOn,
        }
    }

    /// The train is blue too, and more sleepers may wake.
    fn prolongs_blue_time(&self) -> bool {
        true
    }

    fn run_out_of_dots(&self, _: &mut State, _: &GameConfig) {}

    /// The ghosts go home, but the players stay where they fell.
    fn respawn(&self, state: &mut State, config: &GameConfig) {
        let (fallen, fruit) = (state.players, state.round.fruit);
        let level = state.level.number.saturating_sub(config.rules().rush.levels_lost.get());
        state.start_round(config);
        (state.players, state.round.fruit) = (fallen, fruit);
        drop_trains(state);
        set_level(state, config, level.max(1), state.totals.score);
        shield(state, config);
        state.log.push(Entry::new(Event::RoundStarted));
    }

    fn wins(&self, state: &State, _: &GameConfig, _seat: usize) -> bool {
        state.totals.finished
    }
}

impl RushState {
    fn followers(&self) -> usize {
        self.trains.iter().map(Train::len).sum()
    }
}

fn own(state: &mut State) -> &mut RushState {
    state.rush.as_deref_mut().expect("a game of Rush starts with its state")
}

fn total_ticks(rules: &Rules) -> u64 {
    rules.ticks_in(rules.rush.minutes.get() * 60)
}

fn maze_after(rules: &Rules, seed: u64, rebuilds: [u32; 2]) -> Blueprint {
    halves::blueprint(rebuilds.map(|number| Half::new(&rules.rush, seed, number)).each_ref())
}

/// Raises the speed with the score, and the dots' worth with the time survived.
fn raise_stakes(state: &mut State, config: &GameConfig) {
    let (figures, due) = (&config.rules().rush, own(state).next_level_at);
    if state.totals.score >= due && state.level.number < figures.top_level.get() {
        set_level(state, config, state.level.number + 1, due);
        state.log.push(Entry::new(Event::SpeedRose));
    }
    let survived = state.totals.ticks - own(state).alive_since;
    let multiple = 1 + survived as u32 / config.ticks(figures.dot_rise_ticks.get());
    state.round.dot_points =
        config.rules().dot_points.get() * multiple.min(figures.top_dot_multiple.get());
    if state.round.blue.halves_left == 0 {
        own(state).chain = 0;
    }
}

/// Changes the speed. The way to the next level counts from this score.
fn set_level(state: &mut State, config: &GameConfig, level: u32, score: i64) {
    state.change_level(config, level);
    let (rules, rush) = (config.rules(), own(state));
    rush.next_level_at = score + i64::from(rules.rush.level_points.at(level).get());
    rush.top_speed = rush.top_speed.max(rules.player_speed.at(level).percent());
}

fn shield(state: &mut State, config: &GameConfig) {
    let ticks = config.ticks(config.rules().rush.shield_ticks.get());
    own(state).shielded_until = state.totals.ticks + u64::from(ticks);
}

fn drop_trains(state: &mut State) {
    own(state).trains = state.players.each_ref().map(Train::behind);
}

/// Moves a player's train, and wakes the sleepers beside a tile that the player has just entered.
fn move_train(state: &mut State, config: &GameConfig, index: usize) {
    let (maze, rules, level) = (&*config.maze, config.rules(), state.level.number);
    let (player, is_blue) = (state.players[index], state.round.blue.halves_left > 0);
    if own(state).trains[index].follow(maze, &player) {
        let tile = maze.tile(player.tile);
        let is_near = |bed: &Pixel| distance(maze, *bed, tile.centre()) <= WAKING_PIXELS;
        for side in 0..2 {
            while own(state).followers() < rules.rush.longest_train.get() as usize
                && let Some(sleeper) = own(state).beds[side].iter().position(is_near)
            {
                let rush = own(state);
                let bed = rush.beds[side].remove(sleeper);
                rush.trains[index].join(bed, tile);
                let entry = Entry::new(Event::SleeperWoke).count(rush.followers() as u32);
                state.log.push(entry.player(index).at(bed));
            }
        }
    }
    let pace = |speed: &Speed| {
        (speed.steps() * config.motion.halves_per_tick()) as i32 * config.motion.step_pixels()
    };
    let blue_pace = is_blue.then(|| pace(rules.blue_speed.at(level)));
    own(state).trains[index].advance(maze, &player, pace(rules.player_speed.at(level)), blue_pace);
}

/// A player eats the blue followers that it touches, or is caught by one that is not.
fn meet_trains(state: &mut State, config: &GameConfig, player: usize) {
    let (maze, is_blue) = (&*config.maze, state.round.blue.halves_left > 0);
    // Those who hop could otherwise pass through each other.
    let (at, reach) =
        (state.players[player].position(maze), TOUCH.max(config.motion.step_pixels()));
    for leader in 0..config.players {
        loop {
            let mut poses = own(state).trains[leader].poses(maze).enumerate();
            let met = poses.find(|(_, pose)| {
                (is_blue || !pose.waking) && distance(maze, at, pose.position) <= reach
            });
            drop(poses);
            let Some((index, pose)) = met else { break };
            if !is_blue {
                catch(state, config, player, None);
                return;
            }
            own(state).trains[leader].remove(index);
            extend_chain(state, config, player, Entry::new(Event::GhostEaten).at(pose.position));
        }
    }
}

fn extend_chain(state: &mut State, config: &GameConfig, player: usize, eaten: Entry) {
    let (rules, rush) = (config.rules(), own(state));
    rush.chain += 1;
    rush.longest_chain = rush.longest_chain.max(rush.chain);
    let points = rules.ghost_points.get() * rush.chain.min(rules.rush.top_ghost_multiple.get());
    let eaten = eaten.player(player).points(points).count(rush.chain);
    state.log.push(eaten);
    state.score(player, points);
}

/// Catches a player, unless the shield is up or the clock would run out during the death.
fn catch(state: &mut State, config: &GameConfig, player: usize, ghost: Option<usize>) -> Flow {
    let (now, haste) = (state.totals.ticks, DEATH_HASTE * config.rules().timer_divisor.get());
    let back_at = now + u64::from(DYING_TICKS / haste) + 2;
    let is_shielded = now < own(state).shielded_until || state.is_shielded(player);
    if is_shielded || back_at > total_ticks(config.rules()) || !state.may_catch() {
        return Flow::GoOn;
    }
    state.catch(config, player, Entry::hit().ghost(ghost));
    coop::share_out_prey(state, config);
    if state.round.in_play.any() {
        own(state).trains[player] = Train::behind(&state.players[player]);
        return Flow::GoOn;
    }
    state.lose_life(config);
    state.hasten_death(haste);
    Flow::EndTick
}

/// Puts a fruit in the other half from one that has been cleared, at the nearer end of its trail.
fn offer_fruit(state: &mut State, config: &GameConfig) {
    let (maze, eaten) = (&*config.maze, state.level.dots_eaten);
    if std::mem::replace(&mut own(state).dots_seen, eaten) == eaten {
        return;
    }
    let is_clear = |side: &Side| {
        let mut dots = (0..).zip(maze.dots());
        !dots.any(|(dot, &id)| state.has_dot(dot) && side.touches(maze.tile(id)))
    };
    let Some(side) = Side::BOTH.into_iter().find(is_clear) else { return };
    let players = state.round.in_play.iter().map(|player| state.players[player].position(maze));
    let nearness = |&at: &Pixel| players.clone().map(|player| distance(maze, at, player)).min();
    let spots = maze.fruit_spots().iter().filter(|spot| side.other().touches(spot.tile));
    let spot = spots.map(|spot| spot.pixel()).min_by_key(nearness).expect("a trail has two ends");
    state.place_fruit(spot, Dir::Right, u32::MAX);
    own(state).has_fruit[side as usize] = true;
}

/// Gives a side its next half, and fits everyone to the new walls.
fn rebuild(state: &mut State, config: &GameConfig, side: Side) -> Arc<GameConfig> {
    let (rules, seed, rush) = (config.rules(), state.totals.seed, own(state));
    rush.rebuilds[side as usize] += 1;
    let rebuilds = rush.rebuilds;
    rush.beds[side as usize] = Half::new(&rules.rush, seed, rebuilds[side as usize]).beds(side);
    // The other half may have been cleared meanwhile.
    (rush.has_fruit, rush.dots_seen) = Default::default();

    let next = config.successor(side as usize, || maze_after(rules, seed, rebuilds));
    state.change_maze(config, &next, |tile| side.touches(tile), halves::nearest_node);
    for index in 0..config.players {
        let player = state.players[index];
        own(state).trains[index].reroute(&next.maze, &player, |tile| side.touches(tile));
        if state.round.in_play.has(index) && side.touches(next.maze.tile(player.tile)) {
            shield(state, config);
        }
    }
    state.log.push(Entry::new(Event::HalfRebuilt).at(side.centre()));
    let earns_life = (rebuilds[0] + rebuilds[1]).is_multiple_of(rules.rush.life_every.get());
    if earns_life && state.totals.lives < rules.rush.most_lives.get() {
        state.add_life(None);
    }
    next
}
