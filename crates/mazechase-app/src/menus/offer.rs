//! A maze that came in a link or is broken, with the choice to play it or edit a copy.

use egui::{Label, RichText, Sense, Ui, vec2};
use mazechase_editor::Editor;
use mazechase_maze::{Document, Levels};
use mazechase_play::game::GameDriver;
use mazechase_play::notices::sentence_case;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, button};

pub struct MazeOffer {
    pub(super) maze: Document,
    /// Why it cannot be played, if it cannot.
    pub(super) fault: Option<String>,
}

impl Screen for MazeOffer {
    fn title(&self) -> String {
        format!("Shared maze: {}", self.maze.title())
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let heading = if self.fault.is_some() { "A maze to mend" } else { "A maze for you" };
        services.page(ui, heading, |ui, services| {
            let height = (ui.ctx().content_rect().height() - 280.0)
                .clamp(100.0, ui.available_width().max(100.0));
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            services.graphics.thumbnail(ui.painter(), rect, &self.maze);
            let name =
                RichText::new(self.maze.title()).font(theme::display(20.0)).color(theme::CYAN);
            ui.vertical_centered(|ui| ui.add(Label::new(name).truncate()));
            let (size, author) = (self.maze.blueprint(), self.maze.details.author.trim());
            let by = if author.is_empty() { String::new() } else { format!("By {author} · ") };
            widgets::note(ui, &format!("{by}{} × {} tiles", size.width, size.height));
            match &self.fault {
                Some(fault) => _ = ui.colored_label(theme::RED, sentence_case(fault)),
                None if button(ui, "Play").clicked() => {
                    services.try_open(GameDriver::on_mazes(
                        Levels::from_iter([self.maze.clone()]),
                        &services.data.settings.game,
                    ));
                }
                None => {}
            }
            if button(ui, "Edit").clicked() {
                services.navigator.open(Editor::with_document(self.maze.clone()));
            }
        });
    }
}
