//! A bot in capture: it raids until it has enough to lose, brings that home, and turns on a thief
//! if it is the guard nearest to it. It keeps goal on the line for a team mate, or for a lead.

use mazechase_core::{
    CaptureStatus, Food, Game, MAX_PLAYERS, PlayerState, Rng, Team, Tile, TileId,
};

use super::{Planner, Tactics};
use crate::bots::flood::{gap, step_ticks, tile_of};

const DOT: u32 = 10_000;
const ENERGIZER: u32 = 6_000;
const ENERGIZER_IN_NEED: u32 = 60_000;
/// For each dot that it would bring home.
const HOME: u32 = 2_500;
const THIEF: u32 = 60_000;
/// For each dot that a thief carries.
const LOOT: u32 = 15_000;
const POST: u32 = 40_000;
/// A guard this near is worth an energizer.
const NEAR: u32 = 8;

pub(super) struct Capture<'a> {
    game: &'a Game,
    team: Team,
    /// The opponents that could send it back.
    threats: [Option<TileId>; MAX_PLAYERS],
    /// Whether it is safe in its own half, and in the other.
    is_safe: [bool; 2],
    quarry: Option<(TileId, u32)>,
    /// While it keeps goal, the opponent that it marks.
    marks: Option<TileId>,
    temper: u64,
    dot: u32,
    energizer: u32,
    home: u32,
}

impl<'a> Capture<'a> {
    pub fn new(game: &'a Game, status: CaptureStatus, planner: &Planner<'_>) -> Self {
        let &Planner { sight, temper, hunger, .. } = planner;
        let (maze, me, here) = (&**game.maze(), game.seat(), game.player_tile());
        let (team, step) = (Team::of(me), step_ticks(game));
        let players = || game.players().map(|player| tile_of(game, &player)).enumerate();
        let rivals = || (0..game.player_count()).filter(|&it| Team::of(it) != team);
        let opponents = || players().filter(|&(it, _)| Team::of(it) != team && is_seen(game, it));
        let is_blue = status.blue_ticks[me] > 0;
        let is_harmless = |it: usize| status.blue_ticks[it] >= 3 * step;

        let mut tastes = Rng::new(temper);
        let (caution, lead) = (50 + tastes.below(150), 2 + tastes.below(8));
        let [own, theirs] = [team, team.other()].map(|team| status.scores[team as usize]);
        // To break a stand-off it first leaves its post, and then runs any risk.
        let boredom = if own > theirs { 0 } else { hunger / (12 + tastes.below(24)) };

        let mut threats = [None; MAX_PLAYERS];
        for (it, tile) in opponents().filter(|_| boredom % 3 < 2) {
            threats[it] = (!is_harmless(it) || is_blue && status.thief[it]).then_some(tile);
        }
        let is_pressed = threats.iter().flatten().any(|&tile| gap(maze, tile, here) <= NEAR);

        // Whoever is farthest back stays there: one of two unless they are behind, or one with a lead.
        let wants_keeper = match game.player_count() > 2 {
            true => own + lead > theirs && boredom == 0,
            false => own >= theirs + lead,
        };
        let depth = |tile| maze.tile(tile).col * if team == Team::Left { 1 } else { -1 };
        let back =
            players().filter(|&(it, _)| Team::of(it) == team).min_by_key(|&(_, it)| depth(it));
        let keeps = wants_keeper && back.is_some_and(|(it, _)| it == me) && !status.thief[me];
        let defends = |thief: usize| keeps || own > theirs || status.carrying[thief] >= lead;
        let is_mine = |&(it, thief): &(usize, TileId)| {
            let guards = players().filter(|&(it, _)| Team::of(it) == team && !status.thief[it]);
            let nearest = guards.min_by_key(|&(_, tile)| gap(maze, tile, thief));
            status.thief[it]
                && nearest.is_some_and(|(guard, _)| guard == me)
                && gap(maze, here, thief) <= if defends(it) { 4 * sight } else { sight / 2 }
        };
        let quarry = opponents().filter(is_mine).filter(|_| !is_blue && boredom == 0);
        let quarry = quarry.map(|(it, tile)| (tile, THIEF + LOOT * status.carrying[it]));

        let nearest = opponents().map(|(_, tile)| tile).min_by_key(|&tile| gap(maze, tile, here));

        let (carrying, loot) = (status.carrying[me], status.carrying[me] + status.carrying[me ^ 2]);
        // The way home winds, so it allows twice the straight line.
        let way_home = (2 * maze.tile(here).col + 1 - maze.width()).unsigned_abs() + NEAR;
        let is_late = status.ticks_left <= u64::from(way_home * step);
        let is_done = carrying > 0 && (is_late || own + loot >= status.goals[team as usize]);
        let is_free = rivals().all(is_harmless);
        // One who cannot see far has to assume the worst.
        let is_wary = !is_free && (sight < NEAR || rivals().any(|it| !status.thief[it]));
        Self {
            game,
            team,
            threats,
            is_safe: [!is_blue, is_free],
            quarry: quarry.max_by_key(|&(_, worth)| worth),
            marks: nearest.filter(|_| keeps && !is_blue),
            temper,
            dot: if is_done { 0 } else { DOT },
            energizer: match (is_done || is_free, is_pressed) {
                (true, _) => 0,
                (_, true) => ENERGIZER_IN_NEED,
                _ => ENERGIZER,
            },
            home: carrying * if is_wary || is_done { HOME } else { HOME / 8 } / 100 * caution,
        }
    }

