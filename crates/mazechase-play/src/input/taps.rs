//! Tells steering that is tapped from steering that is only held.

use std::time::Duration;

use mazechase_core::Dir;

use super::{Controls, Device};

/// A terminal reports a held key as presses, which come closer together than this. No hand's do.
const FASTEST_TAPS: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct Taps {
    pressed: Option<Dir>,
    since_press: Duration,
    /// A finger that rests on the on-screen pad gives its direction in every frame.
    swiped: Option<Dir>,
}

impl Taps {
    /// Takes in one frame, and says whether a direction was given anew in it.
    pub fn listen(
        &mut self,
        controls: &Controls,
        from: Option<&[Device]>,
        elapsed: Duration,
    ) -> bool {
        let swiped_before = std::mem::replace(&mut self.swiped, controls.swiped(from));
        let mut tapped = self.swiped.is_some() && self.swiped != swiped_before;
        self.since_press = self.since_press.saturating_add(elapsed);
        if let Some(dir) = controls.direction_pressed(from) {
            tapped |= self.pressed != Some(dir) || self.since_press >= FASTEST_TAPS;
            (self.pressed, self.since_press) = (Some(dir), Duration::ZERO);
        }
        tapped
    }
}
