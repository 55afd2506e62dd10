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
/// With no lives to show, the lower bar holds only the caption.
const CAPTION_BAR: f32 = 1.3;
/// The row of the seats' cards, over the top bar.
pub(super) const ROSTER: f32 = 2.8;
/// Rush keeps a row for hints under all else, so that nothing moves or goes when one shows.
const HINT_ROW: f32 = 1.7;
const SIDE_PANEL: f32 = 7.0;
/// The room under the top bar's figures, in units.
const UNDER_FIGURES: f32 = 0.4;
const UNDER_RUSH_FIGURES: f32 = 0.6;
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
    /// Where the maze does show.
    shown: Rect,
    is_rush: bool,
}

impl Layout {
    pub fn new(view: &View, area: Rect) -> Self {
        let (maze, scores, turned) = (view.game.maze().blueprint(), view.hud, view.is_turned(area));
        let short_side = area.width().min(area.height());
        // A phone held upright has height to spare, and needs larger letters for its size.
        let bar_unit = (area.width() / 22.0).min(area.height() / 36.0);
        let side_unit = (area.width() / 40.0).min(area.height() / 26.0);
        let is_rush = view.game.rush().is_some();
        let hint_row = if is_rush { HINT_ROW } else { 0.0 };
        let lower_bar = if view.has_lives() { BOTTOM_BAR } else { CAPTION_BAR };
        let header = (TOP_BAR + if view.has_badges() { ROSTER } else { 0.0 }) * bar_unit;
        let footer = (lower_bar + hint_row) * bar_unit;
        let (top, bottom) = (area.top + header, area.bottom - footer);
        let between_bars = if scores { Rect { top, bottom, ..area }.round() } else { area };
        let (left, right) =
            (area.left + SIDE_PANEL * side_unit, area.right - SIDE_PANEL * side_unit);
        let mut between_sides = Rect { left, right, ..area.grown(-side_unit / 5.0) };
        between_sides.bottom -= hint_row * side_unit;

        let fit = |viewport: Rect| {
            let largest = size_of(maze) * (short_side / FEWEST_TILES);
            let room = Rect::around(viewport.centre(), largest.x, largest.y);
            Camera::fit_turned(
                maze,
                if turned { viewport } else { viewport.intersection(room) },
                turned,
            )
        };
        let clear = |viewport| clear_of(viewport, view.keep_clear, maze, fit);
        let (by_bars, by_sides) = (clear(between_bars), clear(between_sides));
        // A pad beside a turned maze leaves no room under it, so both bars go over it.
        let is_stacked = scores && turned && by_bars.width() < between_bars.width();
        let drop = if is_stacked { footer } else { 0.0 };
        let by_bars = Rect { top: by_bars.top + drop, bottom: by_bars.bottom + drop, ..by_bars };
        let beside = scores && !turned && fit(by_sides).tile >= fit(by_bars).tile;
        let camera = fit(if beside { by_sides } else { by_bars });
        // In Rush, what happens in the far half matters.
        let is_whole = camera.tile * MOST_TILES >= short_side || is_rush;
        let whole = is_whole.then_some(camera);
        let beside = beside && whole.is_some();
        let (viewport, unit) = match (beside, is_whole) {
            (true, _) => (by_sides, side_unit),
            (false, true) => (by_bars, bar_unit),
            (false, false) => (between_bars, bar_unit),
        };
        let shown = whole.map_or(viewport, |camera| camera.maze_rect(maze));
        let panels = match (scores, beside) {
            (false, _) => Panels::Hidden,
            (true, true) => sides(area, shown, unit),
            (true, false) if is_stacked => {
                let line = shown.top - footer;
                bars(area, Rect { top: line, bottom: line, ..area }, lower_bar, unit)
            }
            (true, false) => bars(area, shown, lower_bar, unit),
        };
        let scrolling_tile = (short_side / SCROLLING_TILES).round().max(1.0);
        Self {
            viewport,
            whole,
            tile: whole.map_or(scrolling_tile, |camera| camera.tile),
            panels,
            unit,
            shown,
            is_rush,
        }
    }

    /// The row under the lower bar or, with none, under the maze.
    pub fn hint_row(&self, area: Rect) -> Rect {
        let top = match self.panels {
            Panels::Bars { bottom, .. } => bottom.bottom,
            Panels::Sides { .. } | Panels::Hidden => self.shown.bottom,
        };
        Rect { top, bottom: area.bottom.min(top + HINT_ROW * self.unit), ..area }
    }

    /// From the scores, or else the top of the area, down into the maze's top wall. Rush's wall is
    /// left clear, since its colour tells of its half.
    pub fn headroom(&self, area: Rect) -> Rect {
        let (over, into) =
            if self.is_rush { (UNDER_RUSH_FIGURES, 0.0) } else { (UNDER_FIGURES, SPARE_WALL) };
        let top = match self.panels {
            Panels::Bars { top, .. } => top.bottom - over * self.unit,
            Panels::Sides { .. } | Panels::Hidden => area.top,
        };
        Rect { top, bottom: self.shown.top + into * self.tile, ..self.shown }
    }
}

/// Cuts a viewport back from each thing that the maze would touch, on the side that costs least.
fn clear_of(
    viewport: Rect,
    things: &[Rect],
    maze: &Blueprint,
    fit: impl Fn(Rect) -> Camera,
) -> Rect {
    things.iter().fold(viewport, |room, &thing| {
        if fit(room).maze_rect(maze).intersection(thing).is_empty() {
            return room;
        }
        let above = Rect { bottom: thing.top, ..room };
        let beside = match thing.centre().x < room.centre().x {
            true => Rect { left: thing.right, ..room },
            false => Rect { right: thing.left, ..room },
        };
        if fit(beside).tile >= fit(above).tile { beside } else { above }
    })
}

/// Bars that hug the maze from above and below.
fn bars(area: Rect, maze: Rect, lower_bar: f32, unit: f32) -> Panels {
    let width = maze.width().max(26.0 * unit).min(area.width()) - unit;
    let bar = |top, height| Rect::at(Point::new(maze.centre().x - width / 2.0, top), width, height);
    let top = bar(maze.top - TOP_BAR * unit, TOP_BAR * unit);
    Panels::Bars { top, bottom: bar(maze.bottom, lower_bar * unit) }
}

/// Panels that hug the maze from left and right.
fn sides(area: Rect, maze: Rect, unit: f32) -> Panels {
    let width = (maze.left - area.left).min(area.right - maze.right).min(10.0 * unit);
    let height = maze.height().max(21.0 * unit);
    let panel = |x| Rect::around(Point::new(x, maze.centre().y), width, height).grown(-0.45 * unit);
    Panels::Sides { left: panel(maze.left - width / 2.0), right: panel(maze.right + width / 2.0) }
}
