//! The Reference tab: all that a script can ask of the view.

use egui::text::LayoutJob;
use egui::{FontId, TextFormat, Ui, vec2};
use mazechase_script::{Item, REFERENCE};
use mazechase_ui::{theme, widgets};

use crate::card::paragraph;

const INTRODUCTION: &str = "The game calls choose(view) as a ghost comes to a junction. Its last line is its answer: a tile to aim at, or one of view.exits. Numbers are whole, and () means nothing.";

pub fn show(ui: &mut Ui) {
    paragraph(ui, INTRODUCTION, theme::TEXT);
    ui.spacing_mut().item_spacing.y = 4.0;
    for (heading, items) in REFERENCE {
        widgets::heading(ui, heading);
        items.iter().for_each(|item| show_item(ui, item));
    }
}

/// Each takes the focus, so that keys and pads can scroll the list.
fn show_item(ui: &mut Ui, Item { usage, about, .. }: &Item) {
    let (padding, about) = (vec2(10.0, 6.0), about.replace('`', ""));
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - 2.0 * padding.x;
    job.append(
        &format!("{usage}\n"),
        0.0,
        TextFormat::simple(FontId::monospace(13.0), theme::CYAN),
    );
    job.append(&about, 0.0, TextFormat::simple(theme::text(13.0), theme::DIM));
    let galley = ui.painter().layout_job(job);
    let size = vec2(ui.available_width(), galley.size().y + 2.0 * padding.y);
    let control = widgets::described_button(ui, size, usage, &about);
    control.plate_of(ui.painter(), theme::PANEL);
    ui.painter().galley(control.rect.min + padding, galley, theme::TEXT);
}
