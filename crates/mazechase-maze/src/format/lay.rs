//! Berkeley's `.lay` layouts: walls, food and starts, with no header, doors or tunnels.
//!
//! Berkeley's reader strips each line, takes the width from the first, cuts longer rows and reads
//! any other symbol as floor. So does this one, with a warning wherever that loses something.
//!
//! Digits are ghosts beside a `P`. The contest's layouts have none, and there they are starts.

use std::cmp::Reverse;

use mazechase_core::{Blueprint, Colours, Dir, Mode, Shift, Square, Terrain, Tile};

use super::grid::{self, Grid, Line, Row, Symbol, VISIBLE_FLOOR, is_wall};
use super::ragged;
use crate::document::players;
use crate::{Document, Problem, Role};

const NUMBERED_GHOSTS: &str = "1234";

/// What the symbols of a layout mean, to the reader and in words.
pub struct Legend {
    pub meaning: fn(char) -> Option<Symbol>,
    pub words: &'static str,
}

pub const CLASSIC: Legend = Legend {
    meaning: |symbol| match symbol {
        '1'..='4' => Some(Symbol::Ghost),
        '-' => None,
        _ => Symbol::of(symbol),
    },
    words: "the symbols of a .lay file are `%` wall, `.` dot, `o` energizer, space floor, \
        `P` player, and `G` or `1` to `4` ghost",
};

const CONTEST: Legend = Legend {
    meaning: |symbol| Symbol::with_starts(symbol).filter(|_| symbol != '-'),
    words: "the symbols of a .lay file with no `P` are `%` wall, `.` dot, `o` energizer, space \
        floor, `1` to `4` the players, and `G` ghost",
};

/// The mode that a layout is taken to be for, since it has no header to say.
fn implied_mode(blueprint: &Blueprint) -> Option<Mode> {
    (!blueprint.other_players.is_empty() && blueprint.ghosts.is_empty()).then_some(Mode::Capture)
}

/// Berkeley orders ghosts by number, then from left to right, then from the bottom up.
fn rank(number: u32, tile: Tile) -> impl Ord {
    (number, tile.col, Reverse(tile.row))
}

pub fn read(text: &str, problems: &mut Vec<Problem>) -> Option<Grid> {
    let is_contest = !text.contains(['P', 'p']) && text.contains('1') && text.contains('2');
    let legend = if is_contest { &CONTEST } else { &CLASSIC };
    let mut grid = read_with(Line::all(text), legend, problems)?;
    grid.document.details.mode = implied_mode(&grid.document.blueprint);
    Some(grid)
}

pub fn read_with<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    legend: &Legend,
    problems: &mut Vec<Problem>,
) -> Option<Grid> {
    let meaning = legend.meaning;
    let mut rows = grid::rows(lines, meaning, problems)?;
    let width = rows[0].unindented().len();
    for row in &mut rows {
        // Berkeley's reader fails on a row that stripping leaves short: here its spaces are floor.
        if row.unindented().len() >= width {
            *row = row.unindented();
        }
    }
    let floor = Symbol::Square(Square::FLOOR);
    let mut grid = Grid::build(&rows, width, problems, |symbol| meaning(symbol).unwrap_or(floor))?;
    if rows.len() > 1 && rows[1..].iter().all(|row| row.len() > width) {
        let message = "the first line sets the width, but is shorter than every other; if it is \
            a title, remove it";
        problems.push(Problem::error(message).at(rows[0].place));
    }
    rows.iter().for_each(|&row| report_losses(row, width, legend, problems));
    problems.extend(ragged::short_rows(&rows, width));
    grid.document.blueprint.ghosts.sort_by_cached_key(|ghost| {
        let tile = ghost.spot.tile;
        let symbol = rows[tile.row as usize].text.chars().nth(tile.col as usize);
        rank(symbol.and_then(|symbol| symbol.to_digit(10)).unwrap_or(1), tile)
    });
    Some(grid)
}

fn report_losses(row: Row, width: usize, legend: &Legend, problems: &mut Vec<Problem>) {
    let meaning = legend.meaning;
    let symbols = row.text.chars().take(width).enumerate();
    let mut unknown = symbols.filter(|&(_, symbol)| meaning(symbol).is_none());
    let unreadable = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
    if let Some((col, symbol)) = unknown.clone().find(|&(_, symbol)| unreadable(symbol)) {
        problems.push(grid::unknown_symbol(symbol).at(row.place_of(col)));
    } else if let Some((col, symbol)) = unknown.next() {
        let message = format!("{symbol:?} is read as floor; {}", legend.words);
        problems.push(Problem::warning(message).at(row.place_of(col)));
    }
    if row.len() > width {
        let message = format!("this row is cut to {width} tiles, the length of the first");
        problems.push(Problem::warning(message).at(row.place_of(width)));
    }
}

