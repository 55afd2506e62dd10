//! What friends settle before a game, on a sofa or in a room: who sits where, and what is played.

mod choices;
mod library;
mod seat;
mod table;

pub use self::choices::{Choices, LobbyMaze, MAX_SEED_CHARS};
pub use self::library::{Library, Offers};
pub use self::seat::{
    MAX_NAME_CHARS, MemberId, OWNER, Person, SEAT_SPEEDS, Sitter, Strength, plain_name, seat_name,
};
pub use self::table::{Edit, Table};

/// A stranger's words, cut to a length and with nothing in them that a screen would act on.
pub(crate) fn plain_text(text: &str, most_chars: usize) -> String {
    let is_plain = |it: &char| it.is_alphanumeric() || it.is_ascii_graphic() || *it == ' ';
    text.chars().filter(is_plain).take(most_chars).collect()
}
