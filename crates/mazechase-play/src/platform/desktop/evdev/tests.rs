//! Devices as their drivers in Linux 6.1 describe them, and events as the kernel numbers them.

use evdev::{AbsoluteAxisCode, KeyCode};

use super::*;
use crate::platform::Pads;
use crate::platform::pads::layouts::Model;
use crate::platform::pads::tests::heard;

const X: u16 = 0x00;
const Y: u16 = 0x01;
const Z: u16 = 0x02;
const RX: u16 = 0x03;
const RY: u16 = 0x04;
const RZ: u16 = 0x05;
const HAT_X: u16 = 0x10;
const HAT_Y: u16 = 0x11;

#[derive(Clone, Copy)]
struct Spec {
    /// Vendor, product and version, on USB.
    id: [u16; 3],
    /// The first and the last code of each run of keys.
    keys: &'static [(u16, u16)],
    /// Axes with their least, resting and greatest values.
    axes: &'static [(&'static [u16], [i32; 3])],
}

const HAT: (&[u16], [i32; 3]) = (&[HAT_X, HAT_Y], [-1, 0, 1]);
const UNLISTED: [u16; 3] = [0xfff0, 0x0001, 0x0111];

/// Under `xpad`.
const XBOX: Spec = Spec {
    id: [0x045e, 0x028e, 0x0114],
    keys: &[(0x130, 0x131), (0x133, 0x134), (0x136, 0x137), (0x13a, 0x13e)],
    axes: &[(&[X, Y, RX, RY], [-32_768, 0, 32_767]), (&[Z, RZ], [0, 0, 255]), HAT],
};
/// Under `hid-sony`. `hid-playstation` describes a DualSense alike.
const DUALSHOCK: Spec = Spec {
    id: [0x054c, 0x05c4, 0x8111],
    keys: &[(0x130, 0x131), (0x133, 0x134), (0x136, 0x13e)],
    axes: &[(&[X, Y, RX, RY], [0, 128, 255]), (&[Z, RZ], [0, 0, 255]), HAT],
};
/// Under `hid-nintendo`.
const SWITCH_PRO: Spec = Spec {
    id: [0x057e, 0x2009, 0x8111],
    keys: &[(0x130, 0x131), (0x133, 0x13e)],
    axes: &[(&[X, Y, RX, RY], [-32_767, 0, 32_767]), HAT],
};
/// A wired pad for the Switch, under `hid-generic`.
const HORI: Spec = Spec {
    id: [0x0f0d, 0x0092, 0x0111],
    keys: &[(0x130, 0x13d)],
    axes: &[(&[X, Y, Z, RZ], [0, 128, 255]), HAT],
};
/// A copy of the Super Famicom's pad, which calls itself a joystick.
const RETRO: Spec = Spec {
    id: [0x081f, 0xe401, 0x0110],
    keys: &[(0x120, 0x129)],
    axes: &[(&[X, Y], [0, 127, 255])],
};

impl Spec {
    fn decoder(&self) -> Option<Decoder> {
        let [vendor, product, version] = self.id;
        let keys = self.keys.iter().flat_map(|&(first, last)| first..=last).map(KeyCode);
        let axes = self.axes.iter().flat_map(|&(codes, [least, rest, most])| {
            let info = AbsInfo::new(rest, least, most, 0, 0, 0);
            codes.iter().map(move |&code| (AbsoluteAxisCode(code), info))
        });
        let model = Model { bus: 3, vendor, product, version };
        Decoder::new(Description::new(model, keys.collect(), axes.collect()))
    }

    fn newer(self) -> Self {
        Self { id: [self.id[0], self.id[1], self.id[2] + 0x1234], ..self }
    }
}

/// Type, code and value.
type Raw = (u16, u16, i32);

const fn key(code: u16, value: i32) -> Raw {
    (1, code, value)
}

const fn axis(code: u16, value: i32) -> Raw {
    (3, code, value)
}

/// Sends each event in a report of its own.
fn send(pads: &Pads, device: usize, pad: &mut Decoder, stream: &[Raw]) {
    for (kind, code, value) in stream.iter().flat_map(|&event| [event, (0, 0, 0)]) {
        for signal in pad.signals(InputEvent::new(kind, code, value)) {
            pads.sender().send((device, signal)).unwrap();
        }
    }
}

fn plug(pads: &Pads, device: usize, spec: &Spec, stream: &[Raw]) {
    send(pads, device, &mut spec.decoder().unwrap(), stream);
}

#[track_caller]
fn check(spec: &Spec, stream: &[Raw], expected: &str) {
    let mut pads = Pads::default();
    plug(&pads, 7, spec, stream);
    assert_eq!(heard(&mut pads), expected);
}

/// Checks the codes of the face buttons clockwise from the bottom, then of LB and Start.
#[track_caller]
fn check_buttons(spec: Spec, codes: [u16; 6]) {
    let expected = "0+South 0+West 0+North 0+East 0+LeftShoulder 0+Start";
    check(&spec, &codes.map(|code| key(code, 1)), expected);
}

#[test]
fn xpad_names_x_and_y_by_letter_for_every_vendor() {
    for id in [XBOX.id, XBOX.newer().id, [0x046d, 0xc21d, 0x4014], UNLISTED] {
        check_buttons(Spec { id, ..XBOX }, [0x130, 0x133, 0x134, 0x131, 0x136, 0x13b]);
        check(&Spec { id, ..XBOX }, &[axis(RZ, 255), axis(HAT_Y, -1)], "0+RightTrigger 0+Up");
    }
}

