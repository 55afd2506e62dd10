//! Where the title's parts go. They all fit at once in a window of any shape, so nothing scrolls.

use std::array;

use egui::{Align, Rect, Vec2, vec2};

/// A smaller window shows only a part of the title.
const LEAST_SIZE: Vec2 = vec2(280.0, 240.0);
const LARGEST_WIDE: Vec2 = vec2(1240.0, 780.0);
const LARGEST_UPRIGHT: Vec2 = vec2(720.0, 1040.0);

pub struct Layout {
    pub logo: Rect,
    pub logo_align: Align,
    /// In the order of `GameKind::ALL`.
    pub cards: [Rect; 5],
    pub tools: Rect,
    pub links: Rect,
}

impl Layout {
    pub fn new(window: Rect) -> Self {
        let size = window.size().max(LEAST_SIZE);
        let gap = (size.min_elem() / 44.0).clamp(6.0, 16.0).round();
        let area = |largest: Vec2, margin: Vec2| {
            Rect::from_center_size(window.center(), (size - margin * gap).min(largest))
        };
        if size.y > size.x {
            Self::upright(area(LARGEST_UPRIGHT, vec2(3.0, 1.5)), gap)
        } else {
            Self::wide(area(LARGEST_WIDE, vec2(4.0, 1.5)), gap)
        }
    }

    /// Rush over two rows of two cards, with the tools within a thumb's reach.
    fn upright(area: Rect, gap: f32) -> Self {
        let row = (area.height() / 19.0).clamp(32.0, 44.0).round();
        let (logo, rest) = cut_top(area, (area.height() / 13.0).round(), gap);
        let (rest, links) = cut_bottom(rest, 2.0 * row, gap / 2.0);
        let (rest, tools) = cut_bottom(rest, row, gap);
        let [rush, upper, lower] = rows(rest, [1.7, 1.0, 1.0], gap);
        let [[daily, campaign], [arcade, friends]] =
            [upper, lower].map(|row| columns(row, [1.0; 2], gap));
        let cards = [rush, daily, campaign, arcade, friends];
        Self { logo, logo_align: Align::Center, cards, tools, links }
    }

    /// Rush over a row of four cards, or in a low window beside them. The tools are by the name.
    fn wide(area: Rect, gap: f32) -> Self {
        let row = (area.height() / 17.0).clamp(34.0, 40.0).round();
        let (head, rest) = cut_top(area, (area.height() / 13.0).max(row).round(), gap * 0.75);
        let (rest, links) = cut_bottom(rest, row, gap / 2.0);
        let (logo, tools) =
            head.split_left_right_at_x(head.right() - (head.width() / 2.0).min(340.0));
        let tools = Rect::from_center_size(tools.center(), vec2(tools.width(), row));
        let cards = if rest.height() < 340.0 && rest.width() >= 560.0 {
            columns(rest, [2.1, 1.0, 1.0, 1.0, 1.0], gap)
        } else {
            let [rush, others] = rows(rest, [1.62, 1.0], gap);
            let [daily, campaign, arcade, friends] = columns(others, [1.0; 4], gap);
            [rush, daily, campaign, arcade, friends]
        };
        Self { logo, logo_align: Align::Min, cards, tools, links }
    }
}

/// A band of this height from the top, and what is left after a gap.
fn cut_top(rect: Rect, height: f32, gap: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + height), rect.with_min_y(rect.top() + height + gap))
}

fn cut_bottom(rect: Rect, height: f32, gap: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.bottom() - height - gap), rect.with_min_y(rect.bottom() - height))
}

pub fn columns<const N: usize>(rect: Rect, weights: [f32; N], gap: f32) -> [Rect; N] {
    let spans = share(rect.left(), rect.width(), weights, gap);
    spans.map(|(left, right)| rect.with_min_x(left).with_max_x(right))
}

fn rows<const N: usize>(rect: Rect, weights: [f32; N], gap: f32) -> [Rect; N] {
    let spans = share(rect.top(), rect.height(), weights, gap);
    spans.map(|(top, bottom)| rect.with_min_y(top).with_max_y(bottom))
}

/// Shares a length out by weight, and gives the start and the end of each part.
fn share<const N: usize>(start: f32, length: f32, weights: [f32; N], gap: f32) -> [(f32, f32); N] {
    let unit = (length - gap * (N - 1) as f32) / weights.iter().sum::<f32>();
    array::from_fn(|index| {
        let from = start + unit * weights[..index].iter().sum::<f32>() + gap * index as f32;
        (from.round(), (from + unit * weights[index]).round())
    })
}
