//! The result of a Rush: its score over time in bars, with the other run as a dotted line.

use mazechase_play::game::{RushResults, ScoreCurve, grouped};
use mazechase_play::replay::minutes_and_seconds;
use mazechase_render::mix;

use crate::colour::{RED, ink};
use crate::painter::{Painter, width_of};

/// By eighths of a cell.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Fills the painter's area, with the other run's name over the chart.
pub fn draw(painter: &mut Painter, results: &RushResults) {
    if let Some((name, other)) = &results.other {
        painter.text(
            0,
            0,
            &format!("• {name} {}", grouped(other.last())),
            ink(painter.palette.door),
        );
    }
    let length = minutes_and_seconds(results.seconds as u32);
    painter.right(0, painter.height() - 1, &length, ink(painter.palette.label));
    let (top, width) =
        (i32::from(results.other.is_some()), painter.width() - width_of(&length) - 1);
    plot(&mut painter.part(0, top, width, painter.height()), results);
}

/// The last line is the axis, which marks each death.
fn plot(painter: &mut Painter, results: &RushResults) {
    let (palette, width, height) = (painter.palette, painter.width(), painter.height() - 1);
    let (columns, seconds) = (width.max(1) as usize, results.seconds.max(1));
    // In eighths of a cell, at the end of a column. A run that has ended by then has none.
    let level = |curve: &ScoreCurve, x: i32| {
        let second = |x: i32| x as usize * seconds / columns;
        curve.scores.get(second(x))?;
        let score = curve.scores.get(second(x + 1)).copied().unwrap_or(curve.last());
        Some((score as f64 / results.highest() as f64 * f64::from(8 * height)).ceil() as i32)
    };
    for x in 0..width {
        let own = level(&results.run, x).unwrap_or(0);
        for row in 0..height {
            let shade = mix(palette.floor, palette.player, 0.6 + 0.4 * row as f32 / height as f32);
            let bar = BARS[(own - 8 * row).clamp(0, 8) as usize];
            painter.glyph(x, height - 1 - row, bar, ink(shade));
        }
        if let Some(other) = results.other.as_ref().and_then(|(_, curve)| level(curve, x)) {
            painter.glyph(x, height - 1 - (other - 1).max(0) / 8, '•', ink(palette.door).bold());
        }
    }
    painter.text(0, height, &"─".repeat(columns), ink(palette.label));
    for &second in &results.run.deaths {
        painter.glyph((second * (columns - 1) / seconds) as i32, height, '×', ink(RED).bold());
    }
}
