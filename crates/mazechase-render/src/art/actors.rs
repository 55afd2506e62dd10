//! The default skin's player and ghosts.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Vec2};
use mazechase_core::{Dir, Rgb};

use super::pen::{Ink, Pen, circle, ellipse, lines, svg};
use crate::colour::{BLACK, WHITE};
use crate::{hex, mix};

const RADIUS: f64 = 36.0;
const GOLD: [Rgb; 4] = [hex(0xfff7b0), hex(0xffe03a), hex(0xffc21a), hex(0xf58a0c)];
const NIGHT: Rgb = hex(0x140f38);

/// Facing right. Over `phase` the mouth goes from shut to wide. Undyed, it is gold.
pub fn player(pen: &mut Pen, dye: Rgb, phase: f64) {
    let jaw = phase;
    let dyed = [mix(dye, WHITE, 0.65), dye, mix(dye, BLACK, 0.1), mix(dye, BLACK, 0.35)];
    head(pen, if dye == WHITE { GOLD } else { dyed }, jaw, 9.0);
    // The eye rides on the upper jaw.
    pen.placed((0.0, 0.0), -(jaw * 0.45).to_degrees() as f32, 1.0, |pen| {
        pen.fill(&ellipse((8.0, -19.0), (4.6, 6.0), 8.0), NIGHT);
        pen.fill(&circle(9.4, -21.2, 1.7), WHITE);
    });
}

/// The mouth opens until nothing is left, and then sparks fly.
pub fn dying(pen: &mut Pen, phase: f64) {
    const POP: f64 = 0.66;
    if phase < POP {
        let gone = phase / POP;
        let sinking = (0.0, gone as f32 * 4.0);
        return pen
            .placed(sinking, -90.0, 1.0, |pen| head(pen, GOLD, 0.5 + gone * (PI - 0.5), 0.0));
    }
    let spent = (phase - POP) / (1.0 - POP);
    let (reach, left) = (1.0 - (1.0 - spent).powi(2), 1.0 - spent as f32);
    pen.fill(&circle(0.0, 0.0, 50.0), Ink::glow(48.0, GOLD[0], left.powi(2)));
    for spark in 0..12 {
        let far = [46.0, 34.0][spark % 2];
        let ray = Vec2::from_angle(spark as f64 * TAU / 12.0);
        let ends = [far * spent.powf(0.8), far * (0.3 + 0.7 * reach)];
        pen.stroke(&lines(ends.map(|end| (ray * end).into())), 1.5 + 4.0 * left, GOLD[spark % 2]);
    }
}

/// A ball with a wedge gone: `jaw` radians each side of due right, hinged `hinge` behind its middle.
fn head(pen: &mut Pen, shades: [Rgb; 4], jaw: f64, hinge: f64) {
    let rim = (0..=96).map(|step| {
        let angle = jaw + (TAU - 2.0 * jaw) * f64::from(step) / 96.0;
        (Vec2::from_angle(angle) * (RADIUS - 1.5)).into()
    });
    let mut shape = lines(rim.chain([(-hinge, 0.0)]));
    shape.close_path();
    let ink = || Ink::ball((-6.0, -12.0), 54.0, &shades);
    pen.fill(&shape, ink());
    pen.stroke(&shape, 3.0, ink());
}

/// A dome on a skirt, whose three folds travel once along it over `phase`.
fn sheet(phase: f64) -> BezPath {
    const HALF: f64 = 33.0;
    let dome = (0..=48).map(|step| {
        let along = Vec2::from_angle(PI + PI * f64::from(step) / 48.0);
        (along.x * HALF, along.y * HALF - 2.0)
    });
    let hem = (0..=66).map(|step| {
        let across = f64::from(step) / 66.0;
        let fold = (PI * (across * 3.0 + phase)).sin().abs().powf(1.3);
        (HALF - 2.0 * HALF * across, 25.0 + 10.0 * fold)
    });
    let mut shape = lines(dome.chain(hem));
    shape.close_path();
    shape
}

