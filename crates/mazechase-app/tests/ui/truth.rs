//! The game announces only what has happened.

use egui::{Key, Role, Shape, ViewportId, WidgetInfo};
use mazechase_app::menus::ShareLink;
use mazechase_play::saved::MazeChoice;
use mazechase_ui::platform::describe;

use crate::driver::{DOOMED, Driver, game_on};

fn watching() -> Driver {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.wait_for("Game over");
    app.choose("Watch replay");
    app
}

#[test]
fn a_link_is_called_copied_if_the_clipboard_has_it_and_is_otherwise_shown() {
    let mut app = watching();
    app.click("Share");
    let link = app.screen::<ShareLink>().link().to_owned();
    assert!(app.sees("Link copied") && app.sees("their own copy"));
    assert!(app.sees("leads to http://localhost:8080/") && !app.sees("No site is set"));
    assert_eq!(app.clipboard.take().as_ref(), Some(&link));

    app.services().data.settings.site = "https://example.org/".to_owned();
    app.settle();
    app.click("Copy again");
    app.wait(2.0);
    assert!(
        app.sees("could not be copied")
            && app.sees(&link)
            && !app.sees("Link copied")
            && !app.sees("own copy")
    );
    app.click("Save as a file");
    assert_eq!(app.services().files.take_saved()[0].bytes, link.as_bytes());
}

#[test]
fn full_screen_is_on_only_while_the_window_says_so() {
    let mut app = Driver::new();
    for label in ["Settings", "Look", "Full screen"] {
        app.click(label);
    }
    assert!(!app.services().data.settings.full_screen, "this window refuses");
    for on in [true, false] {
        app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().fullscreen =
            Some(on);
        app.settle();
        assert_eq!(app.services().data.settings.full_screen, on);
    }
}

#[test]
fn at_a_replays_end_taking_over_starts_before_the_death_and_a_route_at_the_start() {
    for label in ["Take over", "Follow route"] {
        let mut app = watching();
        app.wait(10.0);
        app.click(label);
        app.wait_for("Playing");
        assert!(!app.game().is_over() && !app.game().frozen(), "{label}");
        app.key(Key::Escape);
        assert_eq!(app.title(), "Paused");
    }
}

#[test]
fn a_name_that_the_games_fonts_cannot_spell_is_set_in_the_systems() {
    for (name, foreign) in [("迷宫", true), ("Zoë's maze", false)] {
        let app = Driver::launch(game_on(&format!("name = \"{name}\"\n---\n{DOOMED}"), 1));
        let is_name = |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text() == name);
        assert_eq!(app.harness.output().shapes.iter().any(|it| is_name(&it.shape)), foreign);
    }
}

#[test]
fn endless_mazes_are_previewed_under_the_seed_that_play_shows() {
    let mut app = Driver::new();
    let game = &mut app.services().data.settings.game;
    (game.mazes, game.seed) = (MazeChoice::Endless, "cat".to_owned());
    app.click("Arcade");
    assert!(app.sees("Seed cat") && !app.sees("Maze 1"));
}

#[test]
fn a_screen_reader_hears_a_state_as_a_word_of_its_own() {
    let said = |role, on| describe(&WidgetInfo::selected(role, true, on, "Setup"));
    assert_eq!(said(Role::Tab, true), "Setup: tab, selected");
    assert_eq!(said(Role::Button, true), "Setup: button, selected");
    assert_eq!(said(Role::Tab, false), "Setup: tab");
    assert_eq!(said(Role::CheckBox, true), "Setup: checked check box");
}
