//! What is worn over an actor's head: its seat's badge, and as a round begins, its name.

use mazechase_core::{Actor, Phase, Team};

use super::{PlayerLook, STORM_COLOUR, dot_colour};
use crate::colour::{BLACK, WHITE};
use crate::scene::{Align, Lettering, Scene, Sprite, View};
use crate::{Camera, Point, Rect, mix, seats};

/// The size of a worn badge, beside an actor's.
const BADGE: f32 = 0.66;
/// The height of a name's plate and the greatest width of the name, in tiles.
const PLATE: f32 = 1.5;
const NAME_WIDTH: f32 = 6.0;

/// A seat's name, and where it goes.
pub struct NameTag {
    seat: usize,
    name: String,
    pub plate: Rect,
}

/// Where a badge sits on an actor of this `radius`.
fn badge_place(actor: Point, radius: f32, tile: f32) -> Point {
    actor - Point::new(0.0, radius + 0.6 * BADGE * tile)
}

impl Scene<'_> {
    /// Marks each seat's actor. The marks are made for tiles of size `tile`, which on a far view
    /// are larger than the maze's. If an actor has scrolled away, its badge waits at the edge.
    pub(in crate::scene) fn badges(&mut self, view: &View, camera: Camera, tile: f32) {
        for seat in (0..view.game.setup().seats).rev().filter(|_| view.has_badges()) {
            let Some((actor, at)) = view.game.actor(seat).zip(view.seat_at(seat)) else { continue };
            let at = camera.project(at);
            match actor {
                Actor::Player(index) if view.shows_player(index) => {
                    let radius = 0.72 * camera.tile * view.player_scale(index);
                    self.player_marks(view, index, seat, at, radius, tile);
                }
                Actor::Ghost(index) if view.shown_ghosts().any(|(shown, _)| shown == index) => {
                    self.wear_badge(seat, at, 0.72 * camera.tile, tile);
                }
                _ => {}
            }
        }
    }

    /// A badge that goes out of sight with its wearer.
    pub(in crate::scene) fn pin_badge(&mut self, seat: usize, actor: Point, tile: f32) {
        self.sprite(Sprite::Badge(seat), badge_place(actor, 0.72 * tile, tile), BADGE * tile);
    }

    /// One that waits at the edge. Returns its middle.
    pub(super) fn wear_badge(
        &mut self,
        seat: usize,
        actor: Point,
        radius: f32,
        tile: f32,
    ) -> Point {
        let at = self.clip.grown(-0.5 * tile).nearest(badge_place(actor, radius, tile));
        self.sprite(Sprite::Badge(seat), at, BADGE * tile);
        at
    }

    fn player_marks(
        &mut self,
        view: &View,
        index: usize,
        seat: usize,
        at: Point,
        radius: f32,
        tile: f32,
    ) {
        let carried = view.game.capture().map_or(0, |capture| capture.carrying[index]);
        let loot_colour = dot_colour(Team::of(index).other());
        self.loot(carried, at, radius / 0.72, loot_colour, view.clock() / 120.0);
        let badge = self.wear_badge(seat, at, radius, tile);
        if carried > 0 {
            let count = Lettering::new(0.66 * tile, WHITE).aligned(Align::Left).outlined();
            self.text(&carried.to_string(), badge + Point::new(0.62 * tile, 0.0), count);
        }
        if view.player_look(index) == PlayerLook::Down {
            let rise = (0.65 + 0.12 * view.swell(60.0)) * tile;
            self.call_for_help(badge - Point::new(0.0, rise), tile, seats::badge(seat).colour);
        }
        let battle = view.game.battle().filter(|_| view.game.phase() == Phase::Playing);
        if let Some(exposure @ 1..) = battle.map(|battle| battle.exposure[index]) {
            let gauge =
                Rect::around(at + Point::new(0.0, radius + 0.4 * tile), 2.0 * tile, 0.36 * tile);
            self.fill(gauge.round().grown(1.0), mix(STORM_COLOUR, WHITE, 0.5));
            self.meter(gauge, 1.0 - exposure as f32 / 100.0, WHITE, BLACK);
        }
    }

    /// At READY, a place for each name: beside its actor, and clear of the others where it can be.
    pub(in crate::scene) fn name_tags(
        &self,
        view: &View,
        camera: Camera,
        tile: f32,
    ) -> Vec<NameTag> {
        let seats = (0..view.game.setup().seats).filter(|_| view.has_badges() && view.is_ready());
        let actors = Vec::from_iter(seats.filter_map(|seat| {
            let at = camera.project(view.seat_at(seat)?);
            let body = Rect::around(at, 1.6 * camera.tile, 1.6 * camera.tile);
            Some((
                seat,
                Rect { top: badge_place(at, 0.72 * camera.tile, tile).y - 0.55 * tile, ..body },
            ))
        }));
        let mut taken = Vec::from_iter(actors.iter().map(|&(_, actor)| actor));
        let lettering = self.tag_lettering(0, tile);
        let mut place = |&(seat, actor): &(usize, Rect)| {
            let name = self.fitted_name(&view.name(seat), seat, lettering);
            let width = self.text_width(&name, lettering).min(lettering.max_width) + tile;
            let places = places_round(actor, width, PLATE * tile).map(|it| self.kept_inside(it));
            let covered = |plate: &Rect| -> u32 {
                let overlaps = taken.iter().map(|it| it.intersection(*plate));
                overlaps
                    .filter(|it| !it.is_empty())
                    .map(|it| (it.width() * it.height()) as u32)
                    .sum()
            };
            let plate = places.into_iter().min_by_key(covered).unwrap_or(actor);
            taken.push(plate.grown(1.0));
            NameTag { seat, name, plate }
        };
        actors.iter().map(&mut place).collect()
    }

    pub(in crate::scene) fn name_tag(&mut self, tag: &NameTag, tile: f32) {
        let plate = tag.plate.round();
        self.plate(plate.grown(1.0), plate.height(), BLACK);
        self.plate(plate, plate.height(), mix(seats::badge(tag.seat).colour, BLACK, 0.15));
        self.plate(
            plate.grown(-(tile / 12.0).round().max(1.0)),
            plate.height(),
            self.skin.palette().floor,
        );
        self.text(&tag.name, plate.centre(), self.tag_lettering(tag.seat, tile));
    }

    fn tag_lettering(&self, seat: usize, tile: f32) -> Lettering {
        let colour = mix(seats::badge(seat).colour, WHITE, 0.3);
        self.name_lettering(0.72 * tile, colour).within(NAME_WIDTH * tile)
    }
}

/// Plates that touch an actor, the best first: over and under it, beside it, and at its corners.
fn places_round(actor: Rect, width: f32, height: f32) -> [Rect; 8] {
    let reach = Point::new(actor.width() + width + 2.0, actor.height() + height + 2.0) * 0.5;
    let ways = [
        (0.0, -1.0),
        (0.0, 1.0),
        (-1.0, 0.0),
        (1.0, 0.0),
        (-0.5, -1.0),
        (0.5, -1.0),
        (-0.5, 1.0),
        (0.5, 1.0),
    ];
    ways.map(|(x, y)| {
        Rect::around(actor.centre() + Point::new(x * reach.x, y * reach.y), width, height)
    })
}
