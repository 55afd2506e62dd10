//! The default skin's prizes, each with an outline unlike any other's.

use mazechase_core::{FruitKind, Rgb};

use super::pen::{Ink, Pen, circle, ellipse, svg};
use crate::colour::WHITE;
use crate::hex;

pub const ALL: [fn(&mut Pen); FruitKind::ALL.len()] =
    [cherry, strawberry, peach, apple, grapes, ship, bell, key, orange, pretzel, pear, banana];

const RED: [Rgb; 3] = [hex(0xff8a8a), hex(0xf5203c), hex(0x990f30)];
const BRASS: [Rgb; 3] = [hex(0xfff6b8), hex(0xffc928), hex(0xcc7a0a)];
const STEM: Rgb = hex(0xc98d4a);
const GREEN: Rgb = hex(0x45d65c);

fn shine(pen: &mut Pen, centre: (f64, f64), size: f64) {
    pen.fill(&ellipse(centre, (size * 0.55, size), 35.0), Ink::sheer(WHITE, 0.75));
}

fn leaf(pen: &mut Pen, root: (f32, f32), degrees: f32) {
    pen.placed(root, degrees, 1.0, |pen| {
        let green = Ink::downward(-8.0, 8.0, &[hex(0x9cf56e), hex(0x1fa548)]);
        pen.fill(&svg("M0 0 Q10 -13 26 0 Q12 12 0 0 Z"), green);
    });
}

fn berry(pen: &mut Pen, (x, y): (f64, f64), radius: f64, colours: &[Rgb]) {
    let lit = (x - radius * 0.35, y - radius * 0.4);
    let ink = Ink::ball((lit.0 as f32, lit.1 as f32), radius as f32 * 1.5, colours);
    pen.fill(&circle(x, y, radius), ink);
    shine(pen, lit, radius * 0.26);
}

fn cherry(pen: &mut Pen) {
    pen.stroke(&svg("M-17 4 Q-8 -22 14 -31 Q8 -10 16 10"), 4.0, STEM);
    leaf(pen, (12.0, -31.0), 20.0);
    berry(pen, (-18.0, 13.0), 17.0, &RED);
    berry(pen, (16.0, 19.0), 17.0, &RED);
}

fn strawberry(pen: &mut Pen) {
    let flesh = svg("M0 -22 C36 -34 38 10 6 35 Q0 39 -6 35 C-38 10 -36 -34 0 -22 Z");
    pen.fill(&flesh, Ink::ball((-10.0, -10.0), 50.0, &RED));
    for (y, seeds) in [(-6.0, 4), (6.0, 3), (17.0, 2), (27.0, 1)] {
        for seed in 0..seeds {
            let x = (f64::from(seed) - f64::from(seeds - 1) / 2.0) * 13.0;
            pen.fill(&ellipse((x, y), (1.9, 3.0), 0.0), hex(0xfff0b0));
        }
    }
    let cap =
        svg("M0 -29 L23 -29 L14 -22 L19 -13 L7 -18 L0 -9 L-7 -18 L-19 -13 L-14 -22 L-23 -29 Z");
    pen.fill(&cap, GREEN);
    pen.stroke(&svg("M0 -26 L2 -36"), 5.0, GREEN);
}

fn peach(pen: &mut Pen) {
    let flesh = svg("M0 -20 C38 -36 48 22 0 37 C-48 22 -38 -36 0 -20 Z");
    pen.fill(
        &flesh,
        Ink::ball((-13.0, -7.0), 54.0, &[hex(0xffe3a8), hex(0xff9d47), hex(0xf0506a)]),
    );
    pen.stroke(&svg("M1 -18 Q17 4 4 30"), 2.6, Ink::sheer(hex(0xc2384a), 0.7));
    leaf(pen, (0.0, -21.0), -28.0);
    leaf(pen, (0.0, -21.0), -155.0);
}

fn apple(pen: &mut Pen) {
    let flesh = svg("M0 -16 C42 -38 42 42 6 34 Q0 31 -6 34 C-42 42 -42 -38 0 -16 Z");
    pen.stroke(&svg("M0 -14 Q0 -27 -7 -34"), 4.5, STEM);
    pen.fill(
        &flesh,
        Ink::ball((-13.0, -6.0), 52.0, &[hex(0xe6ff9a), hex(0x7fdc2e), hex(0x24852c)]),
    );
    leaf(pen, (1.0, -23.0), -25.0);
    shine(pen, (-18.0, -5.0), 7.0);
}

fn grapes(pen: &mut Pen) {
    pen.stroke(&svg("M0 -18 Q-1 -30 -9 -35"), 4.5, STEM);
    leaf(pen, (0.0, -26.0), -15.0);
    for (y, berries) in [(27.0, 1), (14.0, 2), (1.0, 3), (-12.0, 3)] {
        for at in 0..berries {
            let x = (f64::from(at) - f64::from(berries - 1) / 2.0) * (18.0 - y * 0.15);
            berry(pen, (x, y), 10.5, &[hex(0xdfa8ff), hex(0x9a45f0), hex(0x4d1a9e)]);
        }
    }
}

