//! Gamepads, reduced to presses and releases.

#[cfg(any(target_arch = "wasm32", all(test, target_os = "linux")))]
pub(super) mod browser;
mod button;
mod direction;
// On Windows and macOS, gilrs does the work of these two.
#[cfg(any(target_arch = "wasm32", target_os = "linux"))]
pub(super) mod layouts;
#[cfg(any(target_arch = "wasm32", target_os = "linux"))]
pub(super) mod mapping;
#[cfg(test)]
pub(super) mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::{self, Receiver, Sender};

pub use self::button::PadButton;
use self::direction::Direction;

/// How far an analog button must go down to count, and come up to let go. The gap stops chatter.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    /// From 0, in the order in which pads were first touched. A new pad takes the first free place.
    pub pad: usize,
    pub button: PadButton,
    pub pressed: bool,
}

/// What a driver reports of one device. It may repeat itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Button(PadButton, bool),
    /// How far a button is down, from 0 to 1.
    Analog(PadButton, f32),
    /// From -1 at the left to 1.
    StickX(f32),
    /// From -1 at the top to 1.
    StickY(f32),
    Unplugged,
}

/// Takes signals, each with any number that tells its device from the others.
pub type SignalSender = Sender<(usize, Signal)>;

/// The stick and the cross together hold at most one direction.
pub struct Pads {
    sender: SignalSender,
    signals: Receiver<(usize, Signal)>,
    pads: BTreeMap<usize, Pad>,
    events: Vec<PadEvent>,
    focused: bool,
    lost: Vec<usize>,
}

impl Default for Pads {
    fn default() -> Self {
        let (sender, signals) = mpsc::channel();
        let (pads, events, lost) = Default::default();
        Self { sender, signals, pads, events, focused: true, lost }
    }
}

impl Pads {
    /// What happened since the last call.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        self.take_signals();
        std::mem::take(&mut self.events)
    }

    /// Says whether the window is in front. A pad's presses reach every program, so while it is
    /// not, they are meant for another: they are dropped, and what was held is released.
    pub fn set_focused(&mut self, focused: bool) {
        // What queued up while no frame was drawn belongs to the time away.
        self.focused &= focused;
        if !self.focused {
            self.take_signals();
            self.events.retain(|event| !event.pressed);
            for pad in self.pads.values_mut() {
                pad.report(BTreeSet::new(), &mut self.events);
            }
        }
        self.focused = focused;
    }

    /// The pads that were in use and have gone, since the last call.
    pub fn take_lost(&mut self) -> Vec<usize> {
        std::mem::take(&mut self.lost)
    }

    pub fn sender(&self) -> SignalSender {
        self.sender.clone()
    }

    fn take_signals(&mut self) {
        while let Ok((device, signal)) = self.signals.try_recv() {
            self.take(device, signal);
        }
    }

    fn take(&mut self, device: usize, signal: Signal) {
        let mut pad = self.pads.remove(&device).unwrap_or_default();
        let before = pad.held.clone();
        pad.take(signal);
        let counts = |button: &PadButton| {
            pad.reported.contains(button) || (self.focused && !before.contains(button))
        };
        let down: BTreeSet<_> = pad.held.iter().copied().filter(counts).collect();
        // A pad that only lies there, however its stick trembles, takes no place.
        if pad.place.is_none() && !down.is_empty() {
            pad.place = (0..).find(|&free| self.pads.values().all(|pad| pad.place != Some(free)));
        }
        pad.report(down, &mut self.events);
        if signal == Signal::Unplugged {
            self.lost.extend(pad.place);
        } else {
            self.pads.insert(device, pad);
        }
    }
}

#[derive(Default)]
struct Pad {
    place: Option<usize>,
    direction: Direction,
    held: BTreeSet<PadButton>,
    /// The held buttons that have been reported as pressed.
    reported: BTreeSet<PadButton>,
    /// The analog buttons that have been up.
    seen_up: BTreeSet<PadButton>,
}

impl Pad {
    fn take(&mut self, signal: Signal) {
        match signal {
            Signal::Button(button, pressed) => match button.dir() {
                Some(dir) => self.direction.press_cross(dir, pressed),
                None if pressed => _ = self.held.insert(button),
                None => _ = self.held.remove(&button),
            },
            Signal::Analog(button, depth) if depth < RELEASE => {
                self.seen_up.insert(button);
                self.take(Signal::Button(button, false));
            }
            Signal::Analog(button, depth) => {
                // A pedal or a throttle rests at one end of its axis, which is not a press.
                let end = matches!(button, PadButton::AxisMinus(_) | PadButton::AxisPlus(_));
                if depth > PRESS && (!end || self.seen_up.contains(&button)) {
                    self.take(Signal::Button(button, true));
                }
            }
            Signal::StickX(x) => self.direction.move_stick(Some(x), None),
            Signal::StickY(y) => self.direction.move_stick(None, Some(y)),
            Signal::Unplugged => (self.direction, self.held) = Default::default(),
        }
        self.held.retain(|button| button.dir().is_none());
        self.held.extend(self.direction.get().map(PadButton::from));
    }

    /// Adds the events that leave the app with these buttons down.
    fn report(&mut self, down: BTreeSet<PadButton>, events: &mut Vec<PadEvent>) {
        let Some(pad) = self.place else { return };
        let before = std::mem::replace(&mut self.reported, down);
        let event = |pressed| move |&button| PadEvent { pad, button, pressed };
        events.extend(before.difference(&self.reported).map(event(false)));
        events.extend(self.reported.difference(&before).map(event(true)));
    }
}
