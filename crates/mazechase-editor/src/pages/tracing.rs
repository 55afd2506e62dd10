//! Fitting a grid over a picture of a maze, to get its walls.

use std::sync::Arc;

use egui::{
    CentralPanel, CursorIcon, Frame, Panel, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    Vec2, pos2, vec2,
};
use mazechase_core::Tile;
use mazechase_maze::edit::{MIN_SIDE, Picture, Tracing, Walls};
use mazechase_maze::{Document, MAX_BACKDROP_BYTES};
use mazechase_render::{Backdrop, Image};
use mazechase_ui::graphics::{Graphics, to_pixels};
use mazechase_ui::input::mark_view;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip, heading, note};

use crate::command::{BenchCommand, Command};
use crate::size;
use crate::workbench::ROOM_FOR_SIDES;

/// The longest side of a backdrop, in pixels. It is halved until the file is small enough.
const BACKDROP_SIDE: usize = 1024;
/// The grid covers at least this much of the picture each way.
const LEAST_FRAME: f32 = 0.05;

pub struct Tracer {
    image: Image,
    shown: Backdrop,
    picture: Picture,
    tracing: Tracing,
    /// The columns and the rows, as typed.
    size: [String; 2],
    traced: Document,
    keep_picture: bool,
}

impl Tracer {
    pub fn new(image: Image) -> Self {
        let picture = Picture::new(image.width, image.height, |x, y| image.pixel(x, y).0);
        let tracing = Tracing::of(&picture);
        let (shown, traced) = (Backdrop::new(&image), tracing.trace(&picture));
        let size = [tracing.cols, tracing.rows].map(|side| side.to_string());
        Self { image, shown, picture, tracing, size, traced, keep_picture: false }
    }

    pub fn show(&mut self, ui: &mut Ui, graphics: &mut Graphics) -> Vec<Command> {
        let before = self.tracing;
        mark_view(ui.ctx(), ui.scope_id().with("tracer"));
        let window = ui.ctx().content_rect().size();
        let panel = match window.x < ROOM_FOR_SIDES.min(window.y) {
            true => Panel::bottom("tracing").exact_size(window.y / 2.0),
            false => Panel::right("tracing").exact_size(312.0),
        };
        let panel = panel.resizable(false).frame(Frame::NONE.fill(theme::PANEL).inner_margin(10));
        let decided = panel.show(ui, |ui| widgets::menu(ui, |ui| self.panel(ui))).inner;
        CentralPanel::no_frame().show(ui, |ui| self.view(ui, graphics));
        if self.tracing != before {
            self.traced = self.tracing.trace(&self.picture);
            ui.ctx().request_repaint();
        }
        if decided == Some(true) {
            let mut traced = self.traced.clone();
            traced.details.backdrop = self.keep_picture.then(|| self.backdrop());
            return vec![BenchCommand::UseTracing(traced.into()).into(), Command::ClosePage];
        }
        Vec::from_iter(
            (decided.is_some() || widgets::back_pressed(ui)).then_some(Command::ClosePage),
        )
    }

    /// Says whether the user wants the walls, once they have decided.
    fn panel(&mut self, ui: &mut Ui) -> Option<bool> {
        // The answers stay in sight while the rest scrolls.
        let height = (ui.available_height() - 42.0).max(0.0);
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(0.0);
        scroll.show(ui, |ui| self.controls(ui));
        let answers = |ui: &mut Ui| {
            (chip(ui, "Use these walls", true).clicked(), chip(ui, "Cancel", false).clicked())
        };
        let (take, cancel) = ui.horizontal(answers).inner;
        (take || cancel).then_some(take)
    }

    fn controls(&mut self, ui: &mut Ui) {
        heading(ui, "Trace a picture");
        note(ui, "Drag the corners onto the maze's own, and count its tiles. Pink will be wall.");
        let tracing = &mut self.tracing;
        size::fields(ui, &mut self.size);
        for (side, typed) in [&mut tracing.cols, &mut tracing.rows].into_iter().zip(&self.size) {
            *side = size::side(typed, MIN_SIDE).map_or(*side, |typed| typed as u32);
        }
        let looks = [Walls::Light, Walls::Dark, Walls::Outlined];
        widgets::choice(ui, "Walls are", &mut tracing.walls, &looks, |look| format!("{look:?}"));
        widgets::slider(ui, "More wall", &mut tracing.reach, 0..=100, 5, |reach| reach.to_string());
        widgets::toggle(ui, "Keep as backdrop", &mut self.keep_picture);

        // Keys and pads cannot drag the corners.
        heading(ui, "The grid's edges, in pixels");
        for (edge, label) in ["Left", "Top", "Right", "Bottom"].into_iter().enumerate() {
            let side = [self.image.width, self.image.height][edge % 2] as u32;
            let mut at = (self.tracing.frame[edge] * side as f32).round() as u32;
            if widgets::slider(ui, label, &mut at, 0..=side, side.div_ceil(1000), |at| {
                at.to_string()
            }) {
                self.move_edge(edge, at as f32 / side as f32);
            }
        }
    }

