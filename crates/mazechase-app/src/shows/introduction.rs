//! The introduction: the four ghosts are named, and then the game is shown in one corridor.

use mazechase_audio::Tune;
use mazechase_core::Dir;
use mazechase_render::{Align, Mood, Sprite};

use super::Animation;
use super::painter::{REACH, ShowPainter, ghost, player, ramp, track};

pub(super) const ANIMATION: Animation =
    Animation { title: "Introduction", seconds: 10.6, tune: Tune::Title, draw };

/// Each ghost's name and nature.
pub(super) const GHOSTS: [(&str, &str); 4] = [
    ("CHASER", "Right behind you. Always."),
    ("AMBUSHER", "Waits where you are going."),
    ("FLANKER", "Comes from the other side."),
    ("SHY", "Very brave, from a distance."),
];

fn draw(pen: &mut ShowPainter, now: f32) {
    // An upright window has room for larger ghosts, further apart.
    let (zoom, spread) = (pen.tallness().clamp(1.0, 1.5), (0.85 * pen.tallness()).clamp(1.0, 2.4));
    pen.write("MEET THE GHOSTS", 0.0, -6.1 * spread, pen.lettering(0.9 * zoom, pen.palette.player));
    pen.about((3.4 * (1.0 - zoom), 0.0), zoom, |pen| roll_call(pen, now, spread / zoom));
    pen.about((0.0, LANE * (spread - 1.0)), 1.0, |pen| {
        pen.faded(ramp(now, CHASE - 0.6..CHASE), |pen| {
            pen.corridor(LANE - 1.0..LANE + 1.0, |pen| chase(pen, now - CHASE));
        });
    });
}

fn roll_call(pen: &mut ShowPainter, now: f32, spread: f32) {
    for (index, (name, nature)) in GHOSTS.into_iter().enumerate() {
        let since = now - 0.2 - 0.85 * index as f32;
        let y = (-4.0 + 2.0 * index as f32) * spread.max(1.0);
        let to_go = (1.0 - ramp(since, 0.0..0.9)).powi(3);
        let facing = match since {
            ..0.8 => Dir::Left,
            _ if now > CHASE + 0.5 => Dir::Down,
            _ => Dir::Right,
        };
        pen.faded(ramp(since, 0.0..0.2), |pen| {
            let bob = 0.07 * (3.0 * since).sin();
            pen.sprite(
                ghost(index, Mood::Hunting, facing, now),
                -4.0 + 13.0 * to_go,
                y + bob,
                1.15,
            );
        });
        pen.faded(ramp(since, 0.5..0.9), |pen| {
            let title = pen.lettering(0.6, pen.ghost_colour(index)).aligned(Align::Left);
            pen.write(name, -2.5, y - 0.35, title);
            let words = pen.lettering(0.38, pen.palette.text).prose().aligned(Align::Left);
            pen.write(nature, -2.5, y + 0.48, words);
        });
    }
}

/// The second at which the chase begins, and the height of its corridor.
const CHASE: f32 = 4.0;
const LANE: f32 = 4.9;

/// The player flees left to an energizer, turns, and eats all four.
fn chase(pen: &mut ShowPainter, now: f32) {
    const TURN: f32 = 2.7;
    const ENERGIZER: f32 = -8.0;
    const FLEEING: f32 = 1.9;
    const HUNTING: f32 = 6.0;
    let x = track(
        now,
        &[(0.0, REACH + 1.0), (TURN, ENERGIZER), (TURN + 4.0, ENERGIZER + 4.0 * HUNTING)],
    );
    if now < TURN {
        pen.sprite(Sprite::Energizer, ENERGIZER, LANE, 1.0);
        for dot in (-7_i8..10).map(f32::from).filter(|&dot| dot < x) {
            pen.sprite(Sprite::Dot, dot, LANE, 1.0);
        }
    }
    for index in 0..GHOSTS.len() {
        let gap = 2.6 + 1.8 * index as f32;
        let since_turn = now - TURN;
        let eaten_after = gap / (HUNTING - FLEEING);
        let fled = ENERGIZER + gap + FLEEING * since_turn.min(eaten_after);
        if since_turn < 0.0 {
            pen.sprite(ghost(index, Mood::Hunting, Dir::Left, now), x + gap, LANE, 1.0);
        } else if since_turn < eaten_after {
            pen.sprite(ghost(index, Mood::Blue, Dir::Right, now), fled, LANE, 1.0);
        } else {
            let points = pen.lettering(0.45, pen.ghost_colour(index));
            pen.faded(ramp(since_turn - eaten_after, 0.1..0.3), |pen| {
                pen.write(&(200 << index).to_string(), fled, LANE, points);
            });
        }
    }
    pen.sprite(player(if now < TURN { Dir::Left } else { Dir::Right }, true, now), x, LANE, 1.0);
}
