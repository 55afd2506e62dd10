//! The scores, lives, level and fruits round the maze.

use mazechase_core::{Dir, Rgb};

use super::layout::Panels;
use super::{Align, Lettering, Scene, Sprite};
use crate::{Point, Rect, Rgba, mix};

/// How many of the latest levels' fruits are shown.
pub(super) const FRUITS_SHOWN: u32 = 7;

pub(super) struct Hud<'a> {
    pub score: u64,
    pub high_score: Option<u64>,
    pub level: u32,
    pub spare_lives: u32,
    /// The latest last.
    pub fruits: Vec<usize>,
    /// In versus, the second player's score and catches.
    pub rival: Option<(u64, u32)>,
    pub caption: &'a str,
    /// The colour of the maze's walls.
    pub accent: Rgb,
}

#[derive(Clone, Copy)]
struct Figure {
    label: &'static str,
    value: u64,
    colour: Rgb,
}

/// A row of like things, each as the sprites that it is made of.
struct Tally {
    sprites: &'static [Sprite],
    count: u32,
}

const LIFE: &[Sprite] = &[Sprite::player(Dir::Right)];
const CATCH: &[Sprite] = &[Sprite::player(Dir::Right), Sprite::Cross];

impl Scene<'_> {
    pub(super) fn hud(&mut self, hud: &Hud, panels: Panels, unit: f32) {
        let palette = self.skin.palette();
        let label = if hud.rival.is_some() { "PLAYER" } else { "SCORE" };
        let score = Figure { label, value: hud.score, colour: palette.player };
        let level = Figure { label: "LEVEL", value: hud.level.into(), colour: palette.text };
        let best = hud.high_score.map(|best| {
            let colour = if hud.score > best { palette.player } else { palette.text };
            Figure { label: "HIGH SCORE", value: best.max(hud.score), colour }
        });
        let rival =
            hud.rival.map(|(value, _)| Figure { label: "GHOSTS", value, colour: palette.rival });
        let lives = Tally { sprites: LIFE, count: hud.spare_lives };
        let catches = hud.rival.map(|(_, count)| Tally { sprites: CATCH, count });
        let caption = Lettering::new(0.55 * unit, palette.label).prose();
        match panels {
            Panels::Hidden => {}
            Panels::Bars { top, bottom } => {
                let figures =
                    if rival.is_some() { [Some(level), rival] } else { [best, Some(level)] };
                let places = [(0.0, Align::Left), (0.5, Align::Centre), (1.0, Align::Right)];
                for (figure, (across, align)) in [Some(score)].iter().chain(&figures).zip(places) {
                    if let Some(figure) = *figure {
                        self.figure(
                            figure,
                            top.point(across, 0.5),
                            align,
                            top.width() * 0.31,
                            unit,
                        );
                    }
                }
                let part = |from, to| Rect {
                    left: bottom.point(from, 0.0).x,
                    right: bottom.point(to, 0.0).x,
                    ..bottom
                };
                let side = if hud.caption.is_empty() { 0.48 } else { 0.32 };
                self.tally(&lives, part(0.0, side), Align::Left, unit);
                match &catches {
                    Some(catches) => self.tally(catches, part(1.0 - side, 1.0), Align::Right, unit),
                    None => self.fruits(&hud.fruits, part(1.0 - side, 1.0), Align::Right, unit),
                }
                self.text(hud.caption, bottom.centre(), caption.within(bottom.width() * 0.34));
            }
            Panels::Sides { left, right } => {
                let columns = [(left, [Some(score), best]), (right, [rival, Some(level)])];
                let mut next = Rect::default();
                for (panel, figures) in columns {
                    next = Rect { bottom: panel.top + 3.6 * unit, ..panel };
                    for figure in figures.into_iter().flatten() {
                        self.card(next, hud.accent, unit);
                        let width = next.width() - 0.8 * unit;
                        self.figure(figure, next.centre(), Align::Centre, width, unit);
                        next = Rect::at(next.point(0.0, 1.15), next.width(), next.height());
                    }
                }
                self.text(hud.caption, next.point(0.5, 0.15), caption.within(right.width()));
                let row = self.foot(left, "LIVES", hud.accent, unit);
                self.tally(&lives, row, Align::Centre, unit);
                let row = self.foot(
                    right,
                    catches.as_ref().map_or("FRUIT", |_| "CAUGHT"),
                    hud.accent,
                    unit,
                );
                match &catches {
                    Some(catches) => self.tally(catches, row, Align::Centre, unit),
                    None => self.fruits(&hud.fruits, row, Align::Centre, unit),
                }
            }
        }
    }

    fn card(&mut self, rect: Rect, accent: Rgb, unit: f32) {
        let floor = self.skin.palette().floor;
        let edge = (unit / 18.0).round().max(1.0);
        self.plate(rect.round(), 0.6 * unit, mix(floor, accent, 0.36));
        self.plate(rect.round().grown(-edge), 0.6 * unit - edge, mix(floor, accent, 0.08));
    }

    /// Draws a labelled card at the foot of a panel, and returns the room in it.
    fn foot(&mut self, panel: Rect, label: &str, accent: Rgb, unit: f32) -> Rect {
        let card = Rect { top: panel.bottom - 3.6 * unit, ..panel };
        self.card(card, accent, unit);
        self.text(label, card.point(0.5, 0.25), self.label(unit));
        Rect { top: card.top + 1.5 * unit, ..card.grown(-0.35 * unit) }
    }

    fn label(&self, unit: f32) -> Lettering {
        Lettering::new(0.52 * unit, self.skin.palette().label)
    }

    /// A number under its label.
    fn figure(&mut self, figure: Figure, at: Point, align: Align, width: f32, unit: f32) {
        let label = self.label(unit).aligned(align).within(width);
        self.text(figure.label, at - Point::new(0.0, 0.75 * unit), label);
        let number = Lettering::new(1.1 * unit, figure.colour).aligned(align).within(width);
        self.text(&figure.value.to_string(), at + Point::new(0.0, 0.5 * unit), number);
    }

    fn tally(&mut self, tally: &Tally, row: Rect, align: Align, unit: f32) {
        let fits = tally.count as usize <= room(row, unit);
        // With too many to show, one stands for all, and two places are kept for their number.
        let places: Vec<_> =
            places(if fits { tally.count as usize } else { 3 }, row, align, unit).collect();
        for &place in &places[..if fits { places.len() } else { 1 }] {
            tally.sprites.iter().for_each(|&sprite| self.sprite(sprite, place, ICON * unit));
        }
        if !fits {
            let lettering = Lettering::new(0.75 * unit, Rgba::from(self.skin.palette().text));
            let at = places[1].lerp(places[2], 0.5);
            self.text(&format!("×{}", tally.count), at, lettering.within(2.0 * PITCH * unit));
        }
    }

    /// Closes the fruits up where the row is short, since each is told by more than its edge.
    fn fruits(&mut self, fruits: &[usize], row: Rect, align: Align, unit: f32) {
        let unit = unit.min(row.width() / fruits.len() as f32 / PITCH).max(0.6 * unit);
        let latest = &fruits[fruits.len().saturating_sub(room(row, unit))..];
        for (&kind, place) in latest.iter().zip(places(latest.len(), row, align, unit)) {
            self.sprite(Sprite::Fruit(kind), place, ICON * unit);
        }
    }
}

/// The size of an icon's tile and the step from one icon to the next, in units.
const ICON: f32 = 0.88;
const PITCH: f32 = 1.55;

fn room(row: Rect, unit: f32) -> usize {
    (row.width() / (PITCH * unit) + 0.01) as usize
}

/// The middles of `count` icons in a row, from the left.
fn places(count: usize, row: Rect, align: Align, unit: f32) -> impl Iterator<Item = Point> {
    let pitch = PITCH * unit;
    let left = row.left + (row.width() - count as f32 * pitch) * align.fraction();
    (0..count).map(move |at| Point::new(left + (at as f32 + 0.5) * pitch, row.centre().y))
}
