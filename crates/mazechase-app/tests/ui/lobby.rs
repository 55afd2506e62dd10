//! The lobby: taking seats by keys, pads and fingers, and choosing a game.

use egui::Key;
use egui_kittest::kittest::Queryable;
use mazechase_app::Start;
use mazechase_app::game::GameScreen;
use mazechase_app::menus::LobbyScreen;
use mazechase_core::Mode;
use mazechase_play::lobby::Lobby;
use mazechase_play::party::Occupant;
use mazechase_play::platform::{PadButton, Signal, Storage};

use crate::driver::Driver;

pub fn lobby(width: f32, height: f32) -> Driver {
    let mut app = Driver::sized(width, height);
    app.click("Friends");
    app
}

/// Who has each seat, such as `WASD` or `Weak bot`.
pub fn holders(app: &mut Driver) -> Vec<String> {
    let settings = app.services().data.settings.clone();
    let party = app.screen::<LobbyScreen>().lobby().party(&settings);
    let holder = |occupant: &Occupant| match occupant {
        Occupant::Local(its) => String::from_iter(its.iter().map(|it| it.name(&settings.bindings))),
        other => other.name(&settings.bindings),
    };
    party.seats().iter().map(|seat| holder(&seat.occupant)).collect()
}

#[test]
fn any_device_takes_a_seat_and_leaves_it_and_neither_press_works_the_page() {
    let mut app = lobby(800.0, 600.0);
    assert_eq!(holders(&mut app), ["", "Weak bot"]);
    app.key(Key::K);
    app.button(PadButton::South);
    app.key(Key::ArrowDown);
    // Friends who try their keys change nothing.
    [Key::W, Key::W, Key::D, Key::L].into_iter().for_each(|key| app.key(key));
    assert_eq!(holders(&mut app), ["IJKL", "Pad 1", "Arrows", "WASD"]);
    assert!(app.widget("Start").is_focused());
    assert_eq!(app.services().data.settings.lobby.mode, Mode::Coop);

    app.key(Key::Tab);
    app.button(PadButton::East);
    assert_eq!(holders(&mut app), ["IJKL", "Arrows"]);
    assert!(app.widget("Start").is_focused());
    app.choose("Seat 2");
    app.choose("Leave seat");
    app.focus("Start");
    assert_eq!(holders(&mut app), ["IJKL", "Weak bot"], "the arrows work the page, and stay out");
    app.button(PadButton::East);
    assert_eq!(app.title(), "Title");
}

#[test]
fn five_can_play_only_versus_and_an_unplugged_pad_gives_up_its_seat() {
    let mut app = lobby(800.0, 600.0);
    (0..6).for_each(|pad| app.button_of(pad, PadButton::West));
    assert_eq!(holders(&mut app), ["Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pad 5"]);
    app.click("Start");
    assert!(app.title() == "Friends" && app.sees("Co-op has 4 seats"));
    app.click("Versus");
    app.click("Start");
    assert_eq!(app.game().seat_count(), 5);
    app.key(Key::Escape);
    app.signal(1, Signal::Unplugged);
    app.settle();
    app.choose("Back to the lobby");
    assert_eq!(holders(&mut app), ["Pad 1", "Pad 5", "Pad 3", "Pad 4"]);
}

#[test]
fn someone_alone_starts_any_mode_at_once_and_steers_with_anything() {
    let mut app = lobby(800.0, 600.0);
    for mode in Lobby::MODES {
        // The first of these takes a seat, and the others step through the modes.
        app.key(Key::ArrowRight);
        app.key(Key::Enter);
        let driver = app.screen::<GameScreen>().driver();
        assert_eq!((driver.game().setup().mode, driver.game().seat_count()), (mode, 2));
        assert!(driver.party().has_one_person() && driver.party().bot(0).is_none());
        app.key(Key::Escape);
        app.settle();
        app.choose("Back to the lobby");
    }
}

