//! Steering by swipes, anywhere on the screen, by one or two people.

use egui::{Event, Pos2, TouchId, TouchPhase, Vec2};
use mazechase_core::Dir;
use mazechase_play::input::{Controls, Side};

/// How far a finger moves before it counts, in points.
const SWIPE: f32 = 14.0;

pub fn main_direction(vector: Vec2) -> Dir {
    match (vector.x.abs() > vector.y.abs(), vector.x > 0.0, vector.y > 0.0) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    }
}

struct Finger {
    id: TouchId,
    /// Where it landed, which it keeps to however far it strays.
    side: Side,
    /// The start of its present stretch.
    from: Pos2,
    has_swiped: bool,
}

/// Reads a direction from every short stretch of a stroke, so the finger need not lift to turn.
/// Each side of the screen follows the last finger to land on it.
#[derive(Default)]
pub(super) struct Swipes {
    fingers: Vec<Finger>,
}

impl Swipes {
    /// `middle` is where the sides meet.
    pub(super) fn follow(&mut self, event: &Event, middle: f32, controls: &mut Controls) {
        let &Event::Touch { id, phase, pos, .. } = event else { return };
        if phase == TouchPhase::Start {
            let side = if pos.x < middle { Side::Left } else { Side::Right };
            self.fingers.retain(|finger| finger.id != id && finger.side != side);
            self.fingers.push(Finger { id, side, from: pos, has_swiped: false });
        }
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        if finger.from.distance(pos) >= SWIPE {
            controls.swipe(finger.side, main_direction(pos - finger.from));
            (finger.from, finger.has_swiped) = (pos, true);
        } else if phase == TouchPhase::End && !finger.has_swiped {
            controls.tap(finger.side);
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{TouchDeviceId, pos2};
    use mazechase_play::input::Device;

    use super::*;

    fn directions(path: &[(f32, f32)]) -> Vec<Dir> {
        let mut swipes = Swipes::default();
        let touch = |(index, &(x, y))| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(1),
            phase: if index == 0 { TouchPhase::Start } else { TouchPhase::Move },
            pos: pos2(x, y),
            force: None,
        };
        let follow = |event| {
            let mut controls = Controls::default();
            swipes.follow(&event, 110.0, &mut controls);
            controls.swiped(Some(&[Device::Touch(Side::Left)]))
        };
        path.iter().enumerate().map(touch).filter_map(follow).collect()
    }

    #[test]
    fn one_stroke_can_turn_twice_and_keeps_its_side() {
        let stroke = [(100.0, 100.0), (120.0, 103.0), (122.0, 80.0), (100.0, 78.0)];
        assert_eq!(directions(&stroke), [Dir::Right, Dir::Up, Dir::Left]);
    }

    #[test]
    fn a_trembling_finger_does_not_steer() {
        assert_eq!(directions(&[(50.0, 50.0), (55.0, 47.0), (46.0, 54.0), (51.0, 44.0)]), []);
    }
}
