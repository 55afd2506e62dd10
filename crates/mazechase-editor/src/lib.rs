//! The maze editor. It turns gestures into [`Edit`](mazechase_maze::edit::Edit)s and shows the
//! result; what an edit does, and undo, belong to the maze crate.

mod buttons;
mod canvas;
mod cursor;
mod dialogs;
mod draft_list;
mod drafts;
mod finger;
mod gesture;
mod home;
mod icons;
mod keys;
mod library;
mod marks;
mod origin;
mod palette;
mod panel;
mod recovery;
mod renaming;
mod saving;
mod starting;
mod text;
mod toolbar;
mod tools;
mod tracing;
mod transfer;
mod verdict;
mod work;

use std::fs;
use std::path::Path;

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};
use mazechase_audio::Tune;
use mazechase_maze::{Document, builtin, link};
use mazechase_play::game::GameDriver;
use mazechase_ui::graphics::Board;
use mazechase_ui::platform::{Copying, File, Pending, PickResult, read_path};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::{theme, widgets};

use self::canvas::Canvas;
use self::dialogs::Dialog;
use self::home::Home;
use self::library::Library;
use self::origin::Origin;
use self::panel::Tab;
use self::saving::Intent;
use self::tools::Hand;
use self::tracing::Tracer;
use self::transfer::Export;
use self::work::Work;

pub use self::drafts::has_unsaved_work;

/// A window narrower than this has one panel, in place of one on each side of the maze.
const ROOM_FOR_SIDES: f32 = 740.0;

/// What takes the whole window in place of the maze.
enum Page {
    Library(Library),
    Tracer(Box<Tracer>),
}

pub struct Editor {
    work: Work,
    hand: Hand,
    canvas: Canvas,
    tab: Tab,
    page: Option<Page>,
    dialog: Option<Dialog>,
    /// What is to happen once the maze has been saved.
    after_saving: Option<Intent>,
    picking: Pending<PickResult>,
    export: Option<Export>,
    copying: Option<Copying>,
    /// Whether the drafts have been offered, as they are in the first frame.
    offered: bool,
    /// Whether a text field had the focus in the last frame.
    typing: bool,
}

impl Editor {
    /// On a blank maze.
    pub fn blank() -> Self {
        let blank = Document::blank(starting::USUAL_SIZE.0, starting::USUAL_SIZE.1);
        Self::on(Work::new(blank, Origin::Blank))
    }

    /// On a built-in maze, a link, a maze's file or a picture to trace. A `.maze` file that is not
    /// there is made on saving.
    pub fn open(maze: &str, services: &mut Services) -> Self {
        let (mut editor, path) = (Self::blank(), Path::new(maze));
        let is_built_in = builtin::names().any(|name| name == maze);
        if !is_built_in && path.is_file() {
            editor.take_picked(read_path(path), services);
            return editor;
        }
        match mazechase_maze::open(maze) {
            Ok(reading) => {
                let origin = if link::is_link(maze) { Origin::Shared } else { Origin::BuiltIn };
                editor.open_reading(reading, origin, services);
            }
            Err(_) if maze.ends_with(".maze") && matches!(fs::exists(maze), Ok(false)) => {
                services.notices.notify(format!("This is a new maze. Save writes it to {maze}."));
                editor.work.set_origin(Origin::Saved { home: Home::file(path), checksum: None });
            }
            Err(error) => services.notices.warn(error),
        }
        editor
    }

    /// On a copy of a maze, which has no file until it is saved.
    pub fn with_document(document: Document) -> Self {
        Self::on(Work::new(document, Origin::Shared))
    }

    fn on(work: Work) -> Self {
        Self {
            hand: Hand::for_maze(work.document()),
            work,
            canvas: Canvas::default(),
            tab: Tab::Draw,
            page: None,
            dialog: None,
            after_saving: None,
            picking: Pending::default(),
            export: None,
            copying: None,
            offered: false,
            typing: false,
        }
    }

    pub fn document(&self) -> &Document {
        self.work.document()
    }

    /// Where the maze's tiles were last drawn.
    pub fn board(&self) -> Option<Board> {
        self.canvas.board
    }

