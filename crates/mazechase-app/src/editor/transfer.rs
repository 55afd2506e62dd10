//! Files that come in by picker or drop, and go out by dialog or download.

use std::path::Path;

use eframe::egui::Context;
use mazechase_maze::{Document, Format, Reading};
use mazechase_render::{Image, maze_picture, picture_tile};

use super::dialogs::Intent;
use super::home::{Home, lossy};
use super::tracing::Tracer;
use super::work::Work;
use super::{Editor, Page};
use crate::platform::{File, Pending, Picked, Saved};
use crate::shared::Shared;

pub const MAZE_FILES: [&str; 3] = ["maze", "lay", "txt"];
pub const PICTURES: [&str; 2] = ["png", "pcx"];
const PICTURE_TILE: usize = 32;

pub enum Transfer {
    In(Pending<Picked>),
    /// `whole` is the maze, if the file holds all of it.
    Out {
        saving: Pending<Saved>,
        whole: Option<Box<Document>>,
        losses: Vec<&'static str>,
    },
}

fn is_one_of(file: &File, extensions: &[&str]) -> bool {
    let found = Path::new(&file.name).extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}

pub fn is_for_editor(file: &File) -> bool {
    is_one_of(file, &MAZE_FILES) || is_one_of(file, &PICTURES)
}

impl Editor {
    pub(super) fn pick(
        &mut self,
        ctx: &Context,
        kind: &str,
        extensions: &[&str],
        shared: &mut Shared,
    ) {
        self.transfer = Some(Transfer::In(shared.platform.files.pick(ctx, kind, extensions)));
    }

    pub(super) fn take_picked(&mut self, picked: Picked, shared: &mut Shared) {
        match picked.map(|mut files| files.pop()) {
            Ok(Some(file)) => self.take_in(file, shared),
            Ok(None) => {}
            Err(error) => shared.warn(error),
        }
    }

    /// Opens a maze, or traces a picture.
    pub(super) fn take_in(&mut self, file: File, shared: &mut Shared) {
        self.dialog = None;
        if is_one_of(&file, &PICTURES) {
            match Image::decode(&file.bytes) {
                Ok(image) => self.page = Some(Page::Tracer(Box::new(Tracer::new(image)))),
                Err(error) => shared.warn(format!("{}: {error}", file.name)),
            }
        } else {
            let reading = mazechase_maze::read(&file.bytes, Format::of(&file.name));
            self.open_reading(Reading { path: file.path, ..reading }, shared);
        }
    }

    pub(super) fn open_reading(&mut self, reading: Reading, shared: &mut Shared) {
        if let Some(work) = Work::of_reading(reading, shared) {
            self.attempt(Intent::Begin(Box::new(work)), shared);
        }
    }

    pub(super) fn export(&mut self, ctx: &Context, format: Format, shared: &mut Shared) {
        let (text, losses) = self.document().write(format);
        let extension = if format == Format::Lay { "lay" } else { "maze" };
        let name = format!("{}.{extension}", self.document().title());
        let whole = losses.is_empty().then(|| Box::new(self.document().clone()));
        let saving = shared.platform.files.save(ctx, &name, text);
        self.transfer = Some(Transfer::Out { saving, whole, losses });
    }

    pub(super) fn export_picture(&mut self, ctx: &Context, shared: &mut Shared) {
        let maze = self.work.document();
        let (skin, tile) =
            (shared.skins.for_maze(maze), picture_tile(maze.blueprint(), PICTURE_TILE));
        let picture = maze_picture(
            maze.blueprint(),
            maze.details.colours,
            &maze.ghost_colours(),
            &skin,
            tile,
        );
        let saving =
            shared.platform.files.save(ctx, &format!("{}.png", maze.title()), picture.to_png());
        self.transfer = Some(Transfer::Out { saving, whole: None, losses: Vec::new() });
    }

    pub(super) fn poll_transfer(&mut self, shared: &mut Shared) {
        match self.transfer.take() {
            Some(Transfer::In(picking)) => match picking.poll() {
                Some(picked) => self.take_picked(picked, shared),
                None => self.transfer = Some(Transfer::In(picking)),
            },
            Some(Transfer::Out { saving, whole, losses }) => match saving.poll() {
                Some(saved) => self.exported(saved, whole, &losses, shared),
                None => self.transfer = Some(Transfer::Out { saving, whole, losses }),
            },
            None => {}
        }
    }

    fn exported(
        &mut self,
        saved: Saved,
        whole: Option<Box<Document>>,
        losses: &[&str],
        shared: &mut Shared,
    ) {
        let then = self.after_saving.take();
        match saved {
            Err(error) => shared.warn(error),
            Ok(None) => {}
            Ok(Some(place)) if !losses.is_empty() => shared.warn(lossy(&place, losses)),
            Ok(Some(place)) => {
                shared.notify(format!("Saved as {place}"));
                if let Some(document) = whole {
                    // A browser says only what the download was called.
                    let file =
                        Some(Path::new(&place)).filter(|path| path.is_absolute() && path.exists());
                    self.work.home = file.map(|path| Home::File(path.to_owned()));
                    self.work.mark_saved(*document, shared);
                    then.into_iter().for_each(|intent| self.attempt(intent, shared));
                }
            }
        }
    }
}
