//! The page on which friends are invited: the room's link and QR code, and who has come.

use mazechase_core::Rgb;
use mazechase_play::lobby::RoomView;

use super::rows::{Entry, Page};
use crate::colour::{colour, ink};
use crate::menu::{Menu, Row};
use crate::painter::{Painter, wrap};

const LEAST_TEXT_WIDTH: i32 = 36;

pub fn rows(room: &RoomView) -> Vec<Row<Entry>> {
    let mut rows = vec![Row::new(Entry::Open(Page::Main), "Done")];
    rows.extend(
        room.locked.map(|locked| Row::new(Entry::Lock(!locked), "Lock the room").switch(locked)),
    );
    for (at, guest) in room.guests.iter().enumerate() {
        let row = Row::new(Entry::RemoveGuest(guest.member), &guest.names).value(&guest.delay);
        let row = row.note(if room.locked.is_some() { "Enter removes them." } else { "" });
        rows.push(if at == 0 { row.after_gap() } else { row });
    }
    rows
}

/// The link has a line to itself, so that it can be selected or clicked. The code needs room.
pub fn draw(painter: &mut Painter, room: &RoomView, menu: &Menu) {
    let (palette, rows) = (painter.palette, rows(room));
    let (link, mut top) = (Vec::from_iter(room.invitation.to_string().chars()), 0);
    for part in link.chunks(painter.width().max(1) as usize) {
        painter.centred(top, &String::from_iter(part), ink(palette.door).bold());
        top += 1;
    }
    let (code, top, mut left) = (room.invitation.qr_lines(2), top + 1, 0);
    let width = code[0].chars().count() as i32;
    if width + LEAST_TEXT_WIDTH <= painter.width() && top + code.len() as i32 <= painter.height() {
        for (y, line) in (top..).zip(&code) {
            painter.text(0, y, line, ink(Rgb([0; 3])).bg(colour(Rgb([255; 3]))));
        }
        left = width + 2;
    }
    let mut painter = painter.part(left, top, painter.width() - left, painter.height() - top);
    let notes = room.notes.iter().copied().chain([menu.note(&rows)]);
    let notes = Vec::from_iter(notes.flat_map(|note| wrap(note, painter.width() - 2)));
    let list = (rows.len() as i32 + 1).min((painter.height() - notes.len() as i32 - 1).max(3));
    menu.draw_rows(&mut painter.part(0, 0, painter.width(), list), &rows);
    for (y, line) in (list + 1..).zip(&notes) {
        painter.text(2, y, line, ink(palette.label));
    }
}
