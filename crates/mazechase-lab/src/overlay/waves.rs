//! The level's scatter and chase waves as a strip, with the present moment marked on it.

use egui::{Align2, Color32, Painter, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, lerp, vec2};
use mazechase_core::{Game, Wave};
use mazechase_play::clock::tick_rate;
use mazechase_ui::{theme, widgets};

pub const HEIGHT: f32 = 20.0;
/// A strip lower than this is a plain gauge.
const LOWEST_WITH_WORDS: f32 = 10.0;
/// The most waves on the strip. A ruleset may have any number.
const SHOWN: usize = 8;
/// A wave's width is the root of its seconds, held within these.
const SHORTEST: f32 = 1.0;
const LONGEST: f32 = 20.0;
/// The present wave is this many points wider, to hold its countdown.
const PRESENT: f32 = 72.0;

pub fn show(ui: &Ui, strip: Rect, game: &Game) {
    let (painter, now, rate) = (ui.painter(), game.wave(), tick_rate(game.rules()) as f32);
    let countdown = countdown(game, rate);
    let response = ui.interact(strip, ui.scope_id().with("waves"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Wave: {countdown}")));

    let lengths = game.wave_lengths().map(Some).chain([None]).enumerate();
    let shown = lengths.skip(now.number / SHOWN * SHOWN).take(SHOWN);
    let waves: Vec<_> = shown.filter(|&(_, ticks)| ticks != Some(0)).collect();
    let share = |ticks: Option<u32>| {
        ticks.map_or(LONGEST, |ticks| ticks as f32 / rate).clamp(SHORTEST, LONGEST).sqrt()
    };
    let extra = PRESENT.min(strip.width() / 2.0);
    let scale = (strip.width() - extra) / waves.iter().map(|&(_, it)| share(it)).sum::<f32>();
    painter.rect_filled(strip, 5.0, theme::BACKGROUND);

    let mut left = strip.left();
    for (number, ticks) in waves {
        let right = left + share(ticks) * scale + extra * f32::from(number == now.number);
        let bar = Rect::from_x_y_ranges(left..=right, strip.y_range()).shrink2(vec2(1.0, 0.0));
        left = right;
        let wave = Wave { number, ticks_left: ticks };
        let colour = if wave.is_scatter() { theme::CYAN } else { theme::PINK };
        let shade = |strength| theme::BACKGROUND.lerp_to_gamma(colour, strength);
        painter.rect_filled(bar, 5.0, shade(if number < now.number { 0.1 } else { 0.22 }));
        if number == now.number {
            let spent = now.ticks_left.zip(ticks).map(|(left, all)| 1.0 - left as f32 / all as f32);
            let gone = bar.with_max_x(lerp(bar.x_range(), spent.unwrap_or(1.0)));
            painter.with_clip_rect(gone).rect_filled(bar, 5.0, shade(0.55));
            painter.rect_stroke(bar, 5.0, (1.0, colour), StrokeKind::Inside);
            letter(painter, bar, &countdown, theme::TEXT);
        } else if number == now.number + 1 && bar.width() >= 46.0 {
            // Naming the next wave tells what both colours mean.
            letter(painter, bar, name(wave), shade(0.8));
        }
    }
}

fn name(wave: Wave) -> &'static str {
    if wave.is_scatter() { "Scatter" } else { "Chase" }
}

fn countdown(game: &Game, rate: f32) -> String {
    let name = name(game.wave());
    match game.wave().ticks_left {
        None => format!("{name} for good"),
        Some(_) if game.blue_ticks_left() > 0 => format!("{name}, on hold"),
        Some(left) => format!("{name} {:.0} s", (left as f32 / rate).ceil()),
    }
}

fn letter(painter: &Painter, bar: Rect, text: &str, colour: Color32) {
    if bar.height() >= LOWEST_WITH_WORDS {
        let font = theme::text((bar.height() - 1.0).floor().min(11.0));
        widgets::fitted_text(painter, bar, Align2::CENTER_CENTER, text, font, colour);
    }
}
