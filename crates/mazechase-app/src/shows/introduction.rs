//! The introduction: the four ghosts take a bow, and then the game is shown in one corridor.

use mazechase_audio::Tune;
use mazechase_core::Dir;
use mazechase_render::{Align, Mood, Sprite};

use super::Script;
use super::set::{Set, WING, ghost, player, ramp, track};

pub(super) const SCRIPT: Script =
    Script { title: "Introduction", seconds: 10.6, tune: Tune::Title, draw };

/// Each ghost's name and nature.
pub(super) const CAST: [(&str, &str); 4] = [
    ("CHASER", "Right behind you. Always."),
    ("AMBUSHER", "Waits where you are going."),
    ("FLANKER", "Comes from the other side."),
    ("SHY", "Very brave, from a distance."),
];

fn draw(set: &mut Set, now: f32) {
    set.write("MEET THE GHOSTS", 0.0, -6.1, set.lettering(0.9, set.palette.player));
    for (index, (name, nature)) in CAST.into_iter().enumerate() {
        let since = now - 0.2 - 0.85 * index as f32;
        let y = -4.0 + 2.0 * index as f32;
        let to_go = (1.0 - ramp(since, 0.0..0.9)).powi(3);
        let facing = match since {
            ..0.8 => Dir::Left,
            _ if now > CHASE + 0.5 => Dir::Down,
            _ => Dir::Right,
        };
        set.faded(ramp(since, 0.0..0.2), |set| {
            let bob = 0.07 * (3.0 * since).sin();
            set.put(ghost(index, Mood::Hunting, facing, now), -4.0 + 13.0 * to_go, y + bob, 1.15);
        });
        set.faded(ramp(since, 0.5..0.9), |set| {
            let title = set.lettering(0.6, set.ghost_colour(index)).aligned(Align::Left);
            set.write(name, -2.5, y - 0.35, title);
            let words = set.lettering(0.38, set.palette.text).prose().aligned(Align::Left);
            set.write(nature, -2.5, y + 0.48, words);
        });
    }
    set.faded(ramp(now, CHASE - 0.6..CHASE), |set| {
        set.corridor(LANE - 1.0..LANE + 1.0, |set| chase(set, now - CHASE));
    });
}

/// The second at which the chase begins, and the height of its corridor.
const CHASE: f32 = 4.0;
const LANE: f32 = 4.9;

/// The player flees left to an energizer, turns, and eats all four.
fn chase(set: &mut Set, now: f32) {
    const TURN: f32 = 2.7;
    const ENERGIZER: f32 = -8.0;
    const FLEEING: f32 = 1.9;
    const HUNTING: f32 = 6.0;
    let x = track(
        now,
        &[(0.0, WING + 1.0), (TURN, ENERGIZER), (TURN + 4.0, ENERGIZER + 4.0 * HUNTING)],
    );
    if now < TURN {
        set.put(Sprite::Energizer, ENERGIZER, LANE, 1.0);
        for dot in (-7_i8..10).map(f32::from).filter(|&dot| dot < x) {
            set.put(Sprite::Dot, dot, LANE, 1.0);
        }
    }
    for index in 0..CAST.len() {
        let gap = 2.6 + 1.8 * index as f32;
        let since_turn = now - TURN;
        let eaten_after = gap / (HUNTING - FLEEING);
        let fled = ENERGIZER + gap + FLEEING * since_turn.min(eaten_after);
        if since_turn < 0.0 {
            set.put(ghost(index, Mood::Hunting, Dir::Left, now), x + gap, LANE, 1.0);
        } else if since_turn < eaten_after {
            set.put(ghost(index, Mood::Blue, Dir::Right, now), fled, LANE, 1.0);
        } else {
            let points = set.lettering(0.45, set.ghost_colour(index));
            set.faded(ramp(since_turn - eaten_after, 0.1..0.3), |set| {
                set.write(&(200 << index).to_string(), fled, LANE, points);
            });
        }
    }
    set.put(player(if now < TURN { Dir::Left } else { Dir::Right }, true, now), x, LANE, 1.0);
}
