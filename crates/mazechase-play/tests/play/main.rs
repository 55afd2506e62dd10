//! Games and saved data, with no front end.

mod archive;
mod daily;
mod friends;
mod front_end;
mod games;
mod medals;
mod rush;
mod saved;
mod shadows;
mod stored_scores;

use mazechase_maze::{Document, Format};

/// A corridor in which the player eats two dots and runs into a ghost.
const DOOMED: &str = "###########\n#G   ..P .#\n###########";

fn maze(text: &str) -> Document {
    mazechase_maze::read(text.as_bytes(), Format::Maze).playable().unwrap()
}
