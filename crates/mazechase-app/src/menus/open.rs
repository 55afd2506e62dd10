//! Whatever comes from outside, by drop, picker, path or link, and where each kind of thing goes.

use std::sync::Arc;

use mazechase_core::{MAX_GHOSTS, Rules};
use mazechase_io::files::{decode, too_large};
use mazechase_maze::link::{self, Kind};
use mazechase_maze::{Format, Reading, builtin};
use mazechase_render::Skin;
use mazechase_sim::{Course, Recipe, Replay, Script};

use super::{Offer, RouteMenu, backup};
use crate::platform::{File, FileKind};
use crate::play::{Play, Terms, Watch, recipe_of, start_mazes};
use crate::shared::Shared;

const UNKNOWN: &str =
    "this is not a maze, replay, link, ruleset, personality file, input script or skin";
const STRAY_PICTURE: &str = "to trace a PNG or PCX picture, drop it on the maze editor; to use it \
    in a skin, name it for its part, such as player.png or backdrop.png";

pub(crate) fn is_skin_manifest(file: &File) -> bool {
    file.kind() == FileKind::SkinManifest
}

/// Opens files by what they hold. Several mazes are played in turn.
pub(crate) fn files(files: Vec<File>, shared: &mut Shared) {
    let sorted: Vec<(FileKind, &File)> = files.iter().map(|file| (file.kind(), file)).collect();
    let of_kind = |wanted| sorted.iter().filter(move |(kind, _)| *kind == wanted).map(|it| it.1);
    // A folder may hold a maze beside its skin, or a skin beside some notes.
    let rank = |(kind, _): &&(FileKind, &File)| match kind {
        FileKind::Maze => 0,
        FileKind::SkinManifest => 1,
        FileKind::Picture | FileKind::Sound => 2,
        FileKind::Unknown => 4,
        _ => 3,
    };
    let Some(&(kind, file)) = sorted.iter().min_by_key(rank) else { return };
    let opened = match kind {
        FileKind::Maze if of_kind(kind).count() > 1 => mazes(of_kind(kind), shared),
        FileKind::Maze => maze(file, shared),
        FileKind::Replay => watch(Replay::from_bytes(&file.bytes), shared),
        FileKind::Ruleset => rules(file, shared),
        FileKind::Personalities => personalities(file, shared),
        FileKind::Script => route(file, shared),
        FileKind::Link => return link(&decode(&file.bytes), shared),
        FileKind::Archive => return backup::load(file, shared),
        FileKind::Picture if files.len() == 1 && !Skin::uses(&file.name) => {
            Err(STRAY_PICTURE.into())
        }
        FileKind::SkinManifest if files.len() == 1 => {
            return skin(&[File { name: Skin::MANIFEST.to_owned(), ..file.clone() }], shared);
        }
        FileKind::SkinManifest | FileKind::Picture | FileKind::Sound => {
            return skin(&files, shared);
        }
        FileKind::Unknown => Err(UNKNOWN.into()),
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
    let rules = Arc::new(Rules::from_toml(&recipe_text(file)?)?);
    play_classic(Recipe { rules, ..recipe_of(&shared.settings.game)? }, shared)
}

/// Plays against the file's personalities, one ghost for each.
fn personalities(file: &File, shared: &mut Shared) -> Opened {
    let mut recipe = recipe_of(&shared.settings.game)?;
    let mut names = recipe.add_personalities(recipe_text(file)?)?;
    names.truncate(MAX_GHOSTS);
    let notice =
        format!("Playing against {}. The ghost lab takes this file too.", names.join(", "));
    play_classic(Recipe { ghosts: Some(names), ..recipe }, shared)?;
    shared.notify(notice);
    Ok(())
}

fn recipe_text(file: &File) -> Result<String, String> {
    match file.bytes.len() <= Recipe::MAX_FILE_BYTES {
        true => Ok(decode(&file.bytes)),
        false => Err(too_large(Recipe::MAX_FILE_BYTES)),
    }
}

fn play_classic(recipe: Recipe, shared: &mut Shared) -> Opened {
    let maze = builtin::classic();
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
