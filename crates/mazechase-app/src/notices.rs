//! Short messages that appear over any screen and go away by themselves.

use std::fmt::Display;

use eframe::egui::{Align2, Area, Color32, Context, Frame, Id, Label, Margin, Order, Stroke, vec2};

use crate::{platform, theme};

const NOT_SAVED: &str = "Not saved, but you can play on.";
const MOST_SHOWN: usize = 3;
const MOST_LETTERS: usize = 400;

struct Notice {
    text: String,
    colour: Color32,
    /// Set when it is first drawn.
    ends: Option<f64>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn notify(&mut self, text: impl ToString) {
        self.add(&text.to_string(), theme::CYAN);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(&text.to_string(), theme::RED);
    }

    /// Says that something was not saved. One full disk fails many saves, and only the last shows.
    pub fn not_saved(&mut self, why: impl Display) {
        self.0.retain(|notice| !notice.text.starts_with(NOT_SAVED));
        self.warn(format!("{NOT_SAVED} {why}"));
    }

    fn add(&mut self, text: &str, colour: Color32) {
        let text = sentence_case(&text.chars().take(MOST_LETTERS).collect::<String>());
        platform::announce(&text);
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, colour, ends: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub(crate) fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.0.retain(|notice| notice.ends.is_none_or(|ends| now < ends));
        if self.0.is_empty() {
            return;
        }
        let width = (ctx.content_rect().width() - 56.0).clamp(40.0, 520.0);
        let area = Area::new(Id::unique("notices")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -16.0)).show(ctx, |ui| {
            ui.set_max_width(width);
            for notice in &mut self.0 {
                let reading_time = 2.0 + notice.text.len() as f64 / 16.0;
                let ends = *notice.ends.get_or_insert(now + reading_time);
                ctx.request_repaint_after_secs((ends - now) as f32);
                let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, notice.colour));
                let frame = frame.inner_margin(Margin::symmetric(14, 9));
                frame.show(ui, |ui| ui.add(Label::new(&notice.text).wrap()));
            }
        });
    }
}

/// The text with a capital first letter, unless it starts with a file's name.
pub fn sentence_case(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !first_word.contains(['.', '/']) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}