    fn view(&mut self, ui: &mut Ui, graphics: &mut Graphics) {
        let room = ui.available_rect_before_wrap().shrink(20.0);
        let size = vec2(self.image.width as f32, self.image.height as f32);
        let rect = Rect::from_center_size(
            room.center(),
            size * (room.size() / size).min_elem().max(0.001),
        );
        let pixels = to_pixels(rect, ui.pixels_per_point());
        graphics.paint(ui.painter(), rect, |scene| scene.backdrop(&self.shown, pixels, 1.0));

        let [left, top, right, bottom] = self.tracing.frame;
        let grid = Rect::from_min_max(
            rect.lerp_inside(vec2(left, top)),
            rect.lerp_inside(vec2(right, bottom)),
        );
        self.walls(ui, grid);
        ui.painter().rect_stroke(grid, 0.0, Stroke::new(1.5, theme::FOCUS), StrokeKind::Outside);
        for (across, down) in [(0, 1), (2, 1), (0, 3), (2, 3)] {
            let frame = self.tracing.frame;
            let corner = rect.lerp_inside(vec2(frame[across], frame[down]));
            let handle =
                ui.allocate_rect(Rect::from_center_size(corner, Vec2::splat(36.0)), Sense::DRAG);
            ui.painter().circle(corner, 8.0, theme::FOCUS, Stroke::new(2.0, theme::BACKGROUND));
            if let Some(pointer) = handle.on_hover_cursor(CursorIcon::Move).interact_pointer_pos() {
                let place = (rect.clamp(pointer) - rect.min) / rect.size();
                self.move_edge(across, place.x);
                self.move_edge(down, place.y);
            }
        }
    }

    /// The edges are numbered left, top, right, bottom. `at` is a fraction of the picture.
    fn move_edge(&mut self, edge: usize, at: f32) {
        let frame = &mut self.tracing.frame;
        let other = frame[(edge + 2) % 4];
        frame[edge] =
            if edge < 2 { at.min(other - LEAST_FRAME) } else { at.max(other + LEAST_FRAME) };
    }

    fn walls(&self, ui: &Ui, grid: Rect) {
        let (painter, maze) = (ui.painter(), self.traced.blueprint());
        let tile = grid.size() / vec2(maze.width as f32, maze.height as f32);
        let at = |col: i32, row: i32| -> Pos2 { grid.min + vec2(col as f32, row as f32) * tile };
        let line = Stroke::new(
            1.0,
            theme::CYAN.gamma_multiply(if tile.min_elem() < 5.0 { 0.0 } else { 0.25 }),
        );
        for row in 0..maze.height {
            let walls: Vec<i32> =
                (0..maze.width).filter(|&col| !maze.is_floor(Tile::new(col, row))).collect();
            for run in walls.chunk_by(|a, b| a + 1 == *b) {
                let run = Rect::from_min_max(at(run[0], row), at(run[run.len() - 1] + 1, row + 1));
                painter.rect_filled(run, 0.0, theme::PINK.gamma_multiply(0.38));
            }
            painter.hline(grid.x_range(), at(0, row).y, line);
        }
        for col in 0..maze.width {
            painter.line_segment([at(col, 0), pos2(at(col, 0).x, grid.bottom())], line);
        }
    }

    /// The part of the picture under the grid, as a PNG file that a maze can hold.
    fn backdrop(&self) -> Arc<[u8]> {
        let Image { width, height, .. } = self.image;
        let span = |from: f32, to: f32, side: usize| {
            let first = ((from * side as f32) as usize).min(side - 1);
            (first, ((to * side as f32) as usize).clamp(first + 1, side) - first)
        };
        let [left, top, right, bottom] = self.tracing.frame;
        let ((left, width), (top, height)) = (span(left, right, width), span(top, bottom, height));
        let cropped = Image::from_fn(width, height, |x, y| self.image.pixel(left + x, top + y));
        let mut side = BACKDROP_SIDE;
        loop {
            let png = cropped.resized(width.min(side), height.min(side), true).to_png();
            if png.len() <= MAX_BACKDROP_BYTES {
                return png.into();
            }
            side /= 2;
        }
    }
}