    fn is_home(&self, tile: TileId) -> bool {
        Team::at(self.game.maze(), self.game.maze().tile(tile)) == Some(self.team)
    }

    /// What a tile is worth to a keeper: those on the line are, and most of all by its opponent.
    fn post(&self, tile: TileId, opponent: TileId) -> u32 {
        let maze = self.game.maze();
        let leads_over =
            || maze.exits(tile).iter().any(|it| !self.is_home(maze.neighbour(tile, it)));
        match self.is_home(tile) && leads_over() {
            true => POST / (1 + gap(maze, tile, opponent)).saturating_pow(2) + 1,
            false => 0,
        }
    }

    /// How it likes the dots of this part of the maze, in percent.
    fn taste(&self, tile: TileId) -> u32 {
        let Tile { col, row } = self.game.maze().tile(tile);
        50 + Rng::new(self.temper ^ ((col / 4) << 16 | (row / 4)) as u64).below(100)
    }

    /// Whether a team mate is nearer to a tile, and so will take what is there.
    fn is_mates(&self, tile: TileId) -> bool {
        let (game, maze) = (self.game, self.game.maze());
        let mate = game.players().nth(game.seat() ^ 2).map(|mate| tile_of(game, &mate));
        mate.is_some_and(|mate| gap(maze, mate, tile) < gap(maze, game.player_tile(), tile))
    }
}

impl Tactics for Capture<'_> {
    fn threats(&self) -> impl Iterator<Item = (TileId, TileId)> {
        self.threats.into_iter().flatten().map(|tile| (tile, tile))
    }

    fn is_refuge(&self, tile: TileId) -> bool {
        self.is_safe[usize::from(!self.is_home(tile))]
    }

    fn worth(&self, tile: TileId) -> u32 {
        match (self.quarry, self.game.food(tile)) {
            (Some((thief, worth)), _) if thief == tile => worth,
            _ if let Some(opponent) = self.marks => self.post(tile, opponent),
            _ if self.is_home(tile) => self.home,
            (_, Some(Food::Energizer)) => self.energizer,
            (_, Some(Food::Dot)) if self.is_mates(tile) => self.dot / 3,
            (_, Some(Food::Dot)) => self.dot / 100 * self.taste(tile),
            (_, None) => 0,
        }
    }
}

/// Where everyone hops, as in the contest, a bot's sight has the rules' limit. In real time it sees
/// what people do.
fn is_seen(game: &Game, player: usize) -> bool {
    let is_near = |it: &PlayerState| game.sees(it.position.tile(), game.sight().tiles);
    let player = game.players().nth(player).filter(|it| !it.hidden);
    player.is_some_and(|it| game.rules().motion.has_part_tiles() || is_near(&it))
}

pub(super) fn standing(game: &Game, status: CaptureStatus) -> i64 {
    let worth = |(index, player): (usize, PlayerState)| {
        let loot = if game.is_over() { 0 } else { i64::from(status.carrying[index]) };
        let trouble = 3 * i64::from(player.deaths) + i64::from(status.blue_ticks[index] > 0);
        let own = 100 * player.score + 70 * loot - 100 * trouble;
        if Team::of(index) == Team::of(game.seat()) { own } else { -own }
    };
    game.players().enumerate().map(worth).sum()
}
