//! Rows of the wrong length. What a row lacks is read as floor, which hides a slip of the hand.

use std::collections::BTreeMap;

use super::grid::{Row, VISIBLE_FLOOR};
use crate::{Problem, counted};

/// A row that starts with floor is a tunnel or has hollow sides, and may well end in floor too.
fn is_flush(row: &Row) -> bool {
    !row.text.starts_with(|c: char| c.is_whitespace() || c == VISIBLE_FLOOR)
}

/// Whether spaces make all the rows equally long, as they do in a file that the game wrote.
fn is_padded(rows: &[Row]) -> bool {
    rows.array_windows().all(|[a, b]| a.len() + a.padding == b.len() + b.padding)
}

/// A warning for each row that is shorter or longer than most.
pub fn odd_rows(rows: &[Row]) -> Vec<Problem> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for row in rows.iter().filter(|row| is_flush(row)) {
        *counts.entry(row.len()).or_default() += 1;
    }
    match counts.into_iter().max_by_key(|&(_, count)| count) {
        Some((usual, _)) if !is_padded(rows) => {
            rows.iter().filter_map(|&row| short(row, usual).or_else(|| long(row, usual))).collect()
        }
        _ => Vec::new(),
    }
}

/// A warning for each row that is shorter than `width`.
pub fn short_rows(rows: &[Row], width: usize) -> Vec<Problem> {
    match is_padded(rows) {
        true => Vec::new(),
        false => rows.iter().filter_map(|&row| short(row, width)).collect(),
    }
}

fn short(row: Row, usual: usize) -> Option<Problem> {
    (is_flush(&row) && row.len() < usual).then(|| {
        let message = format!(
            "this row is {} short of {usual}; if it is meant to end in floor, write that as `_`",
            counted(usual - row.len(), "tile")
        );
        Problem::warning(message).at(row.place_of(row.len()))
    })
}

fn long(row: Row, usual: usize) -> Option<Problem> {
    (row.len() > usual).then(|| {
        let message = format!(
            "this row is {} longer than most, which have {usual}; if they are meant to end in \
            floor, write that as `_`",
            counted(row.len() - usual, "tile")
        );
        Problem::warning(message).at(row.place_of(usual))
    })
}
