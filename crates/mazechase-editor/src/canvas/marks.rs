//! What the editor shows over the maze: guides, problems, deaths, waypoints and the tool's aim.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, vec2};
use mazechase_core::{FruitRoutes, Leg, Tile};
use mazechase_maze::edit::{Area, Guides, Mirror};
use mazechase_maze::{Document, Problem};
use mazechase_ui::graphics::Board;
use mazechase_ui::theme;

use crate::diagnostics::colour_of;
use crate::files::WorkingCopy;
use crate::icons;
use crate::tools::{Tool, Toolbox};

/// With fewer points than this to a tile, the grid and small marks would only be clutter.
pub const DETAILED: f32 = 7.0;
/// The most tiles that are tinted for all the problems together.
const MOST_TINTED: usize = 4000;
const BEACON_SECONDS: f32 = 1.2;

/// Rings are several tiles apart, so they suit a smaller tile than the grid does.
pub fn has_room_for_rings(board: Board) -> bool {
    board.tile() >= 3.0
}

pub struct Marks<'a> {
    pub painter: &'a Painter,
    pub board: Board,
    pub document: &'a Document,
}

impl Marks<'_> {
    pub fn all(
        &self,
        work: &WorkingCopy,
        toolbox: &Toolbox,
        guides: Option<&Guides>,
        hovered: Option<Tile>,
    ) {
        let clip = self.painter.clip_rect();
        let visible = Area::between(self.board.tile_at(clip.min), self.board.tile_at(clip.max));
        let Some(visible) = visible.within(self.document.blueprint()) else { return };
        let detailed = self.board.tile() >= DETAILED;
        match guides {
            Some(guides) if has_room_for_rings(self.board) => self.guides(guides, visible, hovered),
            None if detailed => self.grid(visible),
            _ => {}
        }
        if detailed {
            self.no_up_tiles(visible);
        }
        self.axes(toolbox.mirror_in_use(self.document));
        self.halves();
        if let Some(report) =
            work.diagnostics.report.as_ref().filter(|_| !work.diagnostics.report_is_stale())
        {
            self.deaths(report.deaths());
        }
        self.problems(&work.diagnostics.findings.problems, visible);
        self.starts(toolbox, &work.diagnostics.findings.found_starts);
        self.ghost(toolbox);
        if let Tool::FruitRoute(leg, route) = toolbox.tool {
            let tours = work.diagnostics.fruit_tours.get_or_init(|| self.document.fruit_tours());
            self.fruit_route(tours, leg, route);
        }
        if let Some(area) = toolbox.selection {
            self.outline(area, theme::CYAN);
        }
        if let Some(tile) = hovered {
            self.aim(toolbox, guides, tile);
        }
    }

    pub(super) fn rect(&self, area: Area) -> Rect {
        self.board.tile_rect(area.first).union(self.board.tile_rect(area.last))
    }

    fn outline(&self, area: Area, colour: Color32) {
        let (fill, edge) = (colour.gamma_multiply(0.14), Stroke::new(1.5, colour));
        self.painter.rect(self.rect(area), 2.0, fill, edge, StrokeKind::Outside);
    }

    fn grid(&self, visible: Area) {
        let (rect, line) = (self.rect(visible), Stroke::new(1.0, Color32::from_white_alpha(9)));
        for col in visible.first.col..=visible.last.col {
            self.painter.vline(
                self.board.tile_rect(Tile::new(col, 0)).left(),
                rect.y_range(),
                line,
            );
        }
        for row in visible.first.row..=visible.last.row {
            self.painter.hline(rect.x_range(), self.board.tile_rect(Tile::new(0, row)).top(), line);
        }
    }

    /// A ring on each crossing that is still in a wall, brighter near the pointer.
    fn guides(&self, guides: &Guides, visible: Area, hovered: Option<Tile>) {
        let rows =
            guides.rows.iter().filter(|row| (visible.first.row..=visible.last.row).contains(row));
        let crossings =
            rows.flat_map(|&row| guides.cols.iter().map(move |&col| Tile::new(col, row)));
        let radius = (self.board.tile() * 0.16).max(2.0);

        for tile in crossings
            .filter(|&tile| visible.contains(tile) && !self.document.blueprint().is_floor(tile))
        {
            let near = hovered.is_some_and(|hovered| hovered.distance_squared(tile) < 36);
            let edge = Stroke::new(1.0, theme::CYAN.gamma_multiply(if near { 0.9 } else { 0.45 }));
            self.painter.circle_stroke(self.board.centre(tile), radius, edge);
        }
    }

    /// The game does not show these, but whoever draws a maze must see them.
    fn no_up_tiles(&self, visible: Area) {
        let blueprint = self.document.blueprint();
        for tile in
            visible.tiles().filter(|&tile| blueprint.square(tile).is_some_and(|it| it.no_up))
        {
            let rect = self.board.tile_rect(tile);
            self.painter.hline(rect.x_range(), rect.top(), Stroke::new(2.5, theme::RED));
        }
    }

    fn axes(&self, mirror: Mirror) {
        let maze = self.rect(Area::of(self.document.blueprint()));
        let clip = self.painter.clip_rect();
        let across = [maze.left_center(), maze.right_center()];
        let down = [maze.center_top(), maze.center_bottom()];
        for (on, ends) in [(mirror.left_right, down), (mirror.top_bottom, across)] {
            if on && clip.intersects(Rect::from_points(&ends)) {
                let line = Stroke::new(1.0, theme::PINK.gamma_multiply(0.55));
                self.painter.extend(Shape::dashed_line(
                    &ends.map(|end| clip.clamp(end)),
                    line,
                    5.0,
                    5.0,
                ));
            }
        }
    }

    fn deaths(&self, deaths: &[(Tile, u32)]) {
        let most = deaths.first().map_or(1, |&(_, most)| most) as f32;
        for &(tile, count) in deaths.iter().rev() {
            let heat = (count as f32 / most).sqrt();
            let colour = theme::FOCUS.lerp_to_gamma(theme::RED, heat);
            let radius = self.board.tile().max(4.0) * (0.3 + 0.45 * heat);
            self.painter.circle_filled(
                self.board.centre(tile),
                radius * 1.5,
                colour.gamma_multiply(0.15),
            );
            self.painter.circle_filled(
                self.board.centre(tile),
                radius,
                colour.gamma_multiply(0.3 + 0.4 * heat),
            );
        }
    }

    fn problems(&self, problems: &[Problem], visible: Area) {
        let tiles =
            problems.iter().flat_map(|it| it.tiles.iter().map(move |&tile| (tile, colour_of(it))));
        for (tile, colour) in tiles.filter(|&(tile, _)| visible.contains(tile)).take(MOST_TINTED) {
            self.painter.rect_filled(self.board.tile_rect(tile), 0.0, colour.gamma_multiply(0.3));
        }
        for problem in problems {
            if let Some(&tile) = problem.tiles.first().filter(|&&tile| visible.contains(tile)) {
                let radius = (self.board.tile() * 0.85).max(6.0);
                self.painter.circle_stroke(
                    self.board.centre(tile),
                    radius,
                    Stroke::new(2.0, colour_of(problem)),
                );
            }
        }
    }

    /// The chosen ghost, and its patrol.
    fn ghost(&self, toolbox: &Toolbox) {
        let Some(ghost) = self.document.blueprint().ghosts.get(toolbox.ghost) else { return };
        let size = self.board.tile().max(DETAILED);
        if toolbox.shows_ghost || matches!(toolbox.tool, Tool::Ghost | Tool::Waypoint) {
            let centre = self.board.point(ghost.spot.pixel());
            self.painter.circle_stroke(centre, size * 1.1, Stroke::new(1.5, theme::TEXT));
        }
        let stops: Vec<_> = ghost.waypoints.iter().map(|&tile| self.board.centre(tile)).collect();
        self.painter
            .add(Shape::closed_line(stops, Stroke::new(1.0, theme::GREEN.gamma_multiply(0.5))));
        self.stops(&ghost.waypoints);
    }

    /// One route of a tour, over all the others.
    fn fruit_route(&self, tours: &FruitRoutes, leg: Leg, route: usize) {
        let line = |tiles: &[Tile], stroke| {
            let points = tiles.iter().map(|&tile| self.board.centre(tile)).collect();
            self.painter.add(Shape::line(points, stroke));
        };
        let faint = Stroke::new(1.5, theme::GREEN.gamma_multiply(0.35));
        tours.iter().flatten().for_each(|tiles| line(tiles, faint));
        if let Some(tiles) = tours[leg as usize].get(route) {
            line(tiles, Stroke::new(3.0, theme::GREEN));
        }
        if let Some(stops) = self.document.blueprint().fruit_routes[leg as usize].get(route) {
            self.stops(stops);
        }
    }

    fn stops(&self, tiles: &[Tile]) {
        for (number, stop) in (1..).zip(tiles.iter().map(|&tile| self.board.centre(tile))) {
            self.painter.circle_filled(stop, 8.0, theme::GREEN);
            self.painter.text(
                stop,
                Align2::CENTER_CENTER,
                number,
                theme::text(11.0),
                theme::BACKGROUND,
            );
        }
    }

    /// Where the tool would act.
    fn aim(&self, toolbox: &Toolbox, guides: Option<&Guides>, tile: Tile) {
        let area = match (toolbox.tool, guides) {
            (Tool::Pan, _) => None,
            (Tool::Paste, _) => toolbox.paste_area(tile),
            (Tool::House, Some(guides)) => guides.house(tile),
            (Tool::Piece(exits), Some(guides)) => {
                let room = self.board.tile_rect(guides.snap(tile)).expand(self.board.tile());
                icons::piece(self.painter, room, exits);
                None
            }
            _ => {
                let tile = guides.map_or(tile, |guides| guides.snap(tile));
                for tile in
                    toolbox.mirror_in_use(self.document).tiles(self.document.blueprint(), tile)
                {
                    self.outline(Area::between(tile, tile), theme::TEXT);
                }
                None
            }
        };
        area.into_iter().for_each(|area| self.outline(area, theme::TEXT));
    }

    pub fn cursor(&self, tile: Tile) {
        let (rect, edge) = (self.board.tile_rect(tile).expand(3.0), Stroke::new(2.0, theme::FOCUS));
        self.painter.rect_stroke(rect, 4.0, edge, StrokeKind::Outside);
    }

    /// A ring that closes in on a tile. Says whether it is still showing.
    pub fn beacon(&self, tile: Tile, age: f32) -> bool {
        let left = 1.0 - age / BEACON_SECONDS;
        if left > 0.0 {
            let rect =
                self.board.tile_rect(tile).expand2(vec2(1.0, 1.0) * (4.0 + 70.0 * left.powi(3)));
            self.painter.circle_stroke(
                rect.center(),
                rect.width() / 2.0,
                Stroke::new(3.0, theme::TEXT),
            );
            self.painter.ctx().request_repaint();
        }
        left > 0.0
    }
}
