//! Whatever comes from outside, by drop, picker, path or link, and where each kind of thing goes.

use std::sync::Arc;

use mazechase_core::{MAX_GHOSTS, Rules};
use mazechase_io::files::{decode, too_large};
use mazechase_lab::Lab;
use mazechase_maze::link::{self, Kind};
use mazechase_maze::{Format, Levels, Reading, Sequence, builtin};
use mazechase_play::Invitation;
use mazechase_play::game::{GameDriver, PlayOptions, Shadow, full_recipe_of, recipe_of};
use mazechase_play::lobby::Lobby;
use mazechase_play::platform::IS_WEB;
use mazechase_play::replay::ReplayPlayer;
use mazechase_render::Skin;
use mazechase_sim::{Course, Recipe, Replay, Script, ghost_link};
use mazechase_ui::platform::{File, FileKind, link_site};
use mazechase_ui::services::Services;
use mazechase_ui::skins::Skins;

use super::{LobbyScreen, MazeOffer, RouteMenu, backup, skin};
use crate::game::ChallengeCard;

const UNKNOWN: &str =
    "this is not a maze, replay, link, ghost, ruleset, personality file, input script or skin";
const STRAY_PICTURE: &str = "to trace a PNG or PCX picture, drop it on the maze editor; to use it \
    in a skin, name it for its part, such as player.png or backdrop.png";

pub(crate) fn is_skin_manifest(file: &File) -> bool {
    file.kind() == FileKind::SkinManifest
}

/// Opens files by what they hold. Several mazes are played in turn.
pub(crate) fn files(files: Vec<File>, services: &mut Services) {
    let sorted: Vec<(FileKind, &File)> = files.iter().map(|file| (file.kind(), file)).collect();
    let of_kind = |wanted| sorted.iter().filter(move |(kind, _)| *kind == wanted).map(|it| it.1);
    // A folder may hold a maze beside its skin, or a skin beside some notes.
    let rank = |(kind, _): &&(FileKind, &File)| match kind {
        FileKind::Sequence => 0,
        FileKind::Maze => 1,
        FileKind::SkinManifest => 2,
        FileKind::Picture | FileKind::Sound => 3,
        FileKind::Unknown => 5,
        _ => 4,
    };
    let Some(&(kind, file)) = sorted.iter().min_by_key(rank) else { return };
    let opened = match kind {
        FileKind::Maze if of_kind(kind).count() > 1 => mazes(of_kind(kind), services),
        FileKind::Maze => maze(file, services),
        FileKind::Sequence => sequence(file, &files, services),
        FileKind::Replay => watch(file, services),
        FileKind::Ruleset => rules(file, services),
        FileKind::Personalities => personalities(file, services),
        FileKind::Ghost => {
            recipe_text(file).map(|text| ghost(&file.name, &text, services)).map_err(Into::into)
        }
        FileKind::Script => route(file, services),
        FileKind::Link => return link(&decode(&file.bytes), services),
        FileKind::Archive => return backup::load(file, &mut services.data, &mut services.notices),
        FileKind::Picture if files.len() == 1 && !Skin::uses(&file.name) => {
            Err(STRAY_PICTURE.into())
        }
        FileKind::SkinManifest if files.len() == 1 => {
            return skin::open(
                &[File { name: Skin::MANIFEST.to_owned(), ..file.clone() }],
                services,
            );
        }
        FileKind::SkinManifest | FileKind::Picture | FileKind::Sound => {
            return skin::open(&files, services);
        }
        FileKind::Unknown => Err(UNKNOWN.into()),
    };
    if let Err(problem) = opened {
        services.notices.warn(format!("{}: {problem}", file.name));
    }
}

type Opened = Result<(), Box<dyn std::error::Error>>;

fn read_maze(file: &File, skins: &mut Skins) -> Reading {
    if let Some(path) = &file.path {
        skins.look_beside(path);
    }
    mazechase_maze::read(&file.bytes, Format::of(&file.name))
}

fn maze(file: &File, services: &mut Services) -> Opened {
    let reading = read_maze(file, &mut services.graphics.skins);
    if reading.is_playable() {
        services.navigator.request(GameDriver::on_mazes(
            Levels::from_iter([reading.playable()?]),
            &services.data.settings.game,
        )?);
        return Ok(());
    }
    offer(reading, services)
}

fn mazes<'a>(files: impl Iterator<Item = &'a File>, services: &mut Services) -> Opened {
    let mut mazes = Vec::new();
    for file in files {
        match read_maze(file, &mut services.graphics.skins).playable() {
            Ok(maze) => mazes.push(maze),
            Err(problem) => services.notices.warn(format!("{} is left out: {problem}", file.name)),
        }
    }
    if !mazes.is_empty() {
        services
            .try_open(GameDriver::on_mazes(Levels::from_iter(mazes), &services.data.settings.game));
    }
    Ok(())
}

