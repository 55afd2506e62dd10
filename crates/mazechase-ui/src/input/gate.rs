//! Keeps a key, click or touch that began on one view from acting on the next.
//!
//! A view is a screen together with the page and the dialogs that it shows. The gate sees raw input
//! before egui does, so no screen or widget has to think about this.

use std::collections::BTreeSet;

use egui::{Context, Event, Id, Key, Plugin, PointerState, Pos2, RawInput, TouchPhase, Ui};

/// A press this soon after a click, and this near it, is the second half of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_POINTS: f32 = 32.0;
/// A longer frame counts only as this long. A press that waited for it was made earlier than it
/// seems, and a new screen's first frames are the slowest of all.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// These never repeat, since a repeat would undo the first press.
const NEVER_REPEAT: [Key; 4] = [Key::Enter, Key::Space, Key::Escape, Key::F5];

#[derive(Default)]
pub struct Gate {
    /// What the last frame showed, and what this one has shown so far.
    view: Vec<Id>,
    drawn: Vec<Id>,
    held_keys: BTreeSet<Key>,
    /// The held keys that went down on an earlier view.
    stale_keys: BTreeSet<Key>,
    /// For as long as a second half may follow it.
    last_click: Option<Click>,
    /// When the last frame began.
    time: f64,
}

struct Click {
    /// In seconds.
    age: f64,
    place: Pos2,
    on_earlier_view: bool,
}

/// Says that this page or dialog is part of the view in this frame.
pub fn mark_view(ctx: &Context, part: Id) {
    ctx.with_plugin(|gate: &mut Gate| gate.drawn.push(part));
}

/// Says that the next frame will show another screen.
pub(crate) fn leave_view(ctx: &Context) {
    ctx.with_plugin(|gate: &mut Gate| gate.close(ctx));
}

impl Gate {
    fn close(&mut self, ctx: &Context) {
        self.stale_keys.clone_from(&self.held_keys);
        if let Some(click) = &mut self.last_click {
            click.on_earlier_view = true;
        }
        if ctx.input(|input| input.pointer.any_down()) {
            cancel_press(ctx);
        }
    }

    fn pass_time(&mut self, now: f64) {
        let elapsed = now - std::mem::replace(&mut self.time, now);
        self.last_click.take_if(|click| {
            click.age += elapsed.min(LONGEST_FRAME_SECONDS);
            click.age >= DOUBLE_CLICK_SECONDS
        });
    }

    fn admits_press(&self, place: Pos2) -> bool {
        !self.last_click.as_ref().is_some_and(|click| {
            click.on_earlier_view && place.distance(click.place) < DOUBLE_CLICK_POINTS
        })
    }
}

/// Lets go of the pointer with no click.
fn cancel_press(ctx: &Context) {
    ctx.stop_dragging();
    ctx.input_mut(|input| input.pointer = PointerState::default());
}

impl Plugin for Gate {
    fn debug_name(&self) -> &'static str {
        "input gate"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.pass_time(input.time.unwrap_or_default());
        let mut stale_repeat = false;
        input.events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed: true, .. } => {
                let place = physical_key.unwrap_or(key);
                let (fresh, stale) =
                    (self.held_keys.insert(place), self.stale_keys.contains(&place));
                stale_repeat |= stale;
                fresh || !(stale || NEVER_REPEAT.contains(&key))
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                let place = physical_key.unwrap_or(key);
                self.held_keys.remove(&place);
                self.stale_keys.remove(&place);
                true
            }
            Event::PointerButton { pos, pressed: true, .. } => self.admits_press(pos),
            // Keys that come up in another window are never reported.
            Event::WindowFocused(false) => {
                self.held_keys.clear();
                self.stale_keys.clear();
                true
            }
            // The system took the finger, for a swipe from the edge say, and no release follows.
            Event::Touch { phase: TouchPhase::Cancel, .. } => {
                cancel_press(ctx);
                true
            }
            _ => true,
        });
        // Text does not say which key typed it, but it comes in the same frame.
        if stale_repeat {
            input.events.retain(|event| !matches!(event, Event::Text(_)));
        }
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let click =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
        if let Some(place) = click {
            self.last_click = Some(Click { age: 0.0, place, on_earlier_view: false });
        }
        // Without frames, a rest could not be told from a slow frame.
        if self.last_click.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let drawn = std::mem::take(&mut self.drawn);
        if drawn != self.view {
            self.view = drawn;
            self.close(ui.ctx());
        }
    }
}
