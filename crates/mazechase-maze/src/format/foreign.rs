//! Grids that are written in some other way, for which one error says more than one for each row.

use mazechase_core::{MAX_PLAYERS, MAX_SIDE};

use super::grid::{Line, SYMBOLS, Symbol};
use crate::{Place, Problem};

/// What spreadsheets put between cells.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The error for these lines, if most of them are rows of numbers or of cells.
pub fn refusal<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Problem> {
    // A list in a program has its outer brackets on lines of their own.
    let lines = lines.filter(|line| !line.text.chars().all(is_punctuation));
    let lines: Vec<Line> = lines.take(MAX_SIDE as usize).collect();
    let if_most = |test: fn(&str) -> bool, advice: &str| {
        let found: Vec<_> = lines.iter().filter(|line| test(line.text.trim())).collect();
        (2 * found.len() > lines.len()).then(|| {
            let place = Place { line: found[0].number, column: 1 };
            Problem::error(format!("{advice}; {SYMBOLS}")).at(place)
        })
    };
    let numbers = "this is a grid of numbers: write each as one symbol, with nothing between";
    let cells = "this is a table of cells: remove the commas, semicolons or tabs between them";
    // So few digits are the starts of a very bare maze.
    let mut digits = lines.iter().flat_map(|line| line.text.chars().filter(char::is_ascii_digit));
    let is_row = |line: &Line| line.text.chars().all(|it| Symbol::with_starts(it).is_some());
    let are_starts = digits.nth(MAX_PLAYERS).is_none() && lines.iter().all(is_row);
    let numbers = if_most(is_numbers, numbers).filter(|_| !are_starts);
    numbers.or_else(|| if_most(is_cells, cells))
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'()[]{}".contains(symbol)
}

pub fn is_numbers(line: &str) -> bool {
    let is_number = |word: &str| {
        word.ends_with(|c: char| c.is_ascii_digit())
            && word.trim_start_matches('-').parse::<f64>().is_ok()
    };
    let mut words = line.split(is_punctuation).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(is_number)
}

fn is_cells(line: &str) -> bool {
    let is_tile = |cell: &str| {
        let cell = cell.trim_matches(is_punctuation);
        cell.len() <= 1 && cell.chars().all(|symbol| Symbol::of(symbol).is_some())
    };
    line.contains(DELIMITERS) && line.split(DELIMITERS).all(is_tile)
}
