//! The scores, lives, level and fruits round the maze.

mod clock;
mod sides;
mod tally;

pub use clock::Clock;
pub(super) use clock::URGENT;
use mazechase_core::{Dir, Phase, Rgb};

use super::layout::{Panels, ROSTER};
use super::party::{Readout, SeatCard};
use super::rush::Dials;
use super::{Align, Lettering, Scene, Sprite, View};
use crate::{Palette, Point, Rect, hex};

/// How many of the latest levels' fruits are shown.
const FRUITS_SHOWN: u32 = 7;
const ALIGNS: [Align; 3] = [Align::Left, Align::Centre, Align::Right];
const CAPTION_CHARS: usize = 26;
/// How far down the top bar its figures are. The overlay's strip goes under them.
const FIGURES_AT: f32 = 0.42;

pub(super) struct Hud<'a> {
    pub score: i64,
    pub score_label: &'static str,
    pub high_score: Option<i64>,
    /// The points by which this game is ahead of its shadow.
    pub lead: Option<i64>,
    pub level: u32,
    pub lives: u32,
    /// Those besides the one in play.
    pub spare_lives: u32,
    /// The latest last.
    pub fruits: Vec<usize>,
    /// In versus, the second player's score and catches.
    pub rival: Option<(i64, u32)>,
    pub caption: &'a str,
    /// The colour of the maze's walls.
    pub accent: Rgb,
    pub rush: Option<Dials>,
    /// In a game for friends, a card for each.
    pub seats: Vec<SeatCard>,
    /// In a contest, these take the place of the score, the high score and the level.
    pub contest: Option<[Readout; 3]>,
    /// Battle and capture have neither lives nor fruits to count.
    pub has_lives: bool,
    /// The height that is free under the lower bar, which a chain's count may grow into.
    pub spare: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub label: &'static str,
    pub value: i64,
    pub colour: Rgb,
}

pub(super) const LIFE: &[Sprite] = &[Sprite::player(Dir::Right)];
const CATCH: &[Sprite] = &[Sprite::player(Dir::Right), Sprite::Cross];

impl<'a> Hud<'a> {
    pub fn of(view: &View<'a>, palette: &Palette, spare: f32) -> Self {
        let (game, level) = (view.game, view.game.level());
        // A life is taken at the hit, but the next player steps up only at the next READY.
        let in_play = u32::from(!matches!(game.phase(), Phase::Dying { .. }));
        let last_fruit = game.rules().last_fruit_before(level).unwrap_or(level);
        let latest = last_fruit.saturating_sub(FRUITS_SHOWN - 1).max(1)..=last_fruit;
        let latest = latest.filter(|_| !game.takes_turns());
        Self {
            score: game.score(),
            score_label: view.score_label,
            high_score: view.high_score,
            lead: view.shadow.map(|it| game.score() - it.game.score()),
            level,
            lives: game.lives(),
            spare_lives: game.lives().saturating_sub(in_play),
            fruits: latest.map(|level| *game.rules().fruit.at(level) as usize).collect(),
            rival: game.rival().map(|rival| (rival.score, rival.catches)),
            caption: view.caption,
            accent: palette.wall,
            rush: Dials::of(view),
            seats: SeatCard::all(view),
            contest: Readout::of(view, palette),
            has_lives: view.has_lives(),
            spare,
        }
    }

    fn score(&self, palette: &Palette) -> Figure {
        let (label, colour) = match self.rival {
            Some(_) => ("PLAYER", palette.player),
            None if self.seats.is_empty() => (self.score_label, palette.player),
            // The player's colour would be taken for the first seat's.
            None => ("TEAM", palette.text),
        };
        Figure { label, value: self.score, colour }
    }

    fn level(&self, palette: &Palette) -> Figure {
        Figure { label: "LEVEL", value: self.level.into(), colour: palette.text }
    }

    /// The gap to the shadow, or else the high score, in the player's colour if this game holds it.
    fn best(&self, palette: &Palette) -> Option<Figure> {
        if let Some(lead) = self.lead {
            let (label, colour) = match lead {
                1.. => ("AHEAD", hex(0x5cff9d)),
                0 => ("TIED", palette.text),
                _ => ("BEHIND", hex(0xff6b7d)),
            };
            return Some(Figure { label, value: lead.abs(), colour });
        }
        let value = self.high_score?.max(self.score);
        let colour = if value == self.score && value > 0 { palette.player } else { palette.text };
        Some(Figure { label: "HIGH SCORE", value, colour })
    }

