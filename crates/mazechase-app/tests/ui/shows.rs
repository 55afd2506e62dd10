//! The introduction, intermissions and credits, from start to end.

use egui::{Key, pos2};
use mazechase_app::shows::Show;
use mazechase_play::game::Intermission;

use crate::driver::Driver;

fn every_show() -> impl Iterator<Item = Show> {
    let intermissions =
        [2, 5, 9, 13].map(|level| Show::intermission(Intermission::after_level(level).unwrap()));
    [Show::introduction(), Show::credits()].into_iter().chain(intermissions)
}

fn watch(app: &mut Driver, show: Show) {
    app.services().navigator.open(show);
    app.wait(0.5);
    assert_ne!(app.title(), "Title");
}

#[test]
fn every_show_plays_to_its_end_in_any_window() {
    for (width, height) in [(390.0, 844.0), (1.0, 1.0)] {
        let mut app = Driver::sized(width, height);
        for show in every_show() {
            watch(&mut app, show);
            app.wait_for("Title");
        }
    }
}

#[test]
fn a_key_or_a_click_skips_any_show() {
    let mut app = Driver::new();
    for (by_key, by_click) in every_show().zip(every_show()) {
        watch(&mut app, by_key);
        app.key(Key::Space);
        assert_eq!(app.title(), "Title");
        watch(&mut app, by_click);
        app.click_at(pos2(5.0, 5.0));
        assert_eq!(app.title(), "Title");
    }
}
