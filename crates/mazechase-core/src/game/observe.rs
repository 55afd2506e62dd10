//! Everything that can be asked about a game. The state's own layout stays private.

use std::sync::Arc;

use super::Game;
use super::pauses::InterludeKind;
use crate::choice::choices;
use crate::{
    Actor, Dir, Exits, Food, FruitKind, Maze, Mind, Mode, Pace, Pixel, Rules, Setup, Tile, TileId,
};

/// `elapsed` counts ticks. It is 0 in the tick of the hit or the last dot, and 1 in READY's first.
/// A mode with quick deaths counts through `Dying` several ticks at a time.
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
    /// A round of a match has ended, and another follows.
    RoundOver {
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
    /// False from when it is caught until it is rescued, or until the next round.
    pub in_play: bool,
    /// It is out of sight, and so not where this says. See [`Game::seen_from`].
    pub hidden: bool,
    /// It has just been rescued, and cannot be caught.
    pub shielded: bool,
    /// Its own share of the score.
    pub score: i64,
    pub deaths: u32,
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
    /// It is out of sight, and so not where this says. See [`Game::seen_from`].
    pub hidden: bool,
    /// A stick steers it, not its brain.
    pub steered: bool,
    /// Its script has failed, so it wanders.
    pub stopped: bool,
    /// It turns back at the next tile centre.
    pub reversing: bool,
    /// The player that it hunts.
    pub prey: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FruitState {
    pub kind: FruitKind,
    pub points: u32,
    pub position: Pixel,
    /// On a tour, those of the present leg.
    pub ticks_left: u32,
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
        &self.config.maze
    }

    /// The setup as it now stands, with any changed minds. For the seed, see [`Self::seed`].
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.config.setup
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        self.config.rules()
    }

    #[inline]
    pub fn minds(&self) -> &[Mind] {
        &self.config.setup.ghosts
    }

    #[inline]
    pub fn seed(&self) -> u64 {
        self.state.totals.seed
    }

    #[inline]
    pub fn ticks(&self) -> u64 {
        self.state.totals.ticks
    }

    /// The ticks that did not end frozen.
    #[inline]
    pub fn live_ticks(&self) -> u64 {
        self.state.totals.ticks - self.state.totals.frozen_ticks
    }

    /// Whether the last tick was between rounds, or ended in the freeze for an eaten ghost.
    #[inline]
    pub fn frozen(&self) -> bool {
        match self.state.round.interlude {
            Some(interlude) if interlude.kind == InterludeKind::Over => !self.is_finished(),
            Some(interlude) if interlude.elapsed > 0 => true,
            _ => self.state.in_freeze(),
        }
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        let (state, round) = (&self.state, &self.state.round);
        match (round.interlude, round.freeze) {
            (Some(interlude), _) => {
                let elapsed = interlude.elapsed;
                match interlude.kind {
                    InterludeKind::Ready => Phase::Ready { elapsed },
                    InterludeKind::Hit | InterludeKind::Dying => Phase::Dying { elapsed },
                    InterludeKind::Cleared => Phase::Cleared { elapsed },
                    InterludeKind::RoundOver => Phase::RoundOver { elapsed },
                    InterludeKind::Over => Phase::Over,
                }
            }
            (None, Some(freeze)) if state.in_freeze() => {
                Phase::GhostEaten { ghost: freeze.ghost.into(), points: freeze.points }
            }
            _ => Phase::Playing,
        }
    }

    /// True from the tick in which the last life is lost, or the game is finished.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.lives() == 0 || self.is_finished()
    }

    /// Whether the game has come to its mode's own end, such as the end of its time.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.state.totals.finished
    }

    /// Of all players together.
    #[inline]
    pub fn score(&self) -> i64 {
        self.state.totals.score
    }

    /// The one in play included.
    #[inline]
    pub fn lives(&self) -> u32 {
        self.state.totals.lives
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.state.level.number
    }

    #[inline]
    pub fn levels_cleared(&self) -> u32 {
        self.state.totals.levels_cleared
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
        self.state.food(self.maze(), id)
    }

    #[inline]
    pub fn food_at(&self, tile: Tile) -> Option<Food> {
        self.food(self.maze().id(tile)?)
    }

    /// The mode's seats, and then one for each ghost that is an agent.
    pub fn seat_count(&self) -> usize {
        self.setup().seats + self.setup().ghost_agents.len()
    }

    /// What a seat steers just now, if anything.
    #[inline]
    pub fn actor(&self, seat: usize) -> Option<Actor> {
        let Setup { mode, ghost_agents, .. } = self.setup();
        match (mode, seat.checked_sub(1)) {
            (Mode::Solo, None) => Some(Actor::Player(0)),
            (Mode::Solo, Some(agent)) => ghost_agents
                .get(agent)
                .filter(|&&it| it < self.ghost_count())
                .map(|&it| Actor::Ghost(it)),
            _ => self.actor_by_mode(seat),
        }
    }

    fn actor_by_mode(&self, seat: usize) -> Option<Actor> {
        let (ghosts, stick) =
            (&self.state.ghosts, self.config.mode.stick_of(&self.state, &self.config, seat));
        let ghost = ghosts.moods().steered.iter().find(|&it| ghosts.seat(it) == Some(stick));
        ghost.map(Actor::Ghost).or((stick < self.player_count()).then_some(Actor::Player(stick)))
    }

    /// The seat that steers a player or a ghost just now, if any does.
    pub fn seat_of(&self, actor: Actor) -> Option<usize> {
        (0..self.seat_count()).find(|&seat| self.actor(seat) == Some(actor))
    }

    /// Where the actor is that a seat steers just now.
    pub fn seat_position(&self, seat: usize) -> Option<Pixel> {
        Some(match self.actor(seat)? {
            Actor::Player(index) => self.players().nth(index).filter(|it| !it.hidden)?.position,
            Actor::Ghost(index) => self.ghost(index).position,
        })
    }

    /// The score of each of the mode's seats.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = i64> {
        (0..self.setup().seats).map(|seat| self.config.mode.score(&self.state, &self.config, seat))
    }

    /// The seats that have won, if the game ends now. After a draw there are none.
    pub fn winners(&self) -> impl Iterator<Item = usize> {
        (0..self.setup().seats)
            .filter(|&seat| self.config.mode.wins(&self.state, &self.config, seat))
    }

    #[inline]
    pub fn player_count(&self) -> usize {
        self.config.players
    }

    /// In the order of their seats.
    #[inline]
    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerState> + DoubleEndedIterator {
        (0..self.player_count()).map(|index| self.player_at(index))
    }

    /// The player of the [seat](Self::seat) from which the game is seen.
    #[inline]
    pub fn player(&self) -> PlayerState {
        self.player_at(self.own_player())
    }

    #[inline]
    fn player_at(&self, index: usize) -> PlayerState {
        let player = &self.state.players[index];
        PlayerState {
            position: player.position(self.maze()),
            dir: player.dir,
            blocked: player.is_blocked(),
            in_play: self.state.round.in_play.has(index),
            hidden: self.state.round.hidden.has(index),
            shielded: self.state.is_shielded(index),
            score: player.score,
            deaths: player.deaths,
        }
    }

    #[inline]
    pub fn player_tile(&self) -> TileId {
        self.state.players[self.own_player()].tile
    }

    #[inline]
    pub fn player_dir(&self) -> Dir {
        self.state.players[self.own_player()].dir
    }

    /// The directions in which the stick would turn the player now.
    #[inline]
    pub fn player_exits(&self) -> Exits {
        self.state.players[self.own_player()].exits()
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
        assert!(index < self.ghost_count(), "there is no such ghost");
        let ghosts = &self.state.ghosts;
        let (places, moods) = (ghosts.places(), ghosts.moods());
        let (position, dir) = ghosts.pose(&self.config, index);
        let (ahead, plan) = ghosts.ahead(self.maze(), index);
        let eaten = places.eaten().has(index);
        let blue = moods.blue.has(index) && !eaten;
        GhostState {
            position,
            dir,
            ahead,
            plan,
            mode: ghosts.mode(index),
            eaten,
            blue,
            flashing: blue && self.state.round.blue.flashing,
            pace: if moods.rushing.has(index) { Pace::Double } else { Pace::Normal },
            hidden: places.hidden.has(index),
            steered: moods.steered.has(index),
            stopped: self.state.totals.stopped.has(index),
            reversing: moods.reversing.has(index),
            prey: ghosts.prey(index),
        }
    }

    /// Why each stopped ghost was stopped, the earliest first.
    #[inline]
    pub fn faults(&self) -> &[crate::BrainFault] {
        if self.state.totals.stopped.any() { &self.state.faults } else { &[] }
    }

    /// In ghost order.
    #[inline]
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = GhostState> + DoubleEndedIterator {
        (0..self.ghost_count()).map(|index| self.ghost(index))
    }

    /// Where a ghost aims in scatter: its own corner, or the one that it last drew.
    pub fn corner(&self, ghost: usize) -> Tile {
        self.state.corner(&self.config, ghost)
    }

    /// Whether a ghost now draws a new corner at each junction.
    pub fn scatters_at_random(&self, ghost: usize) -> bool {
        self.state.scatters_at_random(&self.config, ghost)
    }

    /// The exits that a ghost can take from the tile that it reaches next, if its mood stays as it
    /// is. One in a house or on its way there has no say, and so has none.
    #[inline]
    pub fn ghost_exits(&self, index: usize) -> Exits {
        let ghost = self.ghost(index);
        match ghost.mode {
            GhostMode::House | GhostMode::Eyes => Exits::NONE,
            _ if self.turns_back(&ghost) => Exits::only(ghost.dir.opposite()),
            _ => self.state.ghosts.exits_at(&self.config, index, ghost.ahead, ghost.blue),
        }
    }

    /// Whether a ghost has to turn back at the tile that it reaches next, and can.
    pub fn turns_back(&self, ghost: &GhostState) -> bool {
        ghost.reversing && self.maze().exits(ghost.ahead).contains(ghost.dir.opposite())
    }

    /// The ticks of blue time left, rounded up.
    #[inline]
    pub fn blue_ticks_left(&self) -> u32 {
        self.state.round.blue.halves_left.div_ceil(self.config.motion.halves_per_tick())
    }

    /// The first ghost's Cruise Elroy stage: 0, 1 or 2.
    pub fn elroy(&self) -> u8 {
        self.state.ghosts.moods().elroy
    }

    #[inline]
    pub fn wave(&self) -> Wave {
        let waves = self.state.round.waves;
        Wave {
            number: waves.number as usize,
            ticks_left: Some(waves.ticks_left).filter(|&left| left > 0),
        }
    }

    /// The ticks of each wave on this level, but for one that lasts for ever. Waves that repeat
    /// never run out.
    pub fn wave_lengths(&self) -> impl Iterator<Item = u32> {
        (0..).map_while(|wave| self.config.wave_ticks(self.level(), wave))
    }

    /// The fruit that is there to be eaten.
    #[inline(always)]
    pub fn fruit(&self) -> Option<FruitState> {
        let (rules, fruit) = (self.rules(), &self.state.round.fruit);
        fruit.is_showing().then(|| FruitState {
            kind: *rules.fruit.at(self.state.fruit_level()),
            points: rules.fruit_points.at(self.state.fruit_level()).get(),
            position: fruit.at,
            ticks_left: fruit.ticks_left,
        })
    }
}
