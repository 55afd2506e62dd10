//! The three kinds of observation.

use mazechase_core::{Game, UnknownName};
use mazechase_render::GreyEye;
use mazechase_sim::observe::{DotLayout, Features, Plane, write_planes};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::pictures::checked;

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
