//! Mazes as documents: read, write, check, generate and edit.
//!
//! A [`Document`] is a maze with everything that its file says, playable or not. Reading one gives
//! a list of [`Problem`]s as well; the game takes only its [`Document::blueprint`].
//!
//! ```
//! use mazechase_maze::{Format, read};
//!
//! let reading = read(b"#####\n#P#.#\n#####\n", Format::Maze);
//! let problem = reading.problems[0].to_string();
//! assert_eq!(problem, "line 2, column 4: the player cannot reach 1 dot here");
//! ```

mod border;
pub mod builtin;
mod check;
mod document;
pub mod edit;
mod fairness;
mod format;
mod generate;
pub mod link;
mod modes;
mod open;
mod problem;
mod region;
mod sequence;
mod starts;

pub use check::{check, dead_ends};
pub use document::{
    Details, Document, GHOST_SPEEDS, MAX_BACKDROP_BYTES, MAX_LIST, MAX_NAME_CHARS, Role,
};
pub use format::{Format, MAX_FILE_BYTES, Reading, is_maze, read};
pub use generate::{
    MIN_GENERATED_SIDE, SizeError, generate, generate_for, generate_thick, usual_size,
};
pub use open::{OpenError, load, load_levels, maze_names, open, read_link};
pub use problem::{Fix, MAX_PROBLEMS, Place, Problem, Severity, counted};
pub use sequence::{Levels, Sequence};
