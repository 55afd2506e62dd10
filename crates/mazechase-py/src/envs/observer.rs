//! The kinds of observation, and stacks of the latest frames.

use bytemuck::{cast_slice, cast_slice_mut};
use mazechase_core::{Game, UnknownName};
use mazechase_render::{ColourEye, GreyEye};
use mazechase_sim::episode::Mazes;
use mazechase_sim::observe::{DotLayout, Features, Planes};
use pyo3::prelude::*;

use super::options::option;
use crate::errors::invalid;
use crate::pictures::checked;

const KINDS: [&str; 4] = ["features", "planes", "pixels", "rgb"];
const RGB: usize = 3;

/// Keeps one agent's frame up to date.
#[derive(Clone)]
pub enum Observer {
    Features(Features),
    Planes(Planes),
    Grey(GreyEye),
    /// With its own copy of the frame, if that is spread among others in a stack.
    Colour(Box<(ColourEye, Vec<u8>)>),
}

/// What an environment's observations are like.
pub struct Layout {
    /// One that has yet to observe.
    pub observer: Observer,
    pub shape: Vec<usize>,
    pub bytes: usize,
    pub frames: usize,
}

impl Layout {
    pub fn new(options: &Bound<'_, PyAny>, mazes: &Mazes) -> PyResult<Self> {
        let (view, stack) = (option(options, "view")?, option(options, "frame_stack")?);
        let layout = |game| Self::of(game, mazes, options, view, stack);
        let first = layout(mazes.first_game())?;
        for game in mazes.games() {
            if layout(game)?.shape != first.shape || !first.suits(game, mazes.first_game(), view) {
                return Err(invalid(
                    "the mazes would give observations of different shapes; \
                     give a view if their sizes differ, and ghosts if their numbers of ghosts do",
                ));
            }
        }
        Ok(first)
    }

    /// Features of one length can still be laid out in different ways.
    fn suits(&self, game: &Game, first: &Game, view: Option<u16>) -> bool {
        let facts = |game: &Game| (game.ghost_count(), view.is_none().then(|| game.maze().width()));
        !matches!(self.observer, Observer::Features(_)) || facts(game) == facts(first)
    }

    /// For one of the `mazes`' games.
    pub fn of(
        game: &Game,
        mazes: &Mazes,
        options: &Bound<'_, PyAny>,
        view: Option<u16>,
        stack: Option<usize>,
    ) -> PyResult<Self> {
        let (name, frames) = (option::<String>(options, "observation")?, stack.unwrap_or(1));
        let (width, height) = checked(option(options, "pixel_size")?)?;
        let stacked = |shape: &[usize]| stack.iter().chain(shape).copied().collect();
        let (observer, shape): (_, Vec<usize>) = match &*name {
            "features" => {
                let whole = if mazes.vary() { DotLayout::ByTile } else { DotLayout::of(game) };
                let layout = view.map_or(whole, DotLayout::View);
                (Observer::Features(Features::new(layout)), stacked(&[Features::len(layout, game)]))
            }
            "planes" => {
                let planes = Planes::new(view);
                let [count, rows, cols] = planes.shape(game);
                (Observer::Planes(planes), vec![frames * count, rows, cols])
            }
            "pixels" => {
                let eye = GreyEye::new(width, height).with_view(view);
                (Observer::Grey(eye), stacked(&[height, width]))
            }
            "rgb" => {
                let eye = ColourEye::new(width, height).with_view(view);
                (Observer::Colour(Box::new((eye, Vec::new()))), vec![height, width, frames * RGB])
            }
            _ => {
                return Err(invalid(format_args!(
                    "observation: {}",
                    UnknownName::new(&name, KINDS)
                )));
            }
        };
        let each = if let Observer::Features(_) = observer { size_of::<f32>() } else { 1 };
        Ok(Self { observer, bytes: shape.iter().product::<usize>() * each, shape, frames })
    }
}

impl Observer {
    /// Adds the game as it stands to a stack of so many `frames`, in place of the oldest. At an
    /// episode's start, it takes the place of all.
    #[inline(always)]
    pub fn observe(&mut self, game: &Game, frames: usize, is_first: bool, out: &mut [u8]) {
        match frames {
            1 => self.update(game, out),
            _ => self.stack(game, frames, is_first, out),
        }
    }

    /// The same for a further seat of a game, given the observation of the seat before.
    #[inline(always)]
    pub fn observe_like(
        &mut self,
        game: &Game,
        frames: usize,
        is_first: bool,
        like: Option<&[u8]>,
        out: &mut [u8],
    ) {
        match self {
            Self::Features(features) if frames == 1 => {
                features.update_like(game, like.map(cast_slice), cast_slice_mut(out));
            }
            _ => self.observe(game, frames, is_first, out),
        }
    }

    #[inline(always)]
    fn update(&mut self, game: &Game, out: &mut [u8]) {
        match self {
            Self::Features(features) => features.update(game, cast_slice_mut(out)),
            Self::Planes(planes) => planes.update(game, out),
            Self::Grey(eye) => eye.update(game, out),
            Self::Colour(colour) => colour.0.update(game, out),
        }
    }

    #[inline(never)]
    fn stack(&mut self, game: &Game, frames: usize, is_first: bool, out: &mut [u8]) {
        let size = out.len() / frames;
        if let Self::Colour(colour) = self {
            let (eye, frame) = &mut **colour;
            frame.resize(size, 0);
            eye.update(game, frame);
            out.copy_within(RGB.., 0);
            let stacks = out.as_chunks_mut::<RGB>().0.chunks_exact_mut(frames);
            let pixels = stacks.zip(frame.as_chunks().0);
            return match is_first {
                true => pixels.for_each(|(stack, &pixel)| stack.fill(pixel)),
                false => pixels.for_each(|(stack, &pixel)| stack[frames - 1] = pixel),
            };
        }
        out.copy_within(size.., 0);
        let (older, newest) = out.split_at_mut(out.len() - size);
        self.update(game, newest);
        if is_first {
            older.chunks_exact_mut(size).for_each(|frame| frame.copy_from_slice(newest));
        }
    }
}
