//! The mazes that come with the game. Each is an ordinary file under `assets/`.

use crate::{Document, Format, read};

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../assets/", $name, ".maze")))),+]
    };
}

/// The classic maze, then the campaign in its order.
const MAZES: &[(&str, &str)] = embed![
    "classic",
    "first-bite",
    "elevator",
    "four-square",
    "night-watch",
    "neighbours",
    "pinwheel",
    "skyscraper",
    "islands",
    "sweetheart",
    "molasses",
    "roundabout",
    "metropolis",
    "ballroom",
    "haunted",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    MAZES.iter().map(|&(name, _)| name)
}

/// The built-in maze of this name, in any letter case.
pub fn get(name: &str) -> Option<Document> {
    text(name).map(parse)
}

pub fn classic() -> Document {
    parse(MAZES[0].1)
}

/// The campaign's mazes, one for each level.
pub fn campaign() -> Vec<Document> {
    MAZES[1..].iter().map(|&(_, text)| parse(text)).collect()
}

pub(crate) fn text(name: &str) -> Option<&'static str> {
    MAZES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, text)| text)
}

fn parse(text: &str) -> Document {
    read(text.as_bytes(), Format::Maze).playable().expect("the built-in mazes are playable")
}
