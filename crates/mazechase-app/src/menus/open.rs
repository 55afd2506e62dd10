//! Whatever comes from outside, by drop, picker, path or link, and where each kind of thing goes.

use std::sync::Arc;

use mazechase_core::Rules;
use mazechase_maze::files::{decode, too_large};
use mazechase_maze::link::{self, Kind};
use mazechase_maze::{Format, Reading, builtin};
use mazechase_sim::{Course, Recipe, Replay, Script};

use super::{Offer, RouteMenu};
use crate::platform::File;
use crate::play::{Play, Terms, Watch, recipe_of, start_mazes};
use crate::shared::Shared;

pub(crate) fn is_skin_manifest(file: &File) -> bool {
    file.name.eq_ignore_ascii_case("skin.toml")
}

/// Opens files by their kind. Several mazes are played in turn.
pub(crate) fn files(files: Vec<File>, shared: &mut Shared) {
    let of_skin = |file: &File| {
        is_skin_manifest(file) || file.has_extension(&["png", "pcx", "mid", "midi", "wav"])
    };
    let is_maze = |file: &File| file.has_extension(&["maze", "lay"]);
    let Some(file) = files.iter().find(|file| is_maze(file)).or(files.first()) else { return };
    if !is_maze(file) && files.iter().any(of_skin) {
        return skin(&files, shared);
    }
    let opened = if file.has_extension(&["replay"]) {
        watch(Replay::from_bytes(&file.bytes), shared)
    } else if file.has_extension(&["toml"]) {
        rules(file, shared)
    } else if files.iter().filter(|file| is_maze(file)).count() > 1 {
        mazes(files.iter().filter(|file| is_maze(file)), shared)
    } else if file.has_extension(&["inputs"])
        || Script::parse(&decode(&file.bytes)).is_ok_and(|script| script.last_change() > 0)
    {
        route(file, shared)
    } else {
        maze(file, shared)
    };
    if let Err(problem) = opened {
        shared.warn(format!("{}: {problem}", file.name));
    }
}

type Opened = Result<(), Box<dyn std::error::Error>>;

fn read_maze(file: &File, shared: &mut Shared) -> Reading {
    if let Some(path) = &file.path {
        shared.skins.look_beside(path);
    }
    mazechase_maze::read(&file.bytes, Format::of(&file.name))
}

fn maze(file: &File, shared: &mut Shared) -> Opened {
    let reading = read_maze(file, shared);
    if reading.is_playable() {
        start_mazes(vec![reading.playable()?], shared);
        return Ok(());
    }
    offer(reading, shared)
}

fn mazes<'a>(files: impl Iterator<Item = &'a File>, shared: &mut Shared) -> Opened {
    let mut mazes = Vec::new();
    for file in files {
        match read_maze(file, shared).playable() {
            Ok(maze) => mazes.push(maze),
            Err(problem) => shared.warn(format!("{} is left out: {problem}", file.name)),
        }
    }
    start_mazes(mazes, shared);
    Ok(())
}

fn offer(reading: Reading, shared: &mut Shared) -> Opened {
    match (reading.document.clone(), reading.playable()) {
        (_, Ok(maze)) => shared.open(Offer { maze, fault: None }),
        (Some(maze), Err(fault)) => shared.open(Offer { maze, fault: Some(fault.to_string()) }),
        (None, Err(fault)) => return Err(fault.into()),
    }
    Ok(())
}

fn watch(replay: Result<Replay, impl std::error::Error + 'static>, shared: &mut Shared) -> Opened {
    shared.open(Watch::new(replay?)?);
    Ok(())
}

fn route(file: &File, shared: &mut Shared) -> Opened {
    shared.open(RouteMenu::new(Script::parse(&decode(&file.bytes))?));
    Ok(())
}

fn rules(file: &File, shared: &mut Shared) -> Opened {
    if file.bytes.len() > Recipe::MAX_FILE_BYTES {
        return Err(too_large(Recipe::MAX_FILE_BYTES).into());
    }
    let rules = Arc::new(Rules::from_toml(&decode(&file.bytes))?);
    let (recipe, maze) =
        (Recipe { rules, ..recipe_of(&shared.settings.game)? }, builtin::classic());
    let terms = Terms::of_maze(&maze);
    shared.open(Play::new(Course::single(maze), recipe, terms)?);
    Ok(())
}

pub(super) fn skin(files: &[File], shared: &mut Shared) {
    match shared.skins.import(files) {
        Ok(name) => {
            shared.settings.skin = name;
            shared.notify("Skin imported. Settings has the way back.");
        }
        Err(problem) => shared.warn(problem),
    }
}

/// Opens a shared link, or its fragment alone.
pub(crate) fn link(text: &str, shared: &mut Shared) {
    let opened = match link::kind(text) {
        Some(Kind::Replay) => watch(Replay::from_link(text), shared),
        _ => {
            mazechase_maze::read_link(text).map_err(Into::into).and_then(|maze| offer(maze, shared))
        }
    };
    if let Err(problem) = opened {
        shared.warn(problem);
    }
}
