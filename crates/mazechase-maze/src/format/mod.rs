//! Mazes as text: the game's own `.maze` files, Berkeley's `.lay` and pacai's `.board`.

mod board;
mod comments;
mod foreign;
mod fruit_routes;
mod grid;
mod header;
mod lay;
mod notation;
mod ragged;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mazechase_core::{Brain, Mode, TextError};
use mazechase_io::files;

pub(crate) use self::comments::Comments;
use self::grid::{Grid, Line};
use crate::check::compile;
use crate::{Document, MAX_PROBLEMS, Place, Problem, check, modes};

/// The most bytes in a maze's file, or unpacked from its link.
pub const MAX_FILE_BYTES: usize = 8 << 20;

const SEPARATOR: &str = "---";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Maze,
    Lay,
    Board,
}

impl Format {
    const ALL: [Self; 3] = [Self::Maze, Self::Lay, Self::Board];
    /// The extensions of maze files, with no dot.
    pub const EXTENSIONS: [&str; 3] = ["maze", "lay", "board"];

    /// The format of a file with this name. An unknown extension stands for the game's own.
    pub fn of(name: impl AsRef<Path>) -> Self {
        let extension = name.as_ref().extension().unwrap_or_default();
        let is_named = |format: &Self| extension.eq_ignore_ascii_case(format.extension());
        Self::ALL.into_iter().find(is_named).unwrap_or(Self::Maze)
    }

    pub fn extension(self) -> &'static str {
        Self::EXTENSIONS[self as usize]
    }
}

/// What could be made of a file, and everything that is wrong with it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// There is none if the file has no grid, or is past a limit of size.
    pub document: Option<Document>,
    /// Errors first. Each has its place in `text`.
    pub problems: Vec<Problem>,
    /// Whether the document lacks something that the file says, because it could not be read.
    pub partial: bool,
    pub text: String,
    /// The file, if the maze was opened by its path.
    pub path: Option<PathBuf>,
    /// Where each of the grid's rows is in `text`.
    rows: Vec<Place>,
}

impl Reading {
    /// The reading of a maze that could not be looked at, for this reason.
    pub fn refused(reason: impl ToString) -> Self {
        let problems = vec![Problem::error(reason.to_string()).at(Place::START)];
        let (text, rows) = Default::default();
        Self { document: None, problems, partial: true, text, path: None, rows }
    }

    /// Adds the problems that the maze would have if it were made for this mode.
    pub fn check_for(&mut self, mode: Mode) {
        let unchecked = self.document.as_ref().filter(|it| it.details.mode != Some(mode));
        if let Some(maze) = unchecked.and_then(|document| compile(&document.blueprint)) {
            self.add(modes::problems(&maze, mode));
        }
    }

    /// Adds the checker's problems, each at the place of its first tile.
    fn add(&mut self, problems: Vec<Problem>) {
        self.problems.extend(problems.into_iter().map(|problem| {
            let tile = problem.tiles.first().copied().unwrap_or_default();
            let row = self.rows[tile.row as usize];
            problem.at(Place { column: row.column + tile.col as usize, ..row })
        }));
        self.problems.sort_by_key(|problem| problem.severity);
        self.problems.truncate(MAX_PROBLEMS);
    }

    pub fn is_playable(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }
}

/// Whether a text looks like a maze, even a broken one: most of what is below any header is rows.
pub fn is_maze(text: &str) -> bool {
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    let grid = lines.take_while(|line| !is_separator(line));
    let is_row = |line: &&str| !grid::is_words(line) || foreign::is_numbers(line);
    2 * grid.clone().filter(is_row).count() > grid.count()
}

fn is_separator(line: &str) -> bool {
    line.trim() == SEPARATOR
}

/// A script that a header can hold.
pub(crate) fn compile_script(text: &str) -> Result<(Arc<dyn Brain>, String), TextError> {
    match Line::all(text).find(|line| is_separator(line.text)) {
        Some(line) => {
            Err(TextError::at(text, line.start, "a line of `---` would end the maze's header"))
        }
        None => mazechase_script::compile(text),
    }
}

/// Reads and checks a maze.
pub fn read(bytes: &[u8], format: Format) -> Reading {
    if bytes.len() > MAX_FILE_BYTES {
        return Reading::refused(files::too_large(MAX_FILE_BYTES));
    }
    let mut problems = Vec::new();
    let text = files::decode(bytes);
    let format = if board::has_header(&text) { Format::Board } else { format };
    let grid = match format {
        Format::Maze => read_maze(&text, &mut problems),
        Format::Lay => lay::read(&text, &mut problems),
        Format::Board => board::read(&text, &mut problems),
    };
    let partial = problems.iter().any(Problem::is_error);
    let (document, rows) = grid.map(|grid| (grid.document, grid.rows)).unzip();
    let found = document.as_ref().map(check).unwrap_or_default();
    let rows = rows.unwrap_or_default();
    let mut reading = Reading { document, problems, partial, text, path: None, rows };
    reading.add(found);
    reading
}

fn read_maze(text: &str, problems: &mut Vec<Problem>) -> Option<Grid> {
    let mut separators = Line::all(text).filter(|line| is_separator(line.text));
    let (header, lines_before_grid) = match separators.next() {
        None => (0..0, 0),
        // Those who know front matter put a separator above the header as well.
        Some(first) if text[..first.start].trim().is_empty() => match separators.next() {
            Some(second) => (first.end()..second.start, second.number),
            None => (0..0, first.number),
        },
        Some(first) => (0..first.start, first.number),
    };
    // To TOML a row of walls is a comment, so the top of a bare grid could pass for a header.
    if grid::could_be_rows(&text[header.clone()]) {
        let message = "this `---` could end a header or be a row of doors; start the header \
            with `version = 1`, or write the row as `---_`";
        problems.push(Problem::error(message).at(Place::of_byte(text, header.end)));
    }
    let mut grid =
        grid::read(Line::all(text).skip(lines_before_grid), lines_before_grid == 0, problems)?;
    header::read(text, header, &mut grid.document, problems);
    Some(grid)
}

impl Document {
    /// The maze as a `.maze` file.
    pub fn to_text(&self) -> String {
        let mut text = self.details.comments.restore(&header::write(self));
        text.extend([SEPARATOR, "\n"]);
        grid::write(&self.blueprint, &mut text);
        text
    }

    /// The maze as a file, and a phrase for each thing that the format cannot hold.
    pub fn write(&self, format: Format) -> (String, Vec<&'static str>) {
        match format {
            Format::Maze => (self.to_text(), Vec::new()),
            Format::Lay => lay::write(self),
            Format::Board => board::write(self),
        }
    }

    /// As [`Self::write`], for a file that now holds `old`. A board keeps its JSON header.
    pub fn write_over(&self, old: &str, format: Format) -> (String, Vec<&'static str>) {
        let (text, losses) = self.write(format);
        (if format == Format::Board { board::keep_header(text, old) } else { text }, losses)
    }
}
