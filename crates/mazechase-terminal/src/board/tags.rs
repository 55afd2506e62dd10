//! What a seat's actor wears over its head: its badge, and a word on how it is doing.

use mazechase_core::{Actor, Rgb};
use mazechase_render::{PlayerLook, View, seats};

use super::layout::{Layout, cell_at};
use super::pointers::at_edge;
use super::words::banner_text;
use crate::colour::ink;
use crate::painter::{Painter, shortened, width_of};

/// The most cells for a name in the maze.
const NAME_WIDTH: i32 = 10;
/// How many rows above its actor, and below, a tag may look for room.
const FARTHEST_ROWS: i32 = 3;

pub struct Tag {
    pub text: String,
    pub colour: Rgb,
    /// The middle of its actor, in cells, and the actor's height.
    pub at: (f32, f32),
    pub rows: i32,
}

impl Tag {
    /// The tag of an actor that a seat steers, in a game with badges.
    pub fn of(view: &View, actor: Actor, at: (f32, f32), rows: i32) -> Option<Self> {
        let seat = view.game.seat_of(actor).filter(|_| view.has_badges())?;
        let badge = seats::badge(seat);
        let symbol = badge.shape.symbol();
        let text = match actor {
            _ if view.is_ready() || view.has_jumped(seat) => {
                format!("{symbol} {}", shortened(&view.name(seat), NAME_WIDTH))
            }
            Actor::Player(index) => player_text(view, index, symbol),
            Actor::Ghost(_) => symbol.to_string(),
        };
        Some(Self { text, colour: badge.colour, at, rows })
    }
}

fn player_text(view: &View, index: usize, symbol: char) -> String {
    let game = view.game;
    let carried = game.capture().map_or(0, |capture| capture.carrying[index]);
    let exposure = game.battle().map_or(0, |battle| battle.exposure[index]);
    let shielded = game.players().nth(index).is_some_and(|player| player.shielded);
    match view.player_look(index) {
        PlayerLook::Down => calling(symbol),
        _ if shielded || super::actors::is_shielded(game) => shielding(symbol),
        _ if carried > 0 => carrying(symbol, carried),
        _ if exposure > 0 => format!("{symbol}{}", "!".repeat(exposure.div_ceil(34) as usize)),
        _ => symbol.to_string(),
    }
}

pub fn calling(symbol: char) -> String {
    format!("{symbol} HELP!")
}

pub fn shielding(symbol: char) -> String {
    format!("({symbol})")
}

pub fn carrying(symbol: char, dots: u32) -> String {
    format!("{symbol}+{dots}")
}

/// The cells that something takes up: its first column, the column after its last, and its row.
#[derive(Clone, Copy)]
struct Span(i32, i32, i32);

impl Span {
    fn overlaps(self, other: Self) -> bool {
        self.2 == other.2 && self.0 < other.1 && other.0 < self.1
    }
}

/// Each tag goes over its actor, or else to the nearest place where it hides no other tag, no banner
/// and none of the `actors`. That of an actor who has scrolled away points to it from the edge.
pub fn draw(
    painter: &mut Painter,
    layout: &Layout,
    view: &View,
    tags: Vec<Tag>,
    actors: &[(f32, f32)],
) {
    let (size, (width, height)) = (layout.scale.sprites, layout.window);
    let body = |&(x, y): &(f32, f32)| {
        let ((x, top), reach) =
            (cell_at((x, y - (size.rows() - 1) as f32 / 2.0)), size.columns() / 2);
        (top..top + size.rows()).map(move |y| Span(x - reach, x + reach + 1, y))
    };
    let bodies = Vec::from_iter(actors.iter().flat_map(body));
    let mut words = Vec::from_iter(banner_text(layout, view).map(|(text, at)| {
        let ((x, y), reach) = (cell_at(at), width_of(&text) / 2);
        Span(x - reach, x + reach + 1, y)
    }));
    for Tag { text, colour, at, rows } in tags {
        let lift = (rows + 1) as f32 / 2.0;
        let (text, style, (x, y), lift) = match layout.scrolls() && !layout.shows(at) {
            true => {
                let (edge, arrow) = at_edge(layout, at);
                (format!("{arrow} {text} "), ink(colour).reversed(), edge, 0.0)
            }
            false => (text, ink(colour), at, lift),
        };
        let length = width_of(&text);
        let span = |(across, down): (i32, f32)| {
            let (x, y) = cell_at((x, y + down));
            let left = (x + across - (length - 1) / 2).min(width - length).max(0);
            Span(left, left + length, y.clamp(0, height - 1))
        };
        let apart = lift.max(1.0);
        let near = [(0, -lift), (0, apart), (length, -lift), (-length, -lift), (0, -apart)];
        let rows = (0..FARTHEST_ROWS)
            .flat_map(|further| [-apart - further as f32, apart + further as f32]);
        let far =
            rows.flat_map(|down| [0, 1, -1, 2, -2].map(|halves| (halves * (length + 1) / 2, down)));
        let hidden = |span: &Span| {
            [&words, &bodies].map(|all| all.iter().filter(|it| it.overlaps(*span)).count())
        };
        if let Some(Span(left, right, y)) = near.into_iter().chain(far).map(span).min_by_key(hidden)
        {
            painter.text(left, y, &text, style.bold());
            // Two names that touch would read as one.
            words.push(Span(left - 1, right + 1, y));
        }
    }
}
