//! A pad as a browser reports it. One that the browser does not know comes as its driver has it.

use super::Signal;
use super::layouts::{self, HAT, Model, PLAIN, STICK};
use super::mapping::{Mapping, State};

const USB: u16 = 3;
const STANDARD_CROSS: &str = "dpup:b12,dpdown:b13,dpleft:b14,dpright:b15";
/// An Xbox pad of any make on Linux.
const XPAD: &str = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7";
/// Clockwise from up.
const COMPASS: [[i8; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

pub struct BrowserPad {
    id: String,
    standard: bool,
    hat: Hat,
    mapping: Option<Mapping>,
}

impl BrowserPad {
    pub fn new(id: String, standard: bool) -> Self {
        Self { id, standard, hat: Hat::Unknown, mapping: None }
    }

    pub fn changes(&mut self, buttons: Vec<bool>, axes: Vec<f32>) -> Vec<Signal> {
        let mut state = State { buttons, axes, hat: None };
        if !self.standard {
            self.hat = self.hat.reconsider(&state.axes);
            let hat = self.hat.take(&mut state.axes);
            state.hat = Some(state.axes.len());
            state.axes.extend(hat);
        }
        let mapping = self.mapping.get_or_insert_with(|| {
            let layout = if self.standard {
                [PLAIN, STANDARD_CROSS, STICK].join(",")
            } else {
                raw_layout(&self.id, &state)
            };
            Mapping::new(&layout, &state)
        });
        mapping.changes(&state)
    }
}

fn raw_layout(id: &str, state: &State) -> String {
    let guess = match (state.buttons.len(), state.hat) {
        (11, Some(8)) => XPAD,
        (buttons, _) => layouts::guess(buttons),
    };
    let layout = model(id).and_then(Model::similar_layout).unwrap_or(guess);
    // Every system numbers the buttons alike, but of the axes only the first two.
    let buttons = layout.split(',').filter(|entry| entry.contains(":b"));
    Vec::from_iter(buttons.chain([STICK, HAT])).join(",")
}

/// From Chromium's `Pad (Vendor: 0f0d Product: 0092)` or Firefox's `0f0d-0092-Pad`.
fn model(id: &str) -> Option<Model> {
    let (vendor, product) = match id.rsplit_once("Vendor: ") {
        Some((_, ids)) => ids.trim_end_matches(')').split_once(" Product: ")?,
        None => id.split('-').next().zip(id.split('-').nth(1))?,
    };
    let [vendor, product] = [vendor, product].map(|hex| u16::from_str_radix(hex, 16).ok());
    Some(Model { bus: USB, vendor: vendor?, product: product?, version: 0 })
}

/// Where the hat is among the axes. The browser does not say, so it is told by its values.
#[derive(Clone, Copy)]
enum Hat {
    Unknown,
    /// On Windows and macOS: an axis that goes round the compass from -1 to 1, and rests above 1.
    Compass(usize),
    /// On Linux: the last two axes, which are only ever -1, 0 or 1.
    LastTwo,
    Absent,
}

impl Hat {
    fn reconsider(self, axes: &[f32]) -> Self {
        if let Some(at) = axes.iter().position(|&value| value > 1.1) {
            return Self::Compass(at);
        }
        match (self, axes) {
            (Self::Compass(_) | Self::Absent, _) => self,
            (_, [.., x, y]) if x.fract() != 0.0 || y.fract() != 0.0 => Self::Absent,
            // Triggers rest at -1.
            (_, [_, _, .., 0.0, 0.0]) => Self::LastTwo,
            _ => self,
        }
    }

    /// Its lean across and down. Its own axes are left at 0.
    fn take(self, axes: &mut [f32]) -> [f32; 2] {
        match (self, axes) {
            (Self::LastTwo, [.., x, y]) => [x, y].map(std::mem::take),
            (Self::Compass(at), axes) => {
                // It is 0 until the pad first reports.
                let value = axes.get_mut(at).map(std::mem::take).filter(|&value| value != 0.0);
                let point = |value: f32| COMPASS.get(((value + 1.0) * 3.5).round() as usize);
                value.and_then(point).unwrap_or(&[0, 0]).map(f32::from)
            }
            _ => [0.0; 2],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Pads;
    use crate::platform::pads::tests::heard;

    const RESTING_COMPASS: f32 = 9.0 / 7.0;

    /// Each report is the buttons that are down, and the axes.
    fn check(id: &str, buttons: usize, reports: &[(&[usize], &[f32])], expected: &str) {
        let (mut pads, mut pad) = (Pads::default(), BrowserPad::new(id.into(), id == "standard"));
        for &(down, axes) in reports {
            let buttons = (0..buttons).map(|at| down.contains(&at)).collect();
            for signal in pad.changes(buttons, axes.to_vec()) {
                pads.sender().send((0, signal)).unwrap();
            }
        }
        assert_eq!(heard(&mut pads), expected);
    }

    #[test]
    fn all_of_a_standard_pad_is_heard() {
        let (rest, right_stick) = ([0.0; 4], [0.0, 0.0, 0.0, -1.0]);
        let reports: [(&[_], &[_]); _] = [(&[0, 7, 9, 14, 16], &rest), (&[], &right_stick)];
        let expected = "0+South 0+RightTrigger 0+Start 0+Left 0+Other(16) \
            0-South 0-RightTrigger 0-Start 0-Left 0-Other(16) 0+AxisMinus(3)";
        check("standard", 17, &reports, expected);
    }

    #[test]
    fn a_hat_on_one_axis_steers() {
        let axes = [RESTING_COMPASS, -1.0, -3.0 / 7.0, 1.0 / 7.0, 5.0 / 7.0, 0.0, 23.0 / 7.0]
            .map(|hat| [0.004, 0.004, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, hat]);
        let reports = axes.each_ref().map(|axes| (&[][..], &axes[..]));
        check("", 12, &reports, "0+Up 0-Up 0+Right 0-Right 0+Down 0-Down 0+Left 0-Left");
    }

    #[test]
    fn a_hat_on_the_last_two_axes_steers() {
        let axes = [[0.0, 0.0], [-1.0, 0.0], [0.0, 0.0], [0.0, 1.0]]
            .map(|[x, y]| [0.004, 0.004, 0.004, 0.004, x, y]);
        check("", 12, &axes.each_ref().map(|it| (&[][..], &it[..])), "0+Left 0-Left 0+Down");
    }

    #[test]
    fn a_second_stick_or_two_triggers_are_not_taken_for_a_hat() {
        let pushed = |axes: &[[f32; 2]], expected| {
            let axes = Vec::from_iter(axes.iter().map(|&[x, y]| [0.0, 0.0, x, y]));
            check("", 12, &Vec::from_iter(axes.iter().map(|it| (&[][..], &it[..]))), expected);
        };
        pushed(&[[0.0, 0.0], [0.3, 0.0], [1.0, 0.0]], "0+AxisPlus(2)");
        pushed(&[[-1.0, -1.0], [-1.0, 1.0]], "0+AxisPlus(3)");
    }

    #[test]
    fn a_pad_that_the_browser_does_not_know_is_looked_up_or_guessed() {
        for id in ["USB Gamepad (Vendor: 081f Product: e401)", "081f-e401-USB Gamepad"] {
            check(id, 10, &[(&[2, 9], &[0.0, -1.0])], "0+South 0+Start 0+Up");
        }
        check("Xbox-like", 11, &[(&[0, 7], &[0.0; 8])], "0+South 0+Start");
        check("Switch-like", 14, &[(&[1, 9], &[0.0; 6])], "0+South 0+Start");
        check("No axes", 2, &[(&[0], &[])], "0+South");
    }
}
