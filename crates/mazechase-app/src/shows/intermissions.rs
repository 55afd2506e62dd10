//! The sketches between levels.

use std::f32::consts::TAU;

use mazechase_audio::Tune;
use mazechase_core::Dir::{self, Down, Left, Right, Up};
use mazechase_render::{Mood, Rect, Sprite, hex};

use super::Animation;
use super::painter::{REACH, ShowPainter, ghost, hop, player, ramp, track};

/// The actors' size, the height of their middles, and a place out of sight.
const SIZE: f32 = 1.6;
const GROUND: f32 = 2.2;
const OFF: f32 = REACH + 1.5;

const fn sketch(title: &'static str, seconds: f32, draw: fn(&mut ShowPainter, f32)) -> Animation {
    Animation { title, seconds, tune: Tune::Intermission, draw }
}

static SKETCHES: [Animation; 4] = [
    sketch("Intermission: Gone Fishing", 9.4, |pen, now| act(pen, "GONE FISHING", now, fishing)),
    sketch("Intermission: The Disguise", 9.4, |pen, now| act(pen, "THE DISGUISE", now, disguise)),
    sketch("Intermission: The Pincer", 9.0, |pen, now| act(pen, "THE PINCER", now, pincer)),
    sketch("Intermission: The Tunnel", 9.8, |pen, now| act(pen, "THE TUNNEL", now, tunnel)),
];

/// The sketches take turns.
pub(super) fn nth(number: usize) -> &'static Animation {
    &SKETCHES[number % SKETCHES.len()]
}

fn act(pen: &mut ShowPainter, title: &str, now: f32, play: fn(&mut ShowPainter, f32)) {
    pen.write("INTERMISSION", 0.0, -6.0, pen.lettering(0.36, pen.palette.label));
    pen.write(title, 0.0, -4.8, pen.lettering(1.0, pen.palette.player));
    pen.corridor(-3.0..GROUND + 1.35, |pen| play(pen, now));
}

/// A dot on a line does not tempt the player, so the chaser tries something bigger.
fn fishing(pen: &mut ShowPainter, now: f32) {
    const BITE: f32 = 5.9;
    let angler = track(now, &[(7.3, 6.5), (8.1, OFF)]);
    let x =
        track(now, &[(0.2, -OFF), (1.7, -2.2), (5.6, -2.2), (BITE, 0.4), (7.6, 0.4), (8.9, OFF)]);
    let hook = track(
        now,
        &[(3.5, GROUND), (3.9, -1.4), (4.5, -1.4), (5.0, GROUND), (BITE, GROUND), (6.1, -0.6)],
    );
    let dangle = hook + 0.12 * (7.0 * now).sin() * (1.0 - ramp(now, 5.0..5.4));
    // The rod is let go when its owner bolts, and hangs in the air a moment before it notices.
    pen.faded(1.0 - ramp(now, 7.6..8.0), |pen| {
        for along in (0..=200_u8).map(|step| f32::from(step) / 200.0) {
            let (x, y) = (5.5 - 5.0 * along, GROUND - 4.3 * (1.0 - (1.0 - along).powi(2)));
            pen.spot(x, y, 0.11 - 0.06 * along, hex(0xc98d4a));
        }
        let line = pen.rect(0.48..0.52, GROUND - 4.3..dangle);
        pen.scene.fill(Rect { right: line.right.max(line.left + 1.0), ..line }, pen.palette.label);
    });
    if now < BITE {
        pen.sprite(if now < 4.2 { Sprite::Dot } else { Sprite::Energizer }, 0.5, dangle, SIZE);
    }
    let mood = if now < BITE { Mood::Hunting } else { Mood::Blue };
    let facing = if (3.9..4.6).contains(&now) { Up } else { Left };
    pen.sprite(ghost(0, mood, facing, now), angler, GROUND - 0.5 * hop(now, BITE..6.2), SIZE);
    let unimpressed = (2.5..5.1).contains(&now);
    let moving = !(1.7..5.6).contains(&now) && !(6.1..7.6).contains(&now);
    pen.sprite(player(if unimpressed { Left } else { Right }, moving, now), x, GROUND, SIZE);
    pen.say(now, 1.9..3.1, "Just the one?", (x, GROUND));
    pen.say(now, 3.2..5.0, "Bigger bait, then.", (angler, GROUND));
    pen.say(now, 6.3..7.4, "Oh. That one.", (angler, GROUND));
}

