//! What is pressed and held in a frame, as actions. The front end reports the keys and buttons.

use mazechase_core::Dir;

use super::{Action, Bindings, Key, Seat};
use crate::platform::{PadButton, PadEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Pad(usize, PadButton),
    Screen,
}

#[derive(Default)]
pub struct Controls {
    /// Oldest first.
    held: Vec<(Source, Action)>,
    /// What went down in this frame, in order, even if it came up again.
    pressed: Vec<(Source, Action)>,
    pad_presses: Vec<PadButton>,
    swiped: Option<Dir>,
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
        (self.swiped, self.maze_dirs) = (None, None);
        self.set(Source::Screen, []);
    }

    /// A key went down. Its actions come from [`Bindings::of_key`](super::Bindings::of_key).
    pub fn key_down(&mut self, key: Key, actions: impl IntoIterator<Item = Action>) {
        self.set(Source::Key(key), actions);
    }

    pub fn key_up(&mut self, key: Key) {
        self.set(Source::Key(key), []);
    }

    /// Pads take the seats in turn, starting with the seat of the first pad.
    pub fn pad_event(&mut self, event: PadEvent, bindings: &Bindings, first_pad: Seat) {
        let PadEvent { pad, button, pressed } = event;
        let seat = if pad.is_multiple_of(2) { first_pad } else { first_pad.other() };
        self.set(Source::Pad(pad, button), bindings.of_button(button, seat).filter(|_| pressed));
        self.pad_presses.extend(pressed.then_some(button));
    }

    /// Steers the player this way at the next chance, however far off that is.
    pub fn swipe(&mut self, dir: Dir) {
        self.swiped = Some(dir);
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

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    /// The newest direction that went down in this frame, for a seat or for either.
    pub fn direction_pressed(&self, seat: Option<Seat>) -> Option<Dir> {
        newest_direction(&self.pressed, seat).map(|dir| self.in_maze(dir))
    }

    /// The newest direction that is still down.
    pub fn direction_held(&self, seat: Option<Seat>) -> Option<Dir> {
        newest_direction(&self.held, seat).map(|dir| self.in_maze(dir))
    }

    pub fn swiped(&self) -> Option<Dir> {
        self.swiped.map(|dir| self.in_maze(dir))
    }

    pub fn pad_presses(&self) -> &[PadButton] {
        &self.pad_presses
    }

    pub fn pad_pressed(&self) -> Option<PadButton> {
        self.pad_presses.first().copied()
    }
}

fn newest_direction(actions: &[(Source, Action)], seat: Option<Seat>) -> Option<Dir> {
    actions.iter().rev().find_map(|&(_, action)| match action {
        Action::Steer(whose, dir) if seat.is_none_or(|seat| seat == whose) => Some(dir),
        _ => None,
    })
}
