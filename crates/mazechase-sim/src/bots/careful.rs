//! The bot that plays like a decent person: it eats near dots, keeps away from ghosts and hunts blue
//! ones. It judges only what is on the screen, and never runs the game ahead.

use mazechase_core::{Dir, Food, Game, GhostMode, Mode, Rng, TileId};

use super::flood::{Flood, barred_tiles, blue_is_safe, gap, is_goal, step_ticks, stride};
use super::{Bot, contest, coop, haunt};

/// After this many looks without a dot it leaves ghosts less room, and after three times as many
/// it ignores them, so that no stand-off lasts for ever.
const PATIENCE: u32 = 200;

// What it would give for each thing, were that one step away.
const DOT: u32 = 1_000;
const FRUIT: u32 = 12_000;
const ENERGIZER_IN_NEED: u32 = 12_000;
const BLUE_GHOST: u32 = 30_000;
const FRIEND: u32 = 40_000;

#[derive(Clone, Debug)]
pub struct Careful {
    /// How many steps along the corridors it looks.
    sight: u32,
    /// How many times in a hundred it is too slow to act on a new tile.
    lapses: u32,
    rng: Rng,
    /// Sets its tastes in a contest apart from those of a bot that is otherwise the same.
    temper: u64,
    /// The tile and the tick of its last look.
    looked: Option<(TileId, u64)>,
    held: Option<Dir>,
    /// The dots eaten at its last look, and the looks since that count changed.
    hunger: (u32, u32),
    /// The way to the nearest food, from the food back to the player.
    way: Vec<TileId>,
    /// Blue ghosts and fruit in sight, with their worth.
    prizes: Vec<(TileId, u32)>,
    /// How soon a ghost could be on each tile.
    danger: Flood,
    reach: Flood,
}

impl Careful {
    pub fn new(seed: u64) -> Self {
        Self::with_skill(seed, 9, 2)
    }

    /// A first-timer, who sees ghosts late and misses one turn in four.
    pub fn novice(seed: u64) -> Self {
        Self::with_skill(seed, 4, 25)
    }

    /// One who never lapses.
    pub(super) fn alert(seed: u64) -> Self {
        Self { lapses: 0, ..Self::new(seed) }
    }

    fn with_skill(seed: u64, sight: u32, lapses: u32) -> Self {
        let (looked, held, hunger, way, prizes, danger, reach) = Default::default();
        Self {
            sight,
            lapses,
            rng: Rng::new(seed),
            temper: seed,
            looked,
            held,
            hunger,
            way,
            prizes,
            danger,
            reach,
        }
    }

    /// Whether it is time for another look: on each new tile, and again if it stays there.
    #[inline]
    pub(super) fn looks_up(&mut self, game: &Game) -> bool {
        let (here, now, glance) = (game.player_tile(), game.ticks(), step_ticks(game).into());
        let fresh = |(tile, tick): (TileId, u64)| tile == here && now.wrapping_sub(tick) < glance;
        let is_due =
            !self.looked.is_some_and(fresh) && !game.frozen() && !contest::is_on_edge(game);
        if is_due {
            self.looked = Some((here, now));
        }
        is_due
    }

    pub(super) fn choose(&mut self, game: &Game) -> Option<Dir> {
        let (eaten, looks) = self.hunger;
        self.hunger = (game.dots_eaten(), if eaten == game.dots_eaten() { looks + 1 } else { 0 });
        if let Mode::Battle | Mode::Capture = game.setup().mode {
            let Self { sight, lapses, temper, danger, reach, rng, .. } = self;
            return contest::Planner {
                sight: *sight,
                doubt: *lapses,
                temper: *temper,
                hunger: self.hunger.1,
                danger,
                reach,
                rng,
            }
            .choose(game);
        }
        let (exits, back) = (game.player_exits(), game.player_dir().opposite());
        let to_food = self.way_to_food(game);
        if self.hunger.1 > 3 * PATIENCE || !self.look_round(game) {
            return to_food.or_else(|| self.rng.exit(exits.onward(game.player_dir())));
        }
        // The way to a fallen friend counts for more than any dot beside it.
        let pull = if coop::fallen(game).next().is_some() { 2 * DOT } else { 40 };
        exits.iter().max_by_key(|&exit| {
            let (room, worth) = self.size_up(game, exit);
            let worth =
                worth + pull * u32::from(Some(exit) == to_food) + 10 * u32::from(exit != back);
            (room, worth, self.rng.below(8))
        })
    }

