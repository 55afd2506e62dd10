//! The list of lessons, and the card of the one that is open.

use egui::{Color32, Context, RichText, Ui};
use mazechase_audio::{Effect, Sound};
use mazechase_core::BrainFault;
use mazechase_play::platform::{Job, JobStatus};
use mazechase_play::saved::Learnt;
use mazechase_sim::GhostScript;
use mazechase_sim::lessons::{Check, LESSONS, Lesson, Verdict};
use mazechase_ui::platform::announce;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, CodeBox, chip, pressed_if};

use super::{Sheet, WriterCommand};
use crate::card::paragraph;

/// Few enough that even a script that spends its whole budget leaves time for the frame.
pub(super) const TICKS_PER_SLICE: u32 = 40;

pub fn show_list(ui: &mut Ui, learnt: &Learnt) -> Option<WriterCommand> {
    let mut chosen = None;
    for (index, lesson) in LESSONS.iter().enumerate() {
        let is_passed = learnt.lessons.contains(&(index + 1));
        let (title, state) = (
            format!("{}. {}", index + 1, lesson.title),
            if is_passed { "Passed" } else { "To do" },
        );
        if widgets::detailed_button(ui, &title, state).clicked() {
            chosen = Some(WriterCommand::Lesson(index));
        }
    }
    chosen
}

/// How far the open lesson has got.
#[derive(Default)]
pub struct Attempt {
    shows_hint: bool,
    /// Whether the page is to scroll to the hint.
    reveal_hint: bool,
    checking: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
}

impl Attempt {
    pub fn forget_verdict(&mut self) {
        (self.checking, self.verdict) = (None, None);
    }

    pub fn fault(&self) -> Option<&BrainFault> {
        if let Some(Verdict::Stopped(fault)) = &self.verdict { Some(fault) } else { None }
    }

    /// Says whether the lesson has just been passed.
    pub fn poll(&mut self, ctx: &Context, sound: &mut Sound) -> bool {
        let Some(job) = &mut self.checking else { return false };
        ctx.request_repaint();
        let Some(verdict) = job.poll() else { return false };
        announce(&words(&verdict).0);
        let is_passed = matches!(verdict, Verdict::Passed(_));
        sound.play(if is_passed { Effect::Medal } else { Effect::MenuBack });
        (self.checking, self.verdict) = (None, Some(verdict));
        is_passed
    }

    fn check(&mut self, lesson: &'static Lesson, script: &GhostScript) {
        let mut check = Check::new(lesson, script);
        let slice = move || {
            check.run(TICKS_PER_SLICE).map_or(JobStatus::Working(check.progress()), JobStatus::Done)
        };
        (self.checking, self.verdict) = (Some(Job::spawn(slice)), None);
    }

    /// The whole lesson in one card. It shows nothing unless the sheet is a lesson.
    pub fn show_card(
        &mut self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        script: Option<&GhostScript>,
    ) -> Option<WriterCommand> {
        let index = sheet.lesson?;
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing = [5.0; 2].into();
            show_task(ui, index);
            let command = self.show_buttons(ui, sheet, script);
            self.show_hint(ui, index);
            // There is always a line, so that the script does not move when it is next changed.
            let (words, colour) = self.result();
            paragraph(ui, &words, colour);
            command
        })
    }

    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        script: Option<&GhostScript>,
    ) -> Option<WriterCommand> {
        let index = sheet.lesson?;
        let lesson = &LESSONS[index];
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if let (true, Some(script)) = (pressed_if(ui, script.is_some(), "Check"), script) {
                self.check(lesson, script);
            }
            if chip(ui, "Hint", self.shows_hint).clicked() {
                (self.shows_hint, self.reveal_hint) = (!self.shows_hint, true);
            }
            if pressed_if(ui, self.shows_hint, "Solution") {
                CodeBox::replace(ui, sheet.id, &mut sheet.text, lesson.solution);
            }
            let is_passed = matches!(self.verdict, Some(Verdict::Passed(_)));
            is_passed && index + 1 < LESSONS.len() && chip(ui, "Next", true).clicked()
        };
        ui.horizontal_wrapped(row).inner.then_some(WriterCommand::Lesson(index + 1))
    }

    pub fn show_hint(&mut self, ui: &mut Ui, index: usize) {
        if self.shows_hint {
            let hint = ui.scope(|ui| paragraph(ui, LESSONS[index].hint, theme::CYAN)).response;
            if std::mem::take(&mut self.reveal_hint) {
                hint.scroll_to_me(None);
            }
        }
    }

    pub fn result(&self) -> (String, Color32) {
        match (&self.checking, &self.verdict) {
            (Some(job), _) => (format!("Playing… {:.0}%", 100.0 * job.fraction()), theme::DIM),
            (_, Some(verdict)) => words(verdict),
            _ => ("Change the script, and press Check.".to_owned(), theme::DIM),
        }
    }
}

pub fn show_task(ui: &mut Ui, index: usize) {
    let lesson = &LESSONS[index];
    let title = format!("Lesson {}: {}", index + 1, lesson.title);
    ui.label(RichText::new(title).font(theme::display(14.0)).color(theme::PINK));
    paragraph(ui, lesson.task, theme::TEXT);
    paragraph(ui, &format!("Goal: {}", lesson.goal()), theme::FOCUS);
}

fn words(verdict: &Verdict) -> (String, Color32) {
    match verdict {
        Verdict::Passed(met) => {
            (format!("Passed, in {met} of {} games.", Check::GAMES), theme::GREEN)
        }
        Verdict::Missed(met) => (format!("Not yet: {met} of {} games.", Check::GAMES), theme::RED),
        Verdict::Stopped(fault) => {
            (format!("The script was stopped at line {}.", fault.error.line), theme::RED)
        }
    }
}
