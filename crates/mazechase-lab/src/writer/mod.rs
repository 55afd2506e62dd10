//! Write your own: a ghost's script beside the maze in which it runs.

mod carry_out;
mod code;
mod colours;
mod deadly;
mod dialogs;
mod lessons;
mod reference;
mod sheet;

use egui::{Key, Modifiers, Rect, Ui, UiBuilder, vec2};
use mazechase_core::TextError;
use mazechase_play::saved::Learnt;
use mazechase_sim::GhostScript;
use mazechase_ui::platform::{File, Pending, PickResult, SaveResult, report_saved};
use mazechase_ui::services::Services;
use mazechase_ui::widgets;

use self::deadly::Measurement;
use self::dialogs::Dialog;
use self::lessons::Attempt;
pub(crate) use self::sheet::{Sheet, drafts};
use crate::experiment::Experiment;

const TABS_HEIGHT: f32 = 44.0;

pub(crate) enum WriterCommand {
    /// Shows the writer, with whatever was last written.
    Resume,
    Close,
    Open(Box<Sheet>),
    OpenFile(File),
    /// By its place in the list.
    Lesson(usize),
    /// The text has changed.
    Apply,
    /// Gives the script to every ghost, or only to the first.
    ForAll(bool),
    ShowOpen,
    ShowSave,
    PickFile,
    Save(String),
    /// Under this name.
    SaveFile(String),
    Share,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Code,
    Lessons,
    Reference,
    Deadly,
}

pub(crate) struct Writer {
    pub sheet: Sheet,
    /// The text as a script, or why it is none.
    script: Result<GhostScript, TextError>,
    /// What stopped it in a short trial, which shows a fault before the ghost comes to it.
    trial_fault: Option<TextError>,
    tab: Tab,
    attempt: Attempt,
    measurement: Option<Measurement>,
    dialog: Option<Dialog>,
    picking: Pending<PickResult>,
    saving: Pending<SaveResult>,
    /// Whether a text had the focus in the last frame.
    was_typing: bool,
}

impl Writer {
    fn new(sheet: Sheet) -> Self {
        let (trial_fault, attempt, measurement, dialog, picking, saving, was_typing) =
            Default::default();
        let (script, tab) = (sheet.compile(), Tab::Code);
        Self {
            sheet,
            script,
            trial_fault,
            tab,
            attempt,
            measurement,
            dialog,
            picking,
            saving,
            was_typing,
        }
    }

    /// Whether the keys are for typing or for a dialog. The Escape that ends the typing is used up.
    pub fn takes_keys(&mut self, ui: &Ui) -> bool {
        let escape = || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        if self.was_typing && self.dialog.is_none() && escape() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        self.was_typing || self.dialog.is_some()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        experiment: &Experiment,
        learnt: &Learnt,
    ) -> Vec<WriterCommand> {
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
        let top = top.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, 6.0));
        let mut top = ui.new_child(UiBuilder::new().id_salt("writer").max_rect(top));
        top.spacing_mut().item_spacing.x = 4.0;
        let tabs = [
            (Tab::Code, "Code"),
            (Tab::Lessons, "Lessons"),
            (Tab::Reference, "Reference"),
            (Tab::Deadly, "How deadly?"),
        ];
        widgets::tabs(&mut top, &mut self.tab, &tabs);
        // Each tab and each sheet keeps its own place on its page.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt((self.tab as u8, self.sheet.id)));
        match self.tab {
            Tab::Code => return self.show_code(ui, rest, experiment),
            Tab::Lessons => {
                return Vec::from_iter(widgets::column(ui, rest, |ui| {
                    lessons::show_list(ui, learnt)
                }));
            }
            Tab::Reference => widgets::column(ui, rest, reference::show),
            Tab::Deadly => widgets::column(ui, rest, |ui| {
                deadly::show(ui, &mut self.measurement, &self.script)
            }),
        }
        Vec::new()
    }

    /// Shows any dialog, and sees to the work that goes on in the background.
    pub fn end_frame(&mut self, ui: &mut Ui, services: &mut Services) -> Option<WriterCommand> {
        let Services { data, notices, sound, .. } = services;
        let could_delete = matches!(self.dialog, Some(Dialog::Open(_)));
        let mut command = dialogs::show(ui, &mut self.dialog, &self.sheet, &data.storage, notices);
        if could_delete && self.dialog.is_none() {
            data.replace_lost_ghosts();
        }
        match self.picking.poll() {
            Some(Ok(mut files)) => command = files.pop().map(WriterCommand::OpenFile),
            Some(Err(error)) => notices.warn(error),
            None => {}
        }
        if let Some(saved) = self.saving.poll() {
            report_saved(saved, notices);
        }
        if self.attempt.poll(ui.ctx(), sound) {
            data.learnt.lessons.extend(self.sheet.lesson.map(|index| index + 1));
        }
        if let Some(measurement) = &mut self.measurement {
            measurement.poll(ui.ctx());
        }
        self.sheet.autosave(ui.ctx(), &data.storage, notices);
        self.was_typing = ui.ctx().text_edit_focused();
        command
    }
}
