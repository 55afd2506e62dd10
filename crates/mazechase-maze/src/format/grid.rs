//! The grid of symbols, read as people really type it.
//!
//! Editors add and strip spaces at the ends of lines, so no meaning may rest on them: the grid is
//! as wide as its visible symbols, and `_` stands for floor wherever a space would be lost.

use mazechase_core::{
    Blueprint, Food, GhostStart, MAX_GHOSTS, MAX_PLAYERS, MAX_SIDE, Spot, Square, Terrain, Tile,
};

use super::{foreign, ragged};
use crate::document::{players, set_players};
use crate::{Document, MAX_PROBLEMS, Place, Problem};

pub const SYMBOLS: &str = "the symbols are `#` or `%` wall, `.` dot, `o` energizer, space or `_` \
    floor, `-` door, `P` player, `1` to `4` several players, and `G` ghost";
pub const VISIBLE_FLOOR: char = '_';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Square(Square),
    /// The start of this player, counted from 0.
    Player(usize),
    Ghost,
}

impl Symbol {
    pub fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '#' | '%' => Self::Square(Square::WALL),
            '.' => Self::Square(Square::DOT),
            'o' | 'O' => Self::Square(Square::ENERGIZER),
            // Text copied from a web page has no-break spaces.
            ' ' | '\u{a0}' | VISIBLE_FLOOR => Self::Square(Square::FLOOR),
            '-' => Self::Square(Square::DOOR),
            'P' | 'p' => Self::Player(0),
            'G' | 'g' => Self::Ghost,
            _ => return None,
        })
    }

    /// As [`Self::of`], where digits are the players' starts.
    pub fn with_starts(symbol: char) -> Option<Self> {
        match symbol {
            '1'..='4' => Some(Self::Player(symbol as usize - '1' as usize)),
            _ => Self::of(symbol),
        }
    }
}

pub fn is_wall(symbol: char) -> bool {
    Symbol::of(symbol) == Some(Symbol::Square(Square::WALL))
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The offset of its first byte in the file.
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        text.split('\n').zip(1..).scan(0, |next, (text, number)| {
            let line = Line { number, start: *next, text };
            *next = line.end() + 1;
            Some(line)
        })
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    fn indent(self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }
}

/// A line's symbols, and where they start.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub place: Place,
    pub text: &'a str,
    /// How many spaces followed them.
    pub padding: usize,
}

impl Row<'_> {
    pub fn len(self) -> usize {
        self.text.chars().count()
    }

    pub fn place_of(self, col: usize) -> Place {
        Place { column: self.place.column + col, ..self.place }
    }

    pub fn unindented(self) -> Self {
        let text = self.text.trim_start();
        Self { place: self.place_of(self.len() - text.chars().count()), text, ..self }
    }
}

/// A maze, and where each of its rows is in the file.
pub struct Grid {
    pub document: Document,
    pub rows: Vec<Place>,
}

impl Grid {
    /// Lays out `width` symbols of each row, asking `meaning` about each. Ghosts are in reading
    /// order.
    pub fn build(
        rows: &[Row],
        width: usize,
        problems: &mut Vec<Problem>,
        mut meaning: impl FnMut(char) -> Symbol,
    ) -> Option<Self> {
        if width > MAX_SIDE as usize {
            let row = rows.iter().find(|row| row.len() > MAX_SIDE as usize)?;
            let message = format!("this row is longer than the limit of {MAX_SIDE} tiles");
            problems.push(Problem::error(message).at(row.place_of(MAX_SIDE as usize)));
            return None;
        }
        let mut blueprint = Blueprint::filled(width as i32, rows.len() as i32, Square::FLOOR);
        let (mut starts, mut ghosts) = ([None; MAX_PLAYERS], 0);
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.text.chars().take(width).enumerate() {
                let spot = Tile::new(x as i32, y as i32).into();
                let mut refuse =
                    |message| report(problems, Problem::error(message).at(row.place_of(x)));
                match meaning(symbol) {
                    Symbol::Square(square) => blueprint.squares[y * width + x] = square,
                    Symbol::Player(player) if starts[player].is_none() => {
                        starts[player] = Some(spot)
                    }
                    Symbol::Player(player) => refuse(marked_twice(symbol, player)),
                    Symbol::Ghost => {
                        if ghosts < MAX_GHOSTS {
                            blueprint.ghosts.push(GhostStart { spot, ..GhostStart::default() });
                        } else if ghosts == MAX_GHOSTS {
                            refuse(format!("more ghosts than the limit of {MAX_GHOSTS}"));
                        }
                        ghosts += 1;
                    }
                }
            }
        }
        problems.extend(gap_in_starts(&starts, rows));
        set_players(&mut blueprint, starts.into_iter().flatten());
        let rows = rows.iter().map(|row| row.place).collect();
        Some(Self { document: Document::new(blueprint), rows })
    }
}

