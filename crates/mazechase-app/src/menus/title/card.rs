//! The card of a kind of game: its moving picture, its name, and how the player stands in it.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Response, Role, Stroke, StrokeKind, Ui, Vec2, pos2,
    vec2,
};
use mazechase_play::game::GameKind;
use mazechase_play::saved::UserData;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Control, Icon, fitted_text};

use super::{area, text_width};
use crate::menus::demo::DemoPicture;

const ROUNDING: f32 = 14.0;
const ORANGE: Color32 = Color32::from_rgb(0xff, 0x9a, 0x3d);
/// From this width on, a card that is much wider than high has its words beside its picture.
const BANNER_WIDTH: f32 = 660.0;
/// How much smaller a line may be set, to make it fit.
const LEAST_SCALE: f32 = 0.8;
const OPTIONS_SIZE: Vec2 = vec2(92.0, 34.0);

pub struct Card {
    kind: GameKind,
    status: String,
    rect: Rect,
}

impl Card {
    pub fn new(kind: GameKind, rect: Rect, data: &UserData) -> Self {
        Self { kind, status: kind.status(data), rect }
    }

    pub fn show(&self, ui: &mut Ui, picture: &DemoPicture, services: &mut Services) -> Response {
        let button =
            widgets::described_button(ui, self.rect.size(), self.kind.name(), &self.status);
        let painter = &ui.painter().with_clip_rect(self.rect);
        let lit = button.focus.max(button.hover);
        if let Some((words, view)) = self.banner() {
            let floor = theme::colour(services.graphics.skins.chosen().palette().floor);
            let [top, bottom] = [theme::LINE, theme::PINK]
                .map(|light| theme::PANEL.lerp_to_gamma(light, 0.26 + 0.14 * lit));
            painter.add(gradient(self.rect.with_max_x(view.left()), [top, floor, bottom, floor]));
            picture.paint(painter, view, self.accent(), services);
            self.paint_banner_words(painter, words, &button);
        } else {
            let caption = Caption::new(self);
            let view = self.rect.with_max_y(caption.rect.top());
            picture.paint(painter, view, self.accent(), services);
            let panel = theme::PANEL.lerp_to_gamma(self.accent(), 0.07 + 0.08 * lit);
            let (foot, clear) = (view.bottom() - view.height() / 7.0, Color32::TRANSPARENT);
            painter.add(gradient(view.with_min_y(foot), [clear, clear, panel, panel]));
            painter.rect_filled(caption.rect, 0.0, panel);
            caption.paint(painter, self, &button);
        }
        self.paint_edge(ui.painter(), &button);
        button.response
    }

    /// A small button that lies on the card.
    pub fn show_options_button(&self, ui: &mut Ui) -> Response {
        let rect = match self.banner() {
            Some((words, _)) => {
                let play = play_button(words);
                Rect::from_min_size(play.right_top() + vec2(12.0, 0.0), vec2(112.0, play.height()))
            }
            None => Align2::RIGHT_TOP.align_size_within_rect(OPTIONS_SIZE, self.rect.shrink(8.0)),
        };
        let label = format!("{} options", self.kind.name());
        let button = widgets::control(&mut area(ui, rect), rect.size(), Role::Button, &label);
        widgets::focus_beside(&button.response, self.rect);
        button.plate(ui.painter());
        let font = theme::text(if self.banner().is_some() { 16.0 } else { 14.0 });
        fitted_text(ui.painter(), rect, Align2::CENTER_CENTER, "Options", font, button.ink());
        button.response
    }

    fn accent(&self) -> Color32 {
        match self.kind {
            GameKind::Rush => theme::CYAN,
            GameKind::Daily => ORANGE,
            GameKind::Campaign => theme::GREEN,
            GameKind::Arcade => theme::LINE,
            GameKind::Friends => theme::PINK,
        }
    }

