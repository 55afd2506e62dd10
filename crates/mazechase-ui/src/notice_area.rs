//! Shows the notices over any screen, where they cover the fewest controls.

use egui::Area;
use egui::{Align2, Context, Frame, Id, Label, Margin, Order, Rect, Stroke, Vec2, vec2};
use mazechase_play::notices::Notices;

use crate::theme;

const MARGIN: f32 = 12.0;
/// Anything taller is a canvas or a scrolling page, which a notice may lie over.
const TALLEST_CONTROL: f32 = 160.0;

#[derive(Default)]
pub struct NoticeArea {
    /// How far they are lifted, and the layout that this was chosen for.
    lift: Option<(f32, Layout)>,
}

/// The window, the notices' size and the number of controls. A mere scroll changes none of them.
type Layout = (Rect, Vec2, usize);

impl NoticeArea {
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

    pub fn show(&mut self, ctx: &Context, notices: &mut Notices) {
        let now = ctx.input(|input| input.time);
        let shown = notices.show(now);
        if shown.is_empty() {
            return;
        }
        let width = (ctx.content_rect().width() - 56.0).clamp(40.0, 520.0);
        let id = Id::unique("notices");
        let area = Area::new(id).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -self.lift(ctx, id))).show(ctx, |ui| {
            ui.set_max_width(width);
            for notice in shown {
                let colour = if notice.is_warning { theme::RED } else { theme::CYAN };
                let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, colour));
                let frame = frame.inner_margin(Margin::symmetric(14, 9));
                frame.show(ui, |ui| ui.add(Label::new(&notice.text).wrap()));
            }
        });
        if let Some(ends) = notices.next_end() {
            ctx.request_repaint_after_secs((ends - now) as f32);
        }
    }
}
