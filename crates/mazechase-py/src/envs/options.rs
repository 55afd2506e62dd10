//! An environment's options, from `mazechase._options.Options`, which has checked them already.

use std::num::NonZeroU64;

use mazechase_sim::episode::{EpisodeOptions, GhostRewards, MazeSeeds, Rewards};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::bots;
use crate::errors::invalid;
use crate::game::Game;

pub fn episode_options(options: &Bound<'_, PyAny>) -> PyResult<EpisodeOptions> {
    let seeds: Option<(u64, NonZeroU64)> = option(options, "maze_seeds")?;
    let (held_out, is_thick) = (option(options, "held_out")?, option(options, "thick_walls")?);
    let others: Vec<PyRef<'_, Game>> = option(options, "other_mazes")?;
    Ok(EpisodeOptions {
        frame_skip: option(options, "frame_skip")?,
        sticky_actions: option(options, "sticky_actions")?,
        levels: option(options, "levels")?,
        max_steps: option(options, "max_steps")?,
        rewards: Rewards::new(&option(options, "rewards")?)
            .map_err(|error| invalid(format_args!("rewards: {error}")))?,
        ghost_rewards: GhostRewards::new(&option(options, "ghost_rewards")?)
            .map_err(|error| invalid(format_args!("ghost_rewards: {error}")))?,
        maze_seeds: seeds.map(|(first, count)| MazeSeeds { first, count, held_out, is_thick }),
        other_courses: others.iter().map(|game| game.branch.course()).collect(),
        bot: option::<Option<String>>(options, "bot")?.as_deref().map(bots::named).transpose()?,
        bot_seats: option(options, "bot_seats")?,
        ghost_agents: option(options, "ghost_agents")?,
    })
}

/// A derived reader's error would name this module's fields, and not what was wrong.
pub fn option<'py, T: FromPyObjectOwned<'py>>(
    options: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<T> {
    let value = options.getattr(name)?;
    value.extract::<T>().map_err(|error| {
        let error: PyErr = error.into();
        PyTypeError::new_err(format!("{name} cannot be {value:?}: {}", error.value(value.py())))
    })
}