fn ship(pen: &mut Pen) {
    pen.placed((0.0, 0.0), 40.0, 1.0, |pen| {
        pen.fill(&svg("M-8 20 Q-9 34 0 45 Q9 34 8 20 Z"), Ink::downward(20.0, 45.0, &BRASS));
        pen.fill(&svg("M0 -10 Q27 6 25 31 L8 19 L-8 19 L-25 31 Q-27 6 0 -10 Z"), RED[1]);
        let hull = Ink::ball((-7.0, -12.0), 44.0, &[WHITE, hex(0xcfdaff), hex(0x6f80c8)]);
        pen.fill(&svg("M0 -44 C20 -26 18 4 11 22 L-11 22 C-18 4 -20 -26 0 -44 Z"), hull);
        pen.fill(&svg("M0 -44 Q8 -37 11.5 -26 Q0 -30 -11.5 -26 Q-8 -37 0 -44 Z"), RED[1]);
        berry(pen, (0.0, -8.0), 8.0, &[hex(0x8ff0ff), hex(0x1f8fff), hex(0x12309c)]);
    });
}

fn bell(pen: &mut Pen) {
    pen.stroke(&circle(0.0, -30.0, 5.0), 4.0, BRASS[2]);
    berry(pen, (0.0, 28.0), 8.5, &[WHITE, hex(0x9fd8ff), hex(0x4a78c0)]);
    let cup =
        svg("M0 -28 C27 -28 17 6 32 18 Q35 26 27 26 L-27 26 Q-35 26 -32 18 C-17 6 -27 -28 0 -28 Z");
    pen.fill(&cup, Ink::ball((-9.0, -10.0), 52.0, &BRASS));
    pen.stroke(&svg("M-26 16 L26 16"), 2.4, Ink::sheer(BRASS[2], 0.8));
    pen.stroke(&svg("M-9 -18 Q-14 -10 -14 2"), 3.6, Ink::sheer(WHITE, 0.8));
}

fn key(pen: &mut Pen) {
    pen.placed((0.0, 0.0), -38.0, 1.0, |pen| {
        let steel = || Ink::downward(-40.0, 40.0, &[hex(0xc4f6ff), hex(0x45c8ff), hex(0xe6eeff)]);
        pen.stroke(&svg("M0 -8 L0 38 M0 22 L13 22 M0 35 L16 35"), 8.0, steel());
        pen.stroke(&circle(0.0, -22.0, 13.5), 9.0, steel());
        pen.stroke(&svg("M-12 -27 Q-9 -34 -2 -35"), 2.6, WHITE);
    });
}

fn orange(pen: &mut Pen) {
    berry(pen, (0.0, 6.0), 30.0, &[hex(0xffd57a), hex(0xff8c1a), hex(0xd1500a)]);
    for (x, y) in [(12.0, 4.0), (20.0, 13.0), (9.0, 17.0), (-2.0, 25.0), (15.0, 24.0)] {
        pen.fill(&circle(x, y, 1.5), Ink::sheer(hex(0x9c3a06), 0.55));
    }
    leaf(pen, (1.0, -23.0), -35.0);
    pen.fill(&circle(0.0, -22.0, 4.0), GREEN);
}

fn pretzel(pen: &mut Pen) {
    let knot = svg(
        "M20 24 L-4 -10 C-18 -36 -42 -16 -31 8 C-20 34 20 34 31 8 C42 -16 18 -36 4 -10 L-20 24",
    );
    pen.stroke(&knot, 10.0, Ink::downward(-26.0, 32.0, &[hex(0xf2b866), hex(0xb0621e)]));
    for (x, y) in
        [(-20.0, -21.0), (-33.0, -5.0), (21.0, -21.0), (33.0, -2.0), (0.0, -4.0), (-3.0, 27.0)]
    {
        pen.fill(&circle(x, y, 1.9), WHITE);
    }
}

fn pear(pen: &mut Pen) {
    pen.stroke(&svg("M0 -26 Q0 -34 -6 -39"), 4.5, STEM);
    let flesh = svg(
        "M0 -28 C15 -28 11 -10 20 0 C34 16 24 38 0 38 C-24 38 -34 16 -20 0 C-11 -10 -15 -28 0 -28 Z",
    );
    pen.fill(&flesh, Ink::ball((-9.0, 6.0), 44.0, &[hex(0xfbffb0), hex(0xc8e03c), hex(0x62a02a)]));
    leaf(pen, (1.0, -31.0), -12.0);
    shine(pen, (-13.0, 10.0), 6.5);
}

fn banana(pen: &mut Pen) {
    pen.stroke(&svg("M22 -24 L20 -35"), 6.5, STEM);
    let peel = svg("M18 -26 L27 -26 C46 22 0 46 -36 22 L-36 15 C-4 18 18 6 18 -26 Z");
    pen.fill(&peel, Ink::ball((4.0, 8.0), 48.0, &BRASS));
    pen.stroke(&svg("M24 -18 C27 14 0 30 -30 20"), 2.2, Ink::sheer(BRASS[2], 0.7));
    pen.fill(&circle(-36.0, 18.5, 3.8), STEM);
}
