//! The scores as cards, in panels beside the maze.

use mazechase_core::{Rgb, Team};

use super::{Figure, Hud, LIFE};
use crate::scene::party::{Readout, SeatCard};
use crate::scene::rush::Dials;
use crate::scene::{Align, Lettering, Scene};
use crate::{Palette, Rect, mix};

/// The height of a side panel's card, and the step from one to the next, in units.
const CARD: f32 = 3.6;
const CARD_PITCH: f32 = 1.15 * CARD;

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

impl Hud<'_> {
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
}

impl Scene<'_> {
    pub(super) fn side_panels(&mut self, hud: &Hud, left: Rect, right: Rect, unit: f32) {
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
                match (hud.lives, hud.spare_lives) {
                    (0, _) => self.placeholder("NONE", room, unit),
                    (_, 0) => self.placeholder("LAST ONE", room, unit),
                    (_, spare) => self.tally(LIFE, spare, room, Align::Centre, unit),
                }
            }
            Card::Trophies => {
                let label = if hud.rival.is_some() { "CAUGHT" } else { "FRUIT" };
                let room = self.labelled(rect, label, hud.accent, unit);
                match hud.rival.map_or(hud.fruits.is_empty(), |(_, catches)| catches == 0) {
                    true => self.placeholder("NONE", room, unit),
                    false => self.trophies(hud, room, Align::Centre, unit),
                }
            }
        }
    }

    /// A card with nothing in it would look unfinished.
    fn placeholder(&mut self, words: &str, room: Rect, unit: f32) {
        self.text(words, room.centre(), self.label(unit));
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
}
