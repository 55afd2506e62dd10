//! The maze crate, through its public API.

mod arenas;
mod checking;
mod editing;
mod formats;
mod generating;
mod links;
mod playing;
mod starts;
mod typed;

use mazechase_core::Rng;
use mazechase_maze::{Document, Format, Reading};

const EVERYTHING: &str = include_str!("../fixtures/version-1.maze");

fn read(text: &str) -> Reading {
    mazechase_maze::read(text.as_bytes(), Format::Maze)
}

/// A maze that was read whole, playable or not.
#[track_caller]
fn maze(text: &str) -> Document {
    let reading = read(text);
    assert!(!reading.partial, "{:?}", reading.problems);
    reading.document.unwrap()
}

fn grid(document: &Document) -> String {
    document.to_text().split_once("---\n").unwrap().1.to_owned()
}

/// Checks that there are exactly these problems, each given as `error 2:4 some of its words`.
#[track_caller]
fn assert_problems(reading: &Reading, expected: &[&str]) {
    let found: Vec<String> = reading.problems.iter().map(ToString::to_string).collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (problem, expected) in reading.problems.iter().zip(expected) {
        let place = problem.place.unwrap();
        let severity = if problem.is_error() { "error" } else { "warning" };
        let words = expected.strip_prefix(&format!("{severity} {}:{} ", place.line, place.column));
        assert!(
            words.is_some_and(|words| problem.message.contains(words)),
            "{expected}: {found:#?}"
        );
    }
}

fn pick<T: Clone>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len() as u32) as usize].clone()
}
