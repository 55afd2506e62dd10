//! The picture of a game: its maze, who is in it, and its scores.

mod actors;
mod glyphs;
mod hud;
mod layout;
mod pointers;
mod rush;
pub mod sprites;
mod walls;

use mazechase_core::{Event, Food, Phase};
use mazechase_render::{Skin, View, mix};
use ratatui::style::Style;

pub use self::hud::Footer;
use self::layout::{HudPlace, Layout, PANEL_WIDTH};
use self::sprites::{Figure, SpriteLayer, SpriteSize};
use crate::colour::{RED, WHITE, colour, ink};
use crate::painter::{Painter, width_of};

/// How long a fruit's score shows, in the arcade's ticks.
const POP_UP_TICKS: f32 = 120.0;
const CHAIN_TICKS: f32 = 45.0;
/// The energizers are bright for this many ticks, and then dim for as many.
const BLINK_TICKS: u64 = 16;

/// It keeps the layout and the scrolling from one frame to the next.
#[derive(Default)]
pub struct Board(Option<Layout>);

impl Board {
    pub fn draw(&mut self, painter: &mut Painter, view: &View, skin: &Skin, footer: &Footer) {
        let room = (painter.width(), painter.height());
        self.0.take_if(|layout| !layout.is_for(view.game, room));
        let layout = self.0.get_or_insert_with(|| Layout::new(view.game, room));
        let mut players = view.game.players();
        let followed = players.find(|player| player.in_play).unwrap_or(view.game.player());
        layout.follow(actors::in_tiles(followed.position));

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
                hud::draw_panel(&mut panel, view, skin, footer);
                let top = (whole.height() - height) / 2;
                (whole, top)
            }
            HudPlace::Above => {
                // The line of keys shows only if a row is left for it.
                let rows = (height + 2).min(room.1);
                let mut band = painter.middle(width.max(hud::BAR_WIDTH), rows);
                match view.game.rush() {
                    Some(status) => rush::draw_bar(&mut band, view, &status, footer),
                    None => hud::draw_bar(&mut band, view, footer),
                }
                hud::draw_keys(&mut band.part(0, height + 1, room.0, 1), view, footer);
                (painter.middle(width, rows), 1)
            }
        };
        let mut window = whole.part(0, top, width, height);
        walls::draw(&mut window, layout, view, skin);
        draw_food(&mut window, layout, view);
        actors::draw(&mut window, layout, view, skin);
        if layout.scrolls() {
            pointers::draw(&mut window, layout, view, skin, followed.position.tile());
        }
        draw_words(&mut window, layout, view);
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

/// The game's age in the arcade's ticks, which times everything that blinks or fades.
fn arcade_ticks(view: &View, ticks: u64) -> u64 {
    ticks * u64::from(view.game.rules().timer_divisor.get())
}

fn draw_food(painter: &mut Painter, layout: &Layout, view: &View) {
    let (size, dot) = (layout.scale.sprites, painter.palette.dot);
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
                painter.glyph(x, y, glyph, ink(dot).bold());
            }
            Some(Food::Energizer) => energizers.push((x, y)),
            None => {}
        }
    }
    let beat = arcade_ticks(view, view.game.ticks()) / BLINK_TICKS;
    let dim = beat % 2 == 1 && !view.reduced_flashing && !view.game.frozen();
    let colour = mix(dot, painter.palette.floor, if dim { 0.35 } else { 0.0 });
    let mut layer = SpriteLayer::new(painter, size);
    energizers.into_iter().for_each(|at| layer.draw(Figure::Energizer, colour, at));
}

/// Pop-up scores, a hint's marker, READY and GAME OVER.
fn draw_words(painter: &mut Painter, layout: &Layout, view: &View) {
    let (game, palette) = (view.game, painter.palette);
    for (event, _) in view.recent_events(POP_UP_TICKS) {
        // A fruit's score is lifted clear of the player, who is hidden while a ghost's shows.
        let (colour, lift) = match event.kind {
            Event::FruitEaten => (palette.door, layout.scale.sprites.rows() as f32),
            Event::GhostEaten if matches!(game.phase(), Phase::GhostEaten { ghost, .. } if event.ghost == Some(ghost)) => {
                (WHITE, 0.0)
            }
            _ => continue,
        };
        if let Some(at) = event.at {
            let at = lifted(layout.project(actors::in_tiles(at)), lift);
            label(painter, at, &event.points.to_string(), ink(colour).bold());
        }
    }

    // Rush never stops for a ghost, so only the latest of a chain's scores shows.
    let eaten = view.recent_events(CHAIN_TICKS).find(|(event, _)| event.kind == Event::GhostEaten);
    if let Some((event, _)) = eaten.filter(|_| !game.rules().freezes)
        && let Some(at) = event.at
    {
        let at = lifted(layout.project(actors::in_tiles(at)), layout.scale.sprites.rows() as f32);
        label(painter, at, &event.points.to_string(), ink(WHITE).bold());
    }
    if let Some(tile) = view.hint.and_then(|hint| hint.tile) {
        let ((x, y), reach) = (layout.centre(tile), layout.scale.sprites.rows() as f32);
        label(painter, (x, y - reach), "▼", ink(palette.player).bold());
    }

    let (words, colour) = match game.phase() {
        Phase::Over if game.is_finished() => (" TIME  UP ", palette.player),
        Phase::Over => (" GAME  OVER ", RED),
        Phase::Ready { .. } => (" R E A D Y ! ", palette.player),
        _ if view.opening.is_some() => (" R E A D Y ! ", palette.player),
        _ => return,
    };
    let x = painter.width() as f32 / 2.0;
    label(painter, (x, banner_row(layout, view, width_of(words))), words, ink(colour).bold());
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
fn label(painter: &mut Painter, at: (f32, f32), text: &str, style: Style) {
    let ((x, y), width) = (layout::cell_at(at), width_of(text));
    if (0..painter.width()).contains(&x) {
        let left = (x - width / 2).max(1).min(painter.width() - width - 1).max(0);
        painter.text(left, y, text, style.bg(colour(painter.palette.floor)));
    }
}
