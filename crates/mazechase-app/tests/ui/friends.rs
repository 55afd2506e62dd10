//! Games for several seats: who steers what, lost pads, the score between rounds, and the results.

use egui::{Key, TouchPhase, pos2, vec2};
use mazechase_app::Start;
use mazechase_app::game::{GameScreen, ReplayScreen};
use mazechase_core::{Dir, Mode};
use mazechase_play::game::{GameDriver, PlayPhase};
use mazechase_play::input::Hardware;
use mazechase_play::platform::{PadButton, Signal};
use mazechase_play::saved::{MazeChoice, my_mazes};
use mazechase_sim::{Holder, Recipe};

use crate::driver::{Driver, maze};
use crate::lobby::{holders, lobby};

/// Nothing here ends a game, and everyone can turn any way.
const HALL: &str = "\
#########################
#.                     .#
#                       #
#                       #
#                       #
#                       #
#                       #
#            1  2  3  4 #
#                       #
#                       #
#                       #
#                       #
#                       #
#########################";

/// The lobby, with co-op in the hall chosen.
fn hall_lobby() -> Driver {
    let mut app = Driver::new();
    let data = &mut app.services().data;
    data.storage.write(&my_mazes::file("Hall"), HALL.as_bytes()).unwrap();
    (data.settings.friends.mazes, data.settings.friends.maze) =
        (MazeChoice::OneMaze, "Hall".into());
    app.click("Friends");
    app
}

fn wait_for_play(app: &mut Driver) {
    app.wait_for("Playing");
    while app.game().frozen() {
        app.wait(0.1);
    }
}

fn facing(app: &mut Driver) -> Vec<Dir> {
    app.wait(0.1);
    app.game().players().map(|player| player.dir).collect()
}

fn holder(app: &mut Driver, seat: usize) -> Holder {
    app.screen::<GameScreen>().session().holder(seat).unwrap().clone()
}

#[test]
fn each_device_steers_its_own_seat_and_others_steer_none() {
    let mut app = hall_lobby();
    app.key(Key::I);
    app.button(PadButton::West);
    app.key(Key::W);
    app.click("Start");
    assert!(
        app.screen::<GameScreen>()
            .driver()
            .hint(&Default::default(), Hardware::Desktop)
            .contains("Player 2: Pad 1")
    );
    wait_for_play(&mut app);
    app.key(Key::K);
    app.button(PadButton::Up);
    app.key(Key::D);
    app.key(Key::ArrowLeft);
    app.button_of(1, PadButton::Left);
    assert_eq!(facing(&mut app), [Dir::Down, Dir::Up, Dir::Right]);
}

#[test]
fn two_thumbs_swipe_at_once_and_one_alone_has_the_whole_screen() {
    for in_browser in [true, false] {
        let mut app = hall_lobby();
        app.in_browser = in_browser;
        ["Co-op", "Seat 1", "Seat 3", "Start"].into_iter().for_each(|label| app.tap(label));
        wait_for_play(&mut app);
        // The left thumb strays over the middle, and stays the left one.
        let (left, right) = (pos2(395.0, 300.0), pos2(600.0, 300.0));
        app.finger(TouchPhase::Start, left);
        app.nth_finger(1, TouchPhase::Start, right, left);
        app.finger(TouchPhase::Move, left + vec2(10.0, -30.0));
        app.nth_finger(1, TouchPhase::Move, right + vec2(0.0, 30.0), left);
        assert_eq!(facing(&mut app), [Dir::Up, Dir::Down]);
    }

    let mut app = hall_lobby();
    app.key(Key::W);
    ["Co-op", "Seat 3", "Start"].into_iter().for_each(|label| app.tap(label));
    wait_for_play(&mut app);
    app.swipe(pos2(700.0, 300.0), pos2(700.0, 200.0));
    assert!(matches!(facing(&mut app)[..], [Dir::Left | Dir::Right, Dir::Up]));
}

