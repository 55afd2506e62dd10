//! The picture of a game: its maze, who is in it, and its scores.

mod actors;
mod glyphs;
pub mod ground;
mod hud;
mod layout;
pub mod party;
mod pointers;
mod rush;
pub mod sprites;
pub mod tags;
mod walls;
mod words;

use mazechase_core::{Actor, Food, Team, Tile};
use mazechase_render::{PlayerLook, Readout, SeatCard, Skin, View, dot_colour, mix};

pub use self::hud::Footer;
use self::layout::{HudPlace, Layout, PANEL_WIDTH};
use self::sprites::{Figure, SpriteLayer, SpriteSize};
use crate::colour::ink;
use crate::painter::Painter;

/// The energizers are bright for this many ticks, and then dim for as many.
const BLINK_TICKS: u64 = 16;

/// It keeps the layout and the scrolling from one frame to the next.
#[derive(Default)]
pub struct Board(Option<Layout>);

impl Board {
    pub fn draw(&mut self, painter: &mut Painter, view: &View, skin: &Skin, footer: &Footer) {
        let room = (painter.width(), painter.height());
        self.0.take_if(|layout| !layout.is_for(view.game, room));
        let layout = self.0.get_or_insert_with(|| Layout::new(view, room));
        layout.follow(followed(view));

        let palette = skin.palette_for(view.colours);
        let mut painter = painter.with_palette(&palette);
        painter.clear();
        let (width, height) = layout.window;
        let (mut whole, top) = match layout.hud {
            HudPlace::Beside => {
                let mut whole = painter.middle(width + PANEL_WIDTH, height.max(hud::PANEL_HEIGHT));
                let margin = i32::from(height > hud::PANEL_HEIGHT + 1);
                let mut panel =
                    whole.part(width + 2, margin, PANEL_WIDTH - 3, whole.height() - 2 * margin);
                hud::draw_panel(&mut panel, view, footer);
                let top = (whole.height() - height) / 2;
                (whole, top)
            }
            HudPlace::Above => {
                let rows = (height + 2 + i32::from(view.has_badges())).min(room.1);
                draw_bars(
                    &mut painter.middle(width.max(hud::BAR_WIDTH), rows),
                    view,
                    footer,
                    height,
                );
                (painter.middle(width, rows), 1)
            }
        };
        let mut window = whole.part(0, top, width, height);
        walls::draw(&mut window, layout, view, skin);
        ground::draw(&mut window, layout, view);
        draw_food(&mut window, layout, view);
        if layout.scrolls() {
            pointers::draw(&mut window, layout, view, skin);
        }
        actors::draw(&mut window, layout, view, skin);
        words::draw(&mut window, layout, view);
    }

    /// The part of the screen over which a dialog should be centred: all but the side panel.
    pub fn dialog_area<'a>(&self, painter: &'a mut Painter) -> Painter<'a> {
        let beside = self.0.as_ref().is_some_and(|layout| layout.hud == HudPlace::Beside);
        let width = self.0.as_ref().map_or(0, |layout| layout.window.0).max(40);
        let left = (painter.width() - width - PANEL_WIDTH) / 2;
        let (left, width) = if beside { (left, width) } else { (0, painter.width()) };
        painter.part(left, 0, width, painter.height())
    }
}

/// The places that a scrolling maze keeps in sight, in tiles, the most needed first.
fn followed(view: &View) -> Vec<(f32, f32)> {
    if !view.has_badges() {
        return vec![actors::in_tiles(view.game.player().position)];
    }
    // One who is down has less need to see than the friend who comes to help.
    let mut seats = Vec::from_iter(view.followed_seats());
    seats.sort_by_key(|&seat| match view.game.actor(seat) {
        Some(Actor::Player(index)) => view.player_look(index) == PlayerLook::Down,
        _ => true,
    });
    seats.into_iter().filter_map(|seat| view.seat_at(seat)).map(actors::from_middles).collect()
}

/// The lines above and below a maze that is so many rows high.
fn draw_bars(painter: &mut Painter, view: &View, footer: &Footer, maze_rows: i32) {
    match (view.game.rush(), Readout::of(view, painter.palette)) {
        (Some(status), _) => rush::draw_bar(painter, view, &status, footer),
        (_, Some(readouts)) => party::draw_bar(painter, view, &readouts, footer),
        _ => hud::draw_bar(painter, view, footer),
    }
    // The keys show only if a row is left for them. A hint takes the last row, whatever it holds.
    let (width, last) = (painter.width(), painter.height() - 1);
    let cards_row = maze_rows + 1;
    if view.has_badges() && (cards_row < last || view.hint.is_none()) {
        party::draw_cards(&mut painter.part(0, cards_row, width, 1), &SeatCard::all(view));
    }
    if last > maze_rows + i32::from(view.has_badges() && view.hint.is_none()) {
        hud::draw_keys(&mut painter.part(0, last, width, 1), view, footer);
    }
}

/// The game's age in the arcade's ticks, which times everything that blinks or fades.
fn arcade_ticks(view: &View, ticks: u64) -> u64 {
    ticks * u64::from(view.game.rules().timer_divisor.get())
}

fn draw_food(painter: &mut Painter, layout: &Layout, view: &View) {
    let (size, palette) = (layout.scale.sprites, painter.palette);
    let dot = |tile| team_at(view, tile).map_or(palette.dot, dot_colour);
    let mut energizers = Vec::new();
    for tile in layout.visible_tiles() {
        let (x, y) = layout.centre(tile);
        match view.game.food_at(tile) {
            Some(Food::Dot) => {
                // Medium rows are not a whole number of cells apart, so dots sit at three heights.
                let glyph = match (size, (y - 0.01).rem_euclid(1.0)) {
                    (SpriteSize::Large, _) => '▪',
                    (SpriteSize::Medium, ..0.4) => '˙',
                    (SpriteSize::Medium, 0.6..) => '.',
                    _ => '·',
                };
                let (x, y) = layout::cell_at((x, y));
                painter.glyph(x, y, glyph, ink(dot(tile)).bold());
            }
            Some(Food::Energizer) => energizers.push((dot(tile), (x, y))),
            None => {}
        }
    }
    let beat = arcade_ticks(view, view.game.ticks()) / BLINK_TICKS;
    let dim = beat % 2 == 1 && !view.reduced_flashing && !view.game.frozen();
    let mut layer = SpriteLayer::new(painter, size);
    for (colour, at) in energizers {
        layer.draw(Figure::Energizer, mix(colour, palette.floor, if dim { 0.35 } else { 0.0 }), at);
    }
}

/// In capture, the team whose half a tile is in.
fn team_at(view: &View, tile: Tile) -> Option<Team> {
    view.game.capture().and(Team::at(view.game.maze(), tile))
}