pub fn write(document: &Document) -> (String, Vec<&'static str>) {
    let ghosts = &document.blueprint.ghosts;
    let in_order = ghosts.is_sorted_by_key(|ghost| rank(1, ghost.spot.tile));
    let digits_are_free = document.blueprint.other_players.is_empty();
    let numbered = !in_order && digits_are_free && ghosts.len() <= NUMBERED_GHOSTS.len();
    let (text, mut losses) =
        write_with(document, 'P', NUMBERED_GHOSTS.chars().filter(|_| numbered));
    let order = match digits_are_free {
        true => "the order of more than four ghosts",
        false => "the order of the ghosts, beside several starts",
    };
    losses.extend((!in_order && !numbered).then_some(order));
    (text, losses)
}

/// A layout with these symbols for a lone player and the first ghosts. Any other ghost is a `G`.
pub fn write_with(
    document: &Document,
    player: char,
    ghosts: impl Iterator<Item = char>,
) -> (String, Vec<&'static str>) {
    let blueprint = &document.blueprint;
    let width = blueprint.width as usize;
    let mut symbols = grid::symbols(blueprint);
    let index = |tile: Tile| tile.row as usize * width + tile.col as usize;

    // Berkeley's game fails when anybody steps off the grid, so tunnels are walled up.
    let tunnel_ends: Vec<Tile> = crate::border::openings(blueprint)
        .filter(|&(tile, dir)| blueprint.is_floor(crate::border::next(blueprint, tile, dir)))
        .map(|(tile, _): (Tile, Dir)| tile)
        .collect();
    for &tile in &tunnel_ends {
        if symbols[index(tile)] == b' ' {
            symbols[index(tile)] = b'#';
        }
    }
    for (ghost, symbol) in blueprint.ghosts.iter().zip(ghosts) {
        symbols[index(ghost.spot.tile)] = symbol as u8;
    }
    let mut text = String::new();
    for row in symbols.chunks(width) {
        text.extend(row.iter().enumerate().map(|(col, &symbol)| match char::from(symbol) {
            ' ' | '-' if col == 0 || col == width - 1 => VISIBLE_FLOOR,
            '-' => ' ',
            'P' => player,
            symbol if is_wall(symbol) => '%',
            symbol => symbol,
        }));
        text.push('\n');
    }
    (text, losses(document, !tunnel_ends.is_empty()))
}

fn losses(document: &Document, tunnels: bool) -> Vec<&'static str> {
    let Document { details, blueprint, roles } = document;
    let any_square = |test: fn(&Square) -> bool| blueprint.squares.iter().any(test);
    let ghosts = || blueprint.ghosts.iter();
    let mut starts = ghosts().map(|ghost| ghost.spot).chain(players(blueprint));
    let facing = blueprint.player_facing.is_some() || ghosts().any(|it| it.facing.is_some());
    let minds = !details.personalities.is_empty() || roles.iter().any(|it| *it != Role::default());
    [
        (any_square(|it| it.terrain == Terrain::Door), "doors and the house (now open floor)"),
        (tunnels, "tunnels (now walled up)"),
        (any_square(|it| it.one_way.is_some()), "one-way tiles"),
        (any_square(|it| it.slow), "slow tiles"),
        (any_square(|it| it.no_up), "no-up tiles"),
        (!blueprint.fruit.is_empty(), "fruit spots"),
        (blueprint.fruit_stops().next().is_some(), "fruit's routes"),
        (!blueprint.scatter_targets.is_empty(), "scatter targets"),
        (blueprint.hidden_tunnel > 0, "the tunnels' hidden length"),
        (starts.any(|spot| spot.shift != Shift::None), "starts between two tiles"),
        (facing, "starting directions"),
        (ghosts().any(|it| it.corner.is_some()), "scatter corners"),
        (ghosts().any(|it| !it.waypoints.is_empty()), "waypoints"),
        (minds, "the ghosts' brains, names, colours and speeds"),
        (!details.name.is_empty(), "the name"),
        (details.mode.is_some_and(|mode| Some(mode) != implied_mode(blueprint)), "the mode"),
        (!details.author.is_empty(), "the author"),
        (details.colours != Colours::default(), "colours"),
        (details.skin.is_some(), "the skin"),
        (details.backdrop.is_some(), "the backdrop"),
        (details.comments != super::Comments::default(), "comments"),
    ]
    .into_iter()
    .filter_map(|(lost, what)| lost.then_some(what))
    .collect()
}
