//! A list of rows that keys move through. A screen makes its rows afresh, and the menu keeps the place.

use std::ops::RangeInclusive;

use mazechase_audio::{Effect, Sound};
use mazechase_core::Rgb;
use ratatui::crossterm::event::KeyCode;

use crate::colour::{RED, ink};
use crate::field::is_typing;
use crate::painter::{Painter, shortened, width_of, wrap};

const NOTE_LINES: i32 = 3;
/// How far Page Up and Page Down move.
const PAGE_ROWS: usize = 10;

/// `T` tells the screen which row was used.
pub struct Row<T> {
    pub id: T,
    label: String,
    value: String,
    /// Whether Left and Right change its value.
    is_choice: bool,
    /// Whether typing changes its value.
    is_field: bool,
    is_wrong: bool,
    is_quiet: bool,
    after_gap: bool,
    /// Its own colour, in place of the menu's.
    tint: Option<Rgb>,
    /// Shown under the list while the row is selected.
    note: String,
}

impl<T> Row<T> {
    pub fn new(id: T, label: impl ToString) -> Self {
        let (label, value, note) = (label.to_string(), String::new(), String::new());
        let [is_choice, is_field, is_wrong, is_quiet, after_gap] = [false; 5];
        let tint = None;
        Self { id, label, value, is_choice, is_field, is_wrong, is_quiet, after_gap, tint, note }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn choice(self, value: impl ToString) -> Self {
        Self { is_choice: true, ..self.value(format!("◂ {} ▸", value.to_string())) }
    }

    pub fn field(self, value: impl ToString) -> Self {
        Self { is_field: true, ..self.value(value) }
    }

    pub fn switch(self, on: bool) -> Self {
        self.choice(if on { "on" } else { "off" })
    }

    pub fn note(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }

    /// Starts a group, with an empty line above it.
    pub fn after_gap(self) -> Self {
        Self { after_gap: true, ..self }
    }

    /// Dims a row that matters less than the others.
    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    pub fn tinted(self, colour: Rgb) -> Self {
        Self { tint: Some(colour), ..self }
    }

    pub fn warning(self, note: String) -> Self {
        Self { is_wrong: true, label: format!("{} (!)", self.label), note, ..self }
    }

    /// The columns for the label in a row this wide. A value that can be changed comes first.
    fn label_room(&self, width: i32) -> i32 {
        match width_of(&self.value) {
            0 => width - 4,
            value if self.is_choice || self.is_field => (width - 6 - value).max(width / 3),
            value => (width - 6 - value).max(width * 2 / 3),
        }
    }
}

/// What a dialog may show between its text and its rows.
pub struct Picture<'a> {
    /// The heights that it may have, and the width that it would like.
    pub rows: RangeInclusive<i32>,
    pub columns: i32,
    pub draw: Box<dyn FnOnce(&mut Painter) + 'a>,
}