/// The shy ghost creeps up behind a cherry, which is the one thing that the player wants.
fn disguise(pen: &mut ShowPainter, now: f32) {
    const BITE: f32 = 6.0;
    let creeping = [(0.2, -OFF), (1.6, -6.0), (2.6, -6.0), (3.7, -2.0), (7.9, -2.0), (8.4, -OFF)];
    let shy = track(now, &creeping);
    let x = track(now, &[(5.5, 4.5), (BITE, 1.2)]);
    let watched = (1.6..2.6).contains(&now) || now > 3.7;
    let tiptoe = if watched { 0.0 } else { 0.25 * (9.0 * now).sin().abs() };
    let facing = match now {
        6.3..6.7 => Down,
        7.9.. => Left,
        _ if watched && now < BITE => Up,
        _ => Right,
    };
    pen.sprite(ghost(3, Mood::Hunting, facing, now), shy, GROUND - tiptoe, SIZE);
    if now < BITE {
        let raised = if watched { 0.0 } else { 0.3 };
        pen.sprite(Sprite::Fruit(0), shy + 1.1 + raised, GROUND - tiptoe + raised, SIZE);
    }
    let chewing = (5.5..6.6).contains(&now);
    pen.sprite(player(if watched { Left } else { Right }, chewing, now), x, GROUND, SIZE);
    pen.say(now, 1.7..2.6, "Hm?", (x, GROUND));
    pen.say(now, 3.9..5.4, "I am only a cherry.", (shy, GROUND));
    pen.say(now, 6.6..8.0, "I was just leaving.", (shy, GROUND));
}

/// Two ghosts close in from both sides, just as the player jumps for a dot.
fn pincer(pen: &mut ShowPainter, now: f32) {
    const CRASH: f32 = 4.4;
    let x = track(now, &[(6.2, 0.0), (7.8, OFF)]);
    let jump = hop(now, 3.9..5.3);
    if now < 4.55 {
        pen.sprite(Sprite::Dot, 0.0, GROUND - 3.9, SIZE);
    }
    let apart =
        track(now, &[(0.1, OFF), (0.8, 7.3), (3.5, 7.3), (3.75, 8.0), (CRASH, 1.0), (4.8, 3.0)]);
    let home = track(now, &[(7.9, 0.0), (8.8, OFF)]);
    for (index, side, inward) in [(1, -1.0, Right), (2, 1.0, Left)] {
        let (mood, facing) = match now {
            ..3.4 => (Mood::Hunting, inward),
            ..CRASH => (Mood::OnScent, inward),
            ..5.6 => (Mood::Eyes, Dir::from_index((now * 12.0) as usize)),
            _ => (Mood::Eyes, inward),
        };
        pen.sprite(ghost(index, mood, facing, now), side * (apart + home), GROUND, SIZE);
    }
    let burst = ramp(now, CRASH..CRASH + 0.7);
    if burst > 0.0 {
        pen.faded(1.0 - burst, |pen| {
            for shred in 0..14_u8 {
                let (sin, cos) = (f32::from(shred) * TAU / 14.0).sin_cos();
                let reach = burst.sqrt() * (2.0 + f32::from(shred % 3) * 0.6);
                let (x, y) = (cos * reach, GROUND + sin * reach * 0.45);
                let colour = pen.ghost_colour(if cos < 0.0 { 1 } else { 2 });
                pen.spot(x, y, 0.2, colour);
            }
        });
    }
    let facing = if (2.6..4.8).contains(&now) { Up } else { Right };
    pen.sprite(player(facing, jump > 0.0 || x > 0.0, now), x, GROUND - 3.7 * jump, SIZE);
    pen.say(now, 0.9..2.3, "You go left, I go right.", (apart, GROUND));
    pen.say(now, 2.2..3.5, "It cannot fail.", (-apart, GROUND));
    pen.say(now, 6.3..8.0, "Same time tomorrow?", (-apart, GROUND));
}

/// Round and round through a tunnel, until the one in front has caught up with the one behind.
fn tunnel(pen: &mut ShowPainter, now: f32) {
    const LAP: f32 = 2.0 * OFF;
    let wrapped = |run: f32| (run + OFF).rem_euclid(LAP) - OFF;
    let ahead = [(0.0, -8.0), (1.8, 12.0), (4.6, 3.0 * LAP - 8.0), (5.2, 3.0 * LAP - 1.6)];
    let x = wrapped(track(now, &ahead)) + track(now, &[(8.4, 0.0), (9.5, LAP)]);
    let behind = [(0.0, -OFF), (1.8, 7.5), (5.0, 2.0 * LAP + 1.8)];
    let chaser = wrapped(track(now, &behind)) + track(now, &[(8.1, 0.0), (8.9, LAP)]);
    let startled = hop(now, 7.6..8.0);
    let facing = if (7.3..8.1).contains(&now) { Left } else { Right };
    pen.sprite(ghost(0, Mood::Hunting, facing, now), chaser, GROUND - 1.2 * startled, SIZE);
    pen.sprite(player(Right, !(5.2..8.4).contains(&now), now), x, GROUND, SIZE);
    pen.say(now, 5.1..6.6, "Where did it go?", (chaser, GROUND));
    pen.say(now, 6.7..7.8, "Boo.", (x, GROUND));
}

#[cfg(test)]
mod tests {
    use mazechase_play::game::Intermission;

    use super::*;

    #[test]
    fn the_sketches_take_turns() {
        let shown = (0..=21).filter_map(|level| match Intermission::after_level(level)? {
            Intermission::Sketch(number) => Some((level, nth(number).title)),
            Intermission::Credits => None,
        });
        let [a, b, c, d] = SKETCHES.each_ref().map(|sketch| sketch.title);
        assert_eq!(Vec::from_iter(shown), [(2, a), (5, b), (9, c), (13, d), (17, a), (21, b)]);
    }
}
