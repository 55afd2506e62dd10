//! The overlay's few kinds of mark, and a record of where they are, for labels to keep clear of.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use mazechase_core::{Dir, Game, Pixel, Tile};
use mazechase_ui::graphics::Board;
use mazechase_ui::theme;

/// Goes under every mark, so that it reads on walls, dots and any skin.
const SHADE: Color32 = Color32::from_rgba_premultiplied(6, 7, 21, 225);

/// Where a figure may go, best first, as steps of its own size outward and to the side.
const NUDGES: [(f32, f32); 8] = [
    (0.0, 0.0),
    (0.5, 0.0),
    (0.0, 0.5),
    (0.0, -0.5),
    (1.0, 0.0),
    (0.5, 1.0),
    (0.5, -1.0),
    (1.5, 0.0),
];

pub(super) struct OverlayPainter<'a> {
    pub painter: &'a Painter,
    pub board: &'a Board,
    pub game: &'a Game,
    logic: bool,
    /// The side of a tile, or near it: marks stay legible on a tiny maze and modest on a huge one.
    pub unit: f32,
    /// The places that hold something worth seeing, and how much it matters not to cover each.
    pub taken: RefCell<Vec<(Rect, f32)>>,
    /// The places that no figure or label may cover: the player's, and each other's.
    reserved: RefCell<Vec<Rect>>,
    /// Figures and labels, which are held back so that no line crosses them.
    lettering: RefCell<Vec<Shape>>,
}

pub(super) fn maze_rect(board: &Board, game: &Game) -> Rect {
    let last = Tile::new(game.maze().width() - 1, game.maze().height() - 1);
    board.tile_rect(Tile::new(0, 0)).union(board.tile_rect(last))
}

pub(super) fn along(dir: Dir) -> Vec2 {
    let (x, y) = dir.delta();
    vec2(x as f32, y as f32)
}

fn shade(colour: Color32) -> Color32 {
    SHADE.gamma_multiply(f32::from(colour.a()) / 255.0)
}

impl<'a> OverlayPainter<'a> {
    pub fn new(painter: &'a Painter, board: &'a Board, game: &'a Game, logic: bool) -> Self {
        let unit = board.tile().clamp(13.0, 30.0);
        let (taken, reserved, lettering) = Default::default();
        let pen = Self { painter, board, game, logic, unit, taken, reserved, lettering };
        for ghost in game.ghosts() {
            pen.take(pen.actor(ghost.position), pen.body(ghost.position).size(), 8.0);
        }
        game.players().for_each(|player| pen.reserve(pen.body(player.position)));
        pen
    }

    /// What an actor covers.
    pub fn body(&self, position: Pixel) -> Rect {
        Rect::from_center_size(self.actor(position), Vec2::splat(1.9 * self.board.tile()))
    }

    pub fn reserve(&self, place: Rect) {
        self.reserved.borrow_mut().push(place);
    }

    pub fn is_free(&self, place: Rect) -> bool {
        !self.reserved.borrow().iter().any(|other| other.intersects(place))
    }

    /// Keeps a shape for [`Self::finish`].
    pub fn on_top(&self, shape: Shape) {
        self.lettering.borrow_mut().push(shape);
    }

    /// Words on a plate with an edge of this colour.
    pub fn plate(
        &self,
        plate: Rect,
        rounding: f32,
        fill: Color32,
        edge: Color32,
        words: Arc<Galley>,
    ) {
        self.on_top(Shape::rect_filled(plate, rounding, fill));
        self.on_top(Shape::rect_stroke(plate, rounding, (1.0, edge), StrokeKind::Inside));
        self.on_top(Shape::galley(plate.center() - words.size() / 2.0, words, theme::TEXT));
    }

    pub fn finish(&self) {
        self.painter.extend(self.lettering.take());
    }

    /// Where an actor is drawn.
    pub fn actor(&self, position: Pixel) -> Pos2 {
        self.board.point(if self.logic { position.tile().centre() } else { position })
    }

    pub fn take(&self, centre: Pos2, size: Vec2, weight: f32) {
        self.taken.borrow_mut().push((Rect::from_center_size(centre, size), weight));
    }

    pub fn line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.line(points.clone(), Stroke::new(width + 2.0, shade(colour)));
        self.painter.line(points, Stroke::new(width, colour));
    }

    pub fn dashes(&self, points: &[Pos2], width: f32, colour: Color32) {
        let dash = 0.3 * self.unit;
        for stroke in [Stroke::new(width + 2.0, shade(colour)), Stroke::new(width, colour)] {
            self.painter.extend(Shape::dashed_line(points, stroke, dash, 0.7 * dash));
        }
    }

    pub fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(centre, radius - 1.0, Stroke::new(width + 2.0, shade(colour)));
        self.painter.circle_stroke(centre, radius, Stroke::new(width, colour));
    }

    /// A ring, with arms that start `gap` from its centre.
    pub fn cross_hairs(&self, centre: Pos2, radius: f32, gap: f32, colour: Color32) {
        self.ring(centre, radius, 0.1 * self.unit, colour);
        for way in Dir::ALL.map(along) {
            let ends = [gap, radius + 0.26 * self.unit].map(|reach| centre + way * reach);
            self.painter.line_segment(ends, Stroke::new(0.1 * self.unit, colour));
        }
    }

    pub fn arrowhead(&self, tip: Pos2, forward: Vec2, size: f32, colour: Color32) {
        let (base, aside) = (tip - forward * size, forward.rot90() * size * 0.62);
        let corners = vec![tip, base - aside, base + aside];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.0, shade(colour))));
    }

    /// A figure on a small plate, which is filled if it is `lit`.
    pub fn pill(&self, centre: Pos2, text: &str, lit: bool, colour: Color32) {
        let (fill, letters) = if lit { (colour, theme::BACKGROUND) } else { (SHADE, theme::TEXT) };
        let (galley, size) = self.lay_out_figure(text, letters);
        let plate = Rect::from_center_size(centre, size);
        self.reserve(plate.expand(1.0));
        self.on_top(Shape::rect_filled(plate.expand(1.0), size.y, SHADE));
        self.plate(plate, size.y, fill, colour, galley);
    }

    /// Where a [`Self::pill`] can go: at `centre`, or else a little `outward` of what is there.
    pub fn room_for_pill(&self, centre: Pos2, outward: Vec2, text: &str) -> Option<Pos2> {
        let (_, size) = self.lay_out_figure(text, theme::TEXT);
        let places = NUDGES.map(|(out, aside)| {
            centre + (outward * out + outward.rot90() * aside) * (size + Vec2::splat(2.0))
        });
        places.into_iter().find(|&place| self.is_free(Rect::from_center_size(place, size)))
    }

    /// Its letters, and the size of its plate.
    fn lay_out_figure(&self, text: &str, colour: Color32) -> (Arc<Galley>, Vec2) {
        let font = theme::text((0.66 * self.unit).round().clamp(10.0, 16.0));
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, colour);
        let size = galley.size() + vec2(8.0, 2.0);
        (galley, vec2(size.x.max(size.y), size.y))
    }
}
