//! Scores, lives and keys: in a panel beside the maze, or in a line above it.

use mazechase_core::{Game, Phase};
use mazechase_render::{Palette, Readout, SeatCard, View, mix};
use ratatui::style::Style;

use super::sprites::LEAF;
use super::{party, rush};
use crate::canvas::Canvas;
use crate::colour::{RED, ink};
use crate::painter::{Painter, shortened, width_of, wrap};

/// The fewest rows that the panel needs.
pub const PANEL_HEIGHT: i32 = 23;
/// The bar's columns, over a maze that is narrower.
pub const BAR_WIDTH: i32 = 68;
/// In square pixels, with the gap before it.
const DIGIT_WIDTH: usize = 4;
const SYMBOLS: &str = "0123456789:-";
const DIGITS: [&str; 5] = [
    " ### ##  ### ### # # ### ### ### ### ###        ",
    " # #  #    #   # # # #   #     # # # # #  #     ",
    " # #  #  ###  ## ### ### ###   # ### ###     ###",
    " # #  #  #     #   #   # # #   # # #   #  #     ",
    " ### ### ### ###   # ### ###   # ### ###        ",
];
const DIGIT_ROWS: i32 = 3;

/// What a screen adds to the scores.
#[derive(Default)]
pub struct Footer {
    /// A replay's time and speed, and how far through it is, from 0 to 1.
    pub timeline: Option<(String, f32)>,
    pub hint: String,
    /// Keys, with what they do.
    pub keys: Vec<(&'static str, &'static str)>,
}

/// A figure in the scores, with its name.
pub struct Fact {
    pub name: String,
    pub value: String,
    pub style: Style,
}

impl Fact {
    pub fn new(name: impl ToString, value: impl ToString, style: Style) -> Self {
        Self { name: name.to_string(), value: value.to_string(), style }
    }
}

/// The one that matters most comes first, and is also drawn large.
fn facts(view: &View, palette: &Palette) -> Vec<Fact> {
    let (game, text) = (view.game, ink(palette.text).bold());
    let mut facts = vec![Fact::new("SCORE", game.score(), text)];
    if let Some([left, middle, right]) = Readout::of(view, palette) {
        let readouts = match game.versus() {
            Some(versus) => {
                facts[0].value = game.scores().nth(versus.runner).unwrap_or(0).to_string();
                [left, middle, right]
            }
            None => {
                facts.clear();
                [middle, left, right]
            }
        };
        facts.extend(readouts.iter().map(|readout| party::fact(readout, palette)));
    } else {
        facts.extend(view.high_score.map(|best| Fact::new("BEST", best, text)));
        facts.extend(lead(view));
        let rival = ink(palette.rival).bold();
        facts.extend(game.rival().map(|it| Fact::new("GHOSTS", it.score, rival)));
        match game.rush() {
            Some(status) => {
                facts.push(rush::clock(view, &status, palette));
                facts.extend(rush::figures(&status, palette));
            }
            None => facts.push(Fact::new("LEVEL", game.level(), text)),
        }
    }
    facts.extend(view.has_lives().then(|| Fact::new("LIVES", lives(game), ink(palette.player))));
    facts
}

/// The points by which the player is ahead of the shadow, or behind it.
pub fn lead(view: &View) -> Option<Fact> {
    let lead = i128::from(view.game.score()) - i128::from(view.shadow?.game.score());
    Some(Fact::new("SHADOW", format!("{lead:+}"), ink(if lead < 0 { RED } else { LEAF }).bold()))
}

fn advice(palette: &Palette) -> Style {
    ink(palette.player).bold()
}

pub fn draw_panel(painter: &mut Painter, view: &View, footer: &Footer) {
    let (game, palette, label) = (view.game, painter.palette, ink(painter.palette.label));
    let (facts, cards, width) = (facts(view, palette), SeatCard::all(view), painter.width());
    let (hint, hint_style) =
        view.hint.map_or((&*footer.hint, label), |it| (it.text, advice(palette)));
    // In a panel this narrow, each seat's keys get a line of their own.
    let (hint, keys) = (wrap(&hint.replace(" · ", "\n"), width), &footer.keys);
    let rows = hint.len() + usize::from(!hint.is_empty()) + keys.len();
    let roomy = if game.rush().is_some() { 38 } else { 30 } + 2 * cards.len() as i32;
    let gap = if painter.height() >= roomy { 2 } else { 1 };
    // With many seats, the large figures give way to the keys.
    let needed = facts.len() + cards.len() + rows + if footer.timeline.is_some() { 11 } else { 9 };
    let has_digits = cards.is_empty() || needed as i32 <= painter.height();

    let mut y = 0;
    for Fact { name, value, style } in facts {
        painter.text(0, y, &name, label);
        painter.right(0, y, &value, style);
        if y == 0 && has_digits {
            draw_digits(&mut painter.part(0, 1, width, DIGIT_ROWS), &value);
            y += DIGIT_ROWS + 1;
        }
        y += gap;
    }
    y += 1;
    for card in &cards {
        party::draw_card(&mut painter.part(0, y, width, 1), card);
        y += gap;
    }
    y += i32::from(!cards.is_empty());

    painter.text(0, y, view.caption, ink(palette.text));
    let eaten = game.dots_eaten() as f32 / (game.dots_eaten() + game.dots_left()).max(1) as f32;
    let spent = game.rush().map(|rush| 1.0 - rush.ticks_left as f32 / rush.total_ticks as f32);
    draw_meter(painter, y + 1, if view.has_lives() { spent.unwrap_or(eaten) } else { 0.0 });
    y += gap + 2;
    if let Some((words, part)) = &footer.timeline {
        painter.text(0, y, words, ink(palette.text));
        draw_meter(painter, y + 1, *part);
        y += 2;
    }

    // With too little room, the seats' lines give way, so that how to join is still said whole.
    let over = (y + hint.len() as i32 - painter.height()).max(0) as usize;
    let (hint, rows) = (&hint[over.min(hint.len())..], rows - over.min(hint.len()));
    y = y.max(painter.height() - rows as i32);
    for (y, line) in (y..).zip(hint) {
        painter.text(0, y, line, hint_style);
    }
    for (y, (key, action)) in (y + (rows - keys.len()) as i32..).zip(keys) {
        painter.text(0, y, key, ink(palette.text));
        painter.text(width_of(key).max(5) + 1, y, action, label);
    }
}

