//! The colours of Rush's two halves, and the sweep that rebuilds one.

use mazechase_core::{Blueprint, Event, History, Rgb};

use crate::scene::effects::overshoot;
use crate::scene::{Effects, Scene, View};
use crate::{Camera, Point, Rect, Skin, hex, mix};

/// The columns in a half.
pub const HALF: i32 = 16;
/// What each half goes through: warm colours on the left, and cool ones on the right.
const COLOURS: [[Rgb; 4]; 2] = [
    [hex(0xff2fb4), hex(0xff7a1f), hex(0xff3d5a), hex(0xf0b400)],
    [hex(0x14c8ff), hex(0xa04dff), hex(0x12d6c0), hex(0x6a5cff)],
];
/// The columns of the middle over which its colour turns into a half's.
const BLEND: f32 = 5.0;
/// How long the sweep takes to cross a half. The old walls are a lie for no longer than this.
const SWEEP_TICKS: f32 = 14.0;
/// How long food takes to grow, once the sweep has passed.
const GROWTH_TICKS: f32 = 14.0;
/// How long a new wall takes to cool.
const COOLING_TICKS: f32 = 36.0;
/// How long anything of a rebuild shows.
const REBUILD_TICKS: f32 = 60.0;
const _: () = assert!(SWEEP_TICKS < History::TICKS as f32);

pub struct Halves<'a> {
    width: i32,
    middle: Rgb,
    /// Whether the middle's colour shades into the halves'.
    is_blended: bool,
    /// Left and right.
    colours: [Rgb; 2],
    pub sweep: Option<Sweep<'a>>,
}

/// A rebuild that is still showing. It runs from the middle outward.
#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    /// 0 for the left half, and 1 for the right.
    pub side: usize,
    /// The tick of the rebuild.
    pub tick: u64,
    age: f32,
    old_maze: Option<&'a Blueprint>,
    old_colour: Rgb,
}

impl Sweep<'_> {
    /// How many columns it has crossed. It runs on past the maze's edge.
    pub fn reach(&self) -> f32 {
        self.age / SWEEP_TICKS * HALF as f32
    }
}

impl<'a> Halves<'a> {
    /// `None` in other modes.
    pub fn of(view: &View<'a>, skin: &Skin, middle: Rgb) -> Option<Self> {
        let (rebuilds, width) = (view.game.rush()?.halves, view.game.maze().width());
        let colour = |side: usize, rebuilds: u32| {
            let turn = rebuilds.checked_sub(1).filter(|_| !skin.manifest().fixed_colours);
            turn.map_or(middle, |turn| COLOURS[side][turn as usize % COLOURS[side].len()])
        };
        let latest = view.recent(Event::HalfRebuilt, REBUILD_TICKS).next();
        let sweep = latest.filter(|_| view.effects != Effects::Off).map(|(event, at, _)| {
            let side = usize::from(at.x > width as f32 / 2.0);
            Sweep {
                side,
                tick: event.tick,
                age: view.age(event),
                old_maze: view.history.old_maze().map(|maze| maze.blueprint()),
                old_colour: colour(side, rebuilds[side].saturating_sub(1)),
            }
        });
        let is_blended = !skin.manifest().pixelated;
        Some(Self {
            width,
            middle,
            is_blended,
            colours: [0, 1].map(|side| colour(side, rebuilds[side])),
            sweep,
        })
    }

    /// The side that a column is on, and how far into that half. In the middle it is less than 0.
    fn locate(&self, col: i32) -> (usize, i32) {
        if col < self.width / 2 { (0, HALF - 1 - col) } else { (1, col - (self.width - HALF)) }
    }

    pub fn is_middle(&self, col: i32) -> bool {
        self.locate(col).1 < 0
    }

    /// The distance from the maze's left edge of a place that is so far into a half.
    pub fn x(&self, side: usize, depth: f32) -> f32 {
        [HALF as f32 - depth, (self.width - HALF) as f32 + depth][side]
    }

    /// The ticks since the sweep passed a column of its half: less than 0 until it has.
    fn since_swept(&self, col: i32) -> Option<f32> {
        let (side, depth) = self.locate(col);
        let sweep = self.sweep.filter(|sweep| sweep.side == side && depth >= 0)?;
        Some(sweep.age - depth as f32 / HALF as f32 * SWEEP_TICKS)
    }

    fn awaited_sweep(&self, col: i32) -> Option<Sweep<'a>> {
        self.sweep.filter(|_| self.since_swept(col).is_some_and(|ticks| ticks < 0.0))
    }

    /// The maze that a column still shows, if it is not the one in play.
    pub fn old_maze(&self, col: i32) -> Option<&'a Blueprint> {
        self.awaited_sweep(col)?.old_maze
    }

    /// The colour of the walls so many tiles from the maze's left edge.
    pub fn colour(&self, x: f32) -> Rgb {
        let (col, side) = (x as i32, self.locate(x as i32).0);
        let depth = (x - self.x(side, 0.0)) * [-1.0, 1.0][side];
        let own = self.awaited_sweep(col).map_or(self.colours[side], |sweep| sweep.old_colour);
        let mixed = mix(self.middle, own, self.share(depth));
        // Between opposite colours lies a dull grey, which is brightened to a pale one.
        let peak = |colour: Rgb| f32::from(colour.0.into_iter().fold(1, u8::max));
        let gain = (peak(own).min(peak(self.middle)) / peak(mixed)).max(1.0);
        Rgb(mixed.0.map(|part| (f32::from(part) * gain) as u8))
    }

    /// How far a column belongs to its half, and not to the middle.
    fn share(&self, depth: f32) -> f32 {
        if self.is_blended {
            (1.0 + depth / BLEND).clamp(0.0, 1.0)
        } else {
            f32::from(depth >= 0.0)
        }
    }

    /// How hot a column's walls still are from the sweep, from 0 to 1.
    pub fn heat(&self, col: i32) -> f32 {
        let (side, depth) = self.locate(col);
        let sweep = self.sweep.filter(|sweep| sweep.side == side);
        let ticks = self.since_swept(col).or(sweep.map(|sweep| sweep.age));
        let cooled = ticks.filter(|&ticks| ticks >= 0.0).map_or(1.0, |it| it / COOLING_TICKS);
        (1.0 - cooled).max(0.0) * self.share(depth as f32)
    }

    pub fn side_colour(&self, side: usize) -> Rgb {
        self.colours[side]
    }

    /// The size of a column's food and sleepers, as a part of their full size.
    pub fn growth(&self, col: i32) -> f32 {
        self.since_swept(col).map_or(1.0, |ticks| overshoot(ticks / GROWTH_TICKS))
    }
}

impl Scene<'_> {
    /// The light that each half casts on the floor.
    pub(in crate::scene) fn ambience(&mut self, view: &View, halves: &Halves, camera: Camera) {
        let (depth, height) = (HALF as f32, view.game.maze().height() as f32);
        for side in (0..2).filter(|_| view.halos) {
            let corner = |depth, y| camera.project(Point::new(halves.x(side, depth), y));
            let half = Rect::between(corner(0.0, 0.0), corner(depth, height));
            self.glow(half.grown(9.0 * camera.tile), halves.colours[side], 0.11);
        }
    }
}
