//! The level's scatter and chase waves as a strip, with the present moment marked on it.

use eframe::egui::{Align2, Painter, Rect, lerp, vec2};
use mazechase_core::Game;

use crate::clock::tick_rate;
use crate::{theme, widgets};

pub const HEIGHT: f32 = 18.0;
/// The most waves on the strip. A ruleset may have any number.
const SHOWN: usize = 8;
/// A wave's width is the root of its seconds, held within these.
const SHORTEST: f32 = 1.0;
const LONGEST: f32 = 20.0;
/// The present wave is this much wider, to hold its countdown.
const PRESENT: f32 = 5.0;

pub fn paint(painter: &Painter, strip: Rect, game: &Game) {
    let (now, rate) = (game.wave(), tick_rate(game.rules()) as f32);
    let lengths = game.wave_lengths().map(Some).chain([None]).enumerate();
    let waves: Vec<_> = lengths.skip(now.number / SHOWN * SHOWN).take(SHOWN).collect();
    let width = |&(number, ticks): &(usize, Option<u32>)| {
        let seconds = ticks.map_or(LONGEST, |ticks| ticks as f32 / rate);
        seconds.clamp(SHORTEST, LONGEST).sqrt() + PRESENT * f32::from(number == now.number)
    };
    let scale = strip.width() / waves.iter().map(width).sum::<f32>();
    painter.rect_filled(strip.expand(2.0), 7.0, theme::BACKGROUND);

    let mut left = strip.left();
    for wave @ &(number, ticks) in &waves {
        let right = left + width(wave) * scale;
        let bar = Rect::from_x_y_ranges(left..=right, strip.y_range()).shrink2(vec2(1.0, 0.0));
        left = right;
        let (name, colour) = match number.is_multiple_of(2) {
            true => ("Scatter", theme::CYAN),
            false => ("Chase", theme::PINK),
        };
        let shade = |strength| theme::BACKGROUND.lerp_to_gamma(colour, strength);
        painter.rect_filled(bar, 5.0, shade(if number < now.number { 0.1 } else { 0.22 }));
        let (text, letters) = if number == now.number {
            let spent = now.ticks_left.zip(ticks).map(|(left, all)| 1.0 - left as f32 / all as f32);
            let gone = bar.with_max_x(lerp(bar.x_range(), spent.unwrap_or(1.0)));
            painter.with_clip_rect(gone).rect_filled(bar, 5.0, shade(0.55));
            painter.rect_stroke(bar, 5.0, (1.0, colour), eframe::egui::StrokeKind::Inside);
            let text = match now.ticks_left {
                _ if game.blue_ticks_left() > 0 => format!("{name}, on hold"),
                Some(left) => format!("{name} {:.0} s", (left as f32 / rate).ceil()),
                None => format!("{name} for good"),
            };
            (text, theme::TEXT)
        } else {
            (
                match bar.width() {
                    46.0.. => name,
                    14.0.. => &name[..1],
                    _ => "",
                }
                .to_owned(),
                shade(0.8),
            )
        };
        widgets::fitted_text(
            painter,
            bar,
            Align2::CENTER_CENTER,
            &text,
            theme::text(11.0),
            letters,
        );
    }
}
