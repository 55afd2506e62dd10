//! The compiled part of the Python package `mazechase`. Its types are in `_native.pyi`.

mod action;
mod board;
mod bots;
mod brain;
mod envs;
mod errors;
mod game;
mod pictures;
mod setup;
mod state;
mod view;

// Python does not align its objects to cache lines, as a core `Game` must be, so that goes in a box.
const _: () = assert!(align_of::<(bots::Bot, view::GhostView, envs::Envs, game::Game)>() <= 8);

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        bots::{Bot, bots, mean_and_margin, play, run_batch, standing},
        envs::Envs,
        game::{Game, replay_link},
        pictures::{gif, png},
        setup::{brains, generate_maze, mazes},
        state::State,
        view::GhostView,
    };
}
