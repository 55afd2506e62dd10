//! The bar along the top: files, undo, sharing and play.

use egui::{Align, Align2, Key, KeyboardShortcut, Layout, Modifiers, Role, Ui, vec2};
use mazechase_ui::platform::link_site;
use mazechase_ui::screen::Request;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{Icon, chip, control, fitted_text, icon_button};

use crate::buttons::picture_chip;
use crate::dialogs::Dialog;
use crate::saving::Intent;
use crate::{Editor, icons};

/// A narrower bar leaves Save to the File menu, and has no title.
const ROOM_FOR_ALL: f32 = 540.0;

/// As this system writes it: with Cmd on a Mac, and with Ctrl elsewhere.
fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> String {
    ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND | modifiers, key))
}

impl Editor {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, services: &mut Services) {
        let narrow = ui.available_width() < ROOM_FOR_ALL;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = if narrow { 3.0 } else { 6.0 };
            if icon_button(ui, Icon::Back, "Back").clicked() {
                self.attempt(Intent::Leave, services);
            }
            let file = chip(ui, "File", false);
            if file.clicked() {
                self.dialog = Some(Dialog::File);
            }
            if narrow && self.work.had_changes() {
                ui.painter().circle_filled(
                    file.rect.right_top() + vec2(-7.0, 7.0),
                    3.0,
                    theme::CYAN,
                );
            }
            let save = shortcut(ui, Modifiers::NONE, Key::S);
            if !narrow && chip(ui, "Save", false).on_hover_text(save).clicked() {
                self.save(services);
            }
            if chip(ui, "Share", false).on_hover_text("A link that holds the whole maze").clicked()
            {
                self.share(services);
            }
            self.history_buttons(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.play_button(ui, narrow, services);
                if !narrow {
                    self.title_text(ui);
                }
            });
        });
    }

    fn history_buttons(&mut self, ui: &mut Ui) {
        let draft = &mut self.work.draft;
        let mut pressed = |label, enabled, modifiers, sign| {
            let hint = format!("{label} ({})", shortcut(ui, modifiers, Key::Z));
            let button = |ui: &mut Ui| {
                picture_chip(ui, label, |painter, centre| icons::history(painter, centre, sign))
            };
            ui.add_enabled_ui(enabled, button).inner.on_hover_text(hint).clicked()
        };
        if pressed("Undo", draft.can_undo(), Modifiers::NONE, -1.0) {
            draft.undo();
        }
        if pressed("Redo", draft.can_redo(), Modifiers::SHIFT, 1.0) {
            draft.redo();
        }
    }

    fn title_text(&self, ui: &Ui) {
        let mark = if self.work.had_changes() { " •" } else { "" };
        let (title, room) =
            (format!("{}{mark}", self.document().title()), ui.available_rect_before_wrap());
        fitted_text(
            ui.painter(),
            room,
            Align2::CENTER_CENTER,
            &title,
            theme::display(16.0),
            theme::CYAN,
        );
    }

    fn play_button(&mut self, ui: &mut Ui, narrow: bool, services: &mut Services) {
        let play = control(ui, vec2(if narrow { 60.0 } else { 96.0 }, 34.0), Role::Button, "Play");
        let (fill, ink) = match self.work.verdict.errors() {
            0 => (theme::GREEN, theme::BACKGROUND),
            _ => (theme::RAISED, theme::DIM),
        };
        play.plate_of(ui.painter(), fill);
        let font = theme::display(15.0);
        fitted_text(ui.painter(), play.rect, Align2::CENTER_CENTER, "Play", font, ink);
        if play.response.on_hover_text("F5 plays, and F5 comes back").clicked() {
            self.play(services);
        }
    }

    fn share(&mut self, services: &mut Services) {
        services
            .navigator
            .request(Request::Share(self.document().to_link(&link_site(&services.data.settings))));
        if self.document().details.backdrop.is_some() {
            services
                .notices
                .warn("A link does not hold the maze's backdrop. Send the file for that.");
        }
    }
}
