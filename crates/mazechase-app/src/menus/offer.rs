//! A maze that came in a link or is broken, with the choice to play it or edit a copy.

use eframe::egui::{Label, RichText, Sense, Ui, vec2};
use mazechase_maze::Document;

use super::preview::paint_maze;
use crate::editor::Editor;
use crate::notices::sentence_case;
use crate::play::start_mazes;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, button};

pub struct Offer {
    pub(super) maze: Document,
    /// Why it cannot be played, if it cannot.
    pub(super) fault: Option<String>,
}

impl Screen for Offer {
    fn title(&self) -> String {
        format!("Shared maze: {}", self.maze.title())
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let heading = if self.fault.is_some() { "A maze to mend" } else { "A maze for you" };
        widgets::page(ui, shared, heading, |ui, shared| {
            let height = (ui.ctx().content_rect().height() - 280.0)
                .clamp(100.0, ui.available_width().max(100.0));
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            paint_maze(ui, rect, shared, &self.maze);
            let name =
                RichText::new(self.maze.title()).font(theme::display(20.0)).color(theme::CYAN);
            ui.vertical_centered(|ui| ui.add(Label::new(name).truncate()));
            let (size, author) = (self.maze.blueprint(), self.maze.details.author.trim());
            let by = if author.is_empty() { String::new() } else { format!("By {author} · ") };
            widgets::note(ui, &format!("{by}{} × {} tiles", size.width, size.height));
            match &self.fault {
                Some(fault) => _ = ui.colored_label(theme::RED, sentence_case(fault)),
                None if button(ui, "Play").clicked() => {
                    start_mazes(vec![self.maze.clone()], shared)
                }
                None => {}
            }
            if button(ui, "Edit").clicked() {
                shared.open(Editor::with_document(self.maze.clone()));
            }
        });
    }
}