#[test]
fn names_handicaps_bots_and_the_game_are_remembered() {
    let storage = Storage::in_memory();
    let mut app = Driver::with(Start::Title, storage.clone(), (800.0, 600.0));
    app.click("Friends");
    [Key::W, Key::ArrowUp, Key::ArrowRight, Key::ArrowRight]
        .into_iter()
        .for_each(|key| app.key(key));
    app.choose("Seat 1");
    app.focus("Name");
    app.type_text("Ada");
    app.focus("Speed");
    app.key(Key::ArrowLeft);
    app.key(Key::Escape);
    app.choose("Seat 3");
    app.choose("Seat 3");
    app.key(Key::ArrowRight);
    app.key(Key::Escape);
    app.choose("Maze");
    assert_eq!(holders(&mut app), ["WASD", "Arrows", "Strong bot"]);

    let mut app = Driver::with(Start::Title, storage, (800.0, 600.0));
    app.click("Friends");
    [Key::I, Key::W, Key::Enter].into_iter().for_each(|key| app.key(key));
    let driver = app.screen::<GameScreen>().driver();
    let (recipe, seats) = (driver.session().recipe(), driver.party().seats());
    assert_eq!(Vec::from_iter(seats.iter().map(|it| &it.name)), ["Player 1", "Ada", "Bot 3"]);
    assert_eq!(seats[2].occupant, Occupant::Bot(mazechase_play::party::Strength::Strong));
    assert_eq!((recipe.mode, recipe.rules.seat_speed[1].get()), (Mode::Battle, 90));
    assert_eq!(driver.caption(), mazechase_maze::builtin::arenas(Mode::Battle)[1].title());
}

#[test]
fn two_friends_can_be_one_team_in_capture() {
    let mut app = lobby(800.0, 600.0);
    [Key::ArrowUp, Key::W].into_iter().for_each(|key| app.key(key));
    app.click("Capture");
    app.click("Seat 4");
    assert_eq!(holders(&mut app), ["Arrows", "WASD", "Weak bot", "Weak bot"]);
    app.click("Seat 2");
    app.choose("Team");
    app.choose("Done");
    assert_eq!(holders(&mut app), ["Arrows", "Weak bot", "WASD", "Weak bot"]);
    assert!(app.sees("Orange team. Player 3, WASD"));
}

#[test]
fn the_seed_is_among_the_options_of_mazes_that_have_one() {
    let mut app = lobby(800.0, 600.0);
    let (down, right, up) = (Key::ArrowDown, Key::ArrowRight, Key::ArrowUp);
    [down, down, down, right, right, down, down, Key::Enter]
        .into_iter()
        .for_each(|key| app.key(key));
    app.settle();
    [up, up].into_iter().for_each(|key| app.key(key));
    app.type_text("42");
    app.choose("Done");
    app.choose("Start");
    assert_eq!(app.screen::<GameScreen>().session().course().endless_seed(), Some(42));
}

#[test]
fn a_thumb_and_a_pad_reach_all_of_it_on_the_smallest_screens() {
    for (width, height) in [(320.0, 480.0), (640.0, 280.0)] {
        let mut app = lobby(width, height);
        app.tap("Versus");
        let window = app.harness.ctx.content_rect();
        let labels = ["Seat 1", "Seat 2", "Seat 5", "Co-op", "Versus", "Start"];
        let rects = labels.map(|label| app.harness.get_by_label(label).rect());
        for (index, rect) in rects.iter().enumerate() {
            assert!(window.contains_rect(*rect) && rect.size().min_elem() >= 34.0, "{rect}");
            assert!(rects[..index].iter().all(|other| !other.intersects(*rect)));
        }
        app.tap("Seat 1");
        app.tap("Seat 5");
        app.button(PadButton::North);
        assert_eq!(holders(&mut app), ["Left side", "Right side", "Pad 1"]);
        for label in ["Options", "Done", "Seat 2", "Leave seat", "Battle", "Start"] {
            app.choose_by_pad(label);
        }
        assert_eq!((app.game().setup().mode, app.game().seat_count()), (Mode::Battle, 2));
    }
}

#[test]
fn a_phone_shows_every_choice_without_scrolling_and_keys_reach_them() {
    for (width, height) in
        [(320.0, 480.0), (360.0, 560.0), (360.0, 640.0), (640.0, 360.0), (800.0, 500.0)]
    {
        let mut app = lobby(width, height);
        let labels = ["Start", "Host online", "Maze", "Options", "Seats"];
        for label in labels {
            let rect = app.widget(label).rect();
            assert!(app.harness.ctx.content_rect().contains_rect(rect), "{label} {width}x{height}");
        }
        labels.into_iter().for_each(|label| app.focus(label));
        app.key(Key::ArrowRight);
        assert_eq!(holders(&mut app).len(), 3);
    }
}

#[test]
fn a_custom_ruleset_comes_round_again() {
    let mut app = Driver::new();
    app.services().data.settings.friends.rules = "house".to_owned();
    app.click("Friends");
    app.click("Options");
    let mut seen = Vec::new();
    for _ in 0..6 {
        app.choose("Rules");
        seen.push(app.services().data.settings.friends.rules.clone());
    }
    assert_eq!(seen, ["casual", "arcade", "sequel", "grid", "course", "house"]);
}
