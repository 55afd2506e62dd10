//! READY, GAME OVER and who has won, on the row of the maze where they hide least.

use mazechase_core::{Phase, Rgb, Team, Tile};

use super::hud::URGENT;
use super::layout::Layout;
use super::party::{NameTag, team_colour};
use super::{Lettering, Scene, Sprite, View};
use crate::seats::{self, TEAM_NAMES};
use crate::{Camera, Point, Rect};

/// How far the banner keeps from the middle of an actor or of a house's floor, in tiles.
const CLEARANCE: f32 = 0.75;

/// A few words across the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub words: String,
    /// With none, it is in the colour of the skin's player.
    pub colour: Option<Rgb>,
    /// The seat whose name the words begin with.
    pub seat: Option<usize>,
}

impl View<'_> {
    pub fn banner(&self) -> Option<Banner> {
        self.banner_naming(|seat| self.name(seat))
    }

    fn banner_naming(&self, name: impl Fn(usize) -> String) -> Option<Banner> {
        let (game, battle, versus) = (self.game, self.game.battle(), self.game.versus());
        let versus = versus.filter(|_| self.has_badges());
        let plain = |words: &str| Banner { words: words.to_owned(), colour: None, seat: None };
        let about = |seat: usize, deed: &str| Banner {
            words: format!("{} {deed}", name(seat)),
            colour: Some(seats::badge(seat).colour),
            seat: Some(seat),
        };
        Some(match game.phase() {
            Phase::Over if versus.is_some() || !self.has_lives() => {
                match Vec::from_iter(game.winners())[..] {
                    [seat] => about(seat, "WINS!"),
                    [seat, _] if game.capture().is_some() => {
                        let team = Team::of(seat);
                        let words = format!("{} WINS!", TEAM_NAMES[team as usize].to_uppercase());
                        Banner { words, colour: Some(team_colour(team)), seat: None }
                    }
                    _ => plain("DRAW"),
                }
            }
            Phase::Over if game.is_finished() && game.takes_turns() => plain("YOU WIN!"),
            Phase::Over if game.is_finished() => plain("TIME UP"),
            Phase::Over => Banner { colour: Some(URGENT), ..plain("GAME OVER") },
            Phase::RoundOver { .. } => {
                match (battle.and_then(|it| it.round_winner), self.next_runner()) {
                    (Some(seat), _) => about(seat, "WINS THE ROUND"),
                    (_, Some(seat)) => about(seat, "RUNS NEXT"),
                    _ => plain("DRAWN ROUND"),
                }
            }
            _ if !self.is_ready() => return None,
            _ => match (battle, versus) {
                (Some(battle), _) => plain(&format!("ROUND {}", battle.round)),
                (_, Some(versus)) => about(versus.runner, "RUNS"),
                _ => plain("READY!"),
            },
        })
    }
}

impl Scene<'_> {
    pub(super) fn banner(
        &mut self,
        view: &View,
        camera: Camera,
        layout: &Layout,
        tags: &[NameTag],
        ground: Rgb,
    ) {
        let size = camera.tile.clamp(layout.unit * 0.6, layout.unit * 1.4) * 0.84;
        let size = if view.has_badges() { size.max(0.8 * layout.unit) } else { size };
        let size = match view.game.phase() {
            _ if view.game.is_finished() => 1.7 * size,
            Phase::RoundOver { .. } => 1.25 * size,
            _ => size,
        };
        // The long words of a contest must keep off the panels at the sides.
        let room = 0.8 * if view.has_badges() { layout.viewport } else { self.area }.width();
        let for_names = Lettering::new(size, ground).within((10.0 * size).min(0.55 * room));
        let name = |seat| self.fitted_name(&view.name(seat), seat, for_names);
        let Some(Banner { words, colour, seat }) = view.banner_naming(name) else { return };
        let colour = colour.unwrap_or(self.skin.palette().player);
        let shown = camera.maze_rect(view.game.maze().blueprint()).intersection(layout.viewport);
        let badge = if seat.is_some() { 1.7 * size } else { 0.0 };
        let lettering = Lettering::new(size, colour).within((room - badge).max(1.0));
        let width = self.text_width(&words, lettering).min(lettering.max_width) + badge;
        let plate = place(view, camera, shown, tags, Point::new(width + 1.6 * size, 1.8 * size));
        let edge = (size / 14.0).round().max(1.0);
        self.glow(plate.grown(1.6 * size), colour, 0.3);
        self.plate(plate.round().grown(edge), size + edge, colour);
        self.plate(plate, size, ground);
        if let Some(seat) = seat {
            self.sprite(
                Sprite::Badge(seat),
                plate.point(0.0, 0.5) + Point::new(1.35 * size, 0.0),
                0.85 * size,
            );
        }
        self.text(&words, plate.centre() + Point::new(badge / 2.0, 0.0), lettering);
    }
}

/// The place nearest the middle of what is `shown` that spares the actors, their names and the house.
fn place(view: &View, camera: Camera, shown: Rect, tags: &[NameTag], size: Point) -> Rect {
    let (maze, middle) = (view.game.maze(), shown.centre());
    let plate_at = |y: f32| Rect::around(Point::new(middle.x, y), size.x, size.y);
    // The fruit's row is a corridor, and the arcade's own choice.
    let fruit_row = camera.point(maze.fruit_spots()[0].pixel()).y;
    let fruit_row = Some(fruit_row).filter(|y| (y - middle.y).abs() < shown.height() / 4.0);
    let (cols, rows) = camera.visible(maze.blueprint(), shown);
    let rows = if camera.turned { cols } else { rows };
    let rows = rows.map(|row| camera.centre(Tile::new(row, row)).y);
    let rows = rows.filter(|y| (y - middle.y).abs() <= (shown.height() - size.y) / 2.0);
    let cost = |&y: &f32| {
        let aside = if Some(y) == fruit_row { 0.0 } else { (y - middle.y).abs() + 1.0 };
        // Of two rows as near, the lower is the side away from most houses' doors.
        (hidden(view, camera, tags, plate_at(y)), aside as u32, y < middle.y)
    };
    plate_at(fruit_row.into_iter().chain(rows).min_by_key(cost).unwrap_or(middle.y))
}

/// What a plate would hide, the worst first: how many seats and names, ghosts, and tiles of a house.
fn hidden(view: &View, camera: Camera, tags: &[NameTag], plate: Rect) -> (usize, usize, usize) {
    let (maze, reach) = (view.game.maze(), plate.grown(CLEARANCE * camera.tile));
    let ghosts = view.shown_ghosts().map(|(ghost, _)| camera.project(view.ghost(ghost)));
    let (cols, rows) = camera.visible(maze.blueprint(), reach);
    let tiles = rows.flat_map(|row| cols.clone().map(move |col| Tile::new(col, row)));
    let is_in_house = |&tile: &Tile| {
        maze.blueprint().is_floor(tile) && maze.id(tile).is_some_and(|id| maze.is_house(id))
    };
    let seats = view.seat_places().into_iter().filter(|_| view.is_ready() || view.has_badges());
    // A badge stands a tile over its actor.
    let reach_of_seats =
        Rect { bottom: reach.bottom + if view.has_badges() { camera.tile } else { 0.0 }, ..reach };
    let names = tags.iter().filter(|tag| !tag.plate.intersection(plate.grown(2.0)).is_empty());
    (
        seats.filter(|&at| reach_of_seats.contains(camera.project(at))).count() + names.count(),
        ghosts.filter(|&ghost| reach.contains(ghost)).count(),
        tiles.filter(is_in_house).filter(|&tile| reach.contains(camera.centre(tile))).count(),
    )
}
