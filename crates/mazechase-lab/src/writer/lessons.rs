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

    /// The goal, its buttons and its result, under the task if that is wanted here. It shows nothing
    /// unless the sheet is a lesson.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        script: Option<&GhostScript>,
        with_task: bool,
    ) -> Option<WriterCommand> {
        let index = sheet.lesson?;
        let (lesson, mut command) = (&LESSONS[index], None);
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing = [5.0; 2].into();
            if with_task {
                show_task(ui, index);
            }
            paragraph(ui, &format!("Goal: {}", lesson.goal()), theme::FOCUS);
            ui.horizontal_wrapped(|ui| {
                if let (true, Some(script)) = (pressed_if(ui, script.is_some(), "Check"), script) {
                    self.check(lesson, script);
                }
                self.shows_hint ^= chip(ui, "Hint", self.shows_hint).clicked();
                if pressed_if(ui, self.shows_hint, "Solution") {
                    CodeBox::replace(ui, sheet.id, &mut sheet.text, lesson.solution);
                }
                let is_passed = matches!(self.verdict, Some(Verdict::Passed(_)));
                if is_passed && index + 1 < LESSONS.len() && chip(ui, "Next", true).clicked() {
                    command = Some(WriterCommand::Lesson(index + 1));
                }
            });
            if self.shows_hint {
                paragraph(ui, lesson.hint, theme::CYAN);
            }
            // There is always a line, so that the script does not move when it is next changed.
            let (words, colour) = match (&self.checking, &self.verdict) {
                (Some(job), _) => (format!("Playing… {:.0}%", 100.0 * job.fraction()), theme::DIM),
                (_, Some(verdict)) => words(verdict),
                _ => ("Change the script, and press Check.".to_owned(), theme::DIM),
            };
            paragraph(ui, &words, colour);
        });
        command
    }
}

pub fn show_task(ui: &mut Ui, index: usize) {
    let title = format!("Lesson {}: {}", index + 1, LESSONS[index].title);
    ui.label(RichText::new(title).font(theme::display(14.0)).color(theme::PINK));
    paragraph(ui, LESSONS[index].task, theme::TEXT);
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
