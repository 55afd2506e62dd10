//! The editor's dialogs. Each shows itself, and returns a command once the user has answered.

mod draft_list;
mod file;
mod new_maze;
mod text;

use egui::Ui;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::platform::Files;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, DIALOG_WIDTH};

use self::new_maze::NewMazeDialog;
use crate::command::{BenchCommand, CloseAction, Command, Removal};
use crate::files::drafts::StoredDraft;
use crate::files::{SavePlan, WorkingCopy};

pub use draft_list::DraftsDialog;

/// In a low window, what would be stacked goes side by side.
const LOW_WIDTH: f32 = 640.0;

pub enum Dialog {
    File,
    New(Box<NewMazeDialog>),
    Open {
        typed: String,
    },
    SaveAs {
        name: String,
        path: String,
    },
    Rename {
        old: String,
        name: String,
    },
    Text(String),
    DiscardTyping,
    /// The action moves into the answer.
    Unsaved(Option<CloseAction>),
    Overwrite(Box<SavePlan>),
    Drafts(DraftsDialog),
    RemoveDraft(Box<StoredDraft>, Removal),
}

impl Dialog {
    fn title(&self) -> &'static str {
        match self {
            Self::File => "File",
            Self::New(_) => "New maze",
            Self::Open { .. } => "Open",
            Self::SaveAs { .. } => "Save as",
            Self::Rename { .. } => "Rename it",
            Self::Text(_) => "As text",
            Self::DiscardTyping => "Discard your typing?",
            Self::Unsaved(_) => "Save your changes?",
            Self::Overwrite(_) => "Replace it?",
            Self::Drafts(_) => "Unsaved work",
            Self::RemoveDraft(_, Removal::Discard) => "Discard it?",
            Self::RemoveDraft(_, Removal::Delete) => "Delete it?",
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

/// Shows the dialog, if one is open, and closes it once it is answered or dismissed.
pub fn show_dialog(
    ui: &mut Ui,
    open: &mut Option<Dialog>,
    work: &WorkingCopy,
    graphics: &mut Graphics,
    files: &Files,
) -> Option<Command> {
    let (dialog, mut answer) = (open.as_mut()?, None);
    let dismissed = widgets::wide_dialog(ui, dialog.title(), dialog.width(ui), |ui| {
        answer = match dialog {
            Dialog::File => file::menu(ui),
            Dialog::New(dialog) => dialog.show(ui, graphics),
            Dialog::Open { typed } => file::open(ui, typed, files.invites_drops(ui.ctx())),
            Dialog::SaveAs { name, path } => file::save_as(ui, name, path, work.document()),
            Dialog::Rename { old, name } => file::rename(ui, old, name),
            Dialog::Text(typed) => text::show(ui, typed, work.typed().is_some()),
            Dialog::DiscardTyping => text::confirm_discard(ui),
            Dialog::Unsaved(action) => file::unsaved(ui, action, work.document()),
            Dialog::Overwrite(plan) => file::overwrite(ui, plan),
            Dialog::Drafts(dialog) => dialog.show(ui, graphics),
            Dialog::RemoveDraft(draft, removal) => {
                draft_list::confirm_removal(ui, draft, *removal, graphics)
            }
        };
    });
    if dismissed && matches!(dialog, Dialog::Text(_)) {
        answer.get_or_insert(Command::CancelTyping);
    }
    let stays = match &answer {
        None => !dismissed,
        Some(Command::Bench(BenchCommand::KeepTyped(_) | BenchCommand::CopyText(_))) => true,
        // A name or a text that was refused can be corrected.
        Some(Command::Warn(_)) => matches!(dialog, Dialog::SaveAs { .. } | Dialog::Text(_)),
        Some(_) => false,
    };
    open.take_if(|_| !stays);
    answer
}
