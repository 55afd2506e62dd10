//! Shares a window between the maze and the scores, for any shape of either.

use mazechase_core::Blueprint;

use super::View;
use crate::camera::size_of;
use crate::{Camera, Point, Rect};

/// A maze scrolls if, shown whole, more tiles than this would span the window's shorter side.
const MOST_TILES: f32 = 46.0;
/// How many tiles span the shorter side while scrolling.
const SCROLLING_TILES: f32 = 27.0;
/// A tiny maze is not blown up past this many tiles to the shorter side.
const FEWEST_TILES: f32 = 9.0;

/// The heights of the bars and the width of a side panel, in units.
const TOP_BAR: f32 = 3.0;
const BOTTOM_BAR: f32 = 2.3;
const SIDE_PANEL: f32 = 7.0;
/// The room under the top bar's figures, in units.
const UNDER_FIGURES: f32 = 0.4;
/// How much of the top wall no actor in the corridor under it reaches, in tiles.
const SPARE_WALL: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Panels {
    Hidden,
    Bars { top: Rect, bottom: Rect },
    Sides { left: Rect, right: Rect },
}

impl Panels {
    /// Cut back from things that lie over the foot of the window.
    pub fn clear_of(self, things: &[Rect]) -> Self {
        things.iter().fold(self, |panels, &thing| {
            let is_hit = |panel: Rect| !panel.intersection(thing).is_empty();
            match panels {
                Self::Sides { left, right } => {
                    let cut = |it| if is_hit(it) { Rect { bottom: thing.top, ..it } } else { it };
                    Self::Sides { left: cut(left), right: cut(right) }
                }
                Self::Bars { top, mut bottom } if is_hit(bottom) => {
                    match thing.centre().x < bottom.centre().x {
                        true => bottom.left = thing.right,
                        false => bottom.right = thing.left,
                    }
                    Self::Bars { top, bottom }
                }
                _ => panels,
            }
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// Where the maze may show.
    pub viewport: Rect,
    /// The view of the whole maze, unless it is too large for one.
    pub whole: Option<Camera>,
    pub tile: f32,
    pub panels: Panels,
    /// What the scores are measured in: about a tile of the classic maze.
    pub unit: f32,
}

impl Layout {
    pub fn new(view: &View, area: Rect) -> Self {
        let (maze, scores, turned) = (view.game.maze().blueprint(), view.hud, view.is_turned(area));
        let short_side = area.width().min(area.height());
        // A phone held upright has height to spare, and needs larger letters for its size.
        let bar_unit = (area.width() / 22.0).min(area.height() / 36.0);
        let side_unit = (area.width() / 40.0).min(area.height() / 26.0);
        let (top, bottom) = (area.top + TOP_BAR * bar_unit, area.bottom - BOTTOM_BAR * bar_unit);
        let between_bars = if scores { Rect { top, bottom, ..area }.round() } else { area };
        let (left, right) =
            (area.left + SIDE_PANEL * side_unit, area.right - SIDE_PANEL * side_unit);
        let between_sides = Rect { left, right, ..area.grown(-side_unit / 5.0) };

        let fit = |viewport: Rect| {
            let largest = size_of(maze) * (short_side / FEWEST_TILES);
            let room = Rect::around(viewport.centre(), largest.x, largest.y);
            Camera::fit_turned(
                maze,
                if turned { viewport } else { viewport.intersection(room) },
                turned,
            )
        };
        let beside = scores && !turned && fit(between_sides).tile >= fit(between_bars).tile;
        let camera = fit(if beside { between_sides } else { between_bars });
        // In Rush, what happens in the far half matters.
        let is_whole = camera.tile * MOST_TILES >= short_side || view.game.rush().is_some();
        let whole = is_whole.then_some(camera);
        let beside = beside && whole.is_some();
        let (viewport, unit) =
            if beside { (between_sides, side_unit) } else { (between_bars, bar_unit) };
        let shown = whole.map_or(viewport, |camera| camera.maze_rect(maze));
        let panels = match (scores, beside) {
            (false, _) => Panels::Hidden,
            (true, true) => sides(area, shown, unit),
            (true, false) => bars(area, shown, unit),
        };
        let scrolling_tile = (short_side / SCROLLING_TILES).round().max(1.0);
        Self {
            viewport,
            whole,
            tile: whole.map_or(scrolling_tile, |camera| camera.tile),
            panels,
            unit,
        }
    }

    /// From the maze's bottom wall down to where the lower bar ends, or would.
    pub fn footroom(&self, maze: &Blueprint, area: Rect) -> Rect {
        let shown = self.whole.map_or(self.viewport, |camera| camera.maze_rect(maze));
        let top = shown.bottom - self.whole.map_or(0.0, |camera| SPARE_WALL * camera.tile);
        Rect { top, bottom: area.bottom.min(shown.bottom + BOTTOM_BAR * self.unit), ..area }
    }

    /// From the scores, or else the top of the area, down into the maze's top wall.
    pub fn headroom(&self, maze: &Blueprint, area: Rect) -> Rect {
        let shown = self.whole.map_or(self.viewport, |camera| camera.maze_rect(maze));
        let top = match self.panels {
            Panels::Bars { top, .. } => top.bottom - UNDER_FIGURES * self.unit,
            Panels::Sides { .. } | Panels::Hidden => area.top,
        };
        Rect { top, bottom: shown.top + SPARE_WALL * self.tile, ..shown }
    }
}

/// Bars that hug the maze from above and below.
fn bars(area: Rect, maze: Rect, unit: f32) -> Panels {
    let width = maze.width().max(26.0 * unit).min(area.width()) - unit;
    let bar = |top, height| Rect::at(Point::new(maze.centre().x - width / 2.0, top), width, height);
    let top = bar(maze.top - TOP_BAR * unit, TOP_BAR * unit);
    Panels::Bars { top, bottom: bar(maze.bottom, BOTTOM_BAR * unit) }
}

/// Panels that hug the maze from left and right.
fn sides(area: Rect, maze: Rect, unit: f32) -> Panels {
    let width = (maze.left - area.left).min(10.0 * unit);
    let height = maze.height().max(21.0 * unit);
    let panel = |x| Rect::around(Point::new(x, maze.centre().y), width, height).grown(-0.45 * unit);
    Panels::Sides { left: panel(maze.left - width / 2.0), right: panel(maze.right + width / 2.0) }
}
