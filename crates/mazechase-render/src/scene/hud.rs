//! The scores, lives, level and fruits round the maze.

use mazechase_core::{Dir, Phase, Rgb, Team};

use super::layout::{Panels, ROSTER};
use super::party::{Readout, SeatCard};
use super::rush::Dials;
use super::{Align, Lettering, Scene, Sprite, View};
use crate::{Palette, Point, Rect, Rgba, hex, mix};

/// How many of the latest levels' fruits are shown.
const FRUITS_SHOWN: u32 = 7;
const ALIGNS: [Align; 3] = [Align::Left, Align::Centre, Align::Right];
const CAPTION_CHARS: usize = 26;
/// How far down the top bar its figures are. The overlay's strip goes under them.
const FIGURES_AT: f32 = 0.42;
/// The height of a side panel's card, and the step from one to the next, in units.
const CARD: f32 = 3.6;
const CARD_PITCH: f32 = 1.15 * CARD;

pub(super) struct Hud<'a> {
    pub score: u64,
    pub score_label: &'static str,
    pub high_score: Option<u64>,
    /// The points by which this game is ahead of its shadow.
    pub lead: Option<i64>,
    pub level: u32,
    pub spare_lives: u32,
    /// The latest last.
    pub fruits: Vec<usize>,
    /// In versus, the second player's score and catches.
    pub rival: Option<(u64, u32)>,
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
    pub value: u64,
    pub colour: Rgb,
}

