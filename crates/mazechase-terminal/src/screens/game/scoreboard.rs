//! The seats' scores in a dialog, between rounds and at the end.

use mazechase_play::game::{ScoreRow, Scoreboard, grouped};
use mazechase_render::{seats, team_colour};

use crate::board::party::{badged, pips};
use crate::colour::ink;
use crate::menu::Picture;
use crate::painter::{Painter, shortened, width_of};

/// The winner's mark, with the gap after it.
const MARK_WIDTH: i32 = 2;
const GAP: i32 = 3;

pub fn draw_between_rounds(painter: &mut Painter, board: &Scoreboard, may_go_on: bool) {
    let (Picture { rows, columns, draw }, palette) = (picture(board), painter.palette);
    painter.dim();
    let mut dialog = painter.middle(columns.max(width_of(&board.heading)) + 12, rows.end() + 6);
    dialog.frame(&board.heading, palette.door);
    draw(&mut dialog.part(2, 2, dialog.width() - 4, *rows.end()));
    if may_go_on {
        dialog.centred(rows.end() + 3, "Steer to go on", ink(palette.text));
    }
}

pub fn picture(board: &Scoreboard) -> Picture<'_> {
    let cells = |row: &ScoreRow| {
        let figure = board.rounds_to_win.map_or(grouped(row.figure), |all| pips(row.figure, all));
        [badged(row.seat, &row.name), figure, row.detail.clone()]
    };
    let table = Vec::from_iter(board.rows.iter().map(cells));
    let [names, figures, details] =
        [0, 1, 2].map(|column| table.iter().map(|row| width_of(&row[column])).max().unwrap_or(0));
    let plain = MARK_WIDTH + names + GAP + figures;
    let whole = plain + if details > 0 { GAP + details } else { MARK_WIDTH };
    let draw = move |painter: &mut Painter| {
        // Where room is short, the details go first, and then the ends of the names.
        let has_details = whole <= painter.width();
        let mut painter = painter.middle(if has_details { whole } else { plain }, painter.height());
        let (palette, end) = (painter.palette, plain.min(painter.width()));
        for ((y, row), [name, figure, detail]) in (0..).zip(&board.rows).zip(&table) {
            let colour = ink(row.team.map_or(seats::badge(row.seat).colour, team_colour));
            let style = if row.won { colour.bold() } else { colour };
            painter.text(0, y, if row.won { "»" } else { "" }, ink(palette.text).bold());
            painter.text(MARK_WIDTH, y, &shortened(name, end - MARK_WIDTH - figures - 1), style);
            painter.right(painter.width() - end, y, figure, style);
            painter.text(end + GAP, y, detail, ink(palette.label));
        }
    };
    Picture { rows: 1..=board.rows.len() as i32, columns: whole, draw: Box::new(draw) }
}
