//! The editor's menus and questions.

use eframe::egui::{ScrollArea, TextBuffer, TextEdit, TextStyle, Ui, vec2};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Details, Document, Format, MAX_FILE_BYTES, MAX_NAME_CHARS};

use super::home::Home;
use super::library::Library;
use super::recovery::Leftover;
use super::saving::Intent;
use super::starting::{NewForm, thumbnail};
use super::transfer::PICTURES;
use super::work::Work;
use super::{Editor, Page};
use crate::platform::{self, IS_WEB};
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, DIALOG_WIDTH, button, entered, note};

const MAX_PATH_CHARS: usize = 4096;
/// A longer text is copied and pasted, but not shown: laying it out would hold up every frame.
const MAX_SHOWN_BYTES: usize = 40_000;
const TEXT_DIALOG_WIDTH: f32 = 760.0;

pub enum Dialog {
    File,
    New(Box<NewForm>),
    Open { typed: String },
    SaveAs { name: String, path: String },
    Text(String),
    Unsaved(Intent),
    Overwrite(Home),
    Recover(Box<Leftover>),
}

impl Dialog {
    pub fn save_as(document: &Document) -> Self {
        Self::SaveAs { name: document.details.name.clone(), path: String::new() }
    }

    pub fn recovery(shared: &Shared) -> Option<Self> {
        Leftover::find(&shared.platform.storage).map(|found| Self::Recover(Box::new(found)))
    }

    fn title(&self) -> &'static str {
        match self {
            Self::File => "File",
            Self::New(_) => "New maze",
            Self::Open { .. } => "Open",
            Self::SaveAs { .. } => "Save as",
            Self::Text(_) => "As text",
            Self::Unsaved(_) => "Save your changes?",
            Self::Overwrite(_) => "Replace it?",
            Self::Recover(_) => "Unsaved work found",
        }
    }
}

impl Editor {
    /// Each dialog gives itself back for as long as it stays open.
    pub(super) fn show_dialog(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(dialog) = self.dialog.take() else { return };
        let (mut still_open, mut cancelled) = (None, false);
        let cancel = if matches!(dialog, Dialog::Recover(_)) { "Not now" } else { "Cancel" };
        let width =
            if matches!(dialog, Dialog::Text(_)) { TEXT_DIALOG_WIDTH } else { DIALOG_WIDTH };
        let dismissed = widgets::wide_dialog(ui, dialog.title(), width, |ui| {
            still_open = match dialog {
                Dialog::File => self.file_menu(ui, shared),
                Dialog::New(form) => self.new_dialog(ui, form, shared),
                Dialog::Open { typed } => self.open_dialog(ui, typed, shared),
                Dialog::SaveAs { name, path } => self.save_as_dialog(ui, name, path, shared),
                Dialog::Text(text) => self.text_dialog(ui, text, shared),
                Dialog::Unsaved(intent) => self.unsaved_dialog(ui, intent, shared),
                Dialog::Overwrite(home) => self.overwrite_dialog(ui, home, shared),
                Dialog::Recover(found) => self.recover_dialog(ui, found, shared),
            };
            cancelled = button(ui, cancel).clicked();
        });
        // Escape is also how one leaves a text box, and must not throw away what was typed.
        let holds_typing = || matches!(&still_open, Some(Dialog::Text(text)) if *text != self.document().to_text());
        let closed = cancelled || (dismissed && !holds_typing());
        if !closed && still_open.is_some() {
            self.dialog = still_open;
        }
    }

