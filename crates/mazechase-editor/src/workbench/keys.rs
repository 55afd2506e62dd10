//! Shortcuts.

use egui::{Context, Event, FocusDirection, Key};
use mazechase_core::Dir;
use mazechase_maze::edit::{Axis, Edit};
use mazechase_ui::input::ARROWS;

use crate::canvas::ZOOM_STEP;
use crate::command::{BenchCommand, Command};
use crate::tools::{Pen, Tool};

/// While the user is `typing`, only the keys for files and play count.
pub fn read(ctx: &Context, typing: bool) -> Vec<Command> {
    let command = |event| match event {
        Event::Key { key: Key::F5, pressed: true, repeat: false, .. } => Some(Command::Play),
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
            shortcut(key, modifiers.shift, typing)
        }
        _ if typing => None,
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
            plain_key(ctx, key).map(Command::Bench)
        }
        Event::Copy => Some(BenchCommand::Copy.into()),
        Event::Cut => Some(BenchCommand::Cut.into()),
        Event::Paste(text) => Some(BenchCommand::Paste(text).into()),
        _ => None,
    };
    ctx.input(|input| input.events.clone()).into_iter().filter_map(command).collect()
}

fn shortcut(key: Key, shift: bool, typing: bool) -> Option<Command> {
    Some(match key {
        Key::S if shift => Command::ShowSaveAs(None),
        Key::S => Command::Save,
        Key::O => Command::ShowOpen,
        Key::N => Command::ShowNewMaze,
        _ if typing => return None,
        Key::Z if !shift => BenchCommand::Undo.into(),
        Key::Z | Key::Y => BenchCommand::Redo.into(),
        Key::A => BenchCommand::SelectAll.into(),
        _ => return None,
    })
}

fn plain_key(ctx: &Context, key: Key) -> Option<BenchCommand> {
    Some(match key {
        _ if let Some(&(tool, _)) = Tool::ALL.iter().find(|(_, its)| *its == key) => {
            BenchCommand::SelectTool(tool)
        }
        _ if let Some(number) = Pen::ALL.iter().position(|&(.., its)| its == key) => {
            BenchCommand::SelectNumber(number)
        }
        _ if let Some(index) = ARROWS.iter().position(|&arrow| arrow == key) => {
            return arrow(ctx, Dir::from_index(index));
        }
        Key::X => BenchCommand::ToggleMirror(Axis::LeftRight),
        Key::Y => BenchCommand::ToggleMirror(Axis::TopBottom),
        Key::L => BenchCommand::Step(Edit::FillWithDots),
        Key::Plus | Key::Equals => BenchCommand::Zoom(ZOOM_STEP),
        Key::Minus => BenchCommand::Zoom(ZOOM_STEP.recip()),
        Key::Enter => BenchCommand::ShowCursor,
        Key::Num0 => BenchCommand::Fit,
        Key::Delete | Key::Backspace => BenchCommand::Delete,
        _ => return None,
    })
}

/// If a widget has the focus, the arrows belong to it.
fn arrow(ctx: &Context, dir: Dir) -> Option<BenchCommand> {
    if ctx.memory(|memory| memory.focused().is_some()) {
        return None;
    }
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(BenchCommand::Nudge(dir))
}
