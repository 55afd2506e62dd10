//! Shows the notices in the room that a screen offers, or else where they cover the least.

use egui::{
    Align2, Area, Context, Frame, Id, Label, LayerId, Margin, Order, Rect, RichText, Shape, Stroke,
    Ui, Vec2, vec2,
};
use mazechase_play::notices::{Notice, Notices};

use crate::theme;

const MARGIN: f32 = 12.0;
/// Anything taller is a canvas or a scrolling page, which a notice may lie over.
const TALLEST_CONTROL: f32 = 160.0;
/// A screen that is all picture has its hints and figures in this share of its height, at the foot.
const PICTURE_FOOT: f32 = 0.08;
/// How much worse it is to cover a control than a text.
const CONTROL_WEIGHT: f32 = 4.0;

/// What the screen has asked for in this frame.
#[derive(Clone, Default)]
struct Requests {
    room: Option<Rect>,
    dismiss_news: bool,
}

fn requests<R>(ctx: &Context, act: impl FnOnce(&mut Requests) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Has this frame's notices set small in a strip that `ui` can spare, unless a dialog covers it.
pub fn offer_room(ui: &Ui, room: Rect) {
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        requests(ui.ctx(), |requests| requests.room = Some(room));
    }
}

/// Says that the notices of earlier frames are out of date. Warnings stay until they have been read.
pub fn dismiss_news(ctx: &Context) {
    requests(ctx, |requests| requests.dismiss_news = true);
}

#[derive(Default)]
pub struct NoticeArea {
    /// How far they are lifted, and the layout that this was chosen for.
    lift: Option<(f32, Layout)>,
    /// The texts of the notices that are hidden before their time.
    dismissed: Vec<String>,
}

/// The window, the notices' size and the number of controls. A mere scroll changes none of them.
type Layout = (Rect, Vec2, usize);

impl NoticeArea {
    /// The least height above the window's foot at which the notices cover the least.
    fn lift(&mut self, ctx: &Context, area: Id) -> f32 {
        let window = ctx.content_rect();
        let size = ctx.memory(|memory| memory.area_rect(area)).map_or(Vec2::ZERO, |it| it.size());
        let mut controls = ctx.interactive_rects_last_pass();
        controls.retain(|control| control.height() < TALLEST_CONTROL);
        let layout = (window, size, controls.len());
        self.lift.take_if(|(_, chosen_for)| *chosen_for != layout);
        let choose = || {
            let texts = texts(ctx);
            let covered = |lift: &f32| -> u32 {
                let place = Align2::CENTER_BOTTOM
                    .anchor_size(window.center_bottom() - vec2(0.0, *lift), size);
                let area = |rects: &[Rect]| -> f32 {
                    let overlaps = rects.iter().map(|rect| rect.intersect(place.expand(4.0)));
                    overlaps.filter(Rect::is_positive).map(|overlap| overlap.area()).sum()
                };
                (CONTROL_WEIGHT * area(&controls) + area(&texts)) as u32
            };
            let lifts = (0..).map(|step| MARGIN + 4.0 * step as f32);
            let lifts = lifts.take_while(|lift| lift + size.y < window.height());
            (lifts.min_by_key(covered).unwrap_or(MARGIN), layout)
        };
        self.lift.get_or_insert_with(choose).0
    }

    /// The notices that have neither ended nor been dismissed.
    fn current<'a>(
        &mut self,
        notices: &'a mut Notices,
        now: f64,
        dismiss: bool,
    ) -> Vec<&'a Notice> {
        let unseen: Vec<String> = notices.unseen().map(|notice| notice.text.clone()).collect();
        let all = notices.show(now);
        if dismiss {
            let news = all.iter().filter(|notice| !notice.is_warning);
            self.dismissed = news.map(|notice| notice.text.clone()).collect();
        }
        self.dismissed.retain(|text| !unseen.contains(text));
        all.iter().filter(|notice| !self.dismissed.contains(&notice.text)).collect()
    }

    pub fn show(&mut self, ctx: &Context, notices: &mut Notices) {
        let now = ctx.input(|input| input.time);
        let Requests { room, dismiss_news } = requests(ctx, std::mem::take);
        let shown = self.current(notices, now, dismiss_news);
        if shown.is_empty() {
            return;
        }
        let id = Id::unique("notices").with(room.is_some());
        let area = Area::new(id).order(Order::Tooltip).interactable(false);
        let area = match room {
            Some(room) => area.fixed_pos(room.min + vec2(2.0, 0.0)),
            None => area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -self.lift(ctx, id))),
        };
        area.show(ctx, |ui| {
            let usual_width = (ctx.content_rect().width() - 56.0).min(520.0);
            ui.set_max_width(room.map_or(usual_width, |room| room.width() - 4.0).max(40.0));
            if room.is_some() {
                ui.spacing_mut().item_spacing.y = 0.0;
            }
            shown.into_iter().for_each(|notice| plate(ui, notice, room));
        });
        if let Some(ends) = notices.next_end() {
            ctx.request_repaint_after_secs((ends - now) as f32);
        }
    }
}

fn plate(ui: &mut Ui, notice: &Notice, room: Option<Rect>) {
    let colour = if notice.is_warning { theme::RED } else { theme::CYAN };
    let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, colour));
    let text = RichText::new(&notice.text);
    let (margin, text) = match room {
        Some(_) => (Margin::symmetric(6, 1), text.font(theme::text(13.0)).line_height(Some(17.0))),
        None => (Margin::symmetric(14, 9), text),
    };
    frame.inner_margin(margin).show(ui, |ui| {
        // It hides the whole of what the strip usually says.
        if room.is_some() {
            ui.set_min_width(ui.available_width().max(0.0));
        }
        ui.add(Label::new(text).wrap())
    });
}

/// Where the topmost dialog, or else the screen, has painted its words.
fn texts(ctx: &Context) -> Vec<Rect> {
    let layer = ctx.memory(|memory| memory.top_modal_layer()).unwrap_or(LayerId::background());
    let mut texts: Vec<Rect> = ctx.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|shapes| shapes.all_entries());
        let texts = shapes.filter(|clipped| matches!(clipped.shape, Shape::Text(_)));
        texts.map(|text| text.shape.visual_bounding_rect().intersect(text.clip_rect)).collect()
    });
    if texts.is_empty() {
        texts.push(ctx.content_rect().split_top_bottom_at_fraction(1.0 - PICTURE_FOOT).1);
    }
    texts
}
