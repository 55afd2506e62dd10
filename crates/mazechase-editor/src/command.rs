//! What the editor's panels, pages, dialogs and keys can ask for.

use mazechase_core::{Dir, Tile};
use mazechase_maze::edit::{Axis, Edit};
use mazechase_maze::{Document, Format, Levels, Reading};
use mazechase_render::Image;
use mazechase_ui::autosave::DraftFile;
use mazechase_ui::platform::File;

use crate::files::drafts::StoredDraft;
use crate::files::{Origin, SavePlan, WorkingCopy};
use crate::tools::Tool;

pub enum Command {
    Bench(BenchCommand),
    Warn(String),
    Play,
    PlayTest,
    PlayCampaign(Levels),
    Share,

    ShowFileMenu,
    ShowNewMaze,
    ShowOpen,
    /// With this name filled in, or else the open maze's.
    ShowSaveAs(Option<String>),
    ShowRename(String),
    ShowText,
    /// Leaves As text, and asks first if anything has been typed.
    CancelTyping,
    DiscardTyping,
    ShowDrafts,
    /// Shows the drafts only if there is unsaved work among them.
    OfferDrafts,
    ShowLibrary,
    Trace(Image),
    CloseDialog,
    ClosePage,

    PickMaze,
    PickPicture,
    OpenFile(File),
    /// A maze in My mazes, by name.
    OpenSaved(String),
    OpenReading(Box<Reading>, Origin),
    /// Asks first if the open maze has unsaved changes.
    Close(CloseAction),
    SaveAndClose(CloseAction),
    DiscardAndClose(CloseAction),

    Save,
    /// Asks first if that would replace another maze.
    SaveTo(Box<SavePlan>),
    Overwrite(Box<SavePlan>),
    Export(Box<Document>, Format),
    ExportPicture,
    /// The whole maze has been written to this origin.
    MarkSaved(Box<Document>, Origin),
    Rename {
        old: String,
        name: String,
    },

    RestoreDraft(Box<StoredDraft>),
    /// Asks first.
    AskToRemoveDraft(Box<StoredDraft>, Removal),
    RemoveDraft(DraftFile, Removal),
}

/// A command that concerns only the drawing, its tools or its view.
pub enum BenchCommand {
    /// An edit that is undone by itself.
    Step(Edit),
    /// An edit that is undone with the rest of the same drag or run of typing.
    Adjust(Edit),
    Undo,
    Redo,
    SelectTool(Tool),
    /// The key of a pen, counted from 0. With the Player tool, it chooses that start instead.
    SelectNumber(usize),
    ToggleMirror(Axis),
    SelectAll,
    Copy,
    CopyText(String),
    Cut,
    /// Removes the selection or, with the Player tool, the chosen start.
    Delete,
    Paste(String),
    Flip(Axis),
    /// Moves the selection, or with none pans the view.
    Nudge(Dir),
    Zoom(f32),
    Fit,
    GoTo(Tile),
    ShowCursor,
    CancelPlayTest,
    /// Keeps what has been typed under As text so far.
    KeepTyped(String),
    /// Ends the typing under As text, with the maze that was typed.
    UseTyped(Box<Document>),
    UseTracing(Box<Document>),
}

/// What follows once the open maze is closed.
pub enum CloseAction {
    Leave,
    Quit,
    Open(Box<WorkingCopy>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    /// It can still be brought back for a while.
    Discard,
    Delete,
}

impl From<BenchCommand> for Command {
    fn from(command: BenchCommand) -> Self {
        Self::Bench(command)
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Bench(BenchCommand::Step(edit))
    }
}
