//! The bar along the top: files, undo, sharing and play.

use egui::{Align, Align2, Key, KeyboardShortcut, Layout, Modifiers, Response, Role, Ui, vec2};
use mazechase_ui::theme;
use mazechase_ui::widgets::{Icon, chip, control, fitted_text, icon_button};

use crate::buttons::picture_chip;
use crate::command::{BenchCommand, CloseAction, Command};
use crate::files::WorkingCopy;
use crate::icons;

/// A narrower bar leaves Save to the File menu, and has no title.
const ROOM_FOR_ALL: f32 = 540.0;

/// As this system writes it: with Cmd on a Mac, and with Ctrl elsewhere.
fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> String {
    ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND | modifiers, key))
}

pub fn show(ui: &mut Ui, work: &WorkingCopy) -> Vec<Command> {
    let narrow = ui.available_width() < ROOM_FOR_ALL;
    let mut commands = Vec::new();
    let mut on_click =
        |button: Response, command| commands.extend(button.clicked().then_some(command));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = if narrow { 3.0 } else { 6.0 };
        on_click(icon_button(ui, Icon::Back, "Back"), Command::Close(CloseAction::Leave));
        let file = chip(ui, "File", false);
        if narrow && work.had_changes() {
            ui.painter().circle_filled(file.rect.right_top() + vec2(-7.0, 7.0), 3.0, theme::CYAN);
        }
        on_click(file, Command::ShowFileMenu);
        if !narrow {
            let hint = shortcut(ui, Modifiers::NONE, Key::S);
            on_click(chip(ui, "Save", false).on_hover_text(hint), Command::Save);
        }
        let share = chip(ui, "Share", false).on_hover_text("A link that holds the whole maze");
        on_click(share, Command::Share);
        let undo = history_button(ui, "Undo", work.draft.can_undo(), Modifiers::NONE, -1.0);
        on_click(undo, BenchCommand::Undo.into());
        let redo = history_button(ui, "Redo", work.draft.can_redo(), Modifiers::SHIFT, 1.0);
        on_click(redo, BenchCommand::Redo.into());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            on_click(play_button(ui, narrow, work.diagnostics.errors() == 0), Command::Play);
            if !narrow {
                title(ui, work);
            }
        });
    });
    commands
}

fn history_button(
    ui: &mut Ui,
    label: &str,
    enabled: bool,
    modifiers: Modifiers,
    sign: f32,
) -> Response {
    let hint = format!("{label} ({})", shortcut(ui, modifiers, Key::Z));
    let button = |ui: &mut Ui| {
        picture_chip(ui, label, |painter, centre| icons::history(painter, centre, sign))
    };
    ui.add_enabled_ui(enabled, button).inner.on_hover_text(hint)
}

fn title(ui: &Ui, work: &WorkingCopy) {
    let mark = if work.had_changes() { " •" } else { "" };
    let title = format!("{}{mark}", work.document().title());
    let (room, font) = (ui.available_rect_before_wrap(), theme::display(16.0));
    fitted_text(ui.painter(), room, Align2::CENTER_CENTER, &title, font, theme::CYAN);
}

fn play_button(ui: &mut Ui, narrow: bool, playable: bool) -> Response {
    let play = control(ui, vec2(if narrow { 60.0 } else { 96.0 }, 34.0), Role::Button, "Play");
    let (fill, ink) =
        if playable { (theme::GREEN, theme::BACKGROUND) } else { (theme::RAISED, theme::DIM) };
    play.plate_of(ui.painter(), fill);
    fitted_text(ui.painter(), play.rect, Align2::CENTER_CENTER, "Play", theme::display(15.0), ink);
    play.response.on_hover_text("F5 plays, and F5 comes back")
}