#[test]
fn a_lost_pad_pauses_and_its_seat_is_taken_up_by_a_pad_or_played_by_a_bot() {
    let mut app = hall_lobby();
    [0, 1].into_iter().for_each(|pad| app.button_of(pad, PadButton::West));
    app.click("Start");
    wait_for_play(&mut app);
    app.signal(1, Signal::Unplugged);
    app.settle();
    assert!(app.title() == "Paused" && app.sees("Player 2's pad is gone"));
    app.button_of(0, PadButton::West);
    assert!(app.sees("Player 2's pad is gone"), "a pad has one seat");
    app.button_of(7, PadButton::South);
    assert!(app.title() == "Paused" && !app.sees("pad is gone"), "that press does no more");
    app.button_of(7, PadButton::South);
    app.wait_for("Playing");
    app.button_of(7, PadButton::Down);
    assert_eq!(facing(&mut app)[1], Dir::Down);

    app.signal(0, Signal::Unplugged);
    app.settle();
    app.click("Resume");
    app.wait_for("Playing");
    assert_eq!(holder(&mut app, 0), Holder::Bot("Player 1".into()));
    app.key(Key::I);
    assert_eq!(
        (holder(&mut app, 0), facing(&mut app)[0]),
        (Holder::Person("Player 1".into()), Dir::Up)
    );
}

#[test]
fn with_no_lobby_bots_play_the_further_seats_until_someone_takes_one() {
    let recipe = Recipe { seats: 4, ..Recipe::default().with_mode(Mode::Coop) };
    let mazes = [maze(HALL)].into_iter().collect();
    let mut app = Driver::launch(Start::Play { mazes, recipe, fixed_seed: true });
    let hint = |app: &mut Driver| {
        app.screen::<GameScreen>().driver().hint(&Default::default(), Hardware::Desktop)
    };
    assert_eq!(
        hint(&mut app),
        "Player 1: Arrows · Player 2: WASD\n\
         Bots play Player 3, Player 4: press IJKL or a pad's button to take over"
    );
    app.key(Key::K);
    assert!(hint(&mut app).contains("Player 3: IJKL\nA bot plays Player 4"));
    wait_for_play(&mut app);
    assert_eq!(facing(&mut app)[2], Dir::Down);
    assert_eq!(holder(&mut app, 3), Holder::Bot("Player 4".into()));
}

#[test]
fn a_trial_is_in_the_mazes_own_mode_against_bots() {
    let arena = mazechase_maze::builtin::usual(Mode::Capture);
    let trial = GameDriver::trial(arena, &Default::default()).unwrap();
    assert_eq!((trial.game().setup().mode, trial.game().seat_count()), (Mode::Capture, 4));
    assert_eq!(Vec::from_iter((0..4).filter(|&it| trial.party().bot(it).is_none())), [0]);
    assert_eq!(trial.leave_label(), "Back to the editor");
}

#[test]
fn a_whole_match_goes_from_the_lobby_through_its_rounds_and_back() {
    let mut app = lobby(640.0, 280.0);
    app.services().data.settings.speed = 200;
    [Key::ArrowUp, Key::W].into_iter().for_each(|key| app.key(key));
    app.services().data.settings.lobby.people.entry("keys_2".into()).or_default().name =
        "Ada".into();
    app.click("Battle");
    app.click("Start");
    let phase = |app: &mut Driver| app.screen::<GameScreen>().driver().phase();
    let mut rounds = 1;
    loop {
        while !matches!(phase(&mut app), PlayPhase::Scores(_) | PlayPhase::Results) {
            app.wait(0.1);
        }
        if phase(&mut app) == PlayPhase::Results {
            break;
        }
        // Neither frantic keys nor those of no seat go on.
        for key in [Key::A, Key::D].repeat(if rounds == 1 { 15 } else { 0 }) {
            app.key(key);
        }
        app.wait(1.1);
        app.key(Key::I);
        assert!(app.title().starts_with("Round over") && app.sees("Ada: "), "{}", app.title());
        app.key([Key::W, Key::Enter][rounds % 2]);
        assert_eq!(app.title(), "Playing");
        rounds += 1;
    }
    app.settle();
    assert!(rounds >= 3 && app.widget("Again").is_focused());
    let (title, data) = (app.title(), &app.services().data);
    let game = &data.recent.all()[0];
    assert!(title.ends_with(game.result.as_ref().unwrap()) && game.title.starts_with("Battle: "));
    assert!(game.names == ["Player 1", "Ada"] && data.scores.all().is_empty());

    app.choose("Watch replay");
    assert_eq!(
        app.screen::<ReplayScreen>().session().holder(1),
        Some(&Holder::Person("Ada".into()))
    );
    assert!(!app.sees("Beat this") && !app.sees("Follow route"));
    app.click("Take over");
    assert_eq!(holder(&mut app, 1), Holder::Person("Ada".into()));
    app.key(Key::Escape);
    app.choose("Leave game");
    app.key(Key::Escape);
    app.choose("Again");
    assert_eq!(app.game().ticks(), 0);
    app.key(Key::Escape);
    app.choose("Back to the lobby");
    assert_eq!(holders(&mut app), ["Arrows", "WASD"]);
}