pub enum MenuEvent<T> {
    /// A row was chosen. The number is -1 if a choice should go back, and otherwise 1.
    Chose(T, isize),
    Back,
}

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn select(&mut self, row: usize) {
        self.selected = row;
    }

    pub fn row<'a, T>(&self, rows: &'a [Row<T>]) -> Option<&'a Row<T>> {
        rows.get(self.selected)
    }

    pub fn note<'a, T>(&self, rows: &'a [Row<T>]) -> &'a str {
        self.row(rows).map_or("", |row| &row.note)
    }

    pub fn is_on_field<T>(&self, rows: &[Row<T>]) -> bool {
        self.row(rows).is_some_and(|row| row.is_field)
    }

    pub fn key<T>(
        &mut self,
        key: KeyCode,
        rows: Vec<Row<T>>,
        sound: &mut Sound,
    ) -> Option<MenuEvent<T>> {
        use KeyCode::*;
        let count = rows.len().max(1);
        let at = self.selected.min(count - 1);
        // Letters move past a field, or the next of them would be typed into it.
        let skips = |to: usize| is_typing(key) && rows.get(to).is_some_and(|row| row.is_field);
        let next = |step: usize| {
            (1..count).map(|steps| (at + steps * step) % count).find(|&to| !skips(to)).unwrap_or(at)
        };
        let (above, below) = (next(count - 1), next(1));
        let row = rows.into_iter().nth(at);
        let is_choice = row.as_ref().is_some_and(|row| row.is_choice);
        self.selected = at;
        let mut move_to = |row: usize| {
            self.selected = row.min(count - 1);
            (Effect::MenuMove, None)
        };
        let chose = |step| (Effect::MenuSelect, row.map(|row| MenuEvent::Chose(row.id, step)));
        let (effect, event) = match key {
            Up | BackTab | Char('w' | 'W' | 'k') => move_to(above),
            Down | Tab | Char('s' | 'S' | 'j') => move_to(below),
            Home => move_to(0),
            End => move_to(count - 1),
            PageUp => move_to(at.saturating_sub(PAGE_ROWS)),
            PageDown => move_to(at + PAGE_ROWS),
            Left | Char('a' | 'A' | 'h') if is_choice => chose(-1),
            Right | Char('d' | 'D' | 'l') if is_choice => chose(1),
            Enter | Char(' ') => chose(1),
            Esc | Char('q' | 'Q') => (Effect::MenuBack, Some(MenuEvent::Back)),
            _ => return None,
        };
        sound.play(effect);
        event
    }

    /// Draws as many rows as fit, round the selected one.
    pub fn draw_rows<T>(&self, painter: &mut Painter, rows: &[Row<T>]) {
        let (palette, room) = (painter.palette, painter.height() as usize);
        let selected = self.selected.min(rows.len().saturating_sub(1));
        let lines =
            |index: usize| rows[index].after_gap.then_some(None).into_iter().chain([Some(index)]);
        let lines: Vec<_> = (0..rows.len()).flat_map(lines).collect();
        let middle = lines.iter().position(|&line| line == Some(selected)).unwrap_or(0);
        let first = middle.saturating_sub(room / 2).min(lines.len().saturating_sub(room));
        for (y, &line) in (0..).zip(lines.iter().skip(first).take(room)) {
            let Some((index, row)) = line.map(|index| (index, &rows[index])) else { continue };
            let (label, value) = match index == selected {
                true => [ink(row.tint.unwrap_or(palette.player)).reversed().bold(); 2].into(),
                false if row.is_wrong => (ink(RED), ink(RED)),
                false if row.is_quiet => (ink(palette.label), ink(palette.label)),
                false => (ink(row.tint.unwrap_or(palette.text)), ink(palette.label)),
            };
            let width = painter.width();
            painter.text(0, y, &" ".repeat(width as usize), label);
            painter.text(1, y, if index == selected { "●" } else { " " }, label);
            let room = row.label_room(width);
            painter.text(3, y, &shortened(&row.label, room), label);
            let left = 4 + width_of(&row.label).min(room);
            painter.part(left, y, width - left - 2, 1).right(0, 0, &row.value, value);
        }
        if first > 0 {
            painter.right(0, 0, "↑", ink(palette.label));
        }
        if first + room < lines.len() {
            painter.right(0, painter.height() - 1, "↓", ink(palette.label));
        }
    }

    /// Fills the painter's area with a frame, the rows, and the selected row's note.
    pub fn draw_page<T>(&self, painter: &mut Painter, title: &str, rows: &[Row<T>]) {
        let (palette, width, height) = (painter.palette, painter.width(), painter.height());
        painter.menu_frame(title);
        self.draw_rows(&mut painter.part(2, 2, width - 4, height - 4 - NOTE_LINES), rows);
        let mut note = painter.part(5, height - 1 - NOTE_LINES, width - 8, NOTE_LINES);
        let Some(row) = rows.get(self.selected).or(rows.last()) else { return };
        for (y, line) in (0..).zip(wrap(&row.note, note.width())) {
            note.text(0, y, &line, ink(if row.is_wrong { RED } else { palette.label }));
        }
    }

    /// A dialog over a game, with lines of text above its rows. If there is room, a `picture`
    /// goes between them.
    pub fn draw_dialog<T>(
        &self,
        painter: &mut Painter,
        title: &str,
        text: &[String],
        picture: Option<Picture>,
        rows: &[Row<T>],
    ) {
        painter.dim();
        let text = Vec::from_iter(text.iter().flat_map(|line| wrap(line, painter.width() - 4)));
        let under_text = if text.is_empty() { 2 } else { text.len() as i32 + 3 };
        let spare = painter.height() - under_text - rows.len() as i32 - 3;
        let picture = picture.filter(|picture| spare >= *picture.rows.start());
        let picture_rows = picture.as_ref().map_or(0, |picture| spare.min(*picture.rows.end()));
        let top = under_text + picture_rows + i32::from(picture.is_some());
        let widths = text.iter().map(|line| width_of(line));
        let widest = widths.chain(picture.as_ref().map(|it| it.columns)).max().unwrap_or(0);
        let mut dialog = painter.middle((widest + 6).max(37), top + rows.len() as i32 + 2);
        let (palette, width, height) = (dialog.palette, dialog.width(), dialog.height());
        dialog.frame(title, palette.door);
        for (y, line) in (2..).zip(&text) {
            let style = if y == 2 { ink(palette.text).bold() } else { ink(palette.label) };
            dialog.centred(y, line, style);
        }
        if let Some(Picture { draw, .. }) = picture {
            draw(&mut dialog.part(3, under_text, width - 6, picture_rows));
        }
        self.draw_rows(&mut dialog.part(2, top, width - 4, height - top - 2), rows);
    }
}

/// The height of a page that shows this many rows at once.
pub fn page_height(rows: usize) -> i32 {
    rows as i32 + 4 + NOTE_LINES
}

/// The option so many steps on or back from a value, going round.
pub fn cycled<T: Clone + PartialEq>(value: &T, options: &[T], step: isize) -> T {
    let next = options.iter().position(|option| option == value).map_or(0, |at| at as isize + step);
    next.checked_rem_euclid(options.len() as isize)
        .map_or(value, |at| &options[at as usize])
        .clone()
}

pub fn cycle<T: Clone + PartialEq>(value: &mut T, options: &[T], step: isize) {
    *value = cycled(value, options, step);
}
