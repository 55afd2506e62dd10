//! Arrows at the edge of a scrolling maze, towards the ghosts and dots that are out of sight.

use mazechase_core::Tile;
use mazechase_render::{Mood, Skin, View};

use super::actors::from_middles;
use super::layout::Layout;
use super::sprites::BLUE;
use super::words::label;
use crate::colour::ink;
use crate::painter::Painter;

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View, skin: &Skin) {
    if let Some(dot) = nearest_unseen_dot(layout, view) {
        let (at, arrow) = at_edge(layout, layout.centre(dot));
        label(painter, at, &format!(" dot {arrow} "), ink(painter.palette.dot).bold());
    }
    for (index, ghost) in view.shown_ghosts().rev() {
        let colour = match view.mood(&ghost) {
            Mood::Eyes => continue,
            Mood::Blue | Mood::Flashing => BLUE,
            _ => view.ghost_colour(skin, index),
        };
        let place = layout.project(from_middles(view.ghost(index)));
        if !layout.shows(place) {
            let (at, arrow) = at_edge(layout, place);
            label(painter, at, arrow, ink(colour).reversed().bold());
        }
    }
}

/// There is none while any dot is in view.
fn nearest_unseen_dot(layout: &Layout, view: &View) -> Option<Tile> {
    let (maze, has_food) = (view.game.maze(), |&tile: &Tile| view.game.food_at(tile).is_some());
    if layout.visible_tiles().filter(has_food).any(|tile| layout.shows(layout.centre(tile))) {
        return None;
    }
    let seat = view.followed_seats().find_map(|seat| view.game.seat_position(seat));
    let player = seat.unwrap_or(view.game.player().position).tile();
    let dots = maze.dots().iter().map(|&id| maze.tile(id)).filter(has_food);
    dots.min_by_key(|dot| (dot.col - player.col).abs() + (dot.row - player.row).abs())
}

/// Where the line from the window's middle to a point outside it meets the edge, and which way it leaves.
pub fn at_edge(layout: &Layout, (x, y): (f32, f32)) -> ((f32, f32), &'static str) {
    let middle = (layout.window.0 as f32 / 2.0, layout.window.1 as f32 / 2.0);
    let (dx, dy) = (x - middle.0, y - middle.1);
    let (across, down) = (dx.abs() / (middle.0 - 0.5), dy.abs() / (middle.1 - 0.5));
    let arrow = match across > down {
        true if dx < 0.0 => "←",
        true => "→",
        false if dy < 0.0 => "↑",
        false => "↓",
    };
    let beyond = across.max(down);
    ((middle.0 + dx / beyond, middle.1 + dy / beyond), arrow)
}
