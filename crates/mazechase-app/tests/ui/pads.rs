//! Pads in the whole app: binding what has no name, and a window in the background.

use egui::{Event, Key};
use mazechase_app::Start;
use mazechase_play::input::Action;
use mazechase_play::platform::{PadButton, Signal, Storage};

use crate::driver::Driver;

fn bind_mute(storage: &Storage, signals: &[Signal]) -> Driver {
    let mut app = Driver::with(Start::Title, storage.clone(), (800.0, 600.0));
    app.choose("Settings");
    app.choose("Controls");
    app.choose("Mute");
    signals.iter().for_each(|&signal| app.signal(0, signal));
    app.key(Key::Escape);
    app
}

#[test]
fn any_button_or_axis_can_be_bound_and_works_after_a_restart() {
    for button in [PadButton::LeftTrigger, PadButton::Other(17), PadButton::AxisMinus(3)] {
        let press = [0.0, 1.0, 0.0].map(|depth| Signal::Analog(button, depth));
        let storage = Storage::in_memory();
        assert!(!bind_mute(&storage, &press).services().data.settings.muted);

        let mut app = Driver::with(Start::Title, storage, (800.0, 600.0));
        assert_eq!(app.services().data.settings.bindings.get(Action::Mute).button, Some(button));
        press.into_iter().for_each(|signal| app.signal(0, signal));
        assert!(app.services().data.settings.muted);
    }
}

#[test]
fn a_pad_does_not_work_the_menus_of_a_window_in_the_background() {
    let mut app = Driver::new();
    app.harness.input_mut().focused = false;
    app.frame([Event::WindowFocused(false)]);
    app.button(PadButton::South);
    // As for a minimised window, no frame takes this one.
    app.services().pads.sender().send((0, Signal::Button(PadButton::Start, true))).unwrap();
    app.harness.input_mut().focused = true;
    app.frame([Event::WindowFocused(true)]);
    app.settle();
    assert_eq!(app.title(), "Title");
    app.button(PadButton::South);
    assert_ne!(app.title(), "Title");
}