pub fn draw_bar(painter: &mut Painter, view: &View, footer: &Footer) {
    let (game, palette) = (view.game, painter.palette);
    let scores = [game.score()].into_iter().chain(game.rival().map(|rival| rival.score));
    let scores = Vec::from_iter(scores.map(|score| score.to_string()));
    let lead = lead(view).map_or(String::new(), |lead| format!(" {}", lead.value));
    let left = format!("SCORE {}{lead}  {}", scores.join(" : "), lives(game));
    let right = match (&footer.timeline, view.high_score) {
        (Some((words, _)), _) => words.clone(),
        (None, Some(best)) => format!("BEST {best}  LEVEL {}", game.level()),
        (None, None) => format!("LEVEL {}", game.level()),
    };
    painter.right(0, 0, &right, ink(palette.label));
    painter.text(0, 0, &left, ink(palette.player).bold());
}

/// The keys in one line, and the caption if it fits beside them. A hint takes their place.
pub fn draw_keys(painter: &mut Painter, view: &View, footer: &Footer) {
    if let Some(hint) = view.hint {
        // With too little room, the seats' keys give way, so that how to join is still said whole.
        let mut text = hint.text;
        while let Some((_, rest)) = text.split_once(" · ")
            && width_of(text) > painter.width()
        {
            text = rest;
        }
        return painter.centred(0, &shortened(text, painter.width()), advice(painter.palette));
    }
    let keys: Vec<_> = footer.keys.iter().map(|(key, action)| format!("{key} {action}")).collect();
    let keys = keys.join("  ");
    painter.right(0, 0, &keys, ink(painter.palette.label));
    let mut rest = painter.part(0, 0, painter.width() - width_of(&keys) - 2, 1);
    if rest.width() >= width_of(view.caption).min(20) {
        rest.text(0, 0, view.caption, ink(rest.palette.text));
    }
}

/// A life is taken at the hit, but it shows until the death has played out.
pub fn lives(game: &Game) -> String {
    let lives =
        match game.lives().saturating_add(matches!(game.phase(), Phase::Dying { .. }).into()) {
            many @ 6.. => format!("● × {many}"),
            few => vec!["●"; few as usize].join(" "),
        };
    if super::actors::is_shielded(game) { format!("{lives} shield") } else { lives }
}

/// A score or a time in large figures, if it fits. A score that is not negative has dim zeros before it.
fn draw_digits(painter: &mut Painter, figures: &str) {
    let (palette, mut canvas) = (painter.palette, Canvas::default());
    let digits =
        if figures.contains([':', '-']) { figures.to_owned() } else { format!("{figures:0>5}") };
    let zeros = digits.len() - figures.len();
    let left = painter.width() - (digits.len() * DIGIT_WIDTH) as i32;
    for (place, digit) in digits.chars().enumerate().filter(|_| left >= 0) {
        let Some(digit) = SYMBOLS.find(digit) else { continue };
        let colour = match place < zeros {
            true if painter.mono => continue,
            true => mix(palette.floor, palette.label, 0.15),
            false => palette.player,
        };
        for (y, row) in (1..).zip(DIGITS) {
            let pixels = row.bytes().skip(digit * DIGIT_WIDTH).take(DIGIT_WIDTH);
            let columns = (left + (place * DIGIT_WIDTH) as i32..).zip(pixels);
            columns.filter(|it| it.1 == b'#').for_each(|(x, _)| canvas.set_square(x, y, colour));
        }
    }
    canvas.paint(painter);
}

fn draw_meter(painter: &mut Painter, y: i32, part: f32) {
    let (palette, width) = (painter.palette, painter.width());
    painter.text(0, y, &"─".repeat(width as usize), ink(mix(palette.floor, palette.label, 0.45)));
    painter.text(0, y, &"━".repeat((part * width as f32) as usize), ink(palette.door));
}