    /// Where the words and the picture go, if they are side by side.
    fn banner(&self) -> Option<(Rect, Rect)> {
        let rect = self.rect;
        let picture_width = (2.0 * rect.height()).min(rect.width() - 330.0);
        let (words, picture) = rect.split_left_right_at_x(rect.right() - picture_width);
        let margin = (words.size() * vec2(0.09, 0.11)).round();
        (rect.width() >= BANNER_WIDTH && rect.aspect_ratio() > 2.0)
            .then_some((words.shrink2(margin), picture))
    }

    fn paint_banner_words(&self, painter: &Painter, room: Rect, button: &Control) {
        let font = theme::display((room.height() * 0.33).min(room.width() / 3.6).round());
        let name = room.with_max_y(room.top() + font.size);
        for (depth, ink) in [(0.07, theme::PINK), (0.035, theme::CYAN), (0.0, theme::TEXT)] {
            let start = name.left_center() + Vec2::splat(depth * font.size);
            painter.text(start, Align2::LEFT_CENTER, self.kind.name(), font.clone(), ink);
        }

        let size = (room.height() / 13.0).clamp(14.0, 21.0).round();
        let corner = name.left_bottom() + vec2(0.0, 0.7 * size);
        let tagline = Rect::from_min_size(corner, vec2(room.width().min(16.0 * size), 0.0));
        let end = paint_lines(painter, tagline, self.kind.tagline(), size, 2, theme::TEXT);
        let status = room.with_min_y(end.y + 0.4 * size);
        paint_lines(
            painter,
            status,
            &self.status,
            (0.8 * size).round().max(13.0),
            1,
            self.accent(),
        );

        let play = play_button(room);
        let fill = theme::FOCUS.lerp_to_gamma(theme::TEXT, 0.3 * button.hover);
        painter.rect_filled(play, 10.0, fill);
        let (icon, word) =
            play.shrink2(vec2(play.width() / 2.0 - 46.0, 0.0)).split_left_right_at_fraction(0.22);
        Icon::Play.paint(painter, icon.center(), 16.0, theme::BACKGROUND);
        let font = theme::display(20.0);
        fitted_text(painter, word, Align2::CENTER_CENTER, "Play", font, theme::BACKGROUND);
    }

    /// Rounds the picture's corners off, and rings the card: in yellow light with the focus.
    fn paint_edge(&self, painter: &Painter, button: &Control) {
        let corners = Stroke::new(ROUNDING / 2.0, theme::BACKGROUND);
        let inside = painter.with_clip_rect(self.rect.expand(1.0));
        inside.rect_stroke(self.rect, ROUNDING, corners, StrokeKind::Outside);
        for (width, strength) in [(8.0, 0.04), (6.0, 0.05), (4.0, 0.07), (2.0, 0.12)] {
            let glow = Stroke::new(width, theme::FOCUS.gamma_multiply(strength * button.focus));
            painter.rect_stroke(self.rect, ROUNDING, glow, StrokeKind::Outside);
        }
        let edge = theme::PANEL
            .lerp_to_gamma(self.accent(), 0.4 + 0.6 * button.hover)
            .lerp_to_gamma(theme::FOCUS, button.focus);
        let edge = Stroke::new(1.5 + 1.5 * button.focus, edge);
        painter.rect_stroke(self.rect, ROUNDING, edge, StrokeKind::Inside);
    }
}

/// The words under a card's picture. It says as much as the card has room for.
struct Caption {
    rect: Rect,
    margin: Vec2,
    name_size: f32,
    text_size: f32,
    tagline_lines: usize,
    status_lines: usize,
}

impl Caption {
    const LINE_SPACING: f32 = 1.3;

