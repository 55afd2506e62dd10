//! The scores of a game for friends: a card for each seat, and how a contest stands.

use mazechase_render::seats::{self, TEAM_NAMES};
use mazechase_render::{Palette, Readout, SeatCard, View, team_colour};

use super::hud::{Fact, Footer, lives};
use crate::colour::{RED, ink};
use crate::painter::{Painter, shortened, width_of};

/// The most cells for a card in a row of them, and for a name in a readout.
const CARD_WIDTH: i32 = 20;
const NAME_WIDTH: i32 = 10;

pub fn fact(readout: &Readout, palette: &Palette) -> Fact {
    match readout {
        Readout::Clock(clock) => Fact::new(
            "TIME",
            clock.words(),
            ink(if clock.is_urgent { RED } else { palette.text }).bold(),
        ),
        Readout::Words { label, words, colour } => Fact::new(label, words, ink(*colour).bold()),
        Readout::Seat { label, seat, name } => {
            let value = badged(*seat, &shortened(name, NAME_WIDTH));
            Fact::new(label, value, ink(seats::badge(*seat).colour).bold())
        }
        &Readout::Goal { team, score, goal } => {
            let name = TEAM_NAMES[team as usize].to_uppercase();
            Fact::new(name, format!("{score}/{goal}"), ink(team_colour(team)).bold())
        }
    }
}

/// Words with a seat's shape before them.
pub fn badged(seat: usize, words: &str) -> String {
    format!("{} {words}", seats::badge(seat).shape.symbol())
}

/// A pip for each of the rounds that take a match, filled for those that are won.
pub fn pips(won: i64, rounds: u32) -> String {
    let pip = |round| if i64::from(round) < won { "●" } else { "○" };
    Vec::from_iter((0..rounds).map(pip)).join(" ")
}

/// A card fills the top row of the painter's area. The name gives way to the score.
pub fn draw_card(painter: &mut Painter, card: &SeatCard) {
    let (badge, palette) = (seats::badge(card.seat), painter.palette);
    let score = card.rounds_to_win.map_or(card.score.to_string(), |all| pips(card.score, all));
    let style = match card {
        SeatCard { is_dim: true, .. } => ink(palette.label).crossed_out(),
        SeatCard { is_lit: true, .. } => ink(card.colour()).bold().underlined(),
        _ => ink(card.colour()),
    };
    let name = shortened(&card.name, painter.width() - width_of(&score) - 3);
    painter.glyph(0, 0, badge.shape.symbol(), ink(badge.colour).bold());
    painter.text(2, 0, &name, style);
    painter.right(0, 0, &score, ink(card.colour()).bold());
}

/// The cards in a row, from edge to edge.
pub fn draw_cards(painter: &mut Painter, cards: &[SeatCard]) {
    let (count, width) = (cards.len() as i32, painter.width());
    let each = ((width + 3) / count.max(1) - 3).min(CARD_WIDTH);
    for (place, card) in (0..).zip(cards) {
        draw_card(&mut painter.part((width - each) * place / (count - 1).max(1), 0, each, 1), card);
    }
}

/// A contest's readouts in one line: left, middle and right.
pub fn draw_bar(painter: &mut Painter, view: &View, readouts: &[Readout; 3], footer: &Footer) {
    let (palette, mut end) = (painter.palette, 0);
    let mut facts = readouts.each_ref().map(|readout| fact(readout, palette));
    if view.has_lives() {
        facts[0].value = format!("{}  {}", facts[0].value, lives(view.game));
    }
    if let Some((words, _)) = &footer.timeline {
        facts[1] = Fact::new("", words, ink(palette.text));
    }
    for (place, Fact { name, value, style }) in (0..).zip(facts) {
        let (indent, length) = (width_of(&name) + 1, width_of(&value));
        let left = ((painter.width() - indent - length) * place / 2).max(end);
        if left + indent + length <= painter.width() {
            painter.text(left, 0, &name, ink(palette.label));
            painter.text(left + indent, 0, &value, style);
            end = left + indent + length + 1;
        }
    }
}
