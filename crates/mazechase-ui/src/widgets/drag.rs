//! Tells a drag that is meant for a widget from one that is meant to scroll the page.

use egui::{Id, Response};

/// Whether a drag that began on this widget set off sideways. It then belongs to the widget until it
/// is let go. The widget must not sense drags itself, or it would take the vertical ones too.
pub fn sideways_drag(response: &Response) -> bool {
    let (ctx, pressed) = (&response.ctx, Id::unique("widget under the press"));
    let (down, travel) = ctx.input(|input| {
        let pointer = &input.pointer;
        (pointer.any_down(), pointer.total_drag_delta().filter(|_| pointer.is_decidedly_dragging()))
    });
    let undecided = ctx.data(|data| data.get_temp(pressed)) == Some(response.id);
    if undecided && (!down || travel.is_some()) {
        ctx.data_mut(|data| data.remove::<Id>(pressed));
        if travel.is_some_and(|travel| travel.x.abs() > travel.y.abs()) {
            ctx.set_dragged_id(response.id);
        }
    } else if response.is_pointer_button_down_on() && travel.is_none() {
        ctx.data_mut(|data| data.insert_temp(pressed, response.id));
    }
    ctx.is_being_dragged(response.id)
}
