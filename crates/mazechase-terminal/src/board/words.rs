//! Words over the maze: pop-up scores, a hint's marker, and the banner.

use mazechase_core::{Event, Phase};
use mazechase_render::{Banner, View};
use ratatui::style::Style;

use super::layout::{self, Layout};
use super::{actors, party};
use crate::colour::{WHITE, colour, ink};
use crate::painter::{Painter, shortened, width_of};

/// How long a fruit's score shows, in the arcade's ticks.
const POP_UP_TICKS: f32 = 120.0;
const CHAIN_TICKS: f32 = 45.0;

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View) {
    let (game, palette) = (view.game, painter.palette);
    for (event, _) in view.recent_events(POP_UP_TICKS) {
        // A fruit's score is lifted clear of the player, who is hidden while a ghost's shows.
        let (colour, lift) = match event.kind {
            Event::FruitEaten => (palette.door, layout.scale.sprites.rows() as f32),
            Event::Banked => (WHITE, layout.scale.sprites.rows() as f32 + 1.0),
            Event::GhostEaten if matches!(game.phase(), Phase::GhostEaten { ghost, .. } if event.ghost == Some(ghost)) => {
                (WHITE, 0.0)
            }
            _ => continue,
        };
        if let Some(at) = event.at {
            let at = lifted(layout.project(actors::in_tiles(at)), lift);
            let sign = if event.kind == Event::Banked { "+" } else { "" };
            label(painter, at, &format!("{sign}{}", event.points), ink(colour).bold());
        }
    }

    // Where play does not stop for a ghost, only the latest of a chain's scores shows.
    let eaten = view.recent_events(CHAIN_TICKS).find(|(event, _)| event.kind == Event::GhostEaten);
    let stops = game.rules().freezes && game.player_count() == 1;
    if let Some((event, _)) = eaten.filter(|(event, _)| !stops && event.points > 0)
        && let Some(at) = event.at
    {
        let at = lifted(layout.project(actors::in_tiles(at)), layout.scale.sprites.rows() as f32);
        label(painter, at, &event.points.to_string(), ink(WHITE).bold());
    }
    if let Some(tile) = view.hint.and_then(|hint| hint.tile) {
        let ((x, y), reach) = (layout.centre(tile), layout.scale.sprites.rows() as f32);
        label(painter, (x, y - reach), "▼", ink(palette.player).bold());
    }

    if let Some((banner, (words, at))) = view.banner().zip(banner_text(layout, view)) {
        let style = ink(banner.colour.unwrap_or(palette.player)).bold();
        // Among the seats' names, plain words would be lost.
        label(painter, at, &words, if view.has_badges() { style.reversed() } else { style });
    }
}

/// The banner as it is spelt here, and its middle.
pub fn banner_text(layout: &Layout, view: &View) -> Option<(String, (f32, f32))> {
    let width = layout.window.0;
    let words = format!(" {} ", shortened(&spelt(&view.banner()?), width - 2));
    let at = (width as f32 / 2.0, banner_row(layout, view, width_of(&words)));
    Some((words, at))
}

/// A banner's words are set wide, unless they hold a name.
fn spelt(Banner { words, seat, .. }: &Banner) -> String {
    match seat {
        Some(seat) => party::badged(*seat, words),
        None if words.contains(' ') => words.replace(' ', "  "),
        None => Vec::from_iter(words.chars().map(String::from)).join(" "),
    }
}

/// The row nearest the fruit's, which is the arcade's choice, of those that hide the fewest actors.
fn banner_row(layout: &Layout, view: &View, banner_width: i32) -> f32 {
    let (game, size, (width, height)) = (view.game, layout.scale.sprites, layout.window);
    let players = (0..game.players().count()).map(|seat| view.player_at(seat));
    let ghosts = view.shown_ghosts().map(|(index, _)| view.ghost(index));
    let reach = (banner_width + size.columns() + 1) as f32 / 2.0;
    let actors: Vec<_> = (players.chain(ghosts))
        .map(|place| layout.project(actors::from_middles(place)))
        .filter(|(x, _)| (x - width as f32 / 2.0).abs() < reach)
        .collect();
    let (_, fruit) = layout.project(actors::in_tiles(game.maze().fruit_spots()[0].pixel()));
    let wanted = Some(layout::cell_at((0.0, fruit)).1).filter(|row| (0..height).contains(row));
    let cost = |&row: &i32| {
        let clearance = (size.rows() + 1) as f32 / 2.0;
        let hidden = actors.iter().filter(|(_, y)| (y - row as f32 - 0.5).abs() < clearance);
        (hidden.count(), row.abs_diff(wanted.unwrap_or(height / 2)))
    };
    (0..height).min_by_key(cost).unwrap_or(0) as f32 + 0.5
}

/// A place so many rows above a point, or below it if that would be on the top wall.
fn lifted((x, y): (f32, f32), rows: f32) -> (f32, f32) {
    (x, if y >= 0.0 && y - rows < 1.0 { y + rows } else { y - rows })
}

/// Text on the floor's colour, centred on a point as far as the outer walls allow.
pub fn label(painter: &mut Painter, at: (f32, f32), text: &str, style: Style) {
    let ((x, y), width) = (layout::cell_at(at), width_of(text));
    if (0..painter.width()).contains(&x) {
        let left = (x - width / 2).max(1).min(painter.width() - width - 1).max(0);
        painter.text(left, y, text, style.bg(colour(painter.palette.floor)));
    }
}
