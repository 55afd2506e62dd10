//! Mazes that are typed or pasted as text.

use mazechase_core::Square;
use mazechase_maze::edit::MIN_SIDE;
use mazechase_maze::{Document, Format, Reading, link};

/// The maze in a text or a link, if all of it can be read.
pub fn read_whole(text: &str) -> Result<Document, String> {
    let reading = match link::kind(text) {
        Some(_) => mazechase_maze::read_link(text).unwrap_or_else(Reading::refused),
        None => mazechase_maze::read(text.as_bytes(), Format::Maze),
    };
    let problem = || reading.problems.first().map(ToString::to_string).unwrap_or_default();
    reading.document.filter(|_| !reading.partial).ok_or_else(problem)
}

/// Words such as "go" and "pop" are spelled in a maze's symbols too.
pub fn looks_like_maze(document: &Document) -> bool {
    let blueprint = document.blueprint();
    blueprint.width.min(blueprint.height) >= MIN_SIDE && blueprint.squares.contains(&Square::WALL)
}
