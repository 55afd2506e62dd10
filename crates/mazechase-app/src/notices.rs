//! Short messages that appear over any screen and go away by themselves.

use std::fmt::Display;

use eframe::egui::{
    Align2, Area, Color32, Context, Frame, Id, Label, Margin, Order, Rect, Stroke, Vec2, vec2,
};

use crate::{platform, theme};

const NOT_SAVED: &str = "Not saved, but you can play on.";
const MOST_SHOWN: usize = 3;
const MOST_LETTERS: usize = 400;
const MARGIN: f32 = 12.0;
/// Anything taller is a canvas or a scrolling page, which a notice may lie over.
const TALLEST_CONTROL: f32 = 160.0;

struct Notice {
    text: String,
    colour: Color32,
    /// Set when it is first drawn.
    ends: Option<f64>,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// How far they are lifted, and the layout that this was chosen for.
    lift: Option<(f32, Layout)>,
}

/// The window, the notices' size and the number of controls. A mere scroll changes none of them.
type Layout = (Rect, Vec2, usize);

impl Notices {
    pub fn notify(&mut self, text: impl ToString) {
        self.add(&text.to_string(), theme::CYAN);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(&text.to_string(), theme::RED);
    }

    /// Says that something was not saved. One full disk fails many saves, and only the last shows.
    pub fn not_saved(&mut self, why: impl Display) {
        self.shown.retain(|notice| !notice.text.starts_with(NOT_SAVED));
        self.warn(format!("{NOT_SAVED} {why}"));
    }

    fn add(&mut self, text: &str, colour: Color32) {
        let text = sentence_case(&text.chars().take(MOST_LETTERS).collect::<String>());
        platform::announce(&text);
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, colour, ends: None });
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
    }

    /// The least height above the window's foot at which the notices cover the least of the controls.
    fn lift(&mut self, ctx: &Context, area: Id) -> f32 {
        let window = ctx.content_rect();
        let size = ctx.memory(|memory| memory.area_rect(area)).map_or(Vec2::ZERO, |it| it.size());
        let mut controls = ctx.interactive_rects_last_pass();
        controls.retain(|control| control.height() < TALLEST_CONTROL);
        let layout = (window, size, controls.len());
        self.lift.take_if(|(_, chosen_for)| *chosen_for != layout);
        let choose = || {
            let covered = |lift: &f32| -> u32 {
                let place = Align2::CENTER_BOTTOM
                    .anchor_size(window.center_bottom() - vec2(0.0, *lift), size);
                let overlaps = controls.iter().map(|control| control.intersect(place.expand(4.0)));
                overlaps.filter(Rect::is_positive).map(|overlap| overlap.area() as u32).sum()
            };
            let lifts = (0..).map(|step| MARGIN + 4.0 * step as f32);
            let lifts = lifts.take_while(|lift| lift + size.y < window.height());
            (lifts.min_by_key(covered).unwrap_or(MARGIN), layout)
        };
        self.lift.get_or_insert_with(choose).0
    }

    pub(crate) fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.shown.retain(|notice| notice.ends.is_none_or(|ends| now < ends));
        if self.shown.is_empty() {
            return;
        }
        let width = (ctx.content_rect().width() - 56.0).clamp(40.0, 520.0);
        let id = Id::unique("notices");
        let area = Area::new(id).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -self.lift(ctx, id))).show(ctx, |ui| {
            ui.set_max_width(width);
            for notice in &mut self.shown {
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
