//! The three kinds of observation, and pictures for people.

use std::cell::RefCell;

use mazechase_core::{Colours, Game, History, UnknownName};
use mazechase_render::{GreyEye, Painter, Skin, View};
use mazechase_sim::observe::{DotLayout, Features, Plane, write_planes};
use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use crate::errors::invalid;

/// Width and height.
pub const PICTURE_SIZE: (usize, usize) = (448, 576);
const LONGEST_SIDE: usize = 2048;

#[derive(Clone, Copy)]
pub enum Kind {
    Features(DotLayout),
    Planes,
    Pixels { width: usize, height: usize },
}

impl Kind {
    pub fn new(name: &str, layout: DotLayout, pixel_size: (usize, usize)) -> PyResult<Self> {
        match name {
            "features" => Ok(Self::Features(layout)),
            "planes" => Ok(Self::Planes),
            "pixels" => checked(pixel_size).map(|(width, height)| Self::Pixels { width, height }),
            _ => {
                let unknown = UnknownName::new(name, ["features", "planes", "pixels"]);
                Err(invalid(format_args!("observation: {unknown}")))
            }
        }
    }

    pub fn shape(self, game: &Game) -> Vec<usize> {
        let maze = game.maze();
        match self {
            Self::Features(layout) => vec![Features::len(layout, game)],
            Self::Planes => vec![Plane::COUNT, maze.height() as usize, maze.width() as usize],
            Self::Pixels { width, height } => vec![height, width],
        }
    }

    pub fn bytes(self, game: &Game) -> usize {
        let each = if let Self::Features(_) = self { size_of::<f32>() } else { 1 };
        self.shape(game).iter().product::<usize>() * each
    }
}

/// Keeps one environment's observation up to date.
pub enum Observer {
    Features(Features),
    Planes,
    Pixels(Box<GreyEye>),
}

impl Observer {
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::Features(layout) => Self::Features(Features::new(layout)),
            Kind::Planes => Self::Planes,
            Kind::Pixels { width, height } => Self::Pixels(Box::new(GreyEye::new(width, height))),
        }
    }

    #[inline(always)]
    pub fn update(&mut self, game: &Game, out: &mut [u8]) {
        match self {
            Self::Features(features) => features.update(game, bytemuck::cast_slice_mut(out)),
            Self::Planes => write_planes(game, out),
            Self::Pixels(eye) => eye.look(game, out),
        }
    }
}

pub fn picture<'py>(
    py: Python<'py>,
    game: &Game,
    history: &History,
    colours: Colours,
    size: (usize, usize),
) -> PyResult<Bound<'py, PyArray3<u8>>> {
    thread_local! {
        /// A painter is large, and slow to warm up, so all games share the last one used.
        static PAINTER: RefCell<Option<((usize, usize), Painter)>> = const { RefCell::new(None) };
    }
    let (width, height) = checked(size)?;
    let pixels = py.detach(|| {
        PAINTER.with_borrow_mut(|kept| {
            kept.take_if(|(kept_size, _)| *kept_size != size);
            let (_, painter) =
                kept.get_or_insert_with(|| (size, Painter::new(Skin::default(), width, height)));
            painter
                .paint(&View { history, colours, reduced_flashing: true, ..View::of(game) })
                .to_rgb()
        })
    });
    pixels.into_pyarray(py).reshape([height, width, 3])
}

fn checked(size: (usize, usize)) -> PyResult<(usize, usize)> {
    match [size.0, size.1].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        true => Ok(size),
        false => Err(invalid(format_args!("a picture's sides must be 1 to {LONGEST_SIDE} pixels"))),
    }
}