    /// Notes the ghosts and prizes in sight, and says whether there are any.
    fn look_round(&mut self, game: &Game) -> bool {
        let (maze, player) = (&**game.maze(), game.player_tile());
        let in_sight = |tile: &TileId| gap(maze, *tile, player) <= self.sight;
        let blue_steps = game.blue_ticks_left() / step_ticks(game);
        let fruit = game.fruit().and_then(|fruit| maze.id(fruit.position.tile()));
        self.prizes.clear();
        self.prizes.extend(fruit.filter(in_sight).map(|tile| (tile, FRUIT)));
        self.danger.clear(maze);

        let mut threats = [(player, player); mazechase_core::MAX_GHOSTS];
        let mut count = 0;
        for ghost in game.ghosts().filter(|ghost| !ghost.eaten && !ghost.hidden) {
            let Some((behind, ahead)) = stride(maze, &ghost).filter(|(_, it)| in_sight(it)) else {
                continue;
            };
            if !ghost.blue || !blue_is_safe(game) {
                threats[count] = (behind, ahead);
                count += 1;
            } else if ghost.mode == GhostMode::Blue && gap(maze, ahead, player) < blue_steps {
                self.prizes.push((ahead, BLUE_GHOST));
            }
        }
        if blue_is_safe(game) {
            let tiles = game.train().filter_map(|ghost| maze.id(ghost.position.tile()));
            self.prizes.extend(tiles.filter(in_sight).map(|tile| (tile, BLUE_GHOST)));
        }
        self.prizes.extend(coop::fallen(game).filter(in_sight).map(|tile| (tile, FRIEND)));
        barred_tiles(game).for_each(|tile| self.danger.add(tile, 0));
        self.danger.spread_danger(maze, &threats[..count], self.sight);
        count + self.prizes.len() > 0 || barred_tiles(game).next().is_some()
    }

    /// How far it could run by this exit ahead of every ghost, and the best thing on the way.
    fn size_up(&mut self, game: &Game, exit: Dir) -> (u32, u32) {
        let Self { danger, reach, sight, .. } = self;
        let (maze, here) = (&**game.maze(), game.player_tile());
        let margin = u32::from(self.hunger.1 < PATIENCE);
        let (first, pressed) = (maze.neighbour(here, exit), danger.steps(here) <= *sight);
        reach.clear(maze);
        reach.add(here, 0);
        reach.seal();
        if danger.steps(first) > 0 {
            reach.add(first, 1);
        }
        let (mut room, mut worth, mut cut_off) = (0, 0, danger.steps(first) == 0);
        while let Some((tile, steps)) = reach.visit() {
            room = room.max(steps);
            cut_off |= danger.steps(tile) <= *sight;
            let value = match game.food(tile) {
                Some(Food::Energizer) if pressed => {
                    room = *sight;
                    ENERGIZER_IN_NEED
                }
                Some(_) => DOT,
                None => 0,
            };
            if value > 0 {
                worth = worth.max(value / steps);
            }
            if steps < *sight {
                reach.spread(maze, tile, |next| danger.steps(next) > steps + margin);
            }
        }
        // A dead end with no ghost about is as good as open road.
        if !pressed && !cut_off {
            room = *sight;
        }
        let prizes = self.prizes.iter().map(|&(tile, value)| value / reach.steps(tile).max(1));
        (room, prizes.fold(worth, u32::max))
    }

    /// The first step toward the nearest food. It keeps to a way once found, as that may be long.
    fn way_to_food(&mut self, game: &Game) -> Option<Dir> {
        let (maze, here) = (&**game.maze(), game.player_tile());
        let onto = |tile| maze.exits(here).iter().find(|&exit| maze.neighbour(here, exit) == tile);
        self.way.pop_if(|next| *next == here);
        // Among friends the goals change, and in Rush a train or new walls may come to lie across it.
        let (is_alone, is_rush) = (game.player_count() == 1, game.setup().mode == Mode::Rush);
        let stands = |&food: &TileId| is_alone && !is_rush && is_goal(game, food);
        let kept = self.way.last().filter(|_| self.way.first().is_some_and(stands));
        kept.and_then(|&next| onto(next)).or_else(|| {
            self.way.clear();
            let own = (!is_alone).then(|| self.reach.nearest_goal(game, coop::is_own_goal));
            let mut tile = own.flatten().or_else(|| self.reach.nearest_goal(game, is_goal))?;
            while tile != here {
                self.way.push(tile);
                tile = maze.entrances(tile).min_by_key(|&(from, _)| self.reach.steps(from))?.0;
            }
            onto(*self.way.last()?)
        })
    }
}

impl Bot for Careful {
    #[inline]
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        if self.looks_up(game) && !self.rng.percent(self.lapses) {
            self.held = self.choose(game);
        }
        self.held
    }

    fn steer_ghost(&mut self, game: &Game, ghost: usize) -> Option<Dir> {
        match self.rng.percent(self.lapses) {
            true => self.rng.exit(game.ghost_exits(ghost)),
            false => haunt::by_the_corridors(game, ghost, &mut self.reach),
        }
    }
}