    fn rival(&self, palette: &Palette) -> Option<Figure> {
        self.rival.map(|(value, _)| Figure { label: "GHOSTS", value, colour: palette.rival })
    }

    /// Cut short, since a long one would shrink past reading.
    fn caption(&self) -> String {
        match self.caption.char_indices().nth(CAPTION_CHARS) {
            Some((end, _)) => format!("{}…", &self.caption[..end]),
            None => self.caption.to_owned(),
        }
    }
}

impl Scene<'_> {
    pub(super) fn hud(&mut self, hud: &Hud, panels: Panels, unit: f32) {
        match panels {
            Panels::Hidden => {}
            Panels::Bars { top, bottom } => self.bars(hud, top, bottom, unit),
            Panels::Sides { left, right } => self.side_panels(hud, left, right, unit),
        }
    }

    fn bars(&mut self, hud: &Hud, top: Rect, bottom: Rect, unit: f32) {
        let row =
            Rect { top: top.top - (ROSTER - 0.3) * unit, bottom: top.top + 0.05 * unit, ..top };
        self.roster(&hud.seats, row, unit);
        match &hud.contest {
            Some(readouts) => {
                for (readout, align) in readouts.iter().zip(ALIGNS) {
                    let at = top.point(align.fraction(), FIGURES_AT + 0.06);
                    self.readout(readout, at, align, top.width() * 0.31, unit);
                }
            }
            None => self.upper_bar(hud, top, unit),
        }
        match hud.rush {
            Some(dials) => self.dial_bar(dials, hud, bottom, unit),
            None => self.lower_bar(hud, bottom, unit),
        }
    }

    fn upper_bar(&mut self, hud: &Hud, top: Rect, unit: f32) {
        let palette = self.skin.palette();
        let (score, level) = (Some(hud.score(palette)), Some(hud.level(palette)));
        let figures = match hud.rival(palette) {
            _ if hud.rush.is_some() => [score, None, hud.best(palette)],
            None => [score, hud.best(palette), level],
            rival => [score, level, rival],
        };
        for (figure, align) in figures.into_iter().zip(ALIGNS) {
            if let Some(figure) = figure {
                let at = top.point(align.fraction(), FIGURES_AT);
                self.figure(hud, figure, at, align, top.width() * 0.31, unit);
            }
        }
        if let Some(dials) = hud.rush {
            self.clock(dials.clock, top.point(0.5, FIGURES_AT + 0.04), 0.3 * top.width(), unit);
        }
    }

    fn lower_bar(&mut self, hud: &Hud, bottom: Rect, unit: f32) {
        let palette = self.skin.palette();
        let side = bottom.width() * if hud.caption.is_empty() { 0.48 } else { 0.32 };
        if hud.has_lives {
            let lives = Rect { right: bottom.left + side, ..bottom };
            self.tally(LIFE, hud.spare_lives, lives, Align::Left, unit);
            self.trophies(hud, Rect { left: bottom.right - side, ..bottom }, Align::Right, unit);
        }
        let caption = Lettering::new(0.55 * unit, palette.label).prose();
        self.text(&hud.caption(), bottom.centre(), caption.within(bottom.width() * 0.34));
    }

    /// The rival's catches, or with no rival the fruits so far.
    fn trophies(&mut self, hud: &Hud, row: Rect, align: Align, unit: f32) {
        match hud.rival {
            Some((_, catches)) => self.tally(CATCH, catches, row, align, unit),
            None => self.fruits(&hud.fruits, row, align, unit),
        }
    }

    pub(super) fn label(&self, unit: f32) -> Lettering {
        Lettering::new(0.52 * unit, self.skin.palette().label)
    }

    /// A number under its label.
    fn figure(
        &mut self,
        hud: &Hud,
        figure: Figure,
        at: Point,
        align: Align,
        width: f32,
        unit: f32,
    ) {
        let label = self.label(unit).aligned(align).within(width);
        self.text(figure.label, at - Point::new(0.0, 0.75 * unit), label);
        let mut number = Lettering::new(1.1 * unit, figure.colour).aligned(align).within(width);
        if hud.rush.is_some() && align != Align::Centre {
            number = self.sized_for("0000000", width, number);
        }
        self.text(&figure.value.to_string(), at + Point::new(0.0, 0.5 * unit), number);
    }
}
