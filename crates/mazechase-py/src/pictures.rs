//! Pictures for people, with what a program has drawn on them, and the files that hold them.

use std::cell::RefCell;

use mazechase_core::{Colours, Game, Tile};
use mazechase_render::{Camera, GifWriter, Image, Overlay, Painter, Point, Rgba, Skin, View};
use mazechase_sim::episode::Action;
use numpy::{IntoPyArray, PyArray3, PyArrayMethods, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::errors::invalid;
use crate::view::tile;

/// Width and height.
pub const USUAL_SIZE: (usize, usize) = (448, 576);
const LONGEST_SIDE: usize = 2048;
/// A whole maze is drawn as large as fits this, within these sizes of tile.
const ROOM: (usize, usize) = (800, 640);
const TILES: [usize; 2] = [3, 44];
/// The least width and the height of the line under it.
const CAPTION: (usize, usize) = (260, 28);

/// Rows, columns, then red, green and blue.
pub type Pixels<'py> = Bound<'py, PyArray3<u8>>;

/// The game as the window shows it.
pub fn screen<'py>(
    py: Python<'py>,
    game: &Game,
    colours: Colours,
    size: (usize, usize),
    overlay: Option<&Bound<'py, PyDict>>,
) -> PyResult<Pixels<'py>> {
    let overlay = overlay.map(|it| read_overlay(py, game, Some(it))).transpose()?;
    paint(py, &View { colours, overlay: overlay.as_ref(), ..View::of(game) }, checked(size)?)
}

/// A `mazechase.Picture` of all of the maze, however large, over a line of text.
pub fn whole_maze<'py>(
    py: Python<'py>,
    game: &Game,
    colours: Colours,
    caption: String,
    overlay: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (cols, rows) = (game.maze().width() as usize, game.maze().height() as usize);
    let tile = (ROOM.0 / cols).min(ROOM.1 / rows).clamp(TILES[0], TILES[1]);
    let size = ((cols * tile).max(CAPTION.0), rows * tile + CAPTION.1);
    let origin = Point::new(((size.0 - cols * tile) / 2) as f32, 0.0);
    let overlay = Overlay { caption, ..read_overlay(py, game, overlay)? };
    let view = View {
        colours,
        overlay: Some(&overlay),
        camera: Some(Camera::new(origin, tile as f32)),
        hud: false,
        halos: false,
        logic: !game.rules().motion.has_part_tiles(),
        ..View::of(game)
    };
    py.import("mazechase._pictures")?.call_method1("Picture", (paint(py, &view, size)?,))
}

fn paint<'py>(py: Python<'py>, view: &View, size: (usize, usize)) -> PyResult<Pixels<'py>> {
    thread_local! {
        /// A painter is large, and slow to warm up, so all games share the last one used.
        static PAINTER: RefCell<Option<((usize, usize), Painter)>> = const { RefCell::new(None) };
    }
    let (width, height) = size;
    let pixels = py.detach(|| {
        PAINTER.with_borrow_mut(|kept| {
            kept.take_if(|(kept_size, _)| *kept_size != size);
            let (_, painter) =
                kept.get_or_insert_with(|| (size, Painter::new(Skin::default(), width, height)));
            painter.paint(&View { reduced_flashing: true, ..*view }).to_rgb()
        })
    });
    pixels.into_pyarray(py).reshape([height, width, 3])
}

pub fn checked(size: (usize, usize)) -> PyResult<(usize, usize)> {
    match [size.0, size.1].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        true => Ok(size),
        false => Err(invalid(format_args!("a picture's sides must be 1 to {LONGEST_SIDE} pixels"))),
    }
}

/// What `mazechase._overlay.read` makes of the many ways to give one.
#[derive(FromPyObject)]
struct Marks {
    heat: Vec<([i32; 2], f32)>,
    path: Vec<[i32; 2]>,
    arrows: Vec<([i32; 2], i64, f32)>,
    numbers: Vec<([i32; 2], String)>,
}

fn read_overlay(
    py: Python<'_>,
    game: &Game,
    given: Option<&Bound<'_, PyDict>>,
) -> PyResult<Overlay> {
    let marks: Marks =
        py.import("mazechase._overlay")?.call_method("read", (shape(game),), given)?.extract()?;
    let mut arrows = Vec::new();
    for (at, action, weight) in marks.arrows {
        let way = Action::new(action).map_err(invalid)?.stick();
        arrows.extend(way.map(|dir| (tile(at), dir, weight)));
    }
    Ok(Overlay {
        heat: placed(marks.heat),
        path: marks.path.into_iter().map(tile).collect(),
        arrows,
        numbers: placed(marks.numbers),
        caption: String::new(),
    })
}

/// Rows and columns.
pub fn shape(game: &Game) -> (i32, i32) {
    (game.maze().height(), game.maze().width())
}

fn placed<T>(marks: Vec<([i32; 2], T)>) -> Vec<(Tile, T)> {
    marks.into_iter().map(|(at, mark)| (tile(at), mark)).collect()
}

fn image(pixels: &PyReadonlyArray3<'_, u8>) -> PyResult<Image> {
    let pixels = pixels.as_array();
    let (height, width, 3) = pixels.dim() else {
        return Err(invalid("a picture is rows, columns, then red, green and blue"));
    };
    checked((width, height))?;
    let colour = |x, y| Rgba([pixels[[y, x, 0]], pixels[[y, x, 1]], pixels[[y, x, 2]], 255]);
    Ok(Image::from_fn(width, height, colour))
}

#[pyfunction]
pub fn png<'py>(pixels: PyReadonlyArray3<'py, u8>) -> PyResult<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(pixels.py(), &image(&pixels)?.to_png()))
}

/// Each frame comes with its length in hundredths of a second.
#[pyfunction]
pub fn gif<'py>(frames: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    let mut gif = GifWriter::new(Vec::new());
    for frame in frames.try_iter()? {
        let (pixels, length) = frame?.extract()?;
        gif.frame(&image(&pixels)?, length).map_err(invalid)?;
    }
    Ok(PyBytes::new(frames.py(), &gif.finish().map_err(invalid)?))
}
