//! Files that come in by picker or drop, and go out by dialog or download.

use std::path::Path;

use eframe::egui::Context;
use mazechase_io::files::decode;
use mazechase_maze::{Document, Format, Reading};
use mazechase_render::{Image, maze_png, picture_tile};

use super::home::Home;
use super::origin::Origin;
use super::saving::{Intent, warn_of_losses};
use super::tracing::Tracer;
use super::work::Work;
use super::{Editor, Page};
use crate::platform::{File, FileKind, Pending, Picked, Saved};
use crate::shared::Shared;

pub const PICTURES: [&str; 2] = ["png", "pcx"];
const PICTURE_TILE: usize = 32;

/// A file on its way out. The window stays alive while the system's dialog is open.
pub struct Export {
    saving: Pending<Saved>,
    /// The maze in hand and its text, if the file holds all of it.
    pub whole: Option<(Document, String)>,
    losses: Vec<&'static str>,
}

pub fn is_for_editor(file: &File) -> bool {
    matches!(file.kind(), FileKind::Maze | FileKind::Picture)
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
        match file.kind() {
            FileKind::Picture => match Image::decode(&file.bytes) {
                Ok(image) => self.page = Some(Page::Tracer(Box::new(Tracer::new(image)))),
                Err(error) => shared.warn(format!("{}: {error}", file.name)),
            },
            FileKind::Link => self.open_link(&decode(&file.bytes), shared),
            // The maze reader says what is wrong with a text that is nothing else.
            FileKind::Maze | FileKind::Unknown => {
                let reading = mazechase_maze::read(&file.bytes, Format::of(&file.name));
                let origin = match &file.path {
                    Some(path) => Origin::saved(Home::file(path), &reading.text),
                    None => Origin::Copy(file.name),
                };
                self.open_reading(reading, origin, shared);
            }
            _ => shared.warn(format!("{} is neither a maze nor a picture.", file.name)),
        }
    }

    pub(super) fn open_link(&mut self, link: &str, shared: &mut Shared) {
        match mazechase_maze::read_link(link) {
            Ok(reading) => self.open_reading(reading, Origin::Shared, shared),
            Err(error) => shared.warn(error),
        }
    }

    pub(super) fn open_reading(&mut self, reading: Reading, origin: Origin, shared: &mut Shared) {
        if let Some(work) = Work::of_reading(reading, origin, shared) {
            self.attempt(Intent::Begin(Box::new(work)), shared);
        }
    }

    pub(super) fn export(
        &mut self,
        ctx: &Context,
        document: Document,
        format: Format,
        shared: &mut Shared,
    ) {
        let (text, losses) = document.write(format);
        let name = format!("{}.{}", document.title(), format.extension());
        let saving = shared.platform.files.save(ctx, &name, text.clone());
        let whole = losses.is_empty().then_some((document, text));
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
        let Ok(Some(place)) = saved.clone() else { return shared.report_saved(saved) };
        shared.report_saved(saved);
        if !export.losses.is_empty() {
            warn_of_losses(&place, &export.losses, shared);
        }
        // A download is only a copy: a page cannot write to it again, or even tell that it arrived.
        let path = Path::new(&place);
        if let Some((document, text)) = export.whole.filter(|_| path.is_absolute() && path.exists())
        {
            self.settle_in(Origin::saved(Home::file(path), &text), document, shared);
        }
    }
}
