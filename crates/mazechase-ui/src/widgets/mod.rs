//! Widgets in the game's own look, each of which takes keys, mouse, pad and finger.

mod buttons;
mod code;
mod control;
mod drag;
mod field;
mod focus;
mod icon;
mod layout;
mod rows;
mod touch_pad;

pub use buttons::{
    button, chip, detailed_button, hold_button, icon_button, main_button, pressed_if, row_height,
};
pub use code::{CodeBox, caret_under_finger};
pub use control::{Control, control, described_button, fitted_text};
pub use drag::sideways_drag;
use egui::{Context, Id};
pub use field::{entered, field, hinted_field};
pub use focus::{direction_pressed, focus_beside, focus_first, menu};
pub use icon::Icon;
pub use layout::{
    DIALOG_WIDTH, PAGE_WIDTH, any_press, back_pressed, banner, card, column, dialog, front_layer,
    glowing_text, heading, note, noted, page, tabs, two_part_dialog, wide_dialog,
};
use mazechase_audio::Effect;
pub use rows::{choice, choose_rules, fold, slider, timeline, toggle};
pub use touch_pad::TouchPad;

/// Asks for a menu sound. Of several in one frame, the last is played.
pub fn cue(ctx: &Context, effect: Effect) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(effect)));
}

pub fn take_cue(ctx: &Context) -> Option<Effect> {
    ctx.data_mut(|data| data.remove_temp::<Option<Effect>>(Id::NULL)).flatten()
}
