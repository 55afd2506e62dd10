//! Files that come in by picker or drop, and go out by dialog or download.

use std::path::Path;

use eframe::egui::Context;
use mazechase_maze::{Document, Format, Reading};
use mazechase_render::{Image, maze_png, picture_tile};

use super::home::Home;
use super::saving::{Intent, report};
use super::tracing::Tracer;
use super::work::Work;
use super::{Editor, Page};
use crate::platform::{File, Pending, Picked, Saved};
use crate::shared::Shared;

pub const MAZE_FILES: [&str; 3] = ["maze", "lay", "txt"];
pub const PICTURES: [&str; 2] = ["png", "pcx"];
const PICTURE_TILE: usize = 32;

/// A file on its way out. The window stays alive while the system's dialog is open.
pub struct Export {
    saving: Pending<Saved>,
    /// The maze in hand, if the file holds all of it.
    pub whole: Option<Document>,
    losses: Vec<&'static str>,
}

pub fn is_for_editor(file: &File) -> bool {
    file.has_extension(&MAZE_FILES) || file.has_extension(&PICTURES)
}

impl Editor {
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
        if file.has_extension(&PICTURES) {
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
        let whole = losses.is_empty().then(|| self.document().clone());
        let saving = shared.platform.files.save(ctx, &name, text);
        self.export = Some(Export { saving, whole, losses });
    }

    pub(super) fn export_picture(&mut self, ctx: &Context, shared: &mut Shared) {
        let maze = self.work.document();
        let (skin, tile) =
            (shared.skins.for_maze(maze), picture_tile(maze.blueprint(), PICTURE_TILE));
        let picture =
            maze_png(maze.blueprint(), maze.details.colours, &maze.ghost_colours(), &skin, tile);
        let saving = shared.platform.files.save(ctx, &format!("{}.png", maze.title()), picture);
        self.export = Some(Export { saving, whole: None, losses: Vec::new() });
    }

    pub(super) fn poll_transfers(&mut self, shared: &mut Shared) {
        if let Some(picked) = self.picking.poll() {
            self.take_picked(picked, shared);
        }
        if let Some(saved) = self.export.as_ref().and_then(|export| export.saving.poll())
            && let Some(export) = self.export.take()
        {
            self.exported(saved, export, shared);
        }
    }

    fn exported(&mut self, saved: Saved, export: Export, shared: &mut Shared) {
        let place = match saved {
            Ok(Some(place)) => place,
            // A desktop with no file dialog answers like this too.
            Ok(None) => return shared.notify("Nothing was saved."),
            Err(error) => return shared.warn(error),
        };
        report(&place, &export.losses, shared);
        if let Some(document) = export.whole {
            // A browser says only what the download was called.
            let file = Some(Path::new(&place)).filter(|path| path.is_absolute() && path.exists());
            self.settle_in(file.map(|path| Home::File(path.to_owned())), document, shared);
        }
    }
}
