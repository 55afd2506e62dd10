//! One thread's share of the environments: their episodes, and all that is reported of each agent.

use std::sync::atomic::{AtomicUsize, Ordering};

use mazechase_core::{Exits, MAX_SEATS};
use mazechase_sim::episode::{Action, Episode, EpisodeConfig, player_moves, team_score};
use rayon::ThreadPool;

use super::observer::{Layout, Observer};

/// So many are stepped, and then observed while they are still in the cache. Observing has few
/// branches, so the processor overlaps one with the next, which it cannot do across a tick.
const GROUP: usize = 16;

/// What a step leaves to be reported of an agent, kept together so that it is quick to gather.
#[derive(Clone, Copy, Default)]
pub struct Status {
    pub reward: f64,
    pub score: i64,
    pub lives: u32,
    pub level: u32,
    pub exits: Exits,
    pub terminated: bool,
    pub truncated: bool,
    pub has_fault: bool,
    /// Its episode has just begun.
    is_new: bool,
}

/// The episodes from the `first` on. The other slices have an item for each agent of each.
pub struct Share<'a> {
    pub config: &'a EpisodeConfig,
    pub layout: &'a Layout,
    pub first: usize,
    pub episodes: &'a mut [Episode],
    pub observers: &'a mut [Observer],
    pub statuses: &'a mut [Status],
    pub observations: &'a mut [u8],
}

impl Share<'_> {
    /// Takes off the first so many episodes, or all that are left.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Option<Self> {
        let count = Some(count.min(self.episodes.len())).filter(|&count| count > 0)?;
        let (agents, first) = (count * self.config.agents.len(), self.first);
        self.first += count;
        Some(Self {
            first,
            episodes: self.episodes.split_off_mut(..count)?,
            observers: self.observers.split_off_mut(..agents)?,
            statuses: self.statuses.split_off_mut(..agents)?,
            observations: self.observations.split_off_mut(..agents * self.layout.bytes)?,
            ..*self
        })
    }

    /// Divides the work between this thread and those of the pool.
    pub fn spread(mut self, pool: Option<&ThreadPool>, work: impl Fn(Self) + Sync) {
        let Some(pool) = pool else { return work(self) };
        let count = self.episodes.len().div_ceil(1 + pool.current_num_threads());
        let (own, busy) = (self.take(count), &AtomicUsize::new(0));
        pool.in_place_scope(|scope| {
            while let Some(share) = self.take(count) {
                let (work, guard) = (&work, Busy::new(busy));
                scope.spawn(move |_| {
                    work(share);
                    drop(guard);
                });
            }
            own.into_iter().for_each(&work);
            // The scope would sleep until the others end, and waking takes as long as a step.
            while busy.load(Ordering::Relaxed) > 0 {
                std::thread::yield_now();
            }
        });
    }

    /// Starts a new episode, with its seed, in each environment that is `chosen`.
    pub fn reset(mut self, seeds: &[Option<u64>], chosen: &[bool]) {
        while let Some(mut one) = self.take(1) {
            if chosen[one.first] {
                restart(one.config, &mut one.episodes[0], seeds[one.first], one.statuses);
                one.observe();
            }
        }
    }

    /// Takes an action for each seat of every environment. With `restarts`, one whose episode
    /// ended in the last step starts a new one instead.
    pub fn step(mut self, actions: &[Action], restarts: bool) {
        let (config, seats) = (self.config, self.config.seats());
        let (is_alone, varies) = (config.is_alone(), config.mazes.vary());
        while let Some(mut group) = self.take(GROUP) {
            if varies {
                group.episodes.iter().for_each(|episode| episode.game.prefetch());
            }
            let actions = actions[group.first * seats..].chunks_exact(seats);
            let statuses = group.statuses.chunks_exact_mut(config.agents.len());
            for ((episode, statuses), actions) in
                group.episodes.iter_mut().zip(statuses).zip(actions)
            {
                if restarts & (statuses[0].terminated | statuses[0].truncated) {
                    restart(config, episode, None, statuses);
                } else if is_alone {
                    statuses[0].reward = episode.step_alone(config, actions[0]);
                } else {
                    step(config, episode, actions, statuses);
                }
            }
            group.observe();
        }
    }

    /// Plays each episode again from its seed and its actions.
    pub fn repeat(mut self, saved: &[(u64, Vec<Action>)]) {
        while let Some(mut one) = self.take(1) {
            let (config, (seed, actions)) = (one.config, &saved[one.first]);
            restart(config, &mut one.episodes[0], Some(*seed), one.statuses);
            one.observe();
            let steps = actions.chunks_exact(config.seats());
            for (left, actions) in (0..steps.len()).rev().zip(steps) {
                step(config, &mut one.episodes[0], actions, one.statuses);
                if left < one.layout.frames {
                    one.observe();
                }
            }
        }
    }

    #[inline(always)]
    fn observe(&mut self) {
        match self.config.is_alone() {
            true => self.observe_alone(),
            false => self.observe_seats(),
        }
    }

    fn observe_alone(&mut self) {
        let outs = self.observations.chunks_exact_mut(self.layout.bytes);
        let agents = self.observers.iter_mut().zip(&mut *self.statuses).zip(outs);
        for (episode, ((observer, status), out)) in self.episodes.iter().zip(agents) {
            let game = &episode.game;
            observer.observe(game, self.layout.frames, status.is_new, out);
            status.update(self.config, episode, game.score(), player_moves(game));
        }
    }

    fn observe_seats(&mut self) {
        let outs = self.observations.chunks_exact_mut(self.layout.bytes);
        let mut agents = self.observers.iter_mut().zip(&mut *self.statuses).zip(outs);
        let moves = &mut [Exits::NONE; MAX_SEATS][..self.config.agents.len()];
        for episode in &mut *self.episodes {
            episode.moves(self.config, moves);
            let (seats, mut before) = (self.config.agents.iter().zip(&*moves), None);
            for ((&seat, &exits), ((observer, status), out)) in seats.zip(&mut agents) {
                episode.game.view_from(seat);
                observer.observe_like(
                    &episode.game,
                    self.layout.frames,
                    status.is_new,
                    before,
                    out,
                );
                before = Some(&*out);
                status.update(self.config, episode, team_score(&episode.game, seat), exits);
            }
        }
    }
}

#[cold]
fn restart(config: &EpisodeConfig, episode: &mut Episode, seed: Option<u64>, out: &mut [Status]) {
    episode.restart(config, seed);
    out.fill(Status { is_new: true, ..Status::default() });
}

fn step(config: &EpisodeConfig, episode: &mut Episode, actions: &[Action], out: &mut [Status]) {
    let rewards = &mut [0.0; MAX_SEATS][..out.len()];
    episode.step(config, actions, rewards);
    out.iter_mut().zip(rewards).for_each(|(status, reward)| status.reward = *reward);
}

impl Status {
    #[inline(always)]
    fn update(&mut self, config: &EpisodeConfig, episode: &Episode, score: i64, exits: Exits) {
        let game = &episode.game;
        *self = Self {
            reward: self.reward,
            score,
            lives: game.lives(),
            level: game.level(),
            exits,
            terminated: episode.is_terminated(config),
            truncated: episode.is_truncated(config),
            has_fault: !game.faults().is_empty(),
            is_new: false,
        };
    }
}

/// Counts a thread as busy until it is dropped, even by a panic.
struct Busy<'a>(&'a AtomicUsize);

impl<'a> Busy<'a> {
    fn new(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(count)
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
