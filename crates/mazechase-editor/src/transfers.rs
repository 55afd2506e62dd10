//! Files that come in by picker, drop, path or link, and go out by dialog or download.

use std::path::Path;

use egui::Context;
use mazechase_io::files::decode;
use mazechase_maze::{Document, Format};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes;
use mazechase_render::{Image, Skin, maze_png, picture_tile};
use mazechase_ui::platform::{
    File, FileKind, Files, Pending, PickResult, SaveResult, report_saved,
};

use crate::command::Command;
use crate::files::{Location, Origin, warn_of_losses};

const PICTURE_TILE: usize = 32;

/// The file dialogs that are open. The window stays alive meanwhile.
#[derive(Default)]
pub struct Transfers {
    picking: Pending<PickResult>,
    export: Option<Export>,
}

struct Export {
    saving: Pending<SaveResult>,
    /// The open maze and its text, if the file holds all of it.
    whole: Option<(Document, String)>,
    losses: Vec<&'static str>,
}

impl Transfers {
    pub fn pick_maze(&mut self, ctx: &Context, files: &mut Files) {
        self.picking = files.pick(ctx, "Mazes", &[&Format::EXTENSIONS[..], &["txt"]].concat());
    }

    pub fn pick_picture(&mut self, ctx: &Context, files: &mut Files) {
        self.picking = files.pick(ctx, "Pictures", &["png", "pcx"]);
    }

    pub fn export(&mut self, ctx: &Context, document: Document, format: Format, files: &mut Files) {
        let (text, losses) = document.write(format);
        let name = format!("{}.{}", document.title(), format.extension());
        let saving = files.save(ctx, &name, text.clone());
        let whole = losses.is_empty().then_some((document, text));
        self.export = Some(Export { saving, whole, losses });
    }

    pub fn export_picture(
        &mut self,
        ctx: &Context,
        maze: &Document,
        skin: &Skin,
        files: &mut Files,
    ) {
        let tile = picture_tile(maze.blueprint(), PICTURE_TILE);
        let picture =
            maze_png(maze.blueprint(), maze.details.colours, &maze.ghost_colours(), skin, tile);
        let saving = files.save(ctx, &format!("{}.png", maze.title()), picture);
        self.export = Some(Export { saving, whole: None, losses: Vec::new() });
    }

    pub fn is_exporting(&self) -> bool {
        self.export.is_some()
    }

    /// Another maze has been opened, which must not take a pending export as its own file.
    pub fn detach_export(&mut self) {
        if let Some(export) = &mut self.export {
            export.whole = None;
        }
    }

    /// What follows from a dialog that has closed.
    pub fn poll(&mut self, notices: &mut Notices) -> Option<Command> {
        self.picking.poll().and_then(open_picked).or_else(|| self.poll_export(notices))
    }

    fn poll_export(&mut self, notices: &mut Notices) -> Option<Command> {
        let saved = self.export.as_ref()?.saving.poll()?;
        let export = self.export.take()?;
        report_saved(saved.clone(), notices);
        let place = saved.ok()??;
        if !export.losses.is_empty() {
            warn_of_losses(&place, &export.losses, notices);
        }
        // A download is only a copy: a page cannot write to it again, or even tell that it arrived.
        let path = Path::new(&place);
        let (document, text) = export.whole.filter(|_| path.is_absolute() && path.exists())?;
        Some(Command::MarkSaved(document.into(), Origin::saved(Location::file(path), &text)))
    }
}

pub fn is_for_editor(file: &File) -> bool {
    matches!(file.kind(), FileKind::Maze | FileKind::Picture)
}

pub fn open_picked(picked: PickResult) -> Option<Command> {
    match picked {
        Ok(mut files) => files.pop().map(Command::OpenFile),
        Err(error) => Some(Command::Warn(error.to_string())),
    }
}

/// Opens a maze, or traces a picture.
pub fn open_file(file: File) -> Command {
    match file.kind() {
        FileKind::Picture => match Image::decode(&file.bytes) {
            Ok(image) => Command::Trace(image),
            Err(error) => Command::Warn(format!("{}: {error}", file.name)),
        },
        FileKind::Link => open_link(&decode(&file.bytes)),
        // For a file of no known kind, the maze reader says what is wrong.
        FileKind::Maze | FileKind::Unknown => {
            let reading = mazechase_maze::read(&file.bytes, Format::of(&file.name));
            let origin = match &file.path {
                Some(path) => Origin::saved(Location::file(path), &reading.text),
                None => Origin::Copy(file.name),
            };
            Command::OpenReading(reading.into(), origin)
        }
        _ => Command::Warn(format!("{} is neither a maze nor a picture.", file.name)),
    }
}

pub fn open_link(link: &str) -> Command {
    match mazechase_maze::read_link(link) {
        Ok(reading) => Command::OpenReading(reading.into(), Origin::Shared),
        Err(error) => Command::Warn(error.to_string()),
    }
}

/// Reads it afresh, since another tab may have saved it since the list was made.
pub fn open_saved(name: String, storage: &Storage) -> Command {
    match my_mazes::read(&name, storage) {
        Ok(Some(reading)) => {
            let origin = Origin::saved(Location::Library(name), &reading.text);
            Command::OpenReading(reading.into(), origin)
        }
        Ok(None) => Command::Warn("That maze is gone.".to_owned()),
        Err(error) => Command::Warn(format!("Not opened: {error}")),
    }
}
