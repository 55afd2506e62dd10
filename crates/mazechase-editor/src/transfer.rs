//! Files that come in by picker or drop, and go out by dialog or download.

use std::path::Path;

use egui::Context;
use mazechase_io::files::decode;
use mazechase_maze::{Document, Format, Reading};
use mazechase_render::{Image, maze_png, picture_tile};
use mazechase_ui::platform::{File, FileKind, Pending, PickResult, SaveResult, report_saved};
use mazechase_ui::services::Services;

use crate::home::Home;
use crate::origin::Origin;
use crate::saving::{Intent, warn_of_losses};
use crate::tracing::Tracer;
use crate::work::Work;
use crate::{Editor, Page};

pub const PICTURES: [&str; 2] = ["png", "pcx"];
const PICTURE_TILE: usize = 32;

/// A file on its way out. The window stays alive while the system's dialog is open.
pub struct Export {
    saving: Pending<SaveResult>,
    /// The maze in hand and its text, if the file holds all of it.
    pub whole: Option<(Document, String)>,
    losses: Vec<&'static str>,
}

pub fn is_for_editor(file: &File) -> bool {
    matches!(file.kind(), FileKind::Maze | FileKind::Picture)
}

impl Editor {
    pub(super) fn take_picked(&mut self, picked: PickResult, services: &mut Services) {
        match picked.map(|mut files| files.pop()) {
            Ok(Some(file)) => self.take_in(file, services),
            Ok(None) => {}
            Err(error) => services.notices.warn(error),
        }
    }

    /// Opens a maze, or traces a picture.
    pub(super) fn take_in(&mut self, file: File, services: &mut Services) {
        self.dialog = None;
        match file.kind() {
            FileKind::Picture => match Image::decode(&file.bytes) {
                Ok(image) => self.page = Some(Page::Tracer(Box::new(Tracer::new(image)))),
                Err(error) => services.notices.warn(format!("{}: {error}", file.name)),
            },
            FileKind::Link => self.open_link(&decode(&file.bytes), services),
            // The maze reader says what is wrong with a text that is nothing else.
            FileKind::Maze | FileKind::Unknown => {
                let reading = mazechase_maze::read(&file.bytes, Format::of(&file.name));
                let origin = match &file.path {
                    Some(path) => Origin::saved(Home::file(path), &reading.text),
                    None => Origin::Copy(file.name),
                };
                self.open_reading(reading, origin, services);
            }
            _ => services.notices.warn(format!("{} is neither a maze nor a picture.", file.name)),
        }
    }

    pub(super) fn open_link(&mut self, link: &str, services: &mut Services) {
        match mazechase_maze::read_link(link) {
            Ok(reading) => self.open_reading(reading, Origin::Shared, services),
            Err(error) => services.notices.warn(error),
        }
    }

    pub(super) fn open_reading(
        &mut self,
        reading: Reading,
        origin: Origin,
        services: &mut Services,
    ) {
        if let Some(work) = Work::of_reading(reading, origin, services) {
            self.attempt(Intent::Begin(Box::new(work)), services);
        }
    }

    pub(super) fn export(
        &mut self,
        ctx: &Context,
        document: Document,
        format: Format,
        services: &mut Services,
    ) {
        let (text, losses) = document.write(format);
        let name = format!("{}.{}", document.title(), format.extension());
        let saving = services.files.save(ctx, &name, text.clone());
        let whole = losses.is_empty().then_some((document, text));
        self.export = Some(Export { saving, whole, losses });
    }

    pub(super) fn export_picture(&mut self, ctx: &Context, services: &mut Services) {
        let maze = self.work.document();
        let (skin, tile) =
            (services.graphics.skins.for_maze(maze), picture_tile(maze.blueprint(), PICTURE_TILE));
        let picture =
            maze_png(maze.blueprint(), maze.details.colours, &maze.ghost_colours(), &skin, tile);
        let saving = services.files.save(ctx, &format!("{}.png", maze.title()), picture);
        self.export = Some(Export { saving, whole: None, losses: Vec::new() });
    }

    pub(super) fn poll_transfers(&mut self, services: &mut Services) {
        if let Some(picked) = self.picking.poll() {
            self.take_picked(picked, services);
        }
        if let Some(saved) = self.export.as_ref().and_then(|export| export.saving.poll())
            && let Some(export) = self.export.take()
        {
            self.exported(saved, export, services);
        }
    }

    fn exported(&mut self, saved: SaveResult, export: Export, services: &mut Services) {
        let Ok(Some(place)) = saved.clone() else {
            return report_saved(saved, &mut services.notices);
        };
        report_saved(saved, &mut services.notices);
        if !export.losses.is_empty() {
            warn_of_losses(&place, &export.losses, services);
        }
        // A download is only a copy: a page cannot write to it again, or even tell that it arrived.
        let path = Path::new(&place);
        if let Some((document, text)) = export.whole.filter(|_| path.is_absolute() && path.exists())
        {
            self.settle_in(Origin::saved(Home::file(path), &text), document, services);
        }
    }
}