    fn begin(&mut self, work: Work) {
        self.hand = Hand { clip: self.hand.clip.take(), ..Hand::for_maze(work.document()) };
        (self.work, self.canvas, self.page) = (work, Canvas::default(), None);
        // A file that is still on its way out must not become the home of this other maze.
        if let Some(export) = &mut self.export {
            export.whole = None;
        }
    }

    fn play(&mut self, services: &mut Services) {
        if self.is_playable(services) {
            services
                .try_open(GameDriver::trial(self.document().clone(), &services.data.settings.game));
        }
    }

    /// If it is not, this shows why.
    fn is_playable(&mut self, services: &mut Services) -> bool {
        let problems = mazechase_maze::check(self.document());
        let Some(error) = problems.iter().find(|problem| problem.is_error()) else { return true };
        services.notices.warn(format!("Not ready to play: {}", error.message));
        self.tab = Tab::Check;
        false
    }

    fn workbench(&mut self, ui: &mut Ui, services: &mut Services) {
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(8);
        let fixed = |panel: Panel, size| panel.frame(frame).resizable(false).exact_size(size);
        let window = ui.ctx().content_rect().size();
        let narrow = window.x < ROOM_FOR_SIDES;
        fixed(Panel::top("toolbar"), 50.0).show(ui, |ui| self.toolbar(ui, services));
        if narrow && window.x > window.y {
            let width = (window.x / 2.0).min(264.0);
            fixed(Panel::right("sheet beside"), width)
                .show(ui, |ui| self.panel(ui, true, services));
        } else if narrow {
            let height = (window.y * 0.4).min(304.0);
            fixed(Panel::bottom("sheet"), height).show(ui, |ui| self.panel(ui, true, services));
        } else {
            fixed(Panel::left("palette"), palette::WIDTH).show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| self.palette(ui, services));
            });
            let width = (window.x * 0.4 - 120.0).clamp(264.0, 320.0);
            fixed(Panel::right("panel"), width).show(ui, |ui| self.panel(ui, false, services));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            self.canvas.show(ui, &mut self.work, &mut self.hand, services);
        });
        // Escape has already taken the focus from a text field, and should do no more.
        let typing = std::mem::replace(&mut self.typing, ui.ctx().text_edit_focused());
        if self.dialog.is_none() {
            self.keys(ui, typing, services);
            if widgets::back_pressed(ui)
                && !typing
                && !self.hand.put_down(&mut self.work)
                && !self.canvas.hide_cursor(ui.ctx())
            {
                self.attempt(Intent::Leave, services);
            }
        }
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
        if !std::mem::replace(&mut self.offered, true) {
            self.offer_drafts(services);
        }
        self.poll_transfers(services);
        self.poll_copying(ui.ctx(), services);
        match self.page {
            Some(Page::Library(_)) => self.library(ui, services),
            Some(Page::Tracer(_)) => self.tracer(ui, services),
            None => self.workbench(ui, services),
        }
        self.show_dialog(ui, services);
        if self.dialog.is_none() && self.export.is_none() {
            self.after_saving = None;
            // Typing that was interrupted, or brought back with a draft, goes on.
            let typed = self.work.typed().filter(|_| self.page.is_none());
            self.dialog = typed.map(|text| Dialog::Text(text.to_owned()));
        }
        let drawing = self.hand.gesture.is_some() || ui.input(|input| input.pointer.any_down());
        self.work.end_frame(ui.ctx(), drawing, services);
    }

    fn music(&self) -> Option<Tune> {
        None
    }

    fn suspend(&mut self, services: &mut Services) {
        self.hand.release(&mut self.work);
        self.work.keep_safe(services);
    }

    fn may_quit(&mut self, services: &mut Services) -> bool {
        self.work.keep_safe(services);
        if self.work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(Intent::Quit));
        }
        !self.work.has_changes()
    }

    fn receive(&mut self, mut files: Vec<File>, services: &mut Services) -> Vec<File> {
        match files.iter().position(transfer::is_for_editor) {
            Some(index) => {
                self.take_in(files.swap_remove(index), services);
                Vec::new()
            }
            None => files,
        }
    }
}
