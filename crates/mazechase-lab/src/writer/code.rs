//! The Code tab: the script, its buttons, and a line on how it is doing.

use egui::{Key, Label, Modifiers, Rect, RichText, Ui, UiBuilder, vec2};
use mazechase_core::TextError;
use mazechase_play::notices::sentence_case;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, CodeBox, chip};

use super::carry_out::MAX_OPENED_BYTES;
use super::colours::colours;
use super::lessons::show_task;
use super::{Writer, WriterCommand};
use crate::experiment::Experiment;

/// Room for two lines, so that the script does not move as faults come and go.
const STATUS_HEIGHT: f32 = 42.0;
const LESSON_BAR_HEIGHT: f32 = 42.0;
const LEAST_BOX_HEIGHT: f32 = 90.0;
const ROOM_FOR_A_LESSON: f32 = 420.0;

impl Writer {
    pub(super) fn show_code(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        experiment: &Experiment,
    ) -> Vec<WriterCommand> {
        let (page, status) = rect.split_top_bottom_at_y(rect.bottom() - STATUS_HEIGHT);
        // On a short page, a lesson's buttons and result stay at the foot while its script scrolls.
        let short_lesson = self.sheet.lesson.filter(|_| page.height() < ROOM_FOR_A_LESSON);
        let foot = if short_lesson.is_some() { LESSON_BAR_HEIGHT } else { 0.0 };
        let (page, bar) = page.split_top_bottom_at_y(page.bottom() - foot);
        let (fault, before) = (self.fault(experiment).cloned(), self.sheet.text.clone());
        let mut commands = Vec::new();
        widgets::column(ui, page, |ui| {
            let top = ui.cursor().top();
            if let Some(lesson) = short_lesson {
                show_task(ui, lesson);
                self.show_script(ui, 0.0, fault.as_ref());
                self.attempt.show_hint(ui, lesson);
                commands
                    .extend(ui.horizontal_wrapped(|ui| self.show_buttons(ui, experiment)).inner);
            } else {
                commands.extend(self.attempt.show_card(
                    ui,
                    &mut self.sheet,
                    self.script.as_ref().ok(),
                ));
                commands
                    .extend(ui.horizontal_wrapped(|ui| self.show_buttons(ui, experiment)).inner);
                let room = page.height() - (ui.cursor().top() - top) - 26.0;
                self.show_script(ui, room, fault.as_ref());
            }
        });
        if short_lesson.is_some() {
            let bar = UiBuilder::new().id_salt("lesson").max_rect(bar.shrink2(vec2(12.0, 4.0)));
            let (ui, script) = (&mut ui.new_child(bar), self.script.as_ref().ok());
            commands.extend(self.attempt.show_buttons(ui, &mut self.sheet, script));
        }
        if self.sheet.text != before {
            commands.insert(0, WriterCommand::Apply);
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            commands.push(WriterCommand::ShowSave);
        }
        let (words, colour) = match fault {
            Some(TextError { line, message, .. }) => {
                (format!("Line {line}: {message}"), theme::RED)
            }
            None if short_lesson.is_some() => self.attempt.result(),
            None => (self.status(experiment), theme::DIM),
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(status.shrink2(vec2(14.0, 0.0))));
        let size = if words.len() as f32 * 3.4 > status.width() { 10.5 } else { 13.0 };
        ui.add(Label::new(RichText::new(words).font(theme::text(size)).color(colour)).wrap());
        commands
    }

    fn fault<'a>(&'a self, experiment: &'a Experiment) -> Option<&'a TextError> {
        let in_play = experiment.game().faults().iter().find(|fault| fault.mind == self.sheet.name);
        let met = in_play.or(self.attempt.fault()).map(|fault| &fault.error);
        self.script.as_ref().err().or(self.trial_fault.as_ref()).or(met)
    }

    fn status(&self, experiment: &Experiment) -> String {
        let ghosts = match experiment.ghosts_with(&self.sheet.name)[..] {
            [ghost] => format!("ghost {}", ghost + 1),
            ref ghosts => format!("{} ghosts", ghosts.len()),
        };
        let is_waiting = self.sheet.is_unsaved() && self.sheet.lesson.is_none();
        let unsaved = if is_waiting { " It is not saved yet." } else { "" };
        let name = sentence_case(&self.sheet.name);
        format!("{name} is steering {ghosts}. A change takes effect as you type.{unsaved}")
    }

    fn show_script(&mut self, ui: &mut Ui, room: f32, fault: Option<&TextError>) {
        let code = CodeBox {
            id: self.sheet.id,
            label: "Script",
            most_letters: MAX_OPENED_BYTES,
            least_height: room.max(LEAST_BOX_HEIGHT),
            colours,
            fault,
        };
        code.show(ui, &mut self.sheet.text);
    }

    fn show_buttons(&mut self, ui: &mut Ui, experiment: &Experiment) -> Option<WriterCommand> {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (label, redo) in [("Undo", false), ("Redo", true)] {
            if chip(ui, label, false).clicked() {
                CodeBox::undo(ui, self.sheet.id, &mut self.sheet.text, redo);
            }
        }
        let buttons = [
            ("Open", WriterCommand::ShowOpen),
            ("Save", WriterCommand::ShowSave),
            ("Share", WriterCommand::Share),
        ];
        let mut command = buttons
            .map(|(label, it)| chip(ui, label, false).clicked().then_some(it))
            .into_iter()
            .flatten()
            .next();
        let count = experiment.game().ghost_count();
        let has_all = experiment.ghosts_with(&self.sheet.name).len() == count;
        if count > 1 && self.sheet.lesson.is_none() && chip(ui, "All ghosts", has_all).clicked() {
            command = Some(WriterCommand::ForAll(!has_all));
        }
        command
    }
}
