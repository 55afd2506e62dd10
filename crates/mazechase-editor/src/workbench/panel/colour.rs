//! Choosing a colour: one of a few that are ready, or any other in a dialog.

use egui::ecolor::HsvaGamma;
use egui::{Align, Color32, Id, Layout, Role, Sense, StrokeKind, Ui, Vec2};
use mazechase_core::Rgb;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, button, control};

/// A row of ready colours, a mixer for any other, and a way back to the `usual` one.
pub fn colour_row(ui: &mut Ui, label: &str, colour: &mut Option<Rgb>, usual: Rgb) {
    const READY: [Color32; 6] =
        [theme::LINE, theme::CYAN, theme::GREEN, theme::FOCUS, theme::RED, theme::PINK];
    // The swatches grow to suit a thumb, as far as the label and the mixer leave room.
    let width = ((ui.available_width() - 104.0) / 7.0).floor().clamp(20.0, 34.0);
    ui.horizontal(|ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            *colour = mixer_button(ui, label, theme::colour(colour.unwrap_or(usual))).or(*colour);
            ui.add_space(4.0);
            // Floors are dark, so theirs are dark too.
            let dim = if usual.0.iter().all(|&channel| channel < 64) { 8 } else { 1 };
            let ready = READY.map(|ready| {
                Some(Rgb([ready.r(), ready.g(), ready.b()].map(|channel| channel / dim)))
            });
            for choice in ready.into_iter().rev().chain([None]) {
                let name =
                    choice.map_or(format!("{label}: usual"), |rgb| format!("{label}: {rgb}"));
                let swatch = control(ui, Vec2::new(width, 28.0), Role::Button, &name);
                let ring = if *colour == choice || swatch.focused {
                    (2.0, theme::TEXT)
                } else {
                    (1.0, theme::EDGE)
                };
                ui.painter().circle(
                    swatch.rect.center(),
                    (width / 2.0 - 1.5).min(12.0),
                    theme::colour(choice.unwrap_or(usual)),
                    ring,
                );
                if swatch.response.clicked() {
                    *colour = choice;
                }
            }
        });
    });
}

/// A button that opens the mixer. Returns the colour whenever that changes it.
fn mixer_button(ui: &mut Ui, label: &str, colour: Color32) -> Option<Rgb> {
    let name = format!("{label}: any colour");
    let swatch = control(ui, Vec2::new(30.0, 28.0), Role::Button, &name);
    swatch.plate_of(ui.painter(), colour);
    // The mix is kept while the mixer is open, since a grey does not say what its hue was.
    let id = Id::unique("colour mixer").with(label);
    let kept = ui.data_mut(|data| data.remove_temp::<HsvaGamma>(id));
    let before = kept.or(swatch.response.clicked().then(|| colour.into()))?;
    let (mut mix, mut done) = (before, false);
    let dismissed = widgets::dialog(ui, label, |ui| done = mixer(ui, &mut mix));
    if !done && !dismissed {
        ui.data_mut(|data| data.insert_temp(id, mix));
    }
    let [red, green, blue, _] = Color32::from(mix).to_array();
    (mix != before).then_some(Rgb([red, green, blue]))
}

/// Says whether the user is done.
fn mixer(ui: &mut Ui, mix: &mut HsvaGamma) -> bool {
    for (label, part, most, unit) in [
        ("Hue", &mut mix.h, 360, "°"),
        ("Saturation", &mut mix.s, 100, "%"),
        ("Brightness", &mut mix.v, 100, "%"),
    ] {
        let mut value = (*part * most as f32).round() as u32;
        if widgets::slider(ui, label, &mut value, 0..=most, 2, |value| format!("{value}{unit}")) {
            *part = value as f32 / most as f32;
        }
    }
    ui.columns(2, |columns| {
        let size = Vec2::new(columns[0].available_width(), widgets::row_height(&columns[0]));
        let (sample, _) = columns[0].allocate_exact_size(size, Sense::hover());
        let (fill, edge) = (Color32::from(*mix), (1.0, theme::EDGE));
        columns[0].painter().rect(sample, 10.0, fill, edge, StrokeKind::Inside);
        button(&mut columns[1], "Done").clicked()
    })
}
