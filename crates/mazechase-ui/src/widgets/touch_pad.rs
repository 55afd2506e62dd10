//! A pad drawn on the screen, for steering by finger.

use egui::{Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use mazechase_core::Dir;

use super::Icon;
use crate::input::main_direction;
use crate::theme;

/// A round four-way pad.
pub struct TouchPad;

impl TouchPad {
    /// Its width where there is room.
    pub const SIZE: f32 = 150.0;

    /// Shows the pad. Returns the direction that a finger is on.
    pub fn show(ui: &mut Ui, rect: Rect) -> Option<Dir> {
        let (centre, size) = (rect.center(), rect.width());
        let response =
            ui.interact(rect, ui.scope_id().with("touch pad"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Steering pad"));
        let finger = response.interact_pointer_pos().map(|finger| finger - centre);
        let pressed = finger.filter(|from| from.length() > 10.0).map(main_direction);

        let painter = ui.painter();
        let edge = Stroke::new(1.5, theme::EDGE);
        painter.circle(centre, size / 2.0, theme::PANEL.gamma_multiply(0.8), edge);
        for dir in Dir::ALL {
            let (dx, dy) = dir.delta();
            let at = centre + vec2(dx as f32, dy as f32) * size * 0.3;
            let lit = pressed == Some(dir);
            painter.circle_filled(at, 0.16 * size, if lit { theme::FOCUS } else { theme::RAISED });
            Icon::pointing(dir).paint(
                painter,
                at,
                0.12 * size,
                if lit { theme::BACKGROUND } else { theme::CYAN },
            );
        }
        pressed
    }
}
