//! The How deadly? tab: the script's place among the built-in brains.

use std::sync::mpsc::{self, Receiver};

use egui::{Align2, Context, Ui, vec2};
use mazechase_core::{BrainFault, TextError};
use mazechase_play::game::grouped;
use mazechase_play::platform::{Job, JobStatus};
use mazechase_sim::{Deadliness, GhostScript, Sample};
use mazechase_ui::{theme, widgets};

use super::lessons::TICKS_PER_SLICE;
use crate::card::paragraph;

const METHOD: &str = "What the bot \"careful\" scores against four such ghosts, on the classic maze. Lower is deadlier. The margin is a 95% confidence interval.";

/// A name, a mean score and its margin.
type Row<'a> = (&'a str, u32, u32);

pub struct Measurement {
    job: Option<Job<Result<(), BrainFault>>>,
    /// The scores so far, after each game.
    news: Receiver<Sample>,
    scores: Sample,
    fault: Option<BrainFault>,
}

impl Measurement {
    fn start(script: &GhostScript) -> Self {
        let (mut test, (sender, news)) = (Deadliness::new(script), mpsc::channel());
        let slice = move || {
            let games = test.scores.count();
            let result = test.run(TICKS_PER_SLICE);
            if test.scores.count() > games {
                _ = sender.send(test.scores);
            }
            match result {
                Ok(false) => JobStatus::Working(0.0),
                result => JobStatus::Done(result.map(drop)),
            }
        };
        Self { job: Some(Job::spawn(slice)), news, scores: Sample::default(), fault: None }
    }

    pub fn poll(&mut self, ctx: &Context) {
        let Some(job) = &mut self.job else { return };
        ctx.request_repaint();
        if let Some(result) = job.poll() {
            (self.job, self.fault) = (None, result.err());
        }
        self.news.try_iter().for_each(|scores| self.scores = scores);
    }

    fn row<'a>(&self, name: &'a str) -> Option<Row<'a>> {
        let margin = self.scores.margin().filter(|_| self.fault.is_none())?;
        Some((name, self.scores.mean().round() as u32, margin.round() as u32))
    }
}

pub fn show(
    ui: &mut Ui,
    measurement: &mut Option<Measurement>,
    script: &Result<GhostScript, TextError>,
) {
    let script = match script {
        Ok(script) => script,
        Err(error) => {
            return paragraph(ui, &format!("Mend line {} first.", error.line), theme::RED);
        }
    };
    let measurement = measurement.get_or_insert_with(|| Measurement::start(script));
    let (own, games) = (measurement.row(script.name()), measurement.scores.count());
    let (words, colour) = match (&measurement.fault, own) {
        (Some(fault), _) => (format!("The script was stopped at {}", fault.error), theme::RED),
        (_, Some(own)) if games == Deadliness::GAMES => (placing(own), theme::FOCUS),
        _ => (format!("Playing… {games} of {} games", Deadliness::GAMES), theme::TEXT),
    };
    paragraph(ui, &words, colour);
    paragraph(ui, METHOD, theme::DIM);
    let mut rows = Vec::from_iter(own.into_iter().chain(Deadliness::BUILT_IN));
    rows.sort_by_key(|&(_, mean, _)| mean);
    ui.spacing_mut().item_spacing.y = 2.0;
    for row in rows {
        show_row(ui, row, Some(row) == own);
    }
}

fn placing((_, mean, margin): Row) -> String {
    let others = Deadliness::BUILT_IN;
    // Two margins combine as the sides of a right angle do.
    let is_tied = |(_, theirs, their_margin): &Row| {
        f64::from(mean.abs_diff(*theirs)) <= f64::from(margin).hypot(f64::from(*their_margin))
    };
    let beaten = others.iter().filter(|it| mean < it.1 && !is_tied(it)).count();
    let tied = others.into_iter().filter(is_tied).min_by_key(|it| mean.abs_diff(it.1));
    let tied = tied.map(|(name, ..)| format!(", and level with {name}")).unwrap_or_default();
    format!("Deadlier than {beaten} of the {} built-in brains{tied}.", others.len())
}

/// The bar's scale is logarithmic, since the scores run from thousands to hundreds of thousands.
fn show_row(ui: &mut Ui, (name, mean, margin): Row, is_own: bool) {
    let figures = format!("{} ± {}", grouped(mean.into()), grouped(margin.into()));
    let control = widgets::described_button(ui, vec2(ui.available_width(), 24.0), name, &figures);
    let (painter, room) = (ui.painter(), control.rect.shrink2(vec2(8.0, 0.0)));
    control.plate_of(painter, if is_own { theme::RAISED } else { theme::PANEL });
    let (label, rest) = room.split_left_right_at_x(room.left() + 92.0);
    let (bar, value) = rest.split_left_right_at_x(rest.right() - 112.0);
    let share = ((mean.max(1) as f32 / 1000.0).log10() / 2.5).clamp(0.02, 1.0);
    let bar = Align2::LEFT_CENTER.align_size_within_rect(vec2(share * bar.width(), 8.0), bar);
    let (ink, fill) =
        if is_own { (theme::FOCUS, theme::FOCUS) } else { (theme::TEXT, theme::LINE) };
    painter.rect_filled(bar, 4.0, fill);
    widgets::fitted_text(painter, label, Align2::LEFT_CENTER, name, theme::text(13.0), ink);
    widgets::fitted_text(painter, value, Align2::RIGHT_CENTER, &figures, theme::text(13.0), ink);
}
