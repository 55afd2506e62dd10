//! The mazes that come with the game. Each is an ordinary file under `assets/`.

use mazechase_core::Mode;

use crate::{Document, Format, Levels, Sequence, read};

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../assets/", $name, ".maze")))),+]
    };
}

/// The classic maze, then the campaign's in the order of their levels.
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

const SEQUEL: &[(&str, &str)] = embed!["sequel-1", "sequel-2", "sequel-3", "sequel-4"];

/// The mazes made for each mode, its usual one first.
const ARENAS: &[(Mode, &[(&str, &str)])] = &[
    (Mode::Battle, embed!["colosseum", "pinball", "gemstone"]),
    (Mode::Capture, embed!["drawbridge", "whirlpool", "anthill"]),
];

/// The classic maze and the campaign's.
pub fn names() -> impl Iterator<Item = &'static str> {
    MAZES.iter().map(|&(name, _)| name)
}

/// The names of [`arenas`].
pub fn arena_names(mode: Mode) -> impl Iterator<Item = &'static str> {
    arena_files(mode).iter().map(|&(name, _)| name)
}

/// Every name that [`get`] knows: [`names`], and then the arenas' and the sequel's.
pub fn all_names() -> impl Iterator<Item = &'static str> {
    files().map(|&(name, _)| name)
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

pub fn sequence_names() -> [&'static str; 2] {
    ["campaign", "sequel"]
}

/// The built-in sequence of this name, in any letter case.
pub fn sequence(name: &str) -> Option<Sequence> {
    match name.trim().to_ascii_lowercase().as_str() {
        "campaign" => {
            let mazes = names().skip(1).map(str::to_owned).collect();
            Some(Sequence { mazes, ..Sequence::default() })
        }
        "sequel" => {
            Some(Sequence::from_toml(include_str!("../assets/sequel.toml")).expect("it is valid"))
        }
        _ => None,
    }
}

/// The mazes of a built-in sequence.
pub fn levels(name: &str) -> Option<Levels> {
    sequence(name)?.levels(|name| get(name).ok_or(())).ok()
}

pub fn sequel() -> Levels {
    levels("sequel").expect("it is built in")
}

/// The mazes made for a mode. Only `battle` and `capture` have any.
pub fn arenas(mode: Mode) -> Vec<Document> {
    arena_files(mode).iter().map(|&(_, text)| parse(text)).collect()
}

/// The maze that a mode is played on when none is named: its first arena, or the classic maze.
pub fn usual(mode: Mode) -> Document {
    arena_files(mode).first().map_or_else(classic, |&(_, text)| parse(text))
}

fn arena_files(mode: Mode) -> &'static [(&'static str, &'static str)] {
    ARENAS.iter().find(|&&(its, _)| its == mode).map_or(&[], |&(_, files)| files)
}

fn files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    MAZES.iter().chain(ARENAS.iter().flat_map(|&(_, files)| files)).chain(SEQUEL)
}

pub(crate) fn text(name: &str) -> Option<&'static str> {
    files().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, text)| text)
}

fn parse(text: &str) -> Document {
    read(text.as_bytes(), Format::Maze).playable().expect("the built-in mazes are playable")
}
