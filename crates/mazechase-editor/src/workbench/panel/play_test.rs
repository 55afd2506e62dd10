//! The foot of the Check tab: how hard or how fair bots find the maze.

use egui::{Align2, Color32, ProgressBar, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use mazechase_play::notices::sentence_case;
use mazechase_sim::{Balance, Grade, PlayTest, Rating, TestReport};
use mazechase_ui::theme;
use mazechase_ui::widgets::{button, heading};

use super::small;
use crate::command::{BenchCommand, Command};
use crate::files::WorkingCopy;
use crate::modes::start_colour;

pub fn show(ui: &mut Ui, work: &WorkingCopy) -> Option<Command> {
    let (diagnostics, games) = (&work.diagnostics, PlayTest::GAMES);
    let (question, purpose) = match work.document().is_arena() {
        true => ("Is it fair?", "whether a start or a team has the better of it"),
        false => ("How hard is it?", "how hard the maze is and where lives are lost"),
    };
    heading(ui, question);
    if let Some(job) = &diagnostics.testing {
        let text = format!("{} of {games} games", (job.fraction() * games as f32).round());
        ui.add(ProgressBar::new(job.fraction()).desired_height(24.0).text(text));
        return button(ui, "Cancel").clicked().then_some(BenchCommand::CancelPlayTest.into());
    }
    match &diagnostics.report {
        Some(it) => report(ui, it, diagnostics.report_is_stale()),
        None => small(ui, format!("Bots play {games} games, to show {purpose}.")),
    }
    button(ui, "Play-test").clicked().then_some(Command::PlayTest)
}

fn report(ui: &mut Ui, report: &TestReport, stale: bool) {
    match report {
        TestReport::Rating(it) => rating(ui, it),
        TestReport::Balance(it) => balance(ui, it),
    }
    small(
        ui,
        match (stale, report.deaths().is_empty()) {
            (true, _) => "The maze has changed since this test.",
            (_, true) => "The bots never lost a life.",
            _ => "The glow on the maze is where lives were lost.",
        },
    );
}

fn rating(ui: &mut Ui, rating: &Rating) {
    const GRADES: [Grade; 5] =
        [Grade::VeryEasy, Grade::Easy, Grade::Normal, Grade::Hard, Grade::VeryHard];
    let colours = [theme::CYAN, theme::GREEN, theme::FOCUS, theme::PINK, theme::RED];
    let colour = colours[rating.grade as usize];
    ui.label(RichText::new(rating.grade.to_string()).font(theme::display(20.0)).color(colour));
    let (scale, _) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 8.0), Sense::hover());
    for (step, grade) in GRADES.into_iter().enumerate() {
        let [from, to] =
            [step, step + 1].map(|edge| scale.left() + scale.width() * edge as f32 / 5.0);
        let fill = if grade <= rating.grade { colour } else { theme::RAISED };
        ui.painter().rect_filled(scale.with_min_x(from).with_max_x(to - 3.0), 4.0, fill);
    }
    let time = rating
        .mean_clear_seconds
        .map_or(String::new(), |seconds| format!(", in {seconds:.0} s on average"));
    ui.label(format!("Cleared in {:.0}% of games{time}.", rating.clear_rate * 100.0));
    ui.label(format!(
        "It costs {:.1} times the lives that the classic maze does.",
        rating.difficulty
    ));
}

fn balance(ui: &mut Ui, balance: &Balance) {
    let colour = if balance.is_fair() { theme::GREEN } else { theme::PINK };
    ui.label(RichText::new(balance.verdict()).font(theme::display(18.0)).color(colour));
    for (side, &share) in balance.wins.iter().enumerate() {
        let words = format!("{} wins", balance.side(side));
        share_bar(ui, &words, share, start_colour(Some(balance.mode), side));
    }
    share_bar(ui, "Drawn", balance.draws, theme::DIM);
    ui.label(format!("A {} lasts {:.0} s on average.", balance.noun(), balance.mean_seconds));
}

fn share_bar(ui: &mut Ui, words: &str, share: f64, colour: Color32) {
    let (words, figure) = (sentence_case(words), format!("{:.0}%", share * 100.0));
    let size = vec2(ui.available_width().max(0.0), 22.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{words} {figure}")));
    let (painter, font) = (ui.painter(), theme::text(13.0));
    let track = rect.with_min_y(rect.bottom() - 5.0);
    painter.rect_filled(track, 2.5, theme::RAISED);
    painter.rect_filled(track.split_left_right_at_fraction(share as f32).0, 2.5, colour);
    painter.text(rect.left_top(), Align2::LEFT_TOP, words, font.clone(), theme::TEXT);
    painter.text(rect.right_top(), Align2::RIGHT_TOP, figure, font, theme::TEXT);
}
