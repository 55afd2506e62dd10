//! Many games with consecutive seeds, on any number of threads, reported in seed order.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use mazechase_core::{BrainFault, Game, Scratch};

use crate::{BotKind, BotSeats, GameResult, Limits, Summary};

/// A thread hands its results over this often: seldom enough to cost nothing, and often enough to
/// show progress.
const HANDOVER: Duration = Duration::from_millis(5);
/// How many handovers a thread may get ahead of the slowest. This bounds the memory in use.
const BACKLOG: usize = 32;

#[derive(Clone, Debug)]
pub struct Batch {
    /// The first game. The others differ from it only by their seeds, which count up from its own.
    pub game: Game,
    /// A bot for each seat. They go round, so one fills them all.
    pub bots: Vec<BotKind>,
    pub limits: Limits,
    pub games: u64,
    /// This changes no result.
    pub threads: NonZeroUsize,
}

impl Batch {
    /// With the default limits, on every core.
    pub fn new(game: Game, bot: BotKind, games: u64) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { game, bots: vec![bot], limits: Limits::default(), games, threads }
    }

    /// Plays the games, and gives each result to `report` as soon as those before it are in. An
    /// error from `report` stops the batch.
    pub fn run<E>(&self, report: impl FnMut(GameResult) -> Result<(), E>) -> Result<(), E> {
        let threads = self.threads.get().min(self.games.try_into().unwrap_or(usize::MAX));
        if threads <= 1 {
            return self.share(0, 1).try_for_each(report);
        }
        thread::scope(|scope| {
            let start = |first| {
                let (sender, receiver) = mpsc::sync_channel(BACKLOG);
                scope.spawn(move || hand_over(self.share(first, threads), &sender));
                receiver.into_iter().flatten()
            };
            let mut shares: Vec<_> = (0..threads as u64).map(start).collect();
            (0..threads).cycle().map_while(|turn| shares[turn].next()).try_for_each(report)
        })
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        let Ok(()) = self.run(|result| {
            summary.add(&result);
            Ok::<_, std::convert::Infallible>(())
        });
        summary
    }

    /// As [`summary`](Self::summary), with a call after each game. It ends if a script fails.
    pub fn checked_summary(&self, mut progress: impl FnMut()) -> Result<Summary, Box<BrainFault>> {
        let mut summary = Summary::default();
        self.run(|result| {
            progress();
            result.checked().map(|result| summary.add(&result))
        })?;
        Ok(summary)
    }

    /// Every `stride`-th game, from the `first`.
    fn share(&self, first: u64, stride: usize) -> impl Iterator<Item = GameResult> {
        let (mut game, mut scratch) = (self.game.clone(), Scratch::default());
        (first..self.games).step_by(stride).map(move |index| {
            let seed = self.game.seed().wrapping_add(index);
            game.restart(seed);
            match (game.seat_count(), self.bots.first()) {
                (1, Some(bot)) => bot.spawn(seed).play(&mut game, &mut scratch, self.limits),
                _ => BotSeats::spawn(&self.bots, &game).play(&mut game, &mut scratch, self.limits),
            }
        })
    }
}

/// Sends the results in bundles, until they run out or nobody wants them.
fn hand_over(results: impl Iterator<Item = GameResult>, sender: &SyncSender<Vec<GameResult>>) {
    let (mut bundle, mut since) = (Vec::new(), Instant::now());
    for result in results {
        bundle.push(result);
        if since.elapsed() >= HANDOVER {
            if sender.send(mem::take(&mut bundle)).is_err() {
                return;
            }
            since = Instant::now();
        }
    }
    // An error means only that the batch was stopped.
    let _ = sender.send(bundle);
}