/// A browser knows only the mazes that come with the sequence, among `files`.
fn sequence(file: &File, files: &[File], services: &mut Services) -> Opened {
    let at_hand = |name: &str| {
        let is_it = |it: &&File| it.name == name || it.name.strip_suffix(".maze") == Some(name);
        files.iter().find(is_it).map(|maze| read_maze(maze, &mut services.graphics.skins))
    };
    let levels = Sequence::from_toml(&decode(&file.bytes))?.load(file.path.as_deref(), at_hand)?;
    services.navigator.request(GameDriver::on_mazes(levels, &services.data.settings.game)?);
    Ok(())
}

fn offer(reading: Reading, services: &mut Services) -> Opened {
    match (reading.document.clone(), reading.playable()) {
        (_, Ok(maze)) => services.navigator.open(MazeOffer { maze, fault: None }),
        (Some(maze), Err(fault)) => {
            services.navigator.open(MazeOffer { maze, fault: Some(fault.to_string()) })
        }
        (None, Err(fault)) => return Err(fault.into()),
    }
    Ok(())
}

fn watch(file: &File, services: &mut Services) -> Opened {
    services.navigator.request(ReplayPlayer::new(Replay::from_bytes(&file.bytes)?)?);
    Ok(())
}

/// A game that can be raced is a challenge. Any other is there to be watched.
fn replay_link(text: &str, services: &mut Services) -> Opened {
    let player = ReplayPlayer::new(Replay::from_link(text)?)?;
    match Shadow::can_race(player.session().recipe()) {
        true => services.navigator.open(ChallengeCard::new(player)),
        false => services.navigator.request(player),
    }
    Ok(())
}

fn route(file: &File, services: &mut Services) -> Opened {
    services.navigator.open(RouteMenu::new(Script::parse(&decode(&file.bytes))?));
    Ok(())
}

fn rules(file: &File, services: &mut Services) -> Opened {
    let rules = Arc::new(Rules::from_toml(&recipe_text(file)?)?);
    let recipe = full_recipe_of(&services.data.settings.game, &services.data.storage)?;
    play_classic(Recipe { rules, ..recipe }, services)
}

/// Plays against the file's personalities, one ghost for each.
fn personalities(file: &File, services: &mut Services) -> Opened {
    let mut recipe = recipe_of(&services.data.settings.game)?;
    let mut names = recipe.add_personalities(recipe_text(file)?)?;
    names.truncate(MAX_GHOSTS);
    let notice =
        format!("Playing against {}. The ghost lab takes this file too.", names.join(", "));
    play_classic(Recipe { ghosts: Some(names), ..recipe }, services)?;
    services.notices.notify(notice);
    Ok(())
}

/// Shows a ghost's script at work in the lab.
fn ghost(name: &str, text: &str, services: &mut Services) {
    services.navigator.open(Lab::with_script(name, text, &services.data.storage));
}

fn recipe_text(file: &File) -> Result<String, String> {
    match file.bytes.len() <= Recipe::MAX_FILE_BYTES {
        true => Ok(decode(&file.bytes)),
        false => Err(too_large(Recipe::MAX_FILE_BYTES)),
    }
}

fn play_classic(recipe: Recipe, services: &mut Services) -> Opened {
    let maze = builtin::classic();
    let options = PlayOptions::of_maze(&maze);
    services.navigator.request(GameDriver::new(Course::single(maze), recipe, options)?);
    Ok(())
}

/// Takes a seat in a room. A page's own link comes as its fragment alone.
pub(super) fn room(text: &str, services: &mut Services) -> Opened {
    let site = if IS_WEB { link_site(&services.data.settings) } else { String::new() };
    let invitation: Invitation =
        if text.starts_with('#') { site.clone() + text } else { text.to_owned() }.parse()?;
    if IS_WEB && Invitation::new(&site, invitation.code)?.site() != invitation.site() {
        return Err(
            "This room is on another site. Open its link in the browser's address bar.".into()
        );
    }
    services.navigator.open(LobbyScreen::new(Lobby::joining(invitation, false, &services.data)));
    Ok(())
}

/// Opens a shared link, or its fragment alone.
pub(crate) fn link(text: &str, services: &mut Services) {
    let opened = match link::kind(text) {
        Some(Kind::Replay) => replay_link(text, services),
        Some(Kind::Ghost) => ghost_link::read(text)
            .map(|script| ghost(script.name(), script.text(), services))
            .map_err(Into::into),
        _ if Invitation::is_one(text) => room(text, services),
        _ => mazechase_maze::read_link(text)
            .map_err(Into::into)
            .and_then(|maze| offer(maze, services)),
    };
    if let Err(problem) = opened {
        services.notices.warn(problem);
    }
}