/// What a side panel holds.
#[derive(Clone, Copy)]
enum Card<'a> {
    Figure(Figure),
    Seat(&'a SeatCard),
    Readout(&'a Readout),
    Maze,
    Lives,
    Trophies,
    Clock(Dials),
    Speed(Dials),
    Chain(Dials),
}

/// The height of a stack of cards, in units.
fn stack_height(cards: &[Card]) -> f32 {
    CARD + cards.len().saturating_sub(1) as f32 * CARD_PITCH
}

pub(super) const LIFE: &[Sprite] = &[Sprite::player(Dir::Right)];
const CATCH: &[Sprite] = &[Sprite::player(Dir::Right), Sprite::Cross];

impl<'a> Hud<'a> {
    pub fn of(view: &View<'a>, palette: &Palette, spare: f32) -> Self {
        let (game, level) = (view.game, view.game.level());
        // A life is taken at the hit, but the next player steps up only at the next READY.
        let in_play = u32::from(!matches!(game.phase(), Phase::Dying { .. }));
        let latest = level.saturating_sub(FRUITS_SHOWN - 1).max(1)..=level;
        Self {
            score: game.score(),
            score_label: view.score_label,
            high_score: view.high_score,
            lead: view.shadow.map(|it| game.score().wrapping_sub(it.game.score()).cast_signed()),
            level,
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
        let label = match self.rival {
            Some(_) => "PLAYER",
            None if self.seats.is_empty() => self.score_label,
            None => "TEAM",
        };
        Figure { label, value: self.score, colour: palette.player }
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
            return Some(Figure { label, value: lead.unsigned_abs(), colour });
        }
        let value = self.high_score?.max(self.score);
        let colour = if value == self.score && value > 0 { palette.player } else { palette.text };
        Some(Figure { label: "HIGH SCORE", value, colour })
    }

    fn rival(&self, palette: &Palette) -> Option<Figure> {
        self.rival.map(|(value, _)| Figure { label: "GHOSTS", value, colour: palette.rival })
    }

    /// The cards of the left panel and the right, and those that go left only if there is room.
    fn cards(&self, palette: &Palette) -> [Vec<Card<'_>>; 3] {
        let maze = (!self.caption.is_empty()).then_some(Card::Maze);
        let seats = |team| self.seats.iter().filter(move |it| it.team == team).map(Card::Seat);
        if let Some(readouts) = &self.contest {
            let [first, middle, last] = readouts.each_ref().map(Card::Readout);
            if self.seats.iter().any(|seat| seat.team.is_some()) {
                let side = |goal, team| [goal].into_iter().chain(seats(Some(team)));
                let (left, right) = (side(first, Team::Left), side(last, Team::Right));
                return [left.chain([middle]).collect(), right.chain(maze).collect(), vec![]];
            }
            let lives = self.has_lives.then_some(Card::Lives);
            let right = [first, middle, last].into_iter().chain(maze).chain(lives);
            return [seats(None).collect(), right.collect(), vec![]];
        }
        let figures =
            |figures: [Option<Figure>; 2]| figures.into_iter().flatten().map(Card::Figure);
        let left = figures([Some(self.score(palette)), self.best(palette)]).chain(seats(None));
        let Some(dials) = self.rush else {
            let right = figures([self.rival(palette), Some(self.level(palette))]).chain(maze);
            return [left.collect(), right.collect(), vec![Card::Lives]];
        };
        let [dot, train] = dials.figures(palette).map(Card::Figure);
        let right = vec![Card::Clock(dials), Card::Chain(dials), train, dot];
        [left.collect(), right, vec![Card::Speed(dials), Card::Lives]]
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

    fn side_panels(&mut self, hud: &Hud, left: Rect, right: Rect, unit: f32) {
        let [mut on_left, mut on_right, movable] = hud.cards(self.skin.palette());
        // Where a pad cuts the left panel short, these cross over.
        for card in movable {
            let fits = (stack_height(&on_left) + CARD_PITCH) * unit <= left.height();
            if fits { &mut on_left } else { &mut on_right }.push(card);
        }
        on_right.extend((hud.rush.is_none() && hud.contest.is_none()).then_some(Card::Trophies));

        let floor = left.bottom.min(right.bottom);
        for (cards, panel) in [(on_left, left), (on_right, right)] {
            let unit = unit.min(panel.height() / stack_height(&cards)).max(0.5 * unit);
            for (index, &card) in cards.iter().enumerate() {
                let top = panel.top + index as f32 * CARD_PITCH * unit;
                // The last cards of the two panels are level, if there is room.
                let is_last =
                    index + 1 == cards.len() && !matches!(card, Card::Seat(_) | Card::Readout(_));
                let top = if is_last { top.max(floor - CARD * unit) } else { top };
                self.side_card(hud, card, Rect { top, bottom: top + CARD * unit, ..panel }, unit);
            }
        }
    }

    fn side_card(&mut self, hud: &Hud, card: Card, rect: Rect, unit: f32) {
        let width = rect.width() - 0.8 * unit;
        match card {
            Card::Figure(figure) => {
                self.card(rect, hud.accent, unit);
                self.figure(hud, figure, rect.centre(), Align::Centre, width, unit);
            }
            Card::Seat(seat) => self.seat_card(seat, rect, unit),
            Card::Readout(readout) => {
                self.card(rect, hud.accent, unit);
                self.readout(readout, rect.centre(), Align::Centre, width, unit);
            }
            Card::Clock(dials) => {
                self.card(rect, hud.accent, unit);
                self.clock(dials.clock, rect.centre(), width, unit);
            }
            Card::Speed(dials) => {
                let room = self.labelled(rect, &dials.speed_label(), hud.accent, unit);
                self.gauge(dials, room.grown(-0.25 * unit));
            }
            Card::Chain(dials) => {
                self.card(rect, hud.accent, unit);
                self.chain_count(dials, rect.grown(-0.3 * unit), 0.0, unit);
            }
            Card::Maze => {
                let room = self.labelled(rect, "MAZE", hud.accent, unit);
                let caption = Lettering::new(0.7 * unit, self.skin.palette().text).prose();
                self.text(&hud.caption(), room.centre(), caption.within(width));
            }
            Card::Lives => {
                let room = self.labelled(rect, "LIVES", hud.accent, unit);
                self.tally(LIFE, hud.spare_lives, room, Align::Centre, unit);
            }
            Card::Trophies => {
                let label = if hud.rival.is_some() { "CAUGHT" } else { "FRUIT" };
                let room = self.labelled(rect, label, hud.accent, unit);
                self.trophies(hud, room, Align::Centre, unit);
            }
        }
    }

    /// The rival's catches, or with no rival the fruits so far.
    fn trophies(&mut self, hud: &Hud, row: Rect, align: Align, unit: f32) {
        match hud.rival {
            Some((_, catches)) => self.tally(CATCH, catches, row, align, unit),
            None => self.fruits(&hud.fruits, row, align, unit),
        }
    }

    fn card(&mut self, rect: Rect, accent: Rgb, unit: f32) {
        let floor = self.skin.palette().floor;
        let edge = (unit / 18.0).round().max(1.0);
        self.plate(rect.round(), 0.6 * unit, mix(floor, accent, 0.36));
        self.plate(rect.round().grown(-edge), 0.6 * unit - edge, mix(floor, accent, 0.08));
    }

    /// Draws a card with a label, and returns the room under that.
    fn labelled(&mut self, card: Rect, label: &str, accent: Rgb, unit: f32) -> Rect {
        self.card(card, accent, unit);
        self.text(label, card.point(0.5, 0.29), self.label(unit).within(0.9 * card.width()));
        Rect { top: card.top + 1.5 * unit, ..card.grown(-0.35 * unit) }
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

    /// A row of like things, each made of `sprites`.
    pub(super) fn tally(
        &mut self,
        sprites: &[Sprite],
        count: u32,
        row: Rect,
        align: Align,
        unit: f32,
    ) {
        if count == 0 && align == Align::Centre {
            // A card with nothing in it would look unfinished.
            self.text("NONE", row.centre(), self.label(unit));
        }
        let fits = count as usize <= room(row, unit);
        // With too many to show, one stands for all, and two places are kept for their number.
        let places: Vec<_> =
            places(if fits { count as usize } else { 3 }, row, align, unit).collect();
        for &place in &places[..if fits { places.len() } else { 1 }] {
            sprites.iter().for_each(|&sprite| self.sprite(sprite, place, ICON * unit));
        }
        if !fits {
            let lettering = Lettering::new(0.75 * unit, Rgba::from(self.skin.palette().text));
            let at = places[1].lerp(places[2], 0.5);
            self.text(&format!("×{count}"), at, lettering.within(2.0 * PITCH * unit));
        }
    }

    /// Where the row is short the fruits shrink a little, and then the oldest are left out.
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
