//! What the ghosts are thinking, drawn over a game: in the lab, in play and in replays.

mod junctions;
mod labels;
pub(super) mod legend;
mod painter;
mod reasoning;
pub(super) mod waves;
pub(super) mod words;

use egui::{Align2, Color32, Painter, Rect, Ui, pos2, vec2};
use mazechase_core::{DYING_PAUSE_TICKS, Forecast, Game, Phase, Scratch};
use mazechase_render::{Skin, View};
use mazechase_ui::graphics::{Board, to_pixels};
use mazechase_ui::theme;

use self::labels::Labels;
use self::painter::OverlayPainter;

/// How many tiles of each ghost's path are drawn.
const PATH_TILES: usize = 48;
/// How strongly the other ghosts are drawn while one is singled out.
const FAINT: f32 = 0.3;
/// With more ghosts than this, only the nearest have their words and figures shown.
const MOST_EXPLAINED: usize = 6;
/// In a smaller view, in square points, reasons would bury the maze. The lab's card has them.
pub(super) const LEAST_AREA_FOR_REASONS: f32 = 200_000.0;

/// The parts of the overlay that are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layers {
    pub paths: bool,
    pub turns: bool,
    pub words: bool,
    pub ranges: bool,
    pub junctions: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { paths: true, turns: true, words: true, ranges: true, junctions: true }
    }
}

#[derive(Default)]
pub struct Overlay {
    pub layers: Layers,
    /// The ghost that is singled out, and explained in full.
    pub focus: Option<usize>,
    forecasts: Vec<Option<Forecast>>,
    /// The game that they were made for.
    seen: Option<Game>,
    scratch: Scratch,
    labels: Labels,
}

/// One ghost, as the overlay draws it.
struct GhostOverlay<'a> {
    index: usize,
    colour: Color32,
    forecast: Option<&'a Forecast>,
    is_focus: bool,
}

impl Overlay {
    /// Draws over a game that has been drawn in `rect`, with the waves over the maze's top wall.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, board: &Board, view: &View, skin: &Skin) {
        let (scale, game) = (ui.pixels_per_point(), view.game);
        let room = view.headroom(to_pixels(rect, scale));
        let room = Rect::from_min_max(pos2(room.left, room.top), pos2(room.right, room.bottom));
        let room = room / scale;
        // Where it can, it keeps off the corners, at which scattering ghosts aim.
        let size = vec2((0.55 * room.width()).max(260.0), waves::HEIGHT).min(room.size());
        let strip = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
        waves::show(ui, strip, game);
        let painter = ui.painter_at(rect);
        let pen = OverlayPainter::new(&painter, board, game, false);
        pen.reserve(strip);
        self.draw(&pen, skin, false);
    }

    /// What each ghost is up to. `None` for one in a house.
    pub fn forecasts(&mut self, game: &Game) -> &[Option<Forecast>] {
        if !self.seen.as_ref().is_some_and(|seen| seen.is_like(game)) {
            let forecast = |ghost| game.forecast(ghost, PATH_TILES, &mut self.scratch);
            self.forecasts = (0..game.ghost_count()).map(forecast).collect();
            self.seen = Some(game.clone());
        }
        &self.forecasts
    }

    /// Draws all but the waves. In the `logic` view, actors are in the middle of their tiles.
    pub(super) fn annotate(
        &mut self,
        painter: &Painter,
        board: &Board,
        game: &Game,
        skin: &Skin,
        logic: bool,
    ) {
        let names_only = painter.clip_rect().area() < LEAST_AREA_FOR_REASONS;
        self.draw(&OverlayPainter::new(painter, board, game, logic), skin, names_only);
    }

    fn draw(&mut self, pen: &OverlayPainter, skin: &Skin, names_only: bool) {
        let game = pen.game;
        if self.layers.junctions {
            junctions::paint(pen);
        }
        if !ghosts_show(game) {
            return;
        }
        self.forecasts(game);
        let focus = self.focus.filter(|&ghost| ghost < game.ghost_count());
        let subject = |index: usize| {
            let colour = theme::colour(skin.ghost_colour(index, game.minds()[index].colour));
            let strength = if focus.is_none_or(|focus| focus == index) { 1.0 } else { FAINT };
            let (forecast, is_focus) = (self.forecasts[index].as_ref(), focus == Some(index));
            GhostOverlay { index, colour: colour.gamma_multiply(strength), forecast, is_focus }
        };
        // The one that matters most comes last, and so on top.
        let mut subjects: Vec<GhostOverlay> = (0..game.ghost_count()).map(subject).collect();
        let is_crowd = subjects.len() > MOST_EXPLAINED;
        let gap = |it: &GhostOverlay| {
            game.ghost(it.index).position.tile().manhattan(it.prey(game).tile())
        };
        subjects.sort_by_key(|it| (it.is_focus, if is_crowd { -gap(it) } else { 0 }));
        let count = if focus.is_some() { 1 } else { MOST_EXPLAINED };
        let explained = &subjects[subjects.len().saturating_sub(count)..];

        if self.layers.ranges {
            reasoning::ranges(pen, explained);
        }
        if self.layers.paths {
            subjects.iter().for_each(|subject| reasoning::path(pen, subject));
            explained.iter().for_each(|subject| reasoning::construction(pen, subject));
            subjects.iter().for_each(|subject| reasoning::target(pen, subject));
        }
        if self.layers.turns {
            explained.iter().rev().for_each(|subject| reasoning::turn(pen, subject));
        }
        if self.layers.words {
            self.labels.paint(pen, explained, names_only);
        }
        pen.finish();
    }
}

fn ghosts_show(game: &Game) -> bool {
    match game.phase() {
        Phase::Dying { elapsed } => elapsed < DYING_PAUSE_TICKS,
        Phase::Cleared { .. } | Phase::RoundOver { .. } | Phase::Over => false,
        Phase::Ready { .. } | Phase::Playing | Phase::GhostEaten { .. } => true,
    }
}
