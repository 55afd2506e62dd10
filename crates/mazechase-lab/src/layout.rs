//! Shares the window between the lab's maze and its controls.

use egui::{Context, Rect};
use mazechase_ui::theme;

pub(super) const BAR: f32 = 42.0;
const HINT: f32 = 20.0;
/// The width that the transport needs, with Logic and without.
pub(super) const TRANSPORT: f32 = 370.0;
pub(super) const SHORT_TRANSPORT: f32 = 308.0;
/// The height of the tabs and two rows.
const LEAST_PANEL: f32 = 140.0;

pub(super) struct LabLayout {
    pub head: Rect,
    pub maze: Rect,
    pub hint: Rect,
    pub transport: Rect,
    pub panel: Rect,
}

impl LabLayout {
    pub fn new(ctx: &Context) -> Self {
        let window = ctx.content_rect();
        let (width, height) = (window.width(), window.height());
        if theme::is_low(ctx) && width > height {
            Self::low(window)
        } else if theme::is_narrow(ctx) || height > 1.15 * width {
            let main = (1.1 * width).min(0.58 * height) + 2.0 * BAR + HINT;
            Self::stacked(
                window.split_top_bottom_at_y(window.top() + main.min(height - LEAST_PANEL)),
            )
        } else {
            Self::stacked(window.split_left_right_at_x(window.right() - (0.38 * width).min(350.0)))
        }
    }

    /// With most of the room for the panel. A small window has none for the transport.
    pub fn for_writing(ctx: &Context) -> Self {
        let window = ctx.content_rect();
        let (width, height) = (window.width(), window.height());
        let (head, main, panel) = if width > height {
            let side = (0.52 * width).clamp(340.0, 680.0).min(0.7 * width);
            let (main, panel) = window.split_left_right_at_x(window.right() - side);
            let (head, main) = main.split_top_bottom_at_y(main.top() + BAR);
            (head, main, panel)
        } else {
            // A phone's keyboard then covers the maze, and not the script.
            let (head, rest) = window.split_top_bottom_at_y(window.top() + BAR);
            let (panel, main) = rest.split_top_bottom_at_fraction(0.62);
            (head, main, panel)
        };
        if main.width() < SHORT_TRANSPORT || main.height() < 360.0 {
            return Self { head, maze: main, hint: Rect::NOTHING, transport: Rect::NOTHING, panel };
        }
        let (rest, transport) = main.split_top_bottom_at_y(main.bottom() - BAR);
        let (maze, hint) = over_hint(rest);
        Self { head, maze, hint, transport, panel }
    }

    /// The maze between its two bars, with the panel beside or under them.
    fn stacked((main, panel): (Rect, Rect)) -> Self {
        let (head, rest) = main.split_top_bottom_at_y(main.top() + BAR);
        let (rest, transport) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let (maze, hint) = over_hint(rest);
        Self { head, maze, hint, transport, panel }
    }

    /// The bars go over the panel, which leaves the maze the whole height.
    fn low(window: Rect) -> Self {
        let side = TRANSPORT.min(0.58 * window.width());
        let (main, side) = window.split_left_right_at_x(window.right() - side);
        let (head, rest) = side.split_top_bottom_at_y(side.top() + BAR);
        let (transport, panel) = rest.split_top_bottom_at_y(rest.top() + BAR);
        let (maze, hint) = over_hint(main);
        Self { head, maze, hint, transport, panel }
    }
}

fn over_hint(room: Rect) -> (Rect, Rect) {
    room.split_top_bottom_at_y((room.bottom() - HINT).max(room.top()))
}
