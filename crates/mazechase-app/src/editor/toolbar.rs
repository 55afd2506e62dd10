//! The bar along the top: files, undo, sharing and play.

use eframe::egui::{Align, Align2, Layout, Role, Ui, vec2};

use super::Editor;
use super::dialogs::Dialog;
use super::saving::Intent;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{Icon, chip, control, fitted_text, icon_button};

impl Editor {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, narrow: bool, shared: &mut Shared) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = if narrow { 4.0 } else { 6.0 };
            if icon_button(ui, Icon::Back, "Back").clicked() {
                self.attempt(Intent::Leave, shared);
            }
            if chip(ui, "File", false).clicked() {
                self.dialog = Some(Dialog::File);
            }
            if !narrow && chip(ui, "Save", false).on_hover_text("Ctrl+S").clicked() {
                self.save(shared);
            }
            if chip(ui, "Share", false)
                .on_hover_text("Copy a link that holds the whole maze")
                .clicked()
            {
                self.share(ui, shared);
            }
            let draft = &mut self.work.draft;
            if ui
                .add_enabled_ui(draft.can_undo(), |ui| chip(ui, "Undo", false))
                .inner
                .on_hover_text("Ctrl+Z")
                .clicked()
            {
                draft.undo();
            }
            if ui
                .add_enabled_ui(draft.can_redo(), |ui| chip(ui, "Redo", false))
                .inner
                .on_hover_text("Ctrl+Y")
                .clicked()
            {
                draft.redo();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.play_button(ui, narrow, shared);
                if !narrow {
                    let mark = if self.work.had_changes() { " •" } else { "" };
                    let (title, room) = (
                        format!("{}{mark}", self.document().title()),
                        ui.available_rect_before_wrap(),
                    );
                    fitted_text(
                        ui.painter(),
                        room,
                        Align2::CENTER_CENTER,
                        &title,
                        theme::display(16.0),
                        theme::CYAN,
                    );
                }
            });
        });
    }

    fn play_button(&mut self, ui: &mut Ui, narrow: bool, shared: &mut Shared) {
        let play = control(ui, vec2(if narrow { 64.0 } else { 96.0 }, 34.0), Role::Button, "Play");
        let (fill, ink) = match self.work.verdict.errors() {
            0 => (theme::GREEN, theme::BACKGROUND),
            _ => (theme::RAISED, theme::DIM),
        };
        play.plate_of(ui.painter(), fill);
        fitted_text(
            ui.painter(),
            play.rect,
            Align2::CENTER_CENTER,
            "Play",
            theme::display(15.0),
            ink,
        );
        if play.response.on_hover_text("F5 plays, and F5 comes back").clicked() {
            self.play(shared);
        }
    }

    fn share(&mut self, ui: &Ui, shared: &mut Shared) {
        shared.share(ui.ctx(), self.document().to_link(&shared.site()));
        if self.document().details.backdrop.is_some() {
            shared.warn("A link does not hold the maze's backdrop. Send the file for that.");
        }
    }
}