    fn file_menu(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Dialog> {
        type Entry = (&'static str, fn(&mut Editor, &Ui, &mut Shared));
        const ENTRIES: [Entry; 8] = [
            ("New", |it, _, _| it.dialog = Some(Dialog::New(Box::default()))),
            ("Open", |it, _, _| it.dialog = Some(Dialog::Open { typed: String::new() })),
            ("Save", |it, _, shared| it.save(shared)),
            ("Save as", |it, _, _| it.dialog = Some(Dialog::save_as(it.document()))),
            ("My mazes", |it, _, shared| it.page = Some(Page::Library(Library::new(shared)))),
            ("As text", |it, _, _| it.dialog = Some(Dialog::Text(it.document().to_text()))),
            ("Trace a picture", |it, ui, shared| {
                it.picking = shared.platform.files.pick(ui.ctx(), "Pictures", &PICTURES);
            }),
            ("Export a picture", |it, ui, shared| it.export_picture(ui.ctx(), shared)),
        ];
        let mut chosen = None;
        for pair in ENTRIES.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, (label, act)) in columns.iter_mut().zip(pair) {
                    chosen = button(ui, label).clicked().then_some(act).or(chosen);
                }
            });
        }
        let Some(act) = chosen else { return Some(Dialog::File) };
        act(self, ui, shared);
        None
    }

    fn save_as_dialog(
        &mut self,
        ui: &mut Ui,
        mut name: String,
        mut path: String,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        let to_library = entered(ui, "Name", &mut name, MAX_NAME_CHARS)
            | button(ui, "Save to My mazes").clicked();
        let to_file = button(ui, "Save a .maze file").clicked().then_some(Format::Maze);
        let to_file = button(ui, "Save a .lay file").clicked().then_some(Format::Lay).or(to_file);
        let to_path = !IS_WEB
            && entered(ui, "Or a path", &mut path, MAX_PATH_CHARS)
            && !path.trim().is_empty();
        if !to_library && !to_path && to_file.is_none() {
            return Some(Dialog::SaveAs { name, path });
        }
        if name.trim() != self.document().details.name {
            let mut details: Details = self.document().details.clone();
            details.name = name.trim().to_owned();
            self.work.step(Edit::Describe(details));
        }
        match to_file {
            Some(format) => self.export(ui.ctx(), format, shared),
            None if to_path => self.save_to(Home::File(platform::typed_path(&path)), shared),
            None => self.save_to(Home::named(self.document().title()), shared),
        }
        None
    }

    fn text_dialog(
        &mut self,
        ui: &mut Ui,
        mut text: String,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        let is_shown = text.len() <= MAX_SHOWN_BYTES;
        if is_shown {
            text_box(ui, &mut text);
            note(ui, "Change it here, or paste another maze over it.");
        } else {
            note(ui, "It is too long to show here. Copy it, change it, and paste it on the maze.");
        }
        let used = ui.columns(1 + usize::from(is_shown), |columns| {
            if button(&mut columns[0], "Copy").clicked() {
                self.copy_text(columns[0].ctx(), text.clone(), shared);
            }
            is_shown
                && button(&mut columns[1], "Use this text").clicked()
                && self.paste_maze(&text, shared)
        });
        (!used).then_some(Dialog::Text(text))
    }

    fn unsaved_dialog(
        &mut self,
        ui: &mut Ui,
        intent: Intent,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        note(ui, &format!("\"{}\" has changes that are not saved.", self.document().title()));
        let (save, discard) = (button(ui, "Save").clicked(), button(ui, "Discard").clicked());
        if save {
            self.after_saving = Some(intent);
            self.save(shared);
        } else if discard {
            self.carry_out(intent, shared);
        } else {
            return Some(Dialog::Unsaved(intent));
        }
        None
    }

    fn overwrite_dialog(&mut self, ui: &mut Ui, home: Home, shared: &mut Shared) -> Option<Dialog> {
        note(ui, &format!("A different maze is already saved as {home}."));
        let (rename, replace) =
            (button(ui, "Choose another name").clicked(), button(ui, "Replace").clicked());
        if replace {
            self.overwrite(home, shared);
            return None;
        }
        Some(if rename { Dialog::save_as(self.document()) } else { Dialog::Overwrite(home) })
    }

    fn recover_dialog(
        &mut self,
        ui: &mut Ui,
        found: Box<Leftover>,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        thumbnail(ui, &found.document, shared);
        note(
            ui,
            &format!("The editor was closed before \"{}\" was saved.", found.document.title()),
        );
        let (restore, discard) =
            (button(ui, "Bring it back").clicked(), button(ui, "Discard").clicked());
        if restore {
            self.begin(Work::of_leftover(*found, shared));
            None
        } else if discard {
            found.discard(shared);
            Dialog::recovery(shared)
        } else {
            Some(Dialog::Recover(found))
        }
    }
}

/// It scrolls both ways, since a grid whose rows are wrapped cannot be read.
fn text_box(ui: &mut Ui, text: &mut String) {
    let size = vec2(ui.available_width(), (ui.ctx().content_rect().height() - 270.0).max(80.0));
    let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _| {
        let font = TextStyle::Monospace.resolve(ui.style());
        ui.painter().layout_no_wrap(text.as_str().to_owned(), font, theme::TEXT)
    };
    let edit = TextEdit::multiline(text).code_editor().lock_focus(false).char_limit(MAX_FILE_BYTES);
    let edit = edit.layouter(&mut unwrapped).desired_width(f32::INFINITY).min_size(size);
    let scroll = ScrollArea::both().max_height(size.y).min_scrolled_height(size.y);
    scroll.show(ui, |ui| ui.add(edit).accessible_name("Maze text"));
}
