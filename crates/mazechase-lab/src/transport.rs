//! The lab's controls of time, as buttons and as keys.

use egui::{Key, Modifiers, Ui};
use mazechase_core::Dir;
use mazechase_play::input::Action;
use mazechase_play::platform::PadButton;
use mazechase_ui::input::{ARROWS, bindable_key};
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, Icon, chip, icon_button};

use crate::Lab;
use crate::table::Actor;

/// In percent, in the order in which the button goes through them.
pub(super) const SPEEDS: [u32; 7] = [100, 50, 25, 10, 800, 400, 200];
const GHOST_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

impl Lab {
    pub(super) fn show_transport(
        &mut self,
        ui: &mut Ui,
        with_logic: bool,
        services: &mut Services,
    ) {
        let (icon, label) = if self.paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
        if icon_button(ui, icon, label).clicked() {
            self.paused ^= true;
            self.table.carried = None;
        }
        if icon_button(ui, Icon::StepBack, "Step back").clicked()
            | is_pressed(ui, services, Key::Comma)
        {
            self.paused = true;
            self.experiment.step_back();
            services.sound.hush();
        }
        if icon_button(ui, Icon::StepOn, "Step on").clicked()
            | is_pressed(ui, services, Key::Period)
        {
            self.paused = true;
            self.experiment.step_on();
        }
        if chip(ui, "Next turn", false).clicked() | is_pressed(ui, services, Key::N) {
            self.paused = true;
            services.sound.hush();
            match self.experiment.skip_to_turn(self.picked) {
                Some(ghost) => (self.overlay.focus, self.reveal_card) = (Some(ghost), true),
                None => services.notices.notify("No turn is coming."),
            }
        }
        if with_logic {
            self.show_logic(ui, services);
        }
        // Last, since its width changes.
        let speed = ui
            .push_id("speed", |ui| chip(ui, &format!("{}%", SPEEDS[self.speed]), self.speed != 0));
        if speed.inner.on_hover_text("Speed").clicked() {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    pub(super) fn show_logic(&mut self, ui: &mut Ui, services: &mut Services) {
        let logic = chip(ui, "Logic", self.experiment.logic);
        if logic.on_hover_text("Hop a tile at a time").clicked() {
            self.switch_logic(services);
        }
    }

    fn switch_logic(&mut self, services: &mut Services) {
        self.experiment.logic ^= true;
        services.sound.hush();
    }

    /// Steering, carrying, and the keys whose buttons may be out of sight.
    pub(super) fn read_keys(&mut self, ui: &Ui, services: &mut Services) {
        let (controls, steers) = (&services.controls, self.takes_arrows());
        let pad = controls.pad_pressed();
        // While the widgets have the pad, its pause button confirms, and they deal with that.
        let pause = controls.pressed(Action::Pause) && (steers || pad.is_none());
        let consume = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let pause = pause | consume(Key::Space);
        let lets_go = steers
            && (widgets::back_pressed(ui) | consume(Key::Enter)
                || matches!(pad, Some(PadButton::South | PadButton::East)));
        if let Some(actor) = self.table.carried {
            // Key repeats count too, so that a held arrow keeps it moving.
            let repeated = ARROWS.iter().position(|&arrow| consume(arrow)).map(Dir::from_index);
            if let Some(dir) = controls.direction_pressed(None).or(repeated) {
                actor.nudge(&mut self.experiment, dir);
            }
            self.table.carried.take_if(|_| lets_go || pause);
        } else if pause || lets_go {
            self.paused ^= true;
        } else if steers {
            let stick = &mut self.experiment.stick;
            stick.steer_ahead = services.data.settings.steer_ahead || self.experiment.logic;
            stick.listen(controls, None);
            controls.swiped().into_iter().for_each(|dir| stick.point(dir));
        }
        let keys = GHOST_KEYS.iter().take(self.experiment.game().ghost_count());
        if let Some(ghost) = keys.into_iter().position(|&key| is_pressed(ui, services, key)) {
            self.toggle_pick(Some(ghost));
        }
        if is_pressed(ui, services, Key::L) {
            self.switch_logic(services);
        }
    }

    /// Hands an actor to the arrow keys and the next tap, or takes it back.
    pub(super) fn carry(&mut self, actor: Actor) {
        self.paused = true;
        self.table.carried = Some(actor).filter(|_| self.table.carried != Some(actor));
    }
}

/// Whether one of the lab's own keys was pressed, unless the user has bound it to something else.
fn is_pressed(ui: &Ui, services: &Services, key: Key) -> bool {
    let is_free = services
        .data
        .settings
        .bindings
        .iter()
        .all(|binding| Some(binding.key) != bindable_key(key));
    is_free && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
}
