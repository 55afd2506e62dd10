//! The built-in bots, one step at a time or a batch of games at once.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use mazechase_core::Input;
use mazechase_sim::episode::Action;
use mazechase_sim::{Batch, BotKind, Bots, GameResult, Limits, Outcome, Sample, Standing, Summary};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::action;
use crate::errors::invalid;
use crate::game::Game;

/// How often a batch looks for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// A built-in bot for one game: call it with the game before each tick, to get its action.
///
/// Given the game's own seed, it plays as it does on the command line.
#[pyclass(module = "mazechase", frozen)]
pub struct Bot(Mutex<Box<dyn mazechase_sim::Bot>>);

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed = 0))]
    fn new(name: &str, seed: u64) -> PyResult<Self> {
        Ok(Self(Mutex::new(named(name)?.spawn(seed))))
    }

    fn __call__(&self, py: Python<'_>, game: &Game) -> PyResult<usize> {
        let bot = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let stick = py.detach(|| mazechase_sim::steer_seat(&mut **bot(), game.game()));
        game.brains.raise(None)?;
        Ok(action::number(stick))
    }
}

pub fn named(name: &str) -> PyResult<BotKind> {
    Bots::builtin().get(name).cloned().map_err(|error| invalid(format_args!("bot: {error}")))
}

/// Each built-in bot, with a line about it.
#[pyfunction]
pub fn bots(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let about = PyDict::new(py);
    for kind in Bots::builtin().iter() {
        about.set_item(&kind.name, &kind.about)?;
    }
    Ok(about)
}

/// The figures of a tournament's match with these results, as the command line names them.
#[pyfunction]
pub fn standing(
    py: Python<'_>,
    results: Vec<(u64, String, u64, u64, i64, u32)>,
) -> PyResult<Bound<'_, PyDict>> {
    let mut summary = Summary::default();
    for (seed, outcome, ticks, live_ticks, score, levels_cleared) in results {
        let outcome = Outcome::ALL.into_iter().find(|it| it.name() == outcome).unwrap_or_default();
        let rest = GameResult::default();
        summary.add(&GameResult {
            seed,
            outcome,
            ticks,
            live_ticks,
            score,
            levels_cleared,
            ..rest
        });
    }
    let Standing { games, mean_score, score_margin, mean_levels_cleared, mean_ticks, death_rate } =
        summary.standing();
    let figures = PyDict::new(py);
    figures.set_item("games", games)?;
    figures.set_item("mean_score", mean_score)?;
    figures.set_item("score_margin", score_margin)?;
    figures.set_item("mean_levels_cleared", mean_levels_cleared)?;
    figures.set_item("mean_ticks", mean_ticks)?;
    figures.set_item("death_rate", death_rate)?;
    Ok(figures)
}

/// The mean, and half the width of its 95% confidence interval.
#[pyfunction]
pub fn mean_and_margin(values: Vec<i64>) -> (f64, Option<f64>) {
    let mut sample = Sample::default();
    values.into_iter().for_each(|value| sample.add(value));
    (sample.mean(), sample.margin())
}

/// Seed, outcome, ticks, live ticks, score and levels cleared.
type Row = (u64, &'static str, u64, u64, i64, u32);

fn row(result: GameResult) -> Row {
    let GameResult { seed, outcome, ticks, live_ticks, score, levels_cleared, .. } = result;
    (seed, outcome.name(), ticks, live_ticks, score, levels_cleared)
}

/// Plays a game to its end with a function as the bot.
#[pyfunction]
pub fn play(
    mut game: PyRefMut<'_, Game>,
    bot: &Bound<'_, PyAny>,
    levels: Option<u32>,
    ticks: u64,
) -> PyResult<Row> {
    if game.game().setup().seats > 1 {
        return Err(invalid("a function plays one seat; step the game with an action for each"));
    }
    let limits = Limits { levels, ticks };
    while limits.outcome(game.game()).is_none() {
        let action = Action::new(bot.call1((Game::clone(&game),))?.extract()?).map_err(invalid)?;
        game.branch.tick(Input::player(action.stick()));
        game.brains.raise(game.game().faults().first())?;
        bot.py().check_signals()?;
    }
    Ok(row(limits.result(game.game())))
}

#[pyfunction]
pub fn run_batch(
    py: Python<'_>,
    game: &Game,
    bot: &str,
    games: u64,
    levels: Option<u32>,
    ticks: u64,
    threads: NonZeroUsize,
) -> PyResult<Vec<Row>> {
    let (bots, limits) = (vec![named(bot)?], Limits { levels, ticks });
    let batch = Batch { game: game.game().clone(), bots, limits, games, threads };
    let (mut rows, mut looked) = (Vec::new(), Instant::now());
    py.detach(|| {
        batch.run(|result| {
            game.brains.raise(result.fault.as_deref())?;
            rows.push(row(result));
            if looked.elapsed() >= SIGNAL_INTERVAL {
                Python::attach(|py| py.check_signals())?;
                looked = Instant::now();
            }
            PyResult::Ok(())
        })
    })?;
    Ok(rows)
}