pub fn body(pen: &mut Pen, colour: Rgb, phase: f64) {
    let shape = sheet(phase);
    let shades = [mix(colour, WHITE, 0.3), colour, mix(colour, BLACK, 0.3)];
    pen.fill(&shape, Ink::downward(-36.0, 38.0, &shades));
    let rim = [mix(colour, WHITE, 0.6), mix(colour, WHITE, 0.15), mix(colour, BLACK, 0.1)];
    pen.stroke(&shape, 2.6, Ink::downward(-36.0, 38.0, &rim));
    pen.stroke(&svg("M-25 -17 Q-19 -27 -8 -29"), 3.6, Ink::sheer(WHITE, 0.5));
}

pub fn frightened(pen: &mut Pen, flashing: bool, phase: f64) {
    let (cloth, face) = match flashing {
        true => (hex(0xf2f4ff), hex(0xff3355)),
        false => (hex(0x2a44ff), hex(0xfff0dc)),
    };
    body(pen, cloth, phase);
    // A pale edge, or it would be lost against blue walls.
    pen.stroke(&sheet(phase), 2.8, hex(0xc9d6ff));
    for side in [-1.0, 1.0] {
        pen.fill(&ellipse((side * 12.0, -8.0), (5.0, 6.5), 0.0), face);
    }
    let quiver = (-20..=20).map(|x| {
        let x = f64::from(x);
        (x, 12.0 + 3.0 * (x * 0.47 + phase * TAU).sin())
    });
    pen.stroke(&lines(quiver), 3.6, face);
}

/// The middle of each eye with the side that it is on, and how far the pupils are from there.
fn gaze(dir: Dir) -> ([(Vec2, f64); 2], Vec2) {
    let (x, y) = dir.delta();
    let look = Vec2::new(x.into(), y.into());
    ([-1.0, 1.0].map(|side| (Vec2::new(side * 13.5, -6.0) + look * 4.5, side)), look * 5.0)
}

pub fn eyes(pen: &mut Pen, dir: Dir) {
    let (eyes, look) = gaze(dir);
    for (eye, _) in eyes {
        pen.fill(&ellipse((eye.x, eye.y + 1.0), (11.8, 14.2), 0.0), Ink::sheer(NIGHT, 0.3));
        pen.fill(&ellipse(eye.into(), (10.5, 13.0), 0.0), WHITE);
        let pupil = Vec2::new(eye.x + look.x * 0.85, eye.y + look.y * 1.25);
        pen.fill(&circle(pupil.x, pupil.y, 6.3), hex(0x1a238c));
        pen.fill(&circle(pupil.x - 1.8, pupil.y - 2.2, 1.9), WHITE);
    }
}

pub fn shut_eyes(pen: &mut Pen) {
    pen.stroke(&svg("M-22 -5 Q-14 5 -6 -5 M6 -5 Q14 5 22 -5"), 6.0, hex(0xf2fff4));
}

/// The letter Z.
pub fn snore(pen: &mut Pen, colour: Rgb) {
    pen.stroke(&svg("M-10 -10 H10 L-10 10 H10"), 6.0, colour);
}

/// A scowl and bared teeth.
pub fn scent_eyes(pen: &mut Pen, dir: Dir) {
    let (eyes, look) = gaze(dir);
    for (eye, side) in eyes {
        let place = kurbo::Affine::new([side, 0.0, 0.0, 1.0, eye.x, eye.y - 2.0]);
        let narrowed = place * svg("M-11 0 L11 -10 C14 12 -8 15 -11 0 Z");
        pen.fill(&narrowed, hex(0xfff36b));
        pen.stroke(&narrowed, 2.0, NIGHT);
        pen.fill(&circle(eye.x + look.x * 0.7, eye.y + look.y * 0.3, 4.4), hex(0xd80020));
        pen.stroke(&(place * svg("M-12 0 L13 -11")), 4.5, NIGHT);
    }
    pen.placed((look.x as f32 * 0.8, look.y as f32 * 0.4), 0.0, 1.0, |pen| {
        pen.fill(&svg("M-19 8 Q0 13 19 8 Q15 24 0 24 Q-15 24 -19 8 Z"), NIGHT);
        pen.fill(&svg("M-16 9 L-11 19 L-6 11 L0 17 L6 11 L11 19 L16 9 Q0 13 -16 9 Z"), WHITE);
    });
}
