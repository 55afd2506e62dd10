//! The writer's Open and Save.

use egui::{Ui, vec2};
use mazechase_core::{MAX_MIND_NAME_CHARS, Registry};
use mazechase_play::notices::{Notices, sentence_case};
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_ghosts;
use mazechase_script::{BLANK, EXAMPLES};
use mazechase_ui::widgets::{self, Icon, PAGE_WIDTH, button, chip, heading, note};

use super::{Sheet, WriterCommand, drafts};

pub enum Dialog {
    Open(Shelf),
    /// With the name so far.
    Save(String),
}

/// What the user has in storage.
pub struct Shelf {
    /// The unsaved ones first. Lessons are reached by their own list.
    sheets: Vec<Sheet>,
    /// The one whose deletion is to be confirmed.
    doomed: Option<usize>,
}

impl Dialog {
    pub fn open(current: &Sheet, storage: &Storage) -> Self {
        let unsaved = drafts(storage).filter(|it| it.lesson.is_none() && !current.owns(it));
        let read = |name: String| Some(Sheet::new(&name, &my_ghosts::text(&name, storage).ok()??));
        let saved = my_ghosts::names(storage).into_iter().filter_map(read);
        Self::Open(Shelf { sheets: unsaved.chain(saved).collect(), doomed: None })
    }
}

/// A dialog closes when it gives a command.
pub fn show(
    ui: &mut Ui,
    dialog: &mut Option<Dialog>,
    sheet: &Sheet,
    storage: &Storage,
    notices: &mut Notices,
) -> Option<WriterCommand> {
    let (mut command, mut cancelled) = (None, false);
    let mut last_row = |ui: &mut Ui, label: &str, asked: WriterCommand| {
        ui.columns_const(|[left, right]| {
            let is_asked = button(left, label).clicked();
            cancelled = button(right, "Cancel").clicked();
            is_asked.then_some(asked)
        })
    };
    let dismissed = match dialog.as_mut()? {
        Dialog::Open(shelf) => widgets::wide_dialog(ui, "Open a ghost", PAGE_WIDTH, |ui| {
            let chosen = shelf.show(ui, storage, notices).or(show_starts(ui, storage));
            if sheet.is_unsaved() {
                note(ui, "What you are writing is kept, and can be opened again.");
            }
            let other = last_row(ui, "A file", WriterCommand::PickFile);
            command = chosen.map(|sheet| WriterCommand::Open(sheet.into())).or(other);
        }),
        Dialog::Save(name) => widgets::dialog(ui, "Save the ghost", |ui| {
            let saved = show_save(ui, name, sheet, storage);
            let as_file = WriterCommand::SaveFile(name.trim().to_owned());
            command = saved.or(last_row(ui, "As a file", as_file));
        }),
    };
    dialog.take_if(|_| dismissed || cancelled || command.is_some());
    command
}

fn show_starts(ui: &mut Ui, storage: &Storage) -> Option<Sheet> {
    heading(ui, "Start from");
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for (label, (name, text)) in
            [("a blank", ("", BLANK))].into_iter().chain(EXAMPLES.map(|it| (it.0, it)))
        {
            if chip(ui, label, false).clicked() {
                chosen = Some(Sheet::received(name, text, storage));
            }
        }
    });
    chosen
}

impl Shelf {
    fn show(&mut self, ui: &mut Ui, storage: &Storage, notices: &mut Notices) -> Option<Sheet> {
        let (mut opened, mut deleted, mut group) = (None, None, None);
        for (index, sheet) in self.sheets.iter().enumerate() {
            if group.replace(sheet.is_unsaved()) != Some(sheet.is_unsaved()) {
                heading(ui, if sheet.is_unsaved() { "Unsaved work" } else { "My ghosts" });
            }
            let is_doomed = self.doomed == Some(index);
            ui.horizontal(|ui| {
                let label = if is_doomed {
                    format!("Delete {} for good", sheet.name)
                } else {
                    sheet.name.clone()
                };
                let size = vec2(ui.available_width() - 48.0, widgets::row_height(ui));
                if ui.allocate_ui(size, |ui| button(ui, &label)).inner.clicked() {
                    *if is_doomed { &mut deleted } else { &mut opened } = Some(index);
                }
                let (icon, verb) =
                    if is_doomed { (Icon::Back, "Keep") } else { (Icon::Close, "Delete") };
                if widgets::icon_button(ui, icon, &format!("{verb} {}", sheet.name)).clicked() {
                    self.doomed = (!is_doomed).then_some(index);
                }
            });
        }
        if let Some(mut sheet) = deleted.map(|index| self.sheets.remove(index)) {
            self.doomed = None;
            if sheet.is_unsaved() {
                sheet.discard_draft(storage, notices);
            } else if let Err(error) = storage.remove(&my_ghosts::file(&sheet.name)) {
                notices.warn(error);
            }
        }
        opened.map(|index| self.sheets.remove(index))
    }
}

/// Enter saves, unless that would replace another ghost.
fn show_save(
    ui: &mut Ui,
    typed: &mut String,
    sheet: &Sheet,
    storage: &Storage,
) -> Option<WriterCommand> {
    let entered = widgets::entered(ui, "Name", typed, MAX_MIND_NAME_CHARS);
    let (built_in, typed) = (Registry::default(), typed.trim());
    let namesake =
        my_ghosts::names(storage).into_iter().find(|it| it.to_lowercase() == typed.to_lowercase());
    let name = namesake.unwrap_or_else(|| typed.to_owned());
    let there = my_ghosts::text(&name, storage).ok().flatten();
    let replaces = there.is_some_and(|there| !sheet.comes_from(&there) && there != sheet.text);
    let fault = built_in
        .check_name(&name)
        .err()
        .or(built_in.mind(&name).ok().map(|_| "a built-in ghost has that name".to_owned()));
    note(
        ui,
        &match &fault {
            Some(fault) => format!("{}.", sentence_case(fault)),
            None if replaces => "My ghosts has another of that name.".to_owned(),
            None => "It goes in My ghosts.".to_owned(),
        },
    );
    let label = if replaces { "Replace it" } else { "Save to My ghosts" };
    let pressed = ui.add_enabled_ui(fault.is_none(), |ui| button(ui, label)).inner.clicked();
    (pressed || entered && fault.is_none() && !replaces).then_some(WriterCommand::Save(name))
}
