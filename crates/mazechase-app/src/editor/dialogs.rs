//! The editor's menus and questions. Nothing that would lose work is done without one.

use eframe::egui::{Key, ScrollArea, TextEdit, Ui, vec2};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Details, Document, Format, MAX_FILE_BYTES, MAX_NAME_CHARS};

use super::home::Home;
use super::library::Library;
use super::recovery::Recovery;
use super::starting::{NewForm, thumbnail};
use super::transfer::PICTURES;
use super::work::Work;
use super::{Editor, Page};
use crate::platform::IS_WEB;
use crate::shared::Shared;
use crate::widgets::{self, button, field, note};

pub const MAX_PATH_CHARS: usize = 4096;
/// A longer text is copied and pasted, but not shown: laying it out would hold up every frame.
const MAX_SHOWN_BYTES: usize = 40_000;

/// Something that puts an end to the maze in hand.
pub enum Intent {
    Leave,
    Quit,
    Begin(Box<Work>),
}

pub enum Dialog {
    File,
    New(Box<NewForm>),
    Open { typed: String },
    SaveAs { name: String, path: String },
    Text(String),
    Unsaved(Intent),
    Overwrite(Home),
    Recover(Box<Work>),
}

impl Dialog {
    pub fn save_as(document: &Document) -> Self {
        Self::SaveAs { name: document.details.name.clone(), path: String::new() }
    }

    pub fn recovery(shared: &Shared) -> Option<Self> {
        let (recovery, document) = Recovery::find(&shared.platform.storage)?;
        let mut work = Work::new(document);
        work.orphan();
        work.recovery = recovery;
        Some(Self::Recover(Box::new(work)))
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

/// Whether Enter was pressed in this field.
pub fn entered(ui: &mut Ui, label: &str, text: &mut String, most_letters: usize) -> bool {
    field(ui, label, text, most_letters).lost_focus()
        && ui.input(|input| input.key_pressed(Key::Enter))
}

impl Editor {
    pub(super) fn attempt(&mut self, intent: Intent, shared: &mut Shared) {
        if self.work.has_changes() {
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, shared);
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent, shared: &mut Shared) {
        self.work.mark_saved(self.document().clone(), shared);
        match intent {
            Intent::Leave => shared.back(),
            Intent::Quit => shared.quit(),
            Intent::Begin(work) => self.begin(*work),
        }
    }

    /// Each dialog gives itself back for as long as it stays open.
    pub(super) fn show_dialog(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(dialog) = self.dialog.take() else { return };
        let (mut still_open, mut cancelled) = (None, false);
        let cancel = if matches!(dialog, Dialog::Recover(_)) { "Not now" } else { "Cancel" };
        let dismissed = widgets::dialog(ui, dialog.title(), |ui| {
            still_open = match dialog {
                Dialog::File => self.file_menu(ui, shared),
                Dialog::New(form) => self.new_dialog(ui, form, shared),
                Dialog::Open { typed } => self.open_dialog(ui, typed, shared),
                Dialog::SaveAs { name, path } => self.save_as_dialog(ui, name, path, shared),
                Dialog::Text(text) => self.text_dialog(ui, text, shared),
                Dialog::Unsaved(intent) => self.unsaved_dialog(ui, intent, shared),
                Dialog::Overwrite(home) => self.overwrite_dialog(ui, home, shared),
                Dialog::Recover(work) => self.recover_dialog(ui, work, shared),
            };
            cancelled = button(ui, cancel).clicked();
        });
        if dismissed || cancelled {
            self.after_saving = None;
        } else if still_open.is_some() {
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
            ("Trace a picture", |it, ui, shared| it.pick(ui.ctx(), "Pictures", &PICTURES, shared)),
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
            None if to_path => self.save_to(Home::File(path.trim().into()), shared),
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
        if text.len() > MAX_SHOWN_BYTES {
            note(ui, "This maze is too long to show here.");
        } else {
            let height = (ui.ctx().content_rect().height() - 330.0).max(80.0);
            ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let edit = TextEdit::multiline(&mut text)
                    .code_editor()
                    .lock_focus(false)
                    .char_limit(MAX_FILE_BYTES);
                ui.add(edit.desired_width(f32::INFINITY).min_size(vec2(0.0, height)))
                    .accessible_name("Maze text");
            });
        }
        note(ui, "Change it here, or paste another maze over it.");
        if button(ui, "Copy").clicked() {
            self.copy_text(ui.ctx(), text.clone(), shared);
        }
        let used = button(ui, "Use this text").clicked() && self.paste_maze(&text, shared);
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
        mut work: Box<Work>,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        thumbnail(ui, work.document(), shared);
        note(
            ui,
            &format!("The editor was closed before \"{}\" was saved.", work.document().title()),
        );
        let (restore, discard) =
            (button(ui, "Bring it back").clicked(), button(ui, "Discard").clicked());
        if restore {
            self.begin(*work);
            None
        } else if discard {
            work.recovery.forget(shared);
            Dialog::recovery(shared)
        } else {
            Some(Dialog::Recover(work))
        }
    }
}
