//! Signals to events, whatever driver they come from.

use super::PadButton::{AxisMinus, AxisPlus, East, Left, LeftTrigger, South};
use super::{Pads, Signal};

/// Such as `0+Left 0-Left`.
pub fn heard(pads: &mut Pads) -> String {
    let words = pads.poll().into_iter().map(|event| {
        format!("{}{}{:?}", event.pad, if event.pressed { '+' } else { '-' }, event.button)
    });
    words.collect::<Vec<_>>().join(" ")
}

fn send(pads: &Pads, signals: impl IntoIterator<Item = Signal>) {
    signals.into_iter().for_each(|signal| pads.sender().send((7, signal)).unwrap());
}

#[test]
fn leaving_the_window_releases_what_was_held_and_drops_what_follows() {
    let mut pads = Pads::default();
    send(&pads, [Signal::Button(Left, true)]);
    assert_eq!(heard(&mut pads), "0+Left");
    pads.set_focused(false);
    assert_eq!(heard(&mut pads), "0-Left");
    send(&pads, [Signal::Button(Left, false), Signal::Button(South, true)]);
    assert_eq!(heard(&mut pads), "");
}

#[test]
fn presses_that_queued_while_away_do_not_count_on_return() {
    let mut pads = Pads::default();
    pads.set_focused(false);
    send(&pads, [true, false, true].map(|pressed| Signal::Button(South, pressed)));
    pads.set_focused(true);
    send(&pads, [Signal::Button(South, true), Signal::Button(East, true)]);
    pads.set_focused(true);
    assert_eq!(heard(&mut pads), "0+East");
    send(&pads, [false, true].map(|pressed| Signal::Button(South, pressed)));
    assert_eq!(heard(&mut pads), "0+South");
}

#[test]
fn a_trigger_trembling_half_way_presses_once() {
    let mut pads = Pads::default();
    send(&pads, [0.7, 0.45, 0.65, 0.5, 0.1].map(|pull| Signal::Analog(LeftTrigger, pull)));
    assert_eq!(heard(&mut pads), "0+LeftTrigger 0-LeftTrigger");
}

#[test]
fn an_axis_that_rests_at_one_end_presses_nothing_until_it_moves() {
    let mut pads = Pads::default();
    let ends = |at: f32| [Signal::Analog(AxisMinus(2), -at), Signal::Analog(AxisPlus(2), at)];
    send(&pads, [-1.0, -0.98, 1.0].into_iter().flat_map(ends));
    assert_eq!(heard(&mut pads), "0+AxisPlus(2)");
}
