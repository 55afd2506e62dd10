//! Who presses what, shown during the opening READY.

use eframe::egui::Ui;

use super::{Play, Purpose};
use crate::input::{Action, Seat};
use crate::shared::Shared;

impl Play {
    pub(super) fn hint(&self, ui: &Ui, shared: &Shared) -> String {
        let keys = &shared.settings.bindings;
        let touch = ui.input(|input| input.has_touch_screen());
        if let Some(versus) = &self.versus {
            let (runs, haunts) = (versus.runner, versus.runner.other());
            return format!(
                "{} runs: {}\n{} haunts: {}, and {} for the next ghost",
                runs.name(),
                if touch { "swipe".to_owned() } else { keys.steering_keys(runs) },
                haunts.name(),
                keys.steering_keys(haunts),
                keys.key_name(Action::NextGhost(haunts)),
            );
        }
        let steer = match touch {
            true => "Swipe anywhere".to_owned(),
            false => {
                format!("{} or {}", keys.steering_keys(Seat::One), keys.steering_keys(Seat::Two))
            }
        };
        let more = match (self.terms.purpose, touch) {
            (Purpose::Practice, true) => " Hold the double arrow to rewind.".to_owned(),
            (Purpose::Practice, false) => {
                format!(" Hold {} to rewind.", keys.key_name(Action::Rewind))
            }
            (Purpose::Trial, true) => " Pause to return to the editor.".to_owned(),
            (Purpose::Trial, false) => " Escape returns to the editor.".to_owned(),
            (Purpose::Score | Purpose::Versus, _) => String::new(),
        };
        format!("{steer} to steer.{more}")
    }
}
