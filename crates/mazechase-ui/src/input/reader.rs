//! Reads each frame's keys, pad buttons and swipes from the toolkit into [`Controls`].

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers};
use mazechase_play::input::{Controls, Hardware};
use mazechase_play::platform::{PadButton, PadEvent};
use mazechase_play::saved::Settings;

use super::swipes::Swipes;

/// In the order of `Dir::ALL`.
pub const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight];

const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.09;

/// The toolkit's key as bindings know it. The two have the same names.
pub fn bindable_key(key: Key) -> Option<mazechase_play::input::Key> {
    mazechase_play::input::Key::from_name(key.name())
}

/// A touch screen is known from its first touch.
pub fn hardware(ctx: &Context) -> Hardware {
    if ctx.input(|input| input.has_touch_screen()) { Hardware::Touch } else { Hardware::Desktop }
}

#[derive(Default)]
pub struct InputReader {
    /// A pad direction that is held, and when it next repeats in a menu.
    repeating: Option<(PadButton, f64)>,
    pad_seen: bool,
    swipes: Swipes,
}

impl InputReader {
    pub fn read(
        &mut self,
        ctx: &Context,
        pads: &[PadEvent],
        settings: &Settings,
        controls: &mut Controls,
    ) {
        controls.begin_frame();
        let typing = ctx.text_edit_focused();
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Key { key, physical_key, pressed, repeat: false, modifiers } => {
                    let keys = [key, physical_key.unwrap_or(key)].map(bindable_key);
                    let [Some(letter), Some(place)] = keys else { continue };
                    if pressed && !typing {
                        // One player's stray Ctrl must not stop the other from steering.
                        let shortcut = modifiers.command || modifiers.alt;
                        let actions = settings.bindings.of_key(letter, place);
                        controls.key_down(place, actions.filter(|it| it.steers() || !shortcut));
                    } else {
                        controls.key_up(place);
                    }
                }
                // Keys that come up in another window are never reported.
                Event::WindowFocused(false) => controls.release_all(),
                event => self.swipes.follow(&event, ctx.content_rect().center().x, controls),
            }
        }

        for &event @ PadEvent { button, pressed, .. } in pads {
            controls.pad_event(event, &settings.bindings, settings.first_pad);
            self.pad_seen = true;
            if button.dir().is_some() {
                let now = ctx.input(|input| input.time);
                self.repeating.take_if(|(held, _)| *held == button);
                self.repeating = pressed.then_some((button, now + REPEAT_DELAY)).or(self.repeating);
            }
        }
        let presses = self.pad_seen.then(|| buttons(controls));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, presses));
    }

    /// A direction that was steering a game must not go on to run through the next menu.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Lets pads work the widgets, by passing their buttons on as keys.
    pub fn drive_widgets(&mut self, ctx: &Context, controls: &Controls) {
        let now = ctx.input(|input| input.time);
        let mut presses = buttons(controls);
        if let Some((button, next)) = &mut self.repeating {
            if now >= *next {
                presses.push(*button);
                *next = now + REPEAT_INTERVAL;
            }
            ctx.request_repaint_after_secs((*next - now) as f32);
        }
        for button in presses {
            let (key, direction) = match button {
                PadButton::Up => (Key::ArrowUp, FocusDirection::Up),
                PadButton::Left => (Key::ArrowLeft, FocusDirection::Left),
                PadButton::Down => (Key::ArrowDown, FocusDirection::Down),
                PadButton::Right => (Key::ArrowRight, FocusDirection::Right),
                PadButton::South | PadButton::Start => (Key::Enter, FocusDirection::None),
                PadButton::East => (Key::Escape, FocusDirection::None),
                _ => continue,
            };
            let (physical_key, modifiers) = (None, Modifiers::NONE);
            let event = Event::Key { key, physical_key, pressed: true, repeat: false, modifiers };
            ctx.input_mut(|input| input.events.push(event));
            ctx.memory_mut(|memory| {
                let lost = memory.focused().is_none() && button.dir().is_some();
                memory.move_focus(if lost { FocusDirection::Next } else { direction });
            });
        }
    }
}

fn buttons(controls: &Controls) -> Vec<PadButton> {
    controls.pad_presses().iter().map(|&(_, button)| button).collect()
}

/// This frame's pad presses, for widgets; `None` until a pad has been used.
pub(crate) fn pad_presses(ctx: &Context) -> Option<Vec<PadButton>> {
    ctx.data(|data| data.get_temp::<Option<Vec<PadButton>>>(Id::NULL)).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_toolkit_can_be_bound_under_its_own_name() {
        for &key in Key::ALL {
            assert_eq!(bindable_key(key).map(|key| key.name()), Some(key.name()));
        }
    }
}
