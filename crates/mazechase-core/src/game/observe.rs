//! Everything that can be asked about a game. The state's own layout stays private.

use std::hint::select_unpredictable as select;
use std::sync::Arc;

use super::Game;
use super::tick::InterludeKind;
use crate::choice::choices;
use crate::{
    Dir, Exits, Food, FruitKind, Maze, Mind, Pace, Pixel, Rng, Rules, Setup, Steering, Tile, TileId,
};

/// `elapsed` counts ticks. It is 0 in the tick of the hit or the last dot, and 1 in READY's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready {
        elapsed: u32,
    },
    Playing,
    /// The player and this ghost are hidden, and the points are shown.
    GhostEaten {
        ghost: usize,
        points: u32,
    },
    Dying {
        elapsed: u32,
    },
    Cleared {
        elapsed: u32,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerState {
    pub position: Pixel,
    pub dir: Dir,
    /// Whether it stands against a wall.
    pub blocked: bool,
}

choices! {
    /// The first that fits. `House` includes leaving and entering it.
    pub enum GhostMode { House = "house", Eyes = "eyes", Blue = "blue", Roaming = "roaming" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GhostState {
    pub position: Pixel,
    pub dir: Dir,
    /// The tile whose centre it reaches next, and the exit that it means to take there.
    pub ahead: TileId,
    pub plan: Dir,
    pub mode: GhostMode,
    /// Only its eyes show: it is on its way home, or entering the house.
    pub eaten: bool,
    /// It looks blue, in the house or out.
    pub blue: bool,
    /// It is blue, and at this moment white.
    pub flashing: bool,
    pub pace: Pace,
    /// A stick steers it, not its brain.
    pub steered: bool,
    /// It turns back at the next tile centre.
    pub reversing: bool,
    /// The points that it gave when it was last eaten.
    pub prize: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FruitState {
    pub kind: FruitKind,
    pub points: u32,
    pub position: Pixel,
    pub ticks_left: u32,
}

/// The second player in versus. Each catch scores 10 for every dot left, or 20 if the rival's own
/// ghost makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub ghost: usize,
    pub score: u64,
    pub catches: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    /// Even waves are scatter, and odd ones chase.
    pub number: usize,
    /// `None` in the wave that lasts for ever.
    pub ticks_left: Option<u32>,
}

impl Wave {
    pub fn is_scatter(self) -> bool {
        self.number.is_multiple_of(2)
    }
}

impl Game {
    #[inline]
    pub fn maze(&self) -> &Arc<Maze> {
        &self.stage.maze
    }

    /// The setup as it now stands, with any changed minds. For the seed, see [`Self::seed`].
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.stage.setup
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        self.stage.rules()
    }

    #[inline]
    pub fn minds(&self) -> &[Mind] {
        &self.stage.setup.ghosts
    }

    #[inline]
    pub fn seed(&self) -> u64 {
        self.state.tally.seed
    }

    #[inline]
    pub fn ticks(&self) -> u64 {
        self.state.tally.ticks
    }

    /// The ticks that did not end frozen.
    #[inline]
    pub fn live_ticks(&self) -> u64 {
        self.state.tally.ticks - self.state.tally.frozen_ticks
    }

    /// Whether the last tick was between rounds, or ended in the freeze for an eaten ghost.
    #[inline]
    pub fn frozen(&self) -> bool {
        match self.state.round.interlude {
            Some(interlude) if interlude.elapsed > 0 || interlude.kind == InterludeKind::Over => {
                true
            }
            _ => self.state.in_freeze(),
        }
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        let (state, round) = (&self.state, &self.state.round);
        match (round.interlude, round.freeze) {
            (Some(interlude), _) => {
                let elapsed = interlude.elapsed.into();
                match interlude.kind {
                    InterludeKind::Ready => Phase::Ready { elapsed },
                    InterludeKind::Dying => Phase::Dying { elapsed },
                    InterludeKind::Cleared => Phase::Cleared { elapsed },
                    InterludeKind::Over => Phase::Over,
                }
            }
            (None, Some(freeze)) if state.in_freeze() => {
                let ghost = freeze.ghost.into();
                Phase::GhostEaten { ghost, points: state.ghost_prize(&self.stage, ghost) }
            }
            _ => Phase::Playing,
        }
    }

    /// True from the tick in which the last life is lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.lives() == 0
    }

    #[inline]
    pub fn score(&self) -> u64 {
        self.state.tally.score
    }

    /// The one in play included.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.state.tally.lives
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.state.level.number
    }

    #[inline]
    pub fn levels_cleared(&self) -> u32 {
        self.state.tally.levels_cleared
    }

    /// On this level, energizers included.
    #[inline]
    pub fn dots_eaten(&self) -> u32 {
        self.state.level.dots_eaten
    }

    #[inline]
    pub fn dots_left(&self) -> u32 {
        self.state.level.dots_left
    }

    /// Bit `n % 64` of word `n / 64` is set while the food on `maze().dots()[n]` is there.
    #[inline]
    pub fn dot_bits(&self) -> &[u64] {
        &self.state.dots
    }

    #[inline]
    pub fn food(&self, id: TileId) -> Option<Food> {
        self.maze().food(id).filter(|_| self.state.has_dot(self.maze().cell(id).dot))
    }

    #[inline]
    pub fn food_at(&self, tile: Tile) -> Option<Food> {
        self.food(self.maze().id(tile)?)
    }

    #[inline]
    pub fn player(&self) -> PlayerState {
        let player = &self.state.round.player;
        let position = player.position(self.maze());
        PlayerState { position, dir: player.dir, blocked: player.is_blocked() }
    }

    #[inline]
    pub fn player_tile(&self) -> TileId {
        self.state.round.player.tile
    }

    #[inline]
    pub fn player_dir(&self) -> Dir {
        self.state.round.player.dir
    }

    /// The directions in which the stick would turn the player now.
    #[inline]
    pub fn player_exits(&self) -> Exits {
        self.state.round.player.exits()
    }

    #[inline]
    pub fn ghost_count(&self) -> usize {
        self.minds().len()
    }

    /// # Panics
    /// If there is no such ghost.
    // Always inlined, so that callers pay only for the fields that they read.
    #[inline(always)]
    pub fn ghost(&self, index: usize) -> GhostState {
        let (stage, state, round) = (&*self.stage, &self.state, &self.state.round);
        assert!(index < self.ghost_count(), "there is no such ghost");
        let ghost = &state.ghosts[index];
        let in_maze = (round.outside | round.eyes).has(index);
        let waiting = round.waiting.has(index);
        // Across many games, where a ghost is cannot be predicted, so those who hop are not asked.
        let (position, dir) = if stage.hops {
            let outside = stage.maze.tile(ghost.goal).centre();
            (
                select(in_maze, outside, state.records[index].walk.at),
                select(waiting, Dir::Up, ghost.dir),
            )
        } else if in_maze {
            (stage.maze.wrap(state.unwrapped_position(&stage.maze, index)), ghost.dir)
        } else if waiting {
            state.bobbing(stage, index)
        } else {
            (state.records[index].walk.at, ghost.dir)
        };
        let (ahead, plan) = state.ahead(&stage.maze, index);
        let eaten = round.homeward().has(index);
        let blue = round.blue.has(index) && !eaten;
        let mode = match (in_maze, eaten, blue) {
            (false, ..) => GhostMode::House,
            (_, true, _) => GhostMode::Eyes,
            (_, _, true) => GhostMode::Blue,
            _ => GhostMode::Roaming,
        };
        GhostState {
            position,
            dir,
            ahead,
            plan,
            mode,
            eaten,
            blue,
            flashing: blue && round.flashing,
            pace: if round.rushing.has(index) { Pace::Double } else { Pace::Normal },
            steered: round.steered.has(index),
            reversing: round.reverse.has(index),
            prize: state.ghost_prize(stage, index),
        }
    }

    /// In ghost order.
    #[inline]
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = GhostState> + DoubleEndedIterator {
        (0..self.ghost_count()).map(|index| self.ghost(index))
    }

    /// The ghost that ended this round.
    pub fn catcher(&self) -> Option<usize> {
        self.state.round.catcher.map(usize::from)
    }

    /// The ticks of blue time left, rounded up.
    #[inline]
    pub fn blue_ticks_left(&self) -> u32 {
        self.state.round.blue_left.div_ceil(if self.stage.hops { 1 } else { 2 })
    }

    /// The first ghost's Cruise Elroy stage: 0, 1 or 2.
    pub fn elroy(&self) -> u8 {
        self.state.round.elroy
    }

    #[inline]
    pub fn wave(&self) -> Wave {
        let round = &self.state.round;
        Wave {
            number: round.wave as usize,
            ticks_left: Some(round.wave_left).filter(|&left| left > 0),
        }
    }

    /// The ticks of each wave on this level, but for the last, which lasts for ever.
    pub fn wave_lengths(&self) -> impl Iterator<Item = u32> {
        (0..).map_while(|wave| self.stage.wave_ticks(self.level(), wave))
    }

    /// The fruit that is there to be eaten.
    #[inline]
    pub fn fruit(&self) -> Option<FruitState> {
        self.state.round.fruit.showing.then(|| self.fruit_state())
    }

    /// The fruit that was just eaten, while its score shows.
    pub fn fruit_prize(&self) -> Option<FruitState> {
        let fruit = &self.state.round.fruit;
        (fruit.is_active() && !fruit.showing).then(|| self.fruit_state())
    }

    fn fruit_state(&self) -> FruitState {
        let (rules, fruit) = (self.rules(), &self.state.round.fruit);
        FruitState {
            kind: *rules.fruit.at(self.level()),
            points: rules.fruit_points.at(self.level()).get(),
            position: fruit.at,
            ticks_left: fruit.ticks_left,
        }
    }

    pub fn rival(&self) -> Option<Rival> {
        let tally = &self.state.tally;
        let rival = Rival {
            ghost: tally.rival_ghost.into(),
            score: tally.rival_score,
            catches: tally.catches,
        };
        (self.setup().steering == Steering::Versus).then_some(rival)
    }

    /// A check value of all that can be seen, the same on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        let place =
            |at: Pixel, state: u64| (at.x as u16 as u64) << 32 | (at.y as u16 as u64) << 16 | state;
        let player = self.player();
        let counts = [self.lives(), self.level(), self.dots_eaten()].map(u64::from);
        let next_draw = { self.state.tally.rng }.next_u64();
        [self.ticks(), self.score(), next_draw, place(player.position, player.dir as u64)]
            .into_iter()
            .chain(counts)
            .chain(self.ghosts().map(|ghost| place(ghost.position, ghost.mode as u64)))
            .fold(0, |hash, word| Rng::new(hash ^ word).next_u64())
    }
}
