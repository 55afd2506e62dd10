//! The editor's dialogs, and the File menu that leads to most of them.

use eframe::egui::Ui;
use mazechase_maze::Document;

use super::buttons::buttons;
use super::draft_list::DraftList;
use super::drafts::StoredDraft;
use super::library::Library;
use super::saving::{Intent, Save};
use super::starting::NewForm;
use super::transfer::PICTURES;
use super::{Editor, Page};
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, DIALOG_WIDTH};

/// In a low window, what would be stacked goes side by side.
const LOW_WIDTH: f32 = 640.0;

pub enum Dialog {
    File,
    New(Box<NewForm>),
    Open { typed: String },
    SaveAs { name: String, path: String },
    Rename { old: String, name: String },
    Text(String),
    Unsaved(Intent),
    Overwrite(Box<Save>),
    Drafts(DraftList),
    Discard(Box<StoredDraft>),
    Erase(Box<StoredDraft>),
}

impl Dialog {
    pub fn save_as(document: &Document) -> Self {
        Self::SaveAs { name: document.details.name.clone(), path: String::new() }
    }

    fn title(&self) -> &'static str {
        match self {
            Self::File => "File",
            Self::New(_) => "New maze",
            Self::Open { .. } => "Open",
            Self::SaveAs { .. } => "Save as",
            Self::Rename { .. } => "Rename it",
            Self::Text(_) => "As text",
            Self::Unsaved(_) => "Save your changes?",
            Self::Overwrite(_) => "Replace it?",
            Self::Drafts(_) => "Unsaved work",
            Self::Discard(_) => "Discard it?",
            Self::Erase(_) => "Delete it?",
        }
    }

    fn width(&self, ui: &Ui) -> f32 {
        match self {
            Self::Text(_) => 760.0,
            _ if theme::is_low(ui.ctx()) => LOW_WIDTH,
            Self::Drafts(_) => 560.0,
            _ => DIALOG_WIDTH,
        }
    }
}

impl Editor {
    /// Each dialog gives itself back for as long as it stays open.
    pub(super) fn show_dialog(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(dialog) = self.dialog.take() else { return };
        let mut still_open = None;
        let dismissed = widgets::wide_dialog(ui, dialog.title(), dialog.width(ui), |ui| {
            still_open = match dialog {
                Dialog::File => self.file_menu(ui, shared),
                Dialog::New(form) => self.new_dialog(ui, form, shared),
                Dialog::Open { typed } => self.open_dialog(ui, typed, shared),
                Dialog::SaveAs { name, path } => self.save_as_dialog(ui, name, path, shared),
                Dialog::Rename { old, name } => self.rename_dialog(ui, old, name, shared),
                Dialog::Text(text) => self.text_dialog(ui, text, shared),
                Dialog::Unsaved(intent) => self.unsaved_dialog(ui, intent, shared),
                Dialog::Overwrite(save) => self.overwrite_dialog(ui, save, shared),
                Dialog::Drafts(list) => self.drafts_dialog(ui, list, shared),
                Dialog::Discard(draft) => self.discard_dialog(ui, draft, shared),
                Dialog::Erase(draft) => self.erase_dialog(ui, draft, shared),
            };
        });
        // Escape is also how one leaves a text box, and must not throw away what was typed.
        let holds_typing =
            matches!(still_open, Some(Dialog::Text(_))) && self.work.typed().is_some();
        if still_open.is_some() && (!dismissed || holds_typing) {
            self.dialog = still_open;
        }
    }

    fn file_menu(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Dialog> {
        type Entry = (&'static str, fn(&mut Editor, &Ui, &mut Shared));
        const ENTRIES: [Entry; 10] = [
            ("New", |it, _, _| it.dialog = Some(Dialog::New(Box::default()))),
            ("Open", |it, _, _| it.dialog = Some(Dialog::Open { typed: String::new() })),
            ("Save", |it, _, shared| it.save(shared)),
            ("Save as", |it, _, _| it.dialog = Some(Dialog::save_as(it.document()))),
            ("My mazes", |it, _, shared| it.page = Some(Page::Library(Library::new(shared)))),
            ("Drafts", |it, _, shared| it.dialog = Some(Dialog::Drafts(it.draft_list(shared)))),
            ("Trace a picture", |it, ui, shared| {
                it.picking = shared.platform.files.pick(ui.ctx(), "Pictures", &PICTURES);
            }),
            ("Export a picture", |it, ui, shared| it.export_picture(ui.ctx(), shared)),
            ("As text", |it, _, _| it.dialog = Some(Dialog::Text(it.document().to_text()))),
            ("Cancel", |_, _, _| {}),
        ];
        let pressed = buttons(ui, 2, ENTRIES.map(|(label, _)| label));
        let Some(index) = pressed.iter().position(|&it| it) else { return Some(Dialog::File) };
        ENTRIES[index].1(self, ui, shared);
        None
    }
}