fn marked_twice(symbol: char, player: usize) -> String {
    match symbol {
        '1'..='4' => format!(
            "start {} is marked twice; `P` is start 1, and digits are ghosts only in a file named \
            .lay or .board",
            player + 1
        ),
        _ => "more than one player: a maze has one `P`, or `1` to `4` for several".to_owned(),
    }
}

/// A warning for the first start that takes a lower number, because one is left out.
fn gap_in_starts(starts: &[Option<Spot>], rows: &[Row]) -> Option<Problem> {
    let missing = starts.iter().position(Option::is_none)?;
    let Tile { col, row } = starts[missing..].iter().flatten().next()?.tile;
    let message = format!("there is no start {}, so this one takes its place", missing + 1);
    Some(Problem::warning(message).at(rows[row as usize].place_of(col as usize)))
}

pub fn report(problems: &mut Vec<Problem>, problem: Problem) {
    if problems.len() < MAX_PROBLEMS {
        problems.push(problem);
    }
}

/// The lines that are not blank, without their trailing spaces and the indent that all share.
/// A line of words among them is reported and left out.
pub fn rows<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    meaning: fn(char) -> Option<Symbol>,
    problems: &mut Vec<Problem>,
) -> Option<Vec<Row<'a>>> {
    if let Some(refusal) = foreign::refusal(lines.clone()) {
        problems.push(refusal);
        return None;
    }
    let mut kept = Vec::new();
    for line in lines.filter(|line| !line.is_blank()) {
        let place = Place { line: line.number, column: 1 };
        if is_words(line.text) && line.text.contains(|c| meaning(c).is_none()) {
            let row = Row { place, text: line.text, padding: 0 }.unindented();
            let col = row.text.chars().position(|c| Symbol::of(c).is_none()).unwrap_or(0);
            report(problems, not_a_row().at(row.place_of(col)));
        } else if kept.len() == MAX_SIDE as usize {
            let message = format!("more rows than the limit of {MAX_SIDE}");
            problems.push(Problem::error(message).at(place));
            return None;
        } else {
            kept.push(line);
        }
    }
    let Some(indent) = kept.iter().map(|line| line.indent()).reduce(common_start) else {
        problems.push(Problem::error(format!("there is no grid; {SYMBOLS}")).at(Place::START));
        return None;
    };
    let column = indent.chars().count() + 1;
    let row = |line: &Line<'a>| Row {
        place: Place { line: line.number, column },
        text: line.text[indent.len()..].trim_end(),
        padding: line.text.chars().rev().take_while(|c| c.is_whitespace()).count(),
    };
    Some(kept.iter().map(row).collect())
}

fn common_start<'a>(a: &'a str, b: &str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(c, _)| c.len_utf8()).sum()]
}

fn not_a_row() -> Problem {
    Problem::error(format!(
        "this line is not a row of the maze: remove it, or put it in a header above a line \
        `---`, as in `name = \"My maze\"`; {SYMBOLS}"
    ))
}

pub fn unknown_symbol(symbol: char) -> Problem {
    Problem::error(match symbol {
        '\t' => format!("a tab could be any number of tiles, so use spaces; {SYMBOLS}"),
        char::REPLACEMENT_CHARACTER | '\0' => {
            format!("this is not text: save the file as UTF-8; {SYMBOLS}")
        }
        '0'..='9' => format!(
            "unknown symbol {symbol:?}; {SYMBOLS}; other digits are read in a file named .board"
        ),
        _ => format!("unknown symbol {symbol:?}; {SYMBOLS}"),
    })
}

/// Whether a line reads as words: it has unknown letters or digits, and is not walled in.
pub fn is_words(line: &str) -> bool {
    let line = line.trim();
    let unknown = line.chars().filter(|&c| Symbol::of(c).is_none() && c.is_alphanumeric()).count();
    unknown > line.matches(is_wall).count() && !line.ends_with(is_wall)
}

pub fn could_be_rows(text: &str) -> bool {
    let known = |line: &str| line.trim().chars().all(|c| Symbol::of(c).is_some());
    !text.trim().is_empty() && text.lines().all(known)
}