    fn new(card: &Card) -> Self {
        let size = card.rect.size();
        let name_size = match card.kind {
            GameKind::Rush => (size.min_elem() / 7.0).clamp(22.0, 40.0),
            _ => (size.x / 9.0).min(size.y / 6.0).clamp(13.0, 22.0),
        };
        let (name_size, text_size) = (name_size.round(), if size.x < 200.0 { 12.0 } else { 14.0 });
        let margin = vec2(size.x / 16.0, size.y / 20.0).clamp(vec2(7.0, 3.0), vec2(16.0, 11.0));
        let least_width = if card.kind == GameKind::Rush { 340.0 } else { 170.0 };
        let tagline_lines = usize::from(size.x >= least_width && size.y >= 160.0);
        let status_lines = if size.x < 140.0 && size.y >= 140.0 { 3 } else { 1 };
        let lines = name_size + text_size * (tagline_lines + status_lines) as f32;
        let height = (Self::LINE_SPACING * lines + 1.4 * margin.y).round();
        let rect = card.rect.with_min_y(card.rect.bottom() - height);
        Self { rect, margin, name_size, text_size, tagline_lines, status_lines }
    }

    fn paint(&self, painter: &Painter, card: &Card, button: &Control) {
        let mut room = self.rect.shrink2(vec2(self.margin.x, 0.0));
        room.min.y += 0.3 * self.margin.y;
        let name = room.with_max_y(room.top() + Self::LINE_SPACING * self.name_size);
        if card.kind == GameKind::Rush {
            // It sits across the picture's edge, clear of the lines of text.
            let radius = (0.8 * self.name_size).round();
            let centre = pos2(room.right() - radius, name.bottom() - radius);
            painter.circle_filled(centre, radius, theme::FOCUS);
            Icon::Play.paint(painter, centre + vec2(1.0, 0.0), 0.8 * radius, theme::BACKGROUND);
        }
        let font = theme::display(self.name_size);
        fitted_text(painter, name, Align2::LEFT_CENTER, card.kind.name(), font, button.ink());
        room.min.y = name.bottom();
        if self.tagline_lines > 0 {
            paint_lines(painter, room, card.kind.tagline(), self.text_size, 1, theme::DIM);
            room.min.y += Self::LINE_SPACING * self.text_size;
        }
        let ink = card.accent().lerp_to_gamma(theme::TEXT, 0.35);
        paint_lines(painter, room, &card.status, self.text_size, self.status_lines, ink);
    }
}

fn play_button(words: Rect) -> Rect {
    let size = vec2((words.width() - 124.0).min(170.0), (words.height() / 5.0).clamp(38.0, 52.0));
    Align2::LEFT_BOTTOM.align_size_within_rect(size.round(), words)
}

/// Paints text from the top of `room`, in at most this many lines, and returns where it ends.
fn paint_lines(
    painter: &Painter,
    room: Rect,
    text: &str,
    size: f32,
    lines: usize,
    ink: Color32,
) -> Pos2 {
    let font = theme::text(size);
    if lines == 1 {
        // A phrase that is left out reads better than one that is cut off.
        let mut text = text;
        while LEAST_SCALE * text_width(painter, text, size) > room.width()
            && let Some((start, _)) = text.rsplit_once(" · ")
        {
            text = start;
        }
        let line = room.with_max_y(room.top() + Caption::LINE_SPACING * size);
        return fitted_text(painter, line, Align2::LEFT_CENTER, text, font, ink).left_bottom();
    }
    // A phrase to a line reads better than a line that is filled.
    let mut job = LayoutJob::simple(text.replace(" · ", "\n"), font, ink, room.width());
    job.wrap = TextWrapping { max_rows: lines, ..job.wrap };
    let galley = painter.layout_job(job);
    let end = room.min + vec2(0.0, galley.size().y);
    painter.galley(room.min, galley, ink);
    end
}

/// The colours are those of the top two corners and then of the bottom two, from left to right.
fn gradient(rect: Rect, colours: [Color32; 4]) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::TRANSPARENT);
    mesh.vertices.iter_mut().zip(colours).for_each(|(corner, colour)| corner.color = colour);
    mesh
}
