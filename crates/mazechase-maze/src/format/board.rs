//! The `.board` files of pacai: a layout under a JSON header, in which every agent is a digit.

use super::grid::{Grid, Line, Symbol};
use super::lay::{self, Legend};
use super::{SEPARATOR, is_separator};
use crate::{Document, Place, Problem};

/// The header names the class that reads the board, and says nothing about the maze.
const HEADER: &str = "{\n    \"class\": \"pacai.pacman.board.Board\"\n}";
const GHOSTS: &str = "123456789";

const LEGEND: Legend = Legend {
    meaning: |symbol| match symbol {
        '0' => Some(Symbol::Player(0)),
        '1'..='9' => Some(Symbol::Ghost),
        _ => (lay::CLASSIC.meaning)(symbol),
    },
    words: "the symbols of a .board file are `%` wall, `.` dot, `o` energizer, space floor, \
        `0` player, and `1` to `9` ghost",
};

/// No other maze can start with a brace.
pub fn has_header(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

pub fn read(text: &str, problems: &mut Vec<Problem>) -> Option<Grid> {
    let separator = Line::all(text).find(|line| is_separator(line.text));
    if separator.is_none() && has_header(text) {
        let message = "JSON can only be the header of a pacai board, with a line `---` and then \
            the grid below it";
        let grid_in_json = super::foreign::refusal(Line::all(text));
        problems.push(grid_in_json.unwrap_or_else(|| Problem::error(message).at(Place::START)));
        return None;
    }
    let lines = Line::all(text).skip(separator.map_or(0, |line| line.number));
    lay::read_with(lines, &LEGEND, problems)
}

pub fn write(document: &Document) -> (String, Vec<&'static str>) {
    let ghosts = GHOSTS.chars().chain(std::iter::repeat(' '));
    let mut alone = document.clone();
    let others = std::mem::take(&mut alone.blueprint.other_players);
    let (grid, mut losses) = lay::write_with(&alone, '0', ghosts);
    losses.extend((!others.is_empty()).then_some("the other players' starts"));
    losses.extend((document.roles.len() > GHOSTS.len()).then_some("more than nine ghosts"));
    (format!("{HEADER}\n{SEPARATOR}\n{grid}"), losses)
}

/// A board as [`write`] made it, under the header of the `old` board that it replaces.
pub fn keep_header(new: String, old: &str) -> String {
    let grid = new.strip_prefix(&format!("{HEADER}\n{SEPARATOR}\n"));
    match (grid, Line::all(old).find(|line| is_separator(line.text))) {
        (Some(grid), Some(separator)) if has_header(old) => {
            let header = old.lines().take(separator.number);
            header.map(|line| format!("{line}\n")).chain([grid.to_owned()]).collect()
        }
        _ => new,
    }
}
