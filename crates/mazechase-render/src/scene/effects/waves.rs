//! Light that runs through the walls: ripples, the music's pulse, and the glow of new ones.

use mazechase_core::{Event, Phase, Rgb};

use super::finales::{AFTER_POP, FESTIVE, POP, since_cleared};
use super::{Effects, chain_colour};
use crate::camera::{in_tiles, size_of};
use crate::colour::WHITE;
use crate::scene::board::Board;
use crate::scene::walls::{Pieces, Wall};
use crate::scene::{STORM_COLOUR, Scene, View};
use crate::{Camera, Point, Rect, Rgba, hex, mix};

/// The strength of the pulse on a beat. It is well under what counts as a flash.
const PULSE: f32 = 0.3;
/// The time from one ripple to the next at a level's end: so short that they pass as one wave.
const FESTIVE_GAP_TICKS: f32 = 12.0;
/// How long a ripple takes to cross the whole maze.
const SWEEP_TICKS: f32 = 60.0;

/// A ring that spreads through the walls and fades. Lengths are in tiles.
struct Ripple {
    centre: Point,
    radius: f32,
    /// Half its thickness.
    width: f32,
    colour: Rgb,
    strength: f32,
}

impl Ripple {
    /// One that reaches so far as its `age` goes from 0 to 1.
    fn new(centre: Point, reach: f32, age: f32, colour: Rgb) -> Option<Self> {
        let (radius, width, strength) = (reach * age, 1.8 + 0.08 * reach, 1.0 - age * age);
        (0.0..1.0).contains(&age).then_some(Self { centre, radius, width, colour, strength })
    }

    /// How far a place is from the crest.
    fn gap(&self, at: Point) -> f32 {
        ((at - self.centre).length() - self.radius).abs()
    }

    fn light(&self, at: Point) -> Rgba {
        let height = (1.0 - (self.gap(at) / self.width).powi(2)).max(0.0);
        Rgba::light(self.colour, self.strength * height * height)
    }
}

fn ripples(view: &View, player: Rgb) -> Vec<Ripple> {
    let from = |kind, ticks, reach, colour| {
        view.recent(kind, ticks).map(move |(_, at, age)| Ripple::new(at, reach, age, colour))
    };
    let energizers = from(Event::EnergizerEaten, 50.0, 38.0, hex(0xd8e8ff));
    let hits = from(Event::PlayerHit, 24.0, 14.0, hex(0xff3040)).filter(|_| view.hit_stops_play());
    let size = size_of(view.game.maze().blueprint());
    // New dots spread from the middle, and the storm closes in on it.
    let sweeps = view.recent_events(SWEEP_TICKS).map(|(event, age)| {
        let sweep = |age, colour| Ripple::new(size * 0.5, 0.6 * size.length(), age, colour);
        match event.kind {
            Event::Refilled => sweep(age, FESTIVE[3]),
            Event::StormBegan => {
                sweep(1.0 - age, STORM_COLOUR).map(|it| Ripple { strength: 1.0 - age * age, ..it })
            }
            _ => None,
        }
    });
    let death =
        view.death().map(|it| Ripple::new(view.player(), 24.0, (it - POP) / AFTER_POP, player));
    let cleared = since_cleared(view).into_iter().flat_map(|(_, age)| {
        let age = move |index| (age - index as f32 * FESTIVE_GAP_TICKS) / 60.0;
        (0..)
            .zip(FESTIVE)
            .map(move |(at, colour)| Ripple::new(view.player(), 36.0, age(at), colour))
    });
    // A chain is one steady pool of light: a ripple for each ghost would strobe.
    let chain = view.recent(Event::GhostEaten, 50.0).next().map(|(event, centre, age)| {
        let (width, colour) = (5.0 + 0.25 * event.count.min(32) as f32, chain_colour(event.count));
        Some(Ripple { centre, radius: 0.0, width, colour, strength: 0.55 * (1.0 - age * age) })
    });
    energizers
        .chain(hits)
        .chain(sweeps)
        .chain(death)
        .chain(cleared)
        .chain(chain)
        .flatten()
        .collect()
}

/// It falls away in a few steps, between which a GIF has nothing to store.
fn pulse(view: &View) -> f32 {
    let is_on = view.effects == Effects::Full && view.game.phase() == Phase::Playing;
    let Some(beat) = view.beat.filter(|_| is_on) else { return 0.0 };
    // On every other beat, which is under three a second even at double speed.
    let left = (1.0 - 0.9 * beat.rem_euclid(2.0)).max(0.0);
    PULSE * (left * left * 5.0).round() / 5.0
}

impl Scene<'_> {
    pub(super) fn light_walls(
        &mut self,
        view: &View,
        board: &Board,
        walls: &[Wall],
        camera: Camera,
    ) {
        let (ripples, pulse) = (ripples(view, self.skin.palette().player), pulse(view));
        let mut pieces = Pieces::new(Some(WHITE), camera.tile);
        for &Wall { tile, neighbours } in walls {
            let (middle, rect) = (in_tiles(tile.centre()), camera.tile_rect(tile));
            let colour = board.halves.map_or(board.palette.wall, |halves| halves.colour(middle.x));
            let heat = board.halves.map_or(0.0, |halves| halves.heat(tile.col));
            let even = Rgba::light(mix(colour, WHITE, 0.25 + 0.6 * heat), pulse.max(heat * heat));
            let near = ripples.iter().filter(|ripple| ripple.gap(middle) < ripple.width + 0.4);
            if near.clone().next().is_none() {
                if even != Rgba::CLEAR {
                    let slot = pieces.get(self, neighbours);
                    self.place(slot, rect, even);
                }
                continue;
            }
            // A quad has one colour, so a ripple lights each quarter apart, to look smooth.
            let slot = pieces.get(self, neighbours);
            for (x, y) in [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)] {
                let corner = Point::new(x, y);
                let at = middle + corner * 0.5;
                let light = near.clone().fold(even, |light, ripple| ripple.light(at).over(light));
                let quarter =
                    Rect::between(camera.project(middle), camera.project(middle + corner));
                self.clipped(quarter, |scene| scene.place(slot, rect, light));
            }
        }
    }
}
