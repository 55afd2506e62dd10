//! Steering by swipes, anywhere on the screen.

use egui::{Event, Pos2, TouchId, TouchPhase, Vec2};
use mazechase_core::Dir;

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

/// Reads a direction from every short stretch of a stroke, so the finger need not lift to turn.
#[derive(Default)]
pub(super) struct Swipes {
    finger: Option<(TouchId, Pos2)>,
}

impl Swipes {
    pub(super) fn follow(&mut self, event: &Event) -> Option<Dir> {
        let &Event::Touch { id, phase, pos, .. } = event else { return None };
        if phase == TouchPhase::Start {
            self.finger = Some((id, pos));
        }
        let (_, from) = self.finger.as_mut().filter(|(finger, _)| *finger == id)?;
        let stretch = pos - *from;
        (stretch.length() >= SWIPE).then(|| {
            *from = pos;
            main_direction(stretch)
        })
    }
}

#[cfg(test)]
mod tests {
    use egui::{TouchDeviceId, pos2};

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
        path.iter().enumerate().map(touch).filter_map(|event| swipes.follow(&event)).collect()
    }

    #[test]
    fn one_stroke_can_turn_twice() {
        let stroke = [(100.0, 100.0), (120.0, 103.0), (122.0, 80.0), (100.0, 78.0)];
        assert_eq!(directions(&stroke), [Dir::Right, Dir::Up, Dir::Left]);
    }

    #[test]
    fn a_trembling_finger_does_not_steer() {
        assert_eq!(directions(&[(50.0, 50.0), (55.0, 47.0), (46.0, 54.0), (51.0, 44.0)]), []);
    }
}
