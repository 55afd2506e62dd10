//! What each of the workbench's commands does.

use std::sync::Arc;

use egui::{Context, Vec2, vec2};
use mazechase_core::{Dir, MAX_PLAYERS};
use mazechase_maze::edit::{Area, Axis, Edit};
use mazechase_play::notices::Notices;
use mazechase_ui::platform::Copying;

use super::Workbench;
use crate::command::BenchCommand;
use crate::files::text::{looks_like_maze, read_whole};
use crate::tools::{Clip, Pen, Tool, Toolbox};

const PAN_STEP: f32 = 48.0;

impl Workbench {
    pub fn apply(&mut self, command: BenchCommand, ctx: &Context, notices: &mut Notices) {
        let Self { work, toolbox, canvas, .. } = self;
        let whole = Area::of(work.document().blueprint());
        match command {
            BenchCommand::Step(edit) => work.step(edit),
            BenchCommand::Adjust(edit) => work.adjust(edit),
            BenchCommand::Undo => _ = work.draft.undo(),
            BenchCommand::Redo => _ = work.draft.redo(),
            BenchCommand::SelectTool(tool) => toolbox.select(tool),
            BenchCommand::SelectNumber(player @ ..MAX_PLAYERS) if toolbox.tool == Tool::Player => {
                toolbox.player = player
            }
            BenchCommand::SelectNumber(pen) => toolbox.pen = Pen::ALL[pen].0,
            BenchCommand::ToggleMirror(Axis::LeftRight) => toolbox.mirror.left_right ^= true,
            BenchCommand::ToggleMirror(Axis::TopBottom) => toolbox.mirror.top_bottom ^= true,
            BenchCommand::SelectAll => {
                toolbox.select(Tool::Select);
                toolbox.selection = Some(whole);
            }
            BenchCommand::Copy => self.copy(ctx),
            BenchCommand::CopyText(text) => self.copying = Some(Copying::start(ctx, &text)),
            BenchCommand::Cut => {
                self.copy(ctx);
                self.delete_selection();
            }
            BenchCommand::Delete if toolbox.tool == Tool::Player => {
                work.step(Edit::RemoveStart(toolbox.player))
            }
            BenchCommand::Delete => self.delete_selection(),
            BenchCommand::Paste(text) => self.paste(&text, notices),
            BenchCommand::Flip(axis) => {
                work.step(Edit::Flip { area: toolbox.selection.unwrap_or(whole), axis })
            }
            BenchCommand::Nudge(dir) => self.nudge(dir),
            BenchCommand::Zoom(factor) => canvas.zoom(factor, Vec2::ZERO),
            BenchCommand::Fit => canvas.fit(),
            BenchCommand::GoTo(tile) => canvas.go_to(tile, ctx.input(|input| input.time)),
            BenchCommand::ShowCursor => canvas.show_cursor(ctx),
            BenchCommand::CancelPlayTest => work.diagnostics.testing = None,
            BenchCommand::KeepTyped(text) => {
                work.set_typed((text != work.document().to_text()).then_some(text))
            }
            BenchCommand::UseTyped(document) => {
                work.replace(*document);
                work.set_typed(None);
            }
            BenchCommand::UseTracing(mut traced) => {
                let backdrop = traced.details.backdrop.take();
                traced.details = work.document().details.clone();
                traced.details.backdrop = backdrop;
                *toolbox = Toolbox::for_maze(&traced);
                work.replace(*traced);
                canvas.fit();
            }
        }
    }

    /// Copies the selection, or with none the whole maze, as text that other programs can take.
    fn copy(&mut self, ctx: &Context) {
        let document = self.work.document();
        match self.toolbox.selection.and_then(|area| document.excerpt(area)) {
            Some(piece) => {
                let clip = Clip { text: piece.to_text(), piece: Arc::new(piece) };
                ctx.copy_text(self.toolbox.clip.insert(clip).text.clone());
            }
            None => self.copying = Some(Copying::start(ctx, &document.to_text())),
        }
    }

    fn paste(&mut self, text: &str, notices: &mut Notices) {
        if self.toolbox.clip.as_ref().is_some_and(|clip| clip.text.lines().eq(text.lines())) {
            return self.toolbox.select(Tool::Paste);
        }
        match read_whole(text) {
            Ok(document) if looks_like_maze(&document) => {
                self.work.replace(document);
                self.canvas.fit();
                notices.notify("The pasted maze replaces yours. Undo brings yours back.");
            }
            Ok(_) => notices.warn("What was pasted is not a maze."),
            Err(problem) => notices.warn(format!("Not pasted: {problem}")),
        }
    }

    fn delete_selection(&mut self) {
        if let Some(area) = self.toolbox.selection {
            self.work.step(Edit::Clear(area));
        }
    }

    fn nudge(&mut self, dir: Dir) {
        if let Some(area) = self.toolbox.selection {
            let to = area.first.toward(dir, 1);
            self.work.step(Edit::Move { area, to });
            self.toolbox.selection = area.at(to).within(self.work.document().blueprint());
        } else {
            let (x, y) = dir.delta();
            self.canvas.pan(vec2(x as f32, y as f32) * -PAN_STEP);
        }
    }
}