/// Reads the lines below the header. A grid with no header above it is `bare`: then a line at
/// either end may be a title, and the first may have been copied without its indent.
pub fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    bare: bool,
    problems: &mut Vec<Problem>,
) -> Option<Grid> {
    let meaning = Symbol::with_starts;
    let rows = rows(lines.clone(), meaning, problems)?;
    let width = rows.iter().map(|row| row.len()).max()?;
    let floor = Symbol::Square(Square::FLOOR);
    let grid = Grid::build(&rows, width, problems, |symbol| meaning(symbol).unwrap_or(floor))?;
    for row in &rows {
        let mut seen = Vec::new();
        for (col, symbol) in row.text.chars().enumerate() {
            if meaning(symbol).is_none() && !seen.contains(&symbol) {
                seen.push(symbol);
                report(problems, unknown_symbol(symbol).at(row.place_of(col)));
            }
        }
    }
    let texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
    if bare {
        problems
            .extend(captions(&texts).into_iter().map(|index| not_a_row().at(rows[index].place)));
    }
    if bare && lost_its_indent(&texts) {
        let message = "the first row is indented less than all the others; indent it as they \
            are, or start another row with `_` if the first column is meant to be floor";
        problems.push(Problem::error(message).at(rows[0].place));
    }
    // A line that is no row, or a tab, would make any count of tiles wrong.
    if !problems.iter().any(Problem::is_error) {
        problems.extend(ragged::odd_rows(&rows));
    }
    problems.extend(rows_of_spaces(lines, &rows, width));
    Some(grid)
}

/// The first and last rows, if they are titles or rules that happen to be made of the maze's
/// symbols, such as `# Go` or `-----`: they lie outside a whole row of wall.
fn captions(rows: &[&str]) -> Vec<usize> {
    let [first, second, ..] = rows else { return Vec::new() };
    let last = rows.len() - 1;
    let is_caption = |outer: &str, inner: &str| {
        outer.contains(|c: char| c.is_alphabetic() || c == '-' || c == '.')
            && (outer.len() != inner.len() || !outer.contains(is_wall))
            && inner.len() > 2
            && inner.trim_start().chars().all(is_wall)
    };
    [(0, first, second), (last, &rows[last], &rows[last - 1])]
        .into_iter()
        .filter(|(_, outer, inner)| is_caption(outer, inner))
        .map(|(index, ..)| index)
        .collect()
}

/// Whether the grid looks like an indented one that was copied from its first symbol on.
fn lost_its_indent(rows: &[&str]) -> bool {
    let others = &rows[1..];
    !others.is_empty() && others.iter().all(|row| row.starts_with(char::is_whitespace))
}

/// A blank line is never a row, but one as wide as the grid was probably meant as one.
fn rows_of_spaces<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    rows: &[Row],
    width: usize,
) -> impl Iterator<Item = Problem> {
    let inside = rows[0].place.line..rows[rows.len() - 1].place.line;
    let message = "a line of nothing but spaces is not a row; start it with `_` to make it one";
    lines
        .filter(move |line| inside.contains(&line.number))
        .filter(move |line| line.is_blank() && line.text.len() >= width)
        .map(move |line| Problem::warning(message).at(Place { line: line.number, column: 1 }))
        .take(MAX_PROBLEMS)
}

/// Each tile's symbol, row by row.
pub fn symbols(blueprint: &Blueprint) -> Vec<u8> {
    let symbol = |square: &Square| match (square.terrain, square.food) {
        (Terrain::Wall, _) => b'#',
        (Terrain::Door, _) => b'-',
        (Terrain::Floor, Some(Food::Dot)) => b'.',
        (Terrain::Floor, Some(Food::Energizer)) => b'o',
        (Terrain::Floor, None) => b' ',
    };
    let mut symbols: Vec<u8> = blueprint.squares.iter().map(symbol).collect();
    let ghosts = blueprint.ghosts.iter().map(|ghost| (ghost.spot, b'G'));
    let first = if blueprint.other_players.is_empty() { b'P' } else { b'1' };
    for (spot, symbol) in ghosts.chain(players(blueprint).zip(first..)) {
        if let Some(index) = blueprint.index(spot.tile) {
            symbols[index] = symbol;
        }
    }
    symbols
}

pub fn write(blueprint: &Blueprint, text: &mut String) {
    let width = blueprint.width as usize;
    let mut symbols = symbols(blueprint);
    let blank = |symbols: &[u8], step| symbols.iter().step_by(step).all(|&symbol| symbol == b' ');
    for row in symbols.chunks_mut(width).filter(|row| blank(row, 1)) {
        row[0] = VISIBLE_FLOOR as u8;
    }
    for first in [0, width - 1] {
        if blank(&symbols[first..], width) {
            symbols[first] = VISIBLE_FLOOR as u8;
        }
    }
    for row in symbols.chunks(width) {
        text.push_str(str::from_utf8(row).expect("the symbols are ASCII"));
        text.push('\n');
    }
}
