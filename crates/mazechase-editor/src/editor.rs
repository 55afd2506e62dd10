//! The editor as a screen: what it holds, and what it shows in a frame.

use std::fs;
use std::path::Path;

use egui::Ui;
use mazechase_audio::Tune;
use mazechase_core::Mode;
use mazechase_maze::{Document, builtin, link, usual_size};
use mazechase_play::notices::Notices;
use mazechase_ui::graphics::Board;
use mazechase_ui::platform::{File, read_path};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;

use crate::command::{CloseAction, Command};
use crate::dialogs::{Dialog, show_dialog};
use crate::files::{Location, Origin, WorkingCopy};
use crate::pages::Page;
use crate::transfers::{Transfers, is_for_editor, open_picked};
use crate::workbench::Workbench;

pub struct Editor {
    pub(crate) bench: Workbench,
    pub(crate) page: Option<Page>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) transfers: Transfers,
    /// What is to happen once the maze has been saved.
    pub(crate) after_saving: Option<CloseAction>,
    /// Commands from outside a frame, which wait for the next one.
    queued: Vec<Command>,
}

impl Editor {
    /// On a blank maze.
    pub fn blank() -> Self {
        let (width, height) = usual_size(Mode::Solo);
        Self::on(WorkingCopy::new(Document::blank(width, height), Origin::Blank))
    }

    /// On a built-in maze, a link, a maze's file or a picture to trace. A `.maze` file that is not
    /// there is made on saving.
    pub fn open(maze: &str, notices: &mut Notices) -> Self {
        let (mut editor, path) = (Self::blank(), Path::new(maze));
        let is_built_in = builtin::all_names().any(|name| name == maze);
        if !is_built_in && path.is_file() {
            editor.queued.splice(0..0, open_picked(read_path(path)));
            return editor;
        }
        match mazechase_maze::open(maze) {
            Ok(reading) => {
                let origin = if link::is_link(maze) { Origin::Shared } else { Origin::BuiltIn };
                editor.queued.insert(0, Command::OpenReading(reading.into(), origin));
            }
            Err(_) if maze.ends_with(".maze") && matches!(fs::exists(maze), Ok(false)) => {
                notices.notify(format!("This is a new maze. Save writes it to {maze}."));
                let origin = Origin::Saved { location: Location::file(path), checksum: None };
                editor.bench.work.set_origin(origin);
            }
            Err(error) => notices.warn(error),
        }
        editor
    }

    /// On a copy of a maze, which has no file until it is saved.
    pub fn with_document(document: Document) -> Self {
        Self::on(WorkingCopy::new(document, Origin::Shared))
    }

    fn on(work: WorkingCopy) -> Self {
        Self {
            bench: Workbench::new(work),
            page: None,
            dialog: None,
            transfers: Transfers::default(),
            after_saving: None,
            queued: vec![Command::OfferDrafts],
        }
    }

    pub fn document(&self) -> &Document {
        self.bench.work.document()
    }

    /// Where the maze's tiles were last drawn.
    pub fn board(&self) -> Option<Board> {
        self.bench.board()
    }

    fn show_page(&mut self, ui: &mut Ui, services: &mut Services) {
        let Services { data, graphics, notices, .. } = services;
        let commands = match &mut self.page {
            Some(Page::Library(library)) => {
                let command = library.show(ui, graphics, &data.storage, notices);
                // The open maze is unsaved again if its file has just been deleted.
                let work = &mut self.bench.work;
                if let Some(location @ Location::Library(name)) = work.origin().location()
                    && !library.contains(name)
                {
                    work.mark_saved(
                        None,
                        Origin::Copy(location.to_string()),
                        &data.storage,
                        notices,
                    );
                }
                Vec::from_iter(command)
            }
            Some(Page::Tracer(tracer)) => tracer.show(ui, graphics),
            None => {
                let commands = self.bench.show_panels(ui, &data.storage, graphics);
                self.carry_out_all(commands, ui.ctx(), services);
                self.bench.show_canvas(ui, &mut services.graphics);
                self.bench.read_keys(ui, self.dialog.is_none())
            }
        };
        self.carry_out_all(commands, ui.ctx(), services);
    }
}

impl Screen for Editor {
    fn title(&self) -> String {
        match self.page {
            Some(Page::Library(_)) => "My mazes".to_owned(),
            Some(Page::Tracer(_)) => "Trace a picture".to_owned(),
            None => format!("Editor: {}", self.document().title()),
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let mut commands = std::mem::take(&mut self.queued);
        commands.extend(self.transfers.poll(&mut services.notices));
        self.carry_out_all(commands, ui.ctx(), services);
        self.bench.poll_copying(ui.ctx(), &mut services.notices);
        self.show_page(ui, services);
        let Services { graphics, files, .. } = services;
        let answer = show_dialog(ui, &mut self.dialog, &self.bench.work, graphics, files);
        self.carry_out_all(answer, ui.ctx(), services);
        if self.dialog.is_none() && !self.transfers.is_exporting() {
            self.after_saving = None;
            // Typing that was interrupted, or brought back with a draft, goes on.
            let typed = self.bench.work.typed().filter(|_| self.page.is_none());
            self.dialog = typed.map(|text| Dialog::Text(text.to_owned()));
        }
        self.bench.end_frame(ui.ctx(), &services.data.storage, &mut services.notices);
    }

    fn music(&self) -> Option<Tune> {
        None
    }

    fn suspend(&mut self, services: &mut Services) {
        self.bench.end_stroke();
        self.bench.work.update_draft(&services.data.storage, &mut services.notices);
    }

    fn may_quit(&mut self, services: &mut Services) -> bool {
        let work = &mut self.bench.work;
        work.update_draft(&services.data.storage, &mut services.notices);
        if work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(Some(CloseAction::Quit)));
        }
        !work.has_changes()
    }

    fn receive(&mut self, mut files: Vec<File>, _services: &mut Services) -> Vec<File> {
        let Some(index) = files.iter().position(is_for_editor) else { return files };
        self.queued.push(Command::OpenFile(files.swap_remove(index)));
        Vec::new()
    }
}
