//! What the scores show in Rush: the clock, the speed, the train and the chain.

use mazechase_core::RushStatus;
use mazechase_play::replay::minutes_and_seconds;
use mazechase_render::{Palette, View};
use ratatui::style::Style;

use super::hud::{Fact, Footer, lead, lives};
use crate::colour::{RED, ink};
use crate::painter::{Painter, width_of};

pub fn clock(view: &View, status: &RushStatus, palette: &Palette) -> Fact {
    let whole = 60 * u64::from(view.game.rules().rush.minutes.get());
    let seconds = (whole * status.ticks_left).div_ceil(status.total_ticks) as u32;
    let colour = if seconds <= RushStatus::HURRY_SECONDS { RED } else { palette.text };
    Fact::new("TIME", minutes_and_seconds(seconds), ink(colour).bold())
}

/// The speed, the train and the chain. One that is at nothing is dim.
pub fn figures(status: &RushStatus, palette: &Palette) -> [Fact; 3] {
    let lit = |on: bool| if on { ink(palette.door).bold() } else { ink(palette.label) };
    [
        Fact::new("SPEED", format!("{}%", status.speed), ink(palette.text).bold()),
        Fact::new("TRAIN", status.train, lit(status.train > 0)),
        Fact::new("CHAIN", status.chain, lit(status.chain > 0)),
    ]
}

/// The scores in one line: the clock in the middle, and on either side as much as fits.
pub fn draw_bar(painter: &mut Painter, view: &View, status: &RushStatus, footer: &Footer) {
    let (palette, width) = (painter.palette, painter.width());
    let clock = clock(view, status, palette);
    let time = footer.timeline.as_ref().map_or(&clock.value, |(words, _)| words);
    let (label, yellow) = (ink(palette.label), ink(palette.player).bold());

    let mut left =
        vec![(view.score_label.to_owned(), label), (view.game.score().to_string(), yellow)];
    left.extend(lead(view).map(|lead| (lead.value, lead.style)));
    left.push((format!(" {}", lives(view.game)), yellow));
    let start = draw_words(painter, 0, &left).max((width - width_of(time)) / 2);
    let end = draw_words(painter, start, &[(time.clone(), clock.style)]);

    let words = |fact: Fact| [(format!(" {}", fact.name), label), (fact.value, fact.style)];
    let right = figures(status, palette).map(words).concat();
    let length =
        |words: &[(String, Style)]| words.iter().map(|it| width_of(&it.0) + 1).sum::<i32>();
    let mut shortened = (0..right.len()).step_by(2).map(|first| &right[first..]);
    if let Some(words) = shortened.find(|words| end + length(words) <= width + 1) {
        draw_words(painter, width + 1 - length(words), words);
    }
}

/// Draws words with a space after each, and returns where the last space ends.
fn draw_words(painter: &mut Painter, start: i32, words: &[(String, Style)]) -> i32 {
    words.iter().fold(start, |x, (word, style)| {
        painter.text(x, 0, word, *style);
        x + width_of(word) + 1
    })
}
