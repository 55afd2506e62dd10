//! The editor's main page: the canvas, with the toolbar, the palette and the panel round it.

mod apply;
mod keys;
mod palette;
mod panel;
mod toolbar;

use egui::{CentralPanel, Context, Frame, Panel, ScrollArea, Ui};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_ghosts;
use mazechase_sim::GhostScript;
use mazechase_ui::graphics::{Board, Graphics};
use mazechase_ui::platform::Copying;
use mazechase_ui::{notice_area, theme, widgets};

use self::panel::Tab;
use crate::canvas::Canvas;
use crate::command::{CloseAction, Command};
use crate::files::WorkingCopy;
use crate::tools::Toolbox;

/// A window narrower than this has one panel, in place of one on each side of the maze.
pub const ROOM_FOR_SIDES: f32 = 740.0;

pub struct Workbench {
    pub work: WorkingCopy,
    toolbox: Toolbox,
    canvas: Canvas,
    tab: Tab,
    /// Read in the first frame.
    my_ghosts: Option<Vec<GhostScript>>,
    copying: Option<Copying>,
    /// Whether a text field had the focus in the last frame.
    typing: bool,
    /// The maze's revision in the last frame.
    revision: Option<u64>,
}

impl Workbench {
    pub fn new(work: WorkingCopy) -> Self {
        Self {
            toolbox: Toolbox::for_maze(work.document()),
            work,
            canvas: Canvas::default(),
            tab: Tab::Draw,
            my_ghosts: None,
            copying: None,
            typing: false,
            revision: None,
        }
    }

    /// Puts another maze in place of the open one. What was copied can still be pasted.
    pub fn open(&mut self, work: WorkingCopy) {
        self.toolbox =
            Toolbox { clip: self.toolbox.clip.take(), ..Toolbox::for_maze(work.document()) };
        (self.work, self.canvas, self.revision) = (work, Canvas::default(), None);
    }

    pub fn board(&self) -> Option<Board> {
        self.canvas.board
    }

    /// If the maze cannot be played, this also turns to the tab that says why.
    pub fn check_playable(&mut self) -> Result<(), String> {
        let problems = mazechase_maze::check(self.work.document());
        let Some(error) = problems.iter().find(|problem| problem.is_error()) else { return Ok(()) };
        self.tab = Tab::Check;
        Err(format!("Not ready to play: {}", error.message))
    }

    pub fn show_panels(
        &mut self,
        ui: &mut Ui,
        storage: &Storage,
        graphics: &mut Graphics,
    ) -> Vec<Command> {
        let Self { work, toolbox, tab, my_ghosts, .. } = self;
        let library = my_ghosts.get_or_insert_with(|| my_ghosts::scripts(storage));
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(8);
        let fixed = |panel: Panel, size| panel.frame(frame).resizable(false).exact_size(size);
        let window = ui.ctx().content_rect().size();
        let narrow = window.x < ROOM_FOR_SIDES;
        let mut commands =
            fixed(Panel::top("toolbar"), 50.0).show(ui, |ui| toolbar::show(ui, work)).inner;
        let side = if narrow && window.x > window.y {
            // Wide enough for the tools to take three rows, which leaves their options in sight.
            fixed(Panel::right("sheet beside"), (window.x / 2.0).min(312.0))
        } else if narrow {
            fixed(Panel::bottom("sheet"), (window.y * 0.4).min(304.0))
        } else {
            fixed(Panel::left("palette"), palette::WIDTH).show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| {
                    commands.extend(palette::show(ui, toolbox, work.document(), graphics))
                });
            });
            fixed(Panel::right("panel"), (window.x * 0.4 - 120.0).clamp(264.0, 320.0))
        };
        side.show(ui, |ui| {
            commands.extend(panel::show(ui, tab, narrow, work, toolbox, library, graphics))
        });
        commands
    }

    pub fn show_canvas(&mut self, ui: &mut Ui, graphics: &mut Graphics) {
        CentralPanel::no_frame()
            .show(ui, |ui| self.canvas.show(ui, &mut self.work, &mut self.toolbox, graphics));
    }

    /// The keys are not `enabled` while one of the editor's dialogs is open. A panel may have its own.
    pub fn read_keys(&mut self, ui: &Ui, enabled: bool) -> Vec<Command> {
        // The Escape or Enter that ends the typing in a field comes after it has lost the focus.
        let was_typing = std::mem::replace(&mut self.typing, ui.ctx().text_edit_focused());
        if !enabled || !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            return Vec::new();
        }
        // Ending a stroke halfway would leave the pointer drawing another.
        let mut commands = match self.toolbox.gesture {
            Some(_) => Vec::new(),
            None => keys::read(ui.ctx(), was_typing || self.typing),
        };
        if widgets::back_pressed(ui)
            && !was_typing
            && !self.toolbox.cancel(&mut self.work)
            && !self.canvas.hide_cursor(ui.ctx())
        {
            commands.push(Command::Close(CloseAction::Leave));
        }
        commands
    }

    pub fn poll_copying(&mut self, ctx: &Context, notices: &mut Notices) {
        match self.copying.as_mut().and_then(|copying| copying.poll(ctx)) {
            Some(true) => notices.notify("The maze is copied as text."),
            Some(false) => {
                notices.warn("The maze could not be copied. Save as makes a file of it.")
            }
            None => return,
        }
        self.copying = None;
    }

    pub fn end_stroke(&mut self) {
        self.toolbox.release(&mut self.work);
    }

    pub fn end_frame(&mut self, ctx: &Context, storage: &Storage, notices: &mut Notices) {
        let revision = self.work.draft.revision();
        if self.revision.replace(revision) != Some(revision) {
            notice_area::dismiss_news(ctx);
        }
        let drawing = self.toolbox.gesture.is_some() || ctx.input(|input| input.pointer.any_down());
        self.work.end_frame(ctx, drawing, storage, notices);
    }
}
