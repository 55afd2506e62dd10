//! The New maze dialog: blank, from the generator, or from a built-in maze.

use egui::{Align, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};
use mazechase_core::{MAX_SIDE, Mode};
use mazechase_maze::edit::MIN_SIDE;
use mazechase_maze::{Document, MIN_GENERATED_SIDE, builtin, generate_for, usual_size};
use mazechase_play::platform::short_seed;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip};

use crate::buttons::buttons;
use crate::command::{CloseAction, Command};
use crate::files::{Origin, WorkingCopy};
use crate::modes::choose_mode;
use crate::size;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Blank,
    Generated,
    BuiltIn,
}

#[derive(Clone, PartialEq, Eq)]
struct Choices {
    source: Source,
    mode: Option<Mode>,
    /// The columns and the rows, as typed.
    size: [String; 2],
    seed: u64,
    built_in: &'static str,
}

pub struct NewMazeDialog {
    choices: Choices,
    maze: Result<Document, String>,
}

impl Default for NewMazeDialog {
    fn default() -> Self {
        let choices = Choices::usual(Source::Blank, None);
        Self { maze: choices.maze(), choices }
    }
}

/// A mode's arenas, or the ordinary mazes if it has none.
fn built_in_names(mode: Option<Mode>) -> Vec<&'static str> {
    let arenas: Vec<&str> = builtin::arena_names(mode.unwrap_or_default()).collect();
    if arenas.is_empty() { builtin::names().collect() } else { arenas }
}

impl Choices {
    fn usual(source: Source, mode: Option<Mode>) -> Self {
        let size = <[i32; 2]>::from(usual_size(mode.unwrap_or_default())).map(|it| it.to_string());
        Self { source, mode, size, seed: short_seed(), built_in: built_in_names(mode)[0] }
    }

    fn maze(&self) -> Result<Document, String> {
        let size = |least: i32| {
            let side = |text| size::side(text, least);
            let fault = || format!("Columns and rows are numbers from {least} to {MAX_SIDE}.");
            side(&self.size[0]).zip(side(&self.size[1])).ok_or_else(fault)
        };
        let mut maze = match self.source {
            Source::Blank => size(MIN_SIDE).map(|(width, height)| Document::blank(width, height)),
            Source::Generated => {
                let (width, height) = size(MIN_GENERATED_SIDE)?;
                let mode = self.mode.unwrap_or_default();
                generate_for(mode, width, height, self.seed).map_err(|error| error.to_string())
            }
            Source::BuiltIn => builtin::get(self.built_in).ok_or_else(String::new),
        }?;
        maze.details.mode = self.mode;
        Ok(maze)
    }
}

impl NewMazeDialog {
    fn preview(&mut self, ui: &mut Ui, height: f32, graphics: &mut Graphics) {
        let (mut room, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let corner = Layout::bottom_up(Align::Max);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(corner));
        if self.choices.source == Source::Generated {
            let another = chip(&mut ui, "Another", false);
            if another.clicked() {
                self.choices.seed = short_seed();
                self.maze = self.choices.maze();
            }
            room.max.x = another.rect.left() - 4.0;
        }
        match &self.maze {
            Ok(maze) => graphics.thumbnail(ui.painter(), room, maze),
            Err(fault) => {
                _ = ui.place(room, Label::new(RichText::new(fault).color(theme::RED)).wrap())
            }
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        let before = self.choices.clone();
        let choices = &mut self.choices;
        let sources = [
            (Source::Blank, "Blank"),
            (Source::Generated, "Generated"),
            (Source::BuiltIn, "Built-in"),
        ];
        widgets::tabs(ui, &mut choices.source, &sources);
        if choose_mode(ui, &mut choices.mode) {
            *choices = Choices::usual(choices.source, choices.mode);
        }

        if choices.source == Source::BuiltIn {
            let names = built_in_names(choices.mode);
            widgets::choice(ui, "Maze", &mut choices.built_in, &names, |name| {
                name.replace('-', " ")
            });
        } else {
            // In one row, every tab is as tall, so the tabs stay under the pointer.
            size::fields(ui, &mut choices.size);
        }
        if *choices != before {
            self.maze = choices.maze();
            ui.ctx().request_repaint();
        }
    }

    fn work(&self) -> Option<WorkingCopy> {
        let maze = self.maze.clone().ok()?;
        Some(match self.choices.source {
            Source::Blank => WorkingCopy::new(maze, Origin::Blank),
            Source::Generated => WorkingCopy::unsaved(maze, Origin::Generated),
            Source::BuiltIn => WorkingCopy::new(maze, Origin::BuiltIn),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, graphics: &mut Graphics) -> Option<Command> {
        let height = ui.ctx().content_rect().height();
        if theme::is_low(ui.ctx()) && ui.available_width() > 480.0 {
            ui.columns_const(|[left, right]| {
                self.options(right);
                self.preview(left, right.min_rect().height(), graphics);
            });
        } else {
            self.preview(ui, (height - 350.0).clamp(64.0, 250.0), graphics);
            self.options(ui);
        }
        match buttons(ui, 2, ["Start", "Cancel"]) {
            [true, _] => self.work().map(|work| Command::Close(CloseAction::Open(work.into()))),
            [_, cancel] => cancel.then_some(Command::CloseDialog),
        }
    }
}
