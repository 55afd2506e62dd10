//! The File menu, and the dialogs for opening, saving and renaming.

use egui::Ui;
use mazechase_maze::link::{self, MAX_LINK_CHARS};
use mazechase_maze::{Document, Format, MAX_NAME_CHARS};
use mazechase_play::platform::IS_WEB;
use mazechase_ui::platform::{read_path, typed_path};
use mazechase_ui::widgets::{entered, note};

use crate::buttons::{answers, buttons};
use crate::command::{CloseAction, Command};
use crate::files::renaming::renamed;
use crate::files::{Location, SavePlan};
use crate::transfers::{open_link, open_picked};

const MAX_PATH_CHARS: usize = 4096;

pub fn menu(ui: &mut Ui) -> Option<Command> {
    let entries = [
        ("New", Command::ShowNewMaze),
        ("Open", Command::ShowOpen),
        ("Save", Command::Save),
        ("Save as", Command::ShowSaveAs(None)),
        ("My mazes", Command::ShowLibrary),
        ("Drafts", Command::ShowDrafts),
        ("Trace a picture", Command::PickPicture),
        ("Export a picture", Command::ExportPicture),
        ("As text", Command::ShowText),
        ("Cancel", Command::CloseDialog),
    ];
    let pressed = buttons(ui, 2, entries.each_ref().map(|(label, _)| *label));
    entries.into_iter().zip(pressed).find_map(|((_, command), pressed)| pressed.then_some(command))
}

pub fn open(ui: &mut Ui, typed: &mut String, invites_drops: bool) -> Option<Command> {
    let [library, file] = answers(ui, ["My mazes", "A file"]);
    let label = if IS_WEB { "Link" } else { "Link or path" };
    let open_typed = entered(ui, label, typed, MAX_LINK_CHARS) && !typed.trim().is_empty();
    if invites_drops {
        note(ui, "You can also drop a maze or a picture on the window.");
    }
    if answers(ui, ["Cancel"]) == [true] {
        Some(Command::CloseDialog)
    } else if library {
        Some(Command::ShowLibrary)
    } else if file {
        Some(Command::PickMaze)
    } else if !open_typed {
        None
    } else if IS_WEB || link::is_link(typed) {
        Some(open_link(typed))
    } else {
        open_picked(read_path(&typed_path(typed))).or(Some(Command::CloseDialog))
    }
}

pub fn save_as(
    ui: &mut Ui,
    name: &mut String,
    path: &mut String,
    maze: &Document,
) -> Option<Command> {
    let named = entered(ui, "Name", name, MAX_NAME_CHARS);
    let [to_library, to_maze, to_lay] = match IS_WEB {
        true => answers(ui, ["Save to My mazes", "Download .maze", "Download .lay"]),
        false => answers(ui, ["Save to My mazes", "Save a .maze file", "Save a .lay file"]),
    };
    let to_path =
        !IS_WEB && entered(ui, "Or a path", path, MAX_PATH_CHARS) && !path.trim().is_empty();
    if answers(ui, ["Cancel"]) == [true] {
        return Some(Command::CloseDialog);
    }
    (named || to_library || to_maze || to_lay || to_path).then(|| match renamed(maze, name) {
        Ok(maze) if to_maze => Command::Export(maze.into(), Format::Maze),
        Ok(maze) if to_lay => Command::Export(maze.into(), Format::Lay),
        Ok(maze) => {
            let location = match to_path {
                true => Location::file(&typed_path(path)),
                false => Location::named(maze.title()),
            };
            Command::SaveTo(SavePlan::new(location, maze).into())
        }
        Err(refusal) => Command::Warn(format!("That name will not do: {refusal}")),
    })
}

pub fn unsaved(ui: &mut Ui, action: &mut Option<CloseAction>, maze: &Document) -> Option<Command> {
    note(ui, &format!("\"{}\" has changes that are not saved.", maze.title()));
    match answers(ui, ["Save", "Discard", "Cancel"]) {
        [true, ..] => action.take().map(Command::SaveAndClose),
        [_, true, _] => action.take().map(Command::DiscardAndClose),
        [.., cancel] => cancel.then_some(Command::CloseDialog),
    }
}

pub fn overwrite(ui: &mut Ui, plan: &SavePlan) -> Option<Command> {
    note(ui, &format!("A different maze is already saved as {}.", plan.location));
    match answers(ui, ["Choose another name", "Replace", "Cancel"]) {
        [true, ..] => Some(Command::ShowSaveAs(Some(plan.document.details.name.clone()))),
        [_, true, _] => Some(Command::Overwrite(plan.clone().into())),
        [.., cancel] => cancel.then_some(Command::CloseDialog),
    }
}

pub fn rename(ui: &mut Ui, old: &str, name: &mut String) -> Option<Command> {
    let named = entered(ui, "Name", name, MAX_NAME_CHARS);
    match answers(ui, ["Rename", "Cancel"]) {
        [rename, _] if named || rename => {
            Some(Command::Rename { old: old.to_owned(), name: name.clone() })
        }
        [_, cancel] => cancel.then_some(Command::CloseDialog),
    }
}
