//! Draws text in a part of the screen, and cuts off whatever falls outside that part.

use mazechase_core::Rgb;
use mazechase_render::{Palette, mix};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::colour::{colour, ink};

/// Coordinates count cells from the top left of the painter's own area.
pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub palette: &'a Palette,
    /// Whether the colours will be dropped, so that shapes must tell things apart.
    pub mono: bool,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, palette: &'a Palette, mono: bool) -> Self {
        Self { area: buffer.area, buffer, palette, mono }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Painter<'_> {
        let (x, y) = (x.clamp(0, self.width()), y.clamp(0, self.height()));
        let (width, height) =
            (width.clamp(0, self.width() - x), height.clamp(0, self.height() - y));
        let area =
            Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16);
        Painter { buffer: self.buffer, area, ..*self }
    }

    pub fn middle(&mut self, width: i32, height: i32) -> Painter<'_> {
        self.part((self.width() - width) / 2, (self.height() - height) / 2, width, height)
    }

    pub fn with_palette<'b>(&'b mut self, palette: &'b Palette) -> Painter<'b> {
        Painter { buffer: self.buffer, palette, ..*self }
    }

    pub fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)])
    }

    pub fn clear(&mut self) {
        let mut blank = Cell::EMPTY;
        blank.set_fg(colour(self.palette.dot)).set_bg(colour(self.palette.floor));
        self.area.positions().for_each(|position| self.buffer[position] = blank.clone());
    }

    /// Darkens everything, so that a dialog stands out.
    pub fn dim(&mut self) {
        for position in self.area.positions() {
            let cell = &mut self.buffer[position];
            for part in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(red, green, blue) = *part {
                    *part = colour(mix(Rgb([red, green, blue]), self.palette.floor, 0.55));
                }
            }
            cell.modifier.set(Modifier::DIM, self.mono);
        }
    }

    pub fn glyph(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_char(glyph).set_style(alone(style));
        }
    }

    /// All words go through here, so no name from a file can send the terminal a code.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) {
        if self.cell(x, y).is_some() {
            let room = (self.width() - x) as usize;
            let (x, y) = (self.area.x + x as u16, self.area.y + y as u16);
            self.buffer.set_stringn(x, y, printable(text), room, alone(style));
        }
    }

    pub fn centred(&mut self, y: i32, text: &str, style: Style) {
        self.text((self.width() - width_of(text)).max(0) / 2, y, text, style);
    }

    /// Text that ends this far from the right edge.
    pub fn right(&mut self, margin: i32, y: i32, text: &str, style: Style) {
        self.text((self.width() - margin - width_of(text)).max(0), y, text, style);
    }

    /// Clears the area, and draws a line round it with a title.
    pub fn frame(&mut self, title: &str, edge: Rgb) {
        self.clear();
        let border = Block::bordered().border_type(BorderType::Rounded).border_style(ink(edge));
        border.render(self.area, self.buffer);
        if !title.is_empty() {
            self.centred(0, &format!(" {title} "), ink(self.palette.player).bold());
        }
    }

    /// The frame of a page that holds a menu, with the menu's keys at its foot.
    pub fn menu_frame(&mut self, title: &str) {
        let keys = " ↑↓ move · Enter choose · Esc back ";
        self.frame(title, self.palette.wall);
        self.centred(self.height() - 1, keys, ink(self.palette.label));
    }
}

/// A style that takes nothing but the background from the one under it.
fn alone(style: Style) -> Style {
    Style::new().remove_modifier(Modifier::all()).patch(style)
}

/// Replaces control codes, and the marks that turn the direction of writing.
fn printable(text: &str) -> String {
    let turns = |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|letter: char| letter.is_control() || turns(letter), "?")
}

/// In cells.
pub fn width_of(text: &str) -> i32 {
    textwrap::core::display_width(&printable(text)) as i32
}

/// The text, or if it is wider than this, as much of it as fits before an ellipsis.
pub fn shortened(text: &str, width: i32) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let cuts = text.char_indices().map(|(end, _)| format!("{}…", &text[..end]));
    cuts.take_while(|cut| width_of(cut) <= width).last().unwrap_or_default()
}

pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let text = text.lines().map(printable).collect::<Vec<_>>().join("\n");
    let lines = textwrap::wrap(&text, width.max(1) as usize).into_iter();
    lines.filter(|line| !line.is_empty()).map(String::from).collect()
}
