//! A maze's columns and rows, as they are typed.

use egui::Ui;
use mazechase_core::MAX_SIDE;
use mazechase_ui::widgets::field;

pub fn fields(ui: &mut Ui, [columns, rows]: &mut [String; 2]) {
    ui.columns_const(|[left, right]| {
        field(left, "Columns", columns, 3);
        field(right, "Rows", rows, 3);
    });
}

pub fn side(typed: &str, least: i32) -> Option<i32> {
    typed.trim().parse().ok().filter(|side| (least..=MAX_SIDE).contains(side))
}
