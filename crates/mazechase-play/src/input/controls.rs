//! What is pressed and held in a frame, as actions. The front end reports the keys and buttons.

use mazechase_core::Dir;

use super::{Action, Bindings, Device, Key, KeySet, Side};
use crate::platform::{PadButton, PadEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Pad(usize, PadButton),
    Screen,
}

impl Source {
    fn device(self, action: Action) -> Option<Device> {
        match self {
            Self::Key(_) => action.key_set().map(Device::Keys),
            Self::Pad(pad, _) => Some(Device::Pad(pad)),
            Self::Screen => None,
        }
    }
}

/// Methods that take `from` listen to those devices, or with `None` to all.
#[derive(Default)]
pub struct Controls {
    /// Oldest first.
    held: Vec<(Source, Action)>,
    /// What went down in this frame, in order, even if it came up again.
    pressed: Vec<(Source, Action)>,
    pad_presses: Vec<(usize, PadButton)>,
    /// This frame's swipes, and with no direction its taps.
    touches: Vec<(Side, Option<Dir>)>,
    /// The pads that have gone, and whose places no others have taken.
    lost_pads: Vec<usize>,
    presses_only: bool,
    /// The way in the maze for each way on the screen, if the maze may be drawn turned.
    maze_dirs: Option<[Dir; 4]>,
}

impl Controls {
    /// For a terminal, which never sees a key held, so that each press must wait for its turn.
    pub fn presses_only() -> Self {
        Self { presses_only: true, ..Self::default() }
    }

    pub(crate) fn sees_held_keys(&self) -> bool {
        !self.presses_only
    }

    /// Forgets the last frame's presses. Keys and pad buttons stay held.
    pub fn begin_frame(&mut self) {
        self.pressed.clear();
        self.pad_presses.clear();
        self.touches.clear();
        self.maze_dirs = None;
        self.set(Source::Screen, []);
    }

    /// A key went down. Its actions come from [`Bindings::of_key`](super::Bindings::of_key).
    pub fn key_down(&mut self, key: Key, actions: impl IntoIterator<Item = Action>) {
        self.set(Source::Key(key), actions);
    }

    pub fn key_up(&mut self, key: Key) {
        self.set(Source::Key(key), []);
    }

    /// `first_pad` is the set whose buttons the first pad has.
    pub fn pad_event(&mut self, event: PadEvent, bindings: &Bindings, first_pad: KeySet) {
        let PadEvent { pad, button, pressed } = event;
        let actions = bindings.of_button(button, first_pad.for_pad(pad));
        self.set(Source::Pad(pad, button), actions.filter(|_| pressed));
        if pressed {
            self.pad_presses.push((pad, button));
            self.lost_pads.retain(|&lost| lost != pad);
        }
    }

    pub fn lose_pad(&mut self, pad: usize) {
        self.lost_pads.push(pad);
    }

    pub fn is_lost(&self, device: Device) -> bool {
        matches!(device, Device::Pad(pad) if self.lost_pads.contains(&pad))
    }

    /// Steers this way at the next chance, however far off that is.
    pub fn swipe(&mut self, side: Side, dir: Dir) {
        self.touches.push((side, Some(dir)));
    }

    /// A finger lifted without having moved. That is a touch screen's button.
    pub fn tap(&mut self, side: Side) {
        self.touches.push((side, None));
    }

    /// Holds an action down for this frame only, as a button on the screen does.
    pub fn hold_for_frame(&mut self, action: Action) {
        self.held.push((Source::Screen, action));
    }

    /// For this frame, reads every direction as the way in the maze that it points to on the screen.
    pub fn orient(&mut self, maze_dir: impl Fn(Dir) -> Dir) {
        self.maze_dirs = Some(Dir::ALL.map(maze_dir));
    }

    fn in_maze(&self, on_screen: Dir) -> Dir {
        self.maze_dirs.map_or(on_screen, |dirs| dirs[on_screen as usize])
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Replaces what a key or a button is holding down.
    fn set(&mut self, source: Source, actions: impl IntoIterator<Item = Action>) {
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

    /// Uses up all that these keys and pads have pressed, so that it does not work a menu either.
    pub fn ignore(&mut self, devices: &[Device]) {
        let is_kept =
            |&(source, action): &(Source, _)| !hears(Some(devices), source.device(action));
        self.held.retain(is_kept);
        self.pressed.retain(is_kept);
        self.pad_presses.retain(|&(pad, _)| !devices.contains(&Device::Pad(pad)));
    }

    /// For a finger that lifted from a widget.
    pub fn ignore_taps(&mut self) {
        self.touches.retain(|(_, swipe)| swipe.is_some());
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    /// The newest direction that went down in this frame.
    pub fn direction_pressed(&self, from: Option<&[Device]>) -> Option<Dir> {
        newest_direction(&self.pressed, from).map(|dir| self.in_maze(dir))
    }

    /// The newest direction that is still down.
    pub fn direction_held(&self, from: Option<&[Device]>) -> Option<Dir> {
        newest_direction(&self.held, from).map(|dir| self.in_maze(dir))
    }

    pub fn swiped(&self, from: Option<&[Device]>) -> Option<Dir> {
        self.touches_from(from).flatten().last().map(|dir| self.in_maze(dir))
    }

    /// Whether a device's own button went down, the one that takes the next ghost.
    pub fn button_pressed(&self, from: Option<&[Device]>) -> bool {
        actions_from(&self.pressed, from).any(|action| matches!(action, Action::NextGhost(_)))
            || self.touches_from(from).any(|swipe| swipe.is_none())
    }

    fn touches_from(&self, from: Option<&[Device]>) -> impl Iterator<Item = Option<Dir>> {
        let heard = self.touches.iter().filter(move |it| hears(from, Some(Device::Touch(it.0))));
        heard.map(|&(_, swipe)| swipe)
    }

    /// The sets of keys and the sides that steered in this frame, and the pads that were pressed.
    pub fn used_devices(&self) -> Vec<Device> {
        let steering = self.pressed.iter().filter(|(_, action)| action.steers());
        let pads = self.pad_presses.iter().map(|&(pad, _)| Device::Pad(pad));
        let swipes =
            self.touches.iter().filter_map(|&(side, dir)| dir.map(|_| Device::Touch(side)));
        let mut used = Vec::new();
        for device in
            steering.filter_map(|&(it, action)| it.device(action)).chain(pads).chain(swipes)
        {
            if !used.contains(&device) {
                used.push(device);
            }
        }
        used
    }

    /// The buttons that went down in this frame, each with its pad.
    pub fn pad_presses(&self) -> &[(usize, PadButton)] {
        &self.pad_presses
    }

    pub fn pad_pressed(&self) -> Option<PadButton> {
        self.pad_presses.first().map(|&(_, button)| button)
    }
}

fn hears(from: Option<&[Device]>, device: Option<Device>) -> bool {
    from.is_none_or(|from| device.is_some_and(|device| from.contains(&device)))
}

fn actions_from(
    actions: &[(Source, Action)],
    from: Option<&[Device]>,
) -> impl DoubleEndedIterator<Item = Action> {
    let heard = actions.iter().filter(move |&&(source, action)| hears(from, source.device(action)));
    heard.map(|&(_, action)| action)
}

fn newest_direction(actions: &[(Source, Action)], from: Option<&[Device]>) -> Option<Dir> {
    actions_from(actions, from).rev().find_map(|action| match action {
        Action::Steer(_, dir) => Some(dir),
        _ => None,
    })
}
