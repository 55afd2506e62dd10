//! All that changes in a game, grouped by how long it lasts, and how each group starts afresh.

use super::fruit::Fruit;
use super::ghost::{Gaits, Ghost, Lanes, Record};
use super::ghost_set::GhostSet;
use super::player::Player;
use super::stage::Stage;
use super::tick::{Freeze, Interlude};
use crate::{Event, Events, MAX_GHOSTS, Rng, Steering};

/// The first four ghosts of each array start a cache line, and the rest of the state lies together,
/// so that a game with few ghosts touches few lines.
#[derive(Clone, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct State {
    pub ghosts: [Ghost; MAX_GHOSTS],
    pub records: [Record; MAX_GHOSTS],
    pub gaits: [Gaits; MAX_GHOSTS],
    pub lanes: [Lanes; MAX_GHOSTS / Lanes::WIDTH],
    /// A bit for each dot still there, and at least one more that is never set.
    pub dots: Vec<u64>,
    pub tally: Tally,
    pub level: Level,
    pub round: Round,
}

/// Lasts the whole game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub ticks: u64,
    pub frozen_ticks: u64,
    pub score: u64,
    pub extra_life_at: u64,
    pub seed: u64,
    pub rng: Rng,
    /// What has happened in this tick.
    pub events: Events,
    pub lives: u32,
    pub levels_cleared: u32,
    pub rival_score: u64,
    pub catches: u32,
    pub rival_ghost: u8,
}

/// Lasts through deaths, until the maze is cleared.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Level {
    pub number: u32,
    pub tier: u32,
    pub dots_eaten: u32,
    pub dots_left: u32,
    pub fruit_offered: [bool; 2],
    /// After a death, one counter takes the place of the ghosts' own.
    pub shared_counter_on: bool,
}

/// Lasts for one life on one level.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Round {
    pub player: Player,
    pub fruit: Fruit,
    pub interlude: Option<Interlude>,
    pub freeze: Option<Freeze>,
    /// The value of `Tally::ticks` at which the round's clock reads 0.
    pub clock_zero: u64,

    // Each ghost is in one of these five places.
    pub waiting: GhostSet,
    pub leaving: GhostSet,
    pub outside: GhostSet,
    pub eyes: GhostSet,
    pub entering: GhostSet,

    /// Those who wait for a timer.
    pub timed: GhostSet,
    pub blue: GhostSet,
    /// Those who turn back at their next tile centre.
    pub reverse: GhostSet,
    /// Those who decide at the end of this tick, and those of them who were blue when they asked.
    pub asking: GhostSet,
    pub asking_blue: GhostSet,
    pub steered: GhostSet,
    pub rushing: GhostSet,
    /// Those on a doorstep who have yet to take a step, and so count as inside.
    pub just_out: GhostSet,
    /// Those whose next stop is more than the step off a tile's centre.
    pub off_centre: GhostSet,
    /// Those who have given way to another ghost since their last junction.
    pub gave_way: GhostSet,

    /// The halves for which no ghost can be near enough to collide.
    pub safe_halves: u32,
    /// Whether anything that a release by dots depends on has changed since it was tested.
    pub unsettled: bool,
    pub elroy: u8,
    /// With fewer dots left than this, the next stage of Elroy is due.
    pub elroy_below: u32,
    pub chance: u32,

    pub wave: u32,
    /// 0 in the wave that lasts for ever.
    pub wave_left: u32,

    pub blue_left: u32,
    pub ticks_to_flash: u32,
    pub flashing: bool,
    pub ghosts_eaten: u8,

    pub house_ticks: u32,
    /// The value of `house_ticks` at which the next ghost's timer runs out.
    pub next_release: u32,
    pub idle_ticks: u32,
    pub idle_limit: u32,
    /// A new round counts the dots eaten before it as eaten at its last step.
    pub ate_at_last_step: bool,
    pub shared_counter: u32,
    pub catcher: Option<u8>,
}

impl Round {
    /// Has these ghosts decide at the end of the tick.
    #[inline]
    pub fn ask(&mut self, ghosts: GhostSet) {
        self.asking = self.asking | ghosts;
        self.asking_blue = self.asking_blue | ghosts & self.blue;
    }

    /// The ghosts that have been eaten and have yet to revive.
    #[inline]
    pub fn homeward(&self) -> GhostSet {
        self.eyes | self.entering
    }
}

