//! The list of keys and pad buttons, in which any can be changed and conflicts are shown.

use egui::{Align2, Event, Key, RichText, Role, Ui, vec2};
use mazechase_play::input::{Action, Binding, Bindings, Controls, KeySet};
use mazechase_play::saved::Settings;
use mazechase_ui::input::bindable_key;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, fitted_text};

#[derive(Default)]
pub(super) struct BindingsEditor {
    /// The action that the next key or button will stand for.
    waiting: Option<Action>,
    /// When to stop waiting. Every pad button can be bound, so none can cancel.
    gives_up_at: f64,
}

const WAIT_SECONDS: f64 = 6.0;

impl BindingsEditor {
    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Takes the press that is being waited for, before any widget can.
    pub(super) fn capture(
        &mut self,
        ui: &mut Ui,
        bindings: &mut Bindings,
        controls: &mut Controls,
    ) {
        let Some(action) = self.waiting else { return };
        let key = ui.input_mut(|input| {
            let key = input.events.iter().find_map(|event| match *event {
                Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
                    Some(physical_key.filter(|_| action.steers()).unwrap_or(key))
                }
                _ => None,
            });
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            key
        });
        let (button, now) = (controls.pad_pressed(), ui.input(|input| input.time));
        let binding = bindings.get_mut(action);
        binding.key =
            key.filter(|&key| key != Key::Escape).and_then(bindable_key).unwrap_or(binding.key);
        let has_pad = action.key_set().is_none_or(|set| KeySet::WITH_PADS.contains(&set));
        binding.button = button.filter(|_| has_pad).or(binding.button);
        controls.consume();

        let mut done = key.is_some() || button.is_some() || now > self.gives_up_at;
        ui.ctx().request_repaint_after_secs((self.gives_up_at - now).max(0.0) as f32);
        widgets::dialog(ui, &action.full_label(), |ui| {
            widgets::note(ui, "Press a key or a pad button for it.");
            done |= widgets::button(ui, "Cancel").clicked();
        });
        if done {
            self.waiting = None;
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, settings: &mut Settings) {
        widgets::note(ui, "Choose a line to change it. Alone, you can steer as any player.");
        let mut group = None;
        for binding in settings.bindings.iter() {
            let set = binding.action.key_set();
            if group.replace(set) != Some(set) {
                widgets::heading(ui, set.map_or("Everyone", KeySet::name));
            }
            // In a scope of its own, so that a conflict's line does not move the focus below it.
            if ui.scope(|ui| show_binding(ui, binding, &settings.bindings)).inner {
                self.waiting = Some(binding.action);
                self.gives_up_at = ui.input(|input| input.time) + WAIT_SECONDS;
            }
        }
        ui.add_space(8.0);
        let name = |set: &KeySet| set.name().to_owned();
        widgets::choice(ui, "First pad is for", &mut settings.first_pad, &KeySet::WITH_PADS, name);
        if widgets::button(ui, "Reset controls").clicked() {
            settings.bindings = Bindings::default();
        }
    }
}

/// Shows one line and any conflict of its, and says whether it was chosen.
fn show_binding(ui: &mut Ui, binding: Binding, all: &Bindings) -> bool {
    let action = binding.action;
    let size = vec2(ui.available_width(), 36.0);
    let control = widgets::control(ui, size, Role::Button, &action.full_label());
    let painter = ui.painter();
    control.plate(painter);
    let (label, rest) = control.rect.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.38);
    let (key, button) = rest.split_left_right_at_fraction(0.42);
    let conflicts = [("key", all.key_conflict(action)), ("button", all.button_conflict(action))];
    let colour =
        |which: usize, usual| if conflicts[which].1.is_some() { theme::RED } else { usual };
    let pad = binding.button.map(|button| format!("Pad: {button}")).unwrap_or_default();
    let left = Align2::LEFT_CENTER;
    fitted_text(painter, label, left, action.label(), theme::text(16.0), control.ink());
    fitted_text(
        painter,
        key,
        left,
        binding.key.name(),
        theme::display(14.0),
        colour(0, theme::CYAN),
    );
    fitted_text(painter, button, left, &pad, theme::text(14.0), colour(1, theme::DIM));
    for (what, other) in conflicts {
        if let Some(other) = other {
            let conflict = format!("Conflict: the same {what} as {}", other.full_label());
            ui.label(RichText::new(conflict).color(theme::RED));
        }
    }
    control.response.clicked()
}
