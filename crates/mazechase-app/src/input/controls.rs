//! Gathers each frame's keys, pad buttons and swipes as actions.

use eframe::egui::{Context, Event, FocusDirection, Id, Key, Modifiers};
use mazechase_core::Dir;

use super::touch::Swipes;
use super::{Action, Bindings, Seat};
use crate::platform::{PadButton, PadEvent};

const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.09;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Pad(usize, PadButton),
}

#[derive(Default)]
pub struct Controls {
    /// Oldest first.
    held: Vec<(Source, Action)>,
    /// What went down in this frame, in order, even if it came up again.
    pressed: Vec<(Source, Action)>,
    pad_presses: Vec<PadButton>,
    /// A pad direction that is held, and when it next repeats in a menu.
    repeating: Option<(PadButton, f64)>,
    pad_seen: bool,
    swipes: Swipes,
    swiped: Option<Dir>,
}

impl Controls {
    pub(crate) fn update(
        &mut self,
        ctx: &Context,
        pads: &[PadEvent],
        bindings: &Bindings,
        first_pad: Seat,
    ) {
        self.pressed.clear();
        self.swiped = None;
        let typing = ctx.text_edit_focused();
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Key { key, physical_key, pressed, repeat: false, modifiers } => {
                    let place = physical_key.unwrap_or(key);
                    // One player's stray Ctrl must not stop the other from steering.
                    let shortcut = modifiers.command || modifiers.alt;
                    let counts =
                        |action: &Action| pressed && !typing && (action.steers() || !shortcut);
                    self.set(Source::Key(place), bindings.of_key(key, place).filter(counts));
                }
                // Keys that come up in another window are never reported.
                Event::WindowFocused(false) => self.held.clear(),
                event => self.swiped = self.swipes.follow(&event).or(self.swiped),
            }
        }

        self.pad_presses.clear();
        for &PadEvent { pad, button, pressed } in pads {
            let seat = if pad.is_multiple_of(2) { first_pad } else { first_pad.other() };
            let bound = bindings.iter().filter(|binding| pressed && binding.button == Some(button));
            let actions = bound.map(|binding| binding.action);
            let own = actions.filter(|action| action.seat() != Some(seat.other()));
            self.set(Source::Pad(pad, button), own);
            self.pad_presses.extend(pressed.then_some(button));
            self.pad_seen = true;
            if button.dir().is_some() {
                let now = ctx.input(|input| input.time);
                self.repeating.take_if(|(held, _)| *held == button);
                self.repeating = pressed.then_some((button, now + REPEAT_DELAY)).or(self.repeating);
            }
        }
        let presses = self.pad_seen.then(|| self.pad_presses.clone());
        ctx.data_mut(|data| data.insert_temp(Id::NULL, presses));
    }

    /// Replaces what a key or a button is holding down.
    fn set(&mut self, source: Source, actions: impl Iterator<Item = Action>) {
        self.held.retain(|&(held, _)| held != source);
        for action in actions {
            self.held.push((source, action));
            self.pressed.push((source, action));
        }
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.iter().any(|&(_, pressed)| pressed == action)
    }

    /// Uses up this frame's presses, so that a key which a screen took is not also an action.
    pub fn consume(&mut self) {
        self.pressed.clear();
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    /// The newest direction that went down in this frame, for a seat or for either.
    pub fn direction_pressed(&self, seat: Option<Seat>) -> Option<Dir> {
        newest_direction(&self.pressed, seat)
    }

    /// The newest direction that is still down.
    pub fn direction_held(&self, seat: Option<Seat>) -> Option<Dir> {
        newest_direction(&self.held, seat)
    }

    pub fn swiped(&self) -> Option<Dir> {
        self.swiped
    }

    pub fn pad_pressed(&self) -> Option<PadButton> {
        self.pad_presses.first().copied()
    }

    /// A direction that was steering a game must not go on to run through the next menu.
    pub(crate) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Lets pads work the widgets, by passing their buttons on as keys.
    pub(crate) fn drive_widgets(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let mut presses = self.pad_presses.clone();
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

fn newest_direction(actions: &[(Source, Action)], seat: Option<Seat>) -> Option<Dir> {
    actions.iter().rev().find_map(|&(_, action)| match action {
        Action::Steer(whose, dir) if seat.is_none_or(|seat| seat == whose) => Some(dir),
        _ => None,
    })
}

/// This frame's pad presses, for widgets; `None` until a pad has been used.
pub(crate) fn pad_presses(ctx: &Context) -> Option<Vec<PadButton>> {
    ctx.data(|data| data.get_temp::<Option<Vec<PadButton>>>(Id::NULL)).flatten()
}