#[inline(always)]
fn copy_group<T: Copy>(to: &mut [T; MAX_GHOSTS], from: &[T; MAX_GHOSTS], group: usize) {
    to.as_chunks_mut::<{ Lanes::WIDTH }>().0[group] = from.as_chunks().0[group];
}

impl State {
    /// Copies only the ghosts in use.
    #[inline]
    pub fn copy_from(&mut self, source: &Self, ghosts: usize) {
        (self.round, self.level, self.tally) = (source.round, source.level, source.tally);
        for group in 0..ghosts.div_ceil(Lanes::WIDTH) {
            self.lanes[group] = source.lanes[group];
            copy_group(&mut self.ghosts, &source.ghosts, group);
            copy_group(&mut self.records, &source.records, group);
            copy_group(&mut self.gaits, &source.gaits, group);
        }
        self.dots.clone_from(&source.dots);
    }

    pub fn start_game(&mut self, stage: &Stage, seed: u64) {
        let setup = &stage.setup;
        self.tally = Tally {
            seed,
            rng: Rng::new(seed),
            lives: setup.lives.max(1),
            extra_life_at: match stage.rules().extra_life.get() {
                0 => u64::MAX,
                score => score.into(),
            },
            ..Tally::default()
        };
        self.start_level(stage, setup.level.max(1));
        self.start_round(stage);
        if self.level.number == 1 && stage.rules().late_first_beat {
            self.round.clock_zero += 1;
        }
    }

    pub fn start_level(&mut self, stage: &Stage, number: u32) {
        let dots = stage.maze.dots().len();
        let tier = stage.tier_of(number);
        self.level = Level { number, tier, dots_left: dots as u32, ..Level::default() };
        self.dots.clear();
        self.dots.resize(dots / 64, u64::MAX);
        self.dots.push((1 << (dots % 64)) - 1);
        for ghost in stage.all.iter() {
            self.records[ghost].dot_counter = 0;
        }
    }

    pub fn start_round(&mut self, stage: &Stage) {
        let tier = stage.tier(self.level.tier);
        if stage.rules().reseed_each_round {
            self.tally.rng = Rng::new(self.tally.seed);
        }
        self.round = Round {
            player: Player::at_start(stage, tier.player),
            clock_zero: self.tally.ticks,
            unsettled: true,
            ate_at_last_step: self.level.dots_eaten > 0,
            chance: tier.chance,
            elroy_below: tier.elroy_dots + 1,
            wave_left: stage.wave_ticks(self.level.number, 0).unwrap_or(0),
            idle_limit: tier.idle_ticks,
            ..Round::default()
        };
        let ghosts = stage.setup.ghosts.len();
        self.lanes[..ghosts.div_ceil(Lanes::WIDTH)].fill(Lanes::default());
        for ghost in stage.all.iter() {
            self.start_ghost(stage, ghost, tier.ghosts[ghost]);
        }
        self.hand_ghosts_over(stage, self.tally.rival_ghost.into());
    }

    /// Sets who is steered. In versus that is `rival_ghost`, going round.
    pub fn hand_ghosts_over(&mut self, stage: &Stage, rival_ghost: usize) {
        let rival_ghost = rival_ghost % stage.setup.ghosts.len().max(1);
        self.tally.rival_ghost = rival_ghost as u8;
        self.round.steered = stage.all
            & match stage.setup.steering {
                Steering::Brains => GhostSet::NONE,
                Steering::Versus => GhostSet::only(rival_ghost),
                Steering::Agents(ghosts) => GhostSet(ghosts),
            };
        self.brake(&stage.maze, self.round.steered);
    }

    #[inline]
    pub fn has_dot(&self, dot: u32) -> bool {
        self.dots[dot as usize / 64] >> (dot % 64) & 1 == 1
    }

    #[inline]
    pub fn report(&mut self, event: Event) {
        self.tally.events.insert(event);
    }

    #[inline]
    pub fn score(&mut self, points: u32) {
        self.tally.score += u64::from(points);
        if self.tally.score >= self.tally.extra_life_at {
            self.tally.extra_life_at = u64::MAX;
            self.tally.lives = self.tally.lives.saturating_add(1);
            self.report(Event::ExtraLife);
        }
    }
}
