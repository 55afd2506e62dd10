//! The editor's dialogs, and the File menu that leads to most of them.

use egui::Ui;
use mazechase_maze::Document;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, DIALOG_WIDTH};

use crate::buttons::buttons;
use crate::draft_list::DraftList;
use crate::drafts::StoredDraft;
use crate::library::Library;
use crate::saving::{Intent, Save};
use crate::starting::NewForm;
use crate::transfer::PICTURES;
use crate::{Editor, Page};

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
    pub(super) fn show_dialog(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(dialog) = self.dialog.take() else { return };
        let mut still_open = None;
        let dismissed = widgets::wide_dialog(ui, dialog.title(), dialog.width(ui), |ui| {
            still_open = match dialog {
                Dialog::File => self.file_menu(ui, services),
                Dialog::New(form) => self.new_dialog(ui, form, services),
                Dialog::Open { typed } => self.open_dialog(ui, typed, services),
                Dialog::SaveAs { name, path } => self.save_as_dialog(ui, name, path, services),
                Dialog::Rename { old, name } => self.rename_dialog(ui, old, name, services),
                Dialog::Text(text) => self.text_dialog(ui, text, services),
                Dialog::Unsaved(intent) => self.unsaved_dialog(ui, intent, services),
                Dialog::Overwrite(save) => self.overwrite_dialog(ui, save, services),
                Dialog::Drafts(list) => self.drafts_dialog(ui, list, services),
                Dialog::Discard(draft) => self.discard_dialog(ui, draft, services),
                Dialog::Erase(draft) => self.erase_dialog(ui, draft, services),
            };
        });
        // Escape is also how one leaves a text box, and must not throw away what was typed.
        let holds_typing =
            matches!(still_open, Some(Dialog::Text(_))) && self.work.typed().is_some();
        if still_open.is_some() && (!dismissed || holds_typing) {
            self.dialog = still_open;
        }
    }

    fn file_menu(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Dialog> {
        type Entry = (&'static str, fn(&mut Editor, &Ui, &mut Services));
        const ENTRIES: [Entry; 10] = [
            ("New", |it, _, _| it.dialog = Some(Dialog::New(Box::default()))),
            ("Open", |it, _, _| it.dialog = Some(Dialog::Open { typed: String::new() })),
            ("Save", |it, _, services| it.save(services)),
            ("Save as", |it, _, _| it.dialog = Some(Dialog::save_as(it.document()))),
            ("My mazes", |it, _, services| it.page = Some(Page::Library(Library::new(services)))),
            ("Drafts", |it, _, services| it.dialog = Some(Dialog::Drafts(it.draft_list(services)))),
            ("Trace a picture", |it, ui, services| {
                it.picking = services.files.pick(ui.ctx(), "Pictures", &PICTURES);
            }),
            ("Export a picture", |it, ui, services| it.export_picture(ui.ctx(), services)),
            ("As text", |it, _, _| it.dialog = Some(Dialog::Text(it.document().to_text()))),
            ("Cancel", |_, _, _| {}),
        ];
        let pressed = buttons(ui, 2, ENTRIES.map(|(label, _)| label));
        let Some(index) = pressed.iter().position(|&it| it) else { return Some(Dialog::File) };
        ENTRIES[index].1(self, ui, services);
        None
    }
}
