//! Steering by finger: swipes anywhere, and a pad drawn on the screen.

use egui::{
    Event, Pos2, Rect, Role, Sense, Stroke, TouchId, TouchPhase, Ui, Vec2, WidgetInfo, vec2,
};
use mazechase_core::Dir;

use crate::theme;
use crate::widgets::Icon;

/// How far a finger moves before it counts, in points.
const SWIPE: f32 = 14.0;

fn main_direction(vector: Vec2) -> Dir {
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

/// A round four-way pad.
pub struct TouchPad;

impl TouchPad {
    pub const SIZE: f32 = 150.0;

    /// Shows the pad. Returns the direction that a finger is on.
    pub fn show(ui: &mut Ui, centre: Pos2) -> Option<Dir> {
        let rect = Rect::from_center_size(centre, Vec2::splat(Self::SIZE));
        let response =
            ui.interact(rect, ui.scope_id().with("touch pad"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Steering pad"));
        let finger = response.interact_pointer_pos().map(|finger| finger - centre);
        let pressed = finger.filter(|from| from.length() > 10.0).map(main_direction);

        let painter = ui.painter();
        let edge = Stroke::new(1.5, theme::EDGE);
        painter.circle(centre, Self::SIZE / 2.0, theme::PANEL.gamma_multiply(0.8), edge);
        for dir in Dir::ALL {
            let (dx, dy) = dir.delta();
            let at = centre + vec2(dx as f32, dy as f32) * Self::SIZE * 0.3;
            let lit = pressed == Some(dir);
            painter.circle_filled(at, 24.0, if lit { theme::FOCUS } else { theme::RAISED });
            Icon::pointing(dir).paint(
                painter,
                at,
                18.0,
                if lit { theme::BACKGROUND } else { theme::CYAN },
            );
        }
        pressed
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