#[test]
fn the_drivers_for_sony_and_nintendo_name_buttons_by_place() {
    let dualsense = Spec { id: [0x054c, 0x0ce6, 0x8111], ..DUALSHOCK };
    for spec in [DUALSHOCK, dualsense, SWITCH_PRO].into_iter().flat_map(|it| [it, it.newer()]) {
        check_buttons(spec, [0x130, 0x134, 0x133, 0x131, 0x136, 0x13b]);
    }
}

#[test]
fn a_generic_pad_numbers_its_buttons_in_sequence() {
    for spec in [HORI, HORI.newer(), Spec { id: UNLISTED, ..HORI }] {
        check_buttons(spec, [0x131, 0x130, 0x133, 0x132, 0x134, 0x139]);
        check(&spec, &[axis(HAT_X, 1)], "0+Right");
    }
    let android = Spec { id: UNLISTED, keys: &[(0x130, 0x13e)], ..HORI };
    check_buttons(android, [0x130, 0x133, 0x134, 0x131, 0x136, 0x13b]);
}

#[test]
fn a_joystick_is_looked_up_or_taken_in_order() {
    for spec in [RETRO, RETRO.newer()] {
        check_buttons(spec, [0x122, 0x123, 0x120, 0x121, 0x124, 0x129]);
        check(&spec, &[axis(Y, 0), axis(Y, 127)], "0+Up 0-Up");
    }
    check_buttons(Spec { id: UNLISTED, ..RETRO }, [0x120, 0x122, 0x123, 0x121, 0x124, 0x129]);
}

#[test]
fn a_cross_that_the_driver_names_overrules_the_database() {
    let keys = &[(0x130, 0x131), (0x133, 0x134), (0x136, 0x137), (0x13a, 0x13e), (0x220, 0x223)];
    let wireless = Spec { id: [0x045e, 0x02a1, 0x0100], keys, ..XBOX };
    check(&wireless, &[key(0x220, 1)], "0+Up");
}

#[test]
fn every_button_and_axis_presses_something() {
    let many =
        Spec { id: UNLISTED, keys: &[(0x0a7, 0x0a7), (0x120, 0x12f), (0x2c0, 0x2d0)], ..HORI };
    for spec in [XBOX, DUALSHOCK, SWITCH_PRO, HORI, RETRO, many] {
        let Description { keys, axes, .. } = spec.decoder().unwrap().description;
        let keys = keys.into_iter().map(|code| key(code.0, 1));
        for event in keys.chain(axes.iter().map(|(code, info)| axis(code.0, info.maximum()))) {
            let mut pads = Pads::default();
            plug(&pads, 0, &spec, &[(0, 0, 0), event]);
            assert_eq!(pads.poll().len(), 1, "{event:x?} on {:x?}", spec.id);
        }
    }
}

#[test]
fn a_keyboard_or_a_motion_sensor_is_no_pad() {
    assert!(Spec { id: UNLISTED, keys: &[(0x01, 0x58)], axes: &[] }.decoder().is_none());
    assert!(Spec { keys: &[], ..DUALSHOCK }.decoder().is_none());
    // A DualShock's touchpad is a device of its own, with the same identity.
    assert!(Spec { keys: &[(0x110, 0x110), (0x14a, 0x14a)], ..DUALSHOCK }.decoder().is_none());
}

#[test]
fn a_drifting_stick_stays_in_the_dead_zone() {
    check(&XBOX, &[axis(X, 4_100), axis(Y, -7_800), axis(X, 9_000), axis(Y, -12_000)], "");
    check(&DUALSHOCK, &[axis(X, 127), axis(Y, 131), axis(X, 100), axis(Y, 160)], "");
}

#[test]
fn a_stick_trembling_at_the_edge_presses_once() {
    let stream = [16_000, 14_000, 15_500, 13_000, 15_000, 2_000].map(|x| axis(X, -x));
    check(&XBOX, &stream, "0+Left 0-Left");
}

#[test]
fn a_diagonal_keeps_its_direction_until_the_stick_clearly_turns() {
    let wobble = [axis(X, 255), axis(Y, 40), axis(X, 215), axis(Y, 35), axis(X, 222)];
    check(&DUALSHOCK, &wobble, "0+Right");
    let turn = [&wobble[..], &[axis(Y, 10), axis(X, 190), axis(X, 222), axis(Y, 35)]].concat();
    check(&DUALSHOCK, &turn, "0+Right 0-Right 0+Up");
}

#[test]
fn on_the_cross_the_newer_press_wins_and_the_older_returns() {
    let stream = [axis(HAT_X, -1), axis(HAT_Y, 1), axis(HAT_Y, 0), axis(HAT_X, 0)];
    check(&XBOX, &stream, "0+Left 0-Left 0+Down 0-Down 0+Left 0-Left");
}

#[test]
fn face_buttons_go_by_place_and_repeats_are_ignored() {
    check(&XBOX, &[key(0x133, 1), key(0x133, 2), key(0x133, 0)], "0+West 0-West");
    check(&DUALSHOCK, &[key(0x133, 1), key(0x130, 1)], "0+North 0+South");
}

#[test]
fn unplugging_lets_go_of_everything_and_frees_only_that_place() {
    let mut pads = Pads::default();
    plug(&pads, 1, &DUALSHOCK, &[axis(X, 130)]);
    plug(&pads, 2, &XBOX, &[axis(Y, 32_767), key(0x13b, 1)]);
    let mut third = XBOX.decoder().unwrap();
    send(&pads, 3, &mut third, &[key(0x130, 1)]);
    assert_eq!(heard(&mut pads), "0+Down 0+Start 1+South");

    pads.sender().send((2, Signal::Unplugged)).unwrap();
    send(&pads, 3, &mut third, &[key(0x130, 0)]);
    plug(&pads, 4, &XBOX, &[key(0x131, 1)]);
    assert_eq!(heard(&mut pads), "0-Down 0-Start 1-South 0+East");
}
