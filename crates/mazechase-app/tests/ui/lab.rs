//! The ghost lab, by keys, mouse and finger.

use egui::{Event, Key, Pos2, TouchPhase, vec2};
use mazechase_app::Start;
use mazechase_core::{Dir, Game, Motion, Tile};
use mazechase_lab::Lab;
use mazechase_play::platform::Storage;
use mazechase_ui::platform::File;

use crate::driver::Driver;

fn open(width: f32, height: f32) -> Driver {
    let mut driver = Driver::sized(width, height);
    driver.click("Ghost lab");
    driver
}

pub fn paused() -> Driver {
    let mut driver = open(1280.0, 720.0);
    driver.key(Key::P);
    driver
}

pub fn game(driver: &mut Driver) -> Game {
    driver.screen::<Lab>().game().clone()
}

fn place(driver: &mut Driver, tile: Tile) -> Pos2 {
    let scale = driver.harness.ctx.pixels_per_point();
    driver.screen::<Lab>().place_of(tile, scale).unwrap()
}

pub fn drag(driver: &mut Driver, from: Tile, to: Tile) {
    let (from, to) = (place(driver, from), place(driver, to));
    driver.pointer(from, true);
    for part in [0.5, 1.0, 1.0] {
        driver.frame([Event::PointerMoved(from.lerp(to, part))]);
    }
    driver.pointer(to, false);
    driver.settle();
}

fn ticks_in(driver: &mut Driver, seconds: f64) -> u64 {
    let before = game(driver).ticks();
    driver.wait(seconds);
    game(driver).ticks() - before
}

#[test]
fn it_opens_on_a_running_chase_and_leaves_by_escape() {
    let mut driver = Driver::new();
    driver.choose("Ghost lab");
    assert!(!game(&mut driver).wave().is_scatter());
    assert!((59..=62).contains(&ticks_in(&mut driver, 1.0)));
    driver.key(Key::Escape);
    assert_eq!(driver.title(), "Title");
}

#[test]
fn steps_go_back_and_then_forward_over_the_same_ground() {
    let mut driver = paused();
    assert_eq!(ticks_in(&mut driver, 0.5), 0);
    let start = game(&mut driver);
    (0..3).for_each(|_| driver.click("Step back"));
    assert_eq!(game(&mut driver).ticks(), start.ticks() - 3);
    (0..3).for_each(|_| driver.key(Key::Period));
    assert!(game(&mut driver).is_like(&start));
}

#[test]
fn time_runs_slow_fast_or_in_hops() {
    let mut driver = open(800.0, 600.0);
    driver.click("100%");
    assert!((29..=32).contains(&ticks_in(&mut driver, 1.0)));
    for speed in ["50%", "25%", "10%", "800%", "400%"] {
        driver.click(speed);
    }
    assert!((119..=123).contains(&ticks_in(&mut driver, 1.0)));

    let mut driver = open(800.0, 600.0);
    driver.click("Logic");
    let moves: Vec<u64> = (0..10).map(|_| ticks_in(&mut driver, 0.1)).collect();
    assert_eq!(moves.into_iter().filter(|&ticks| ticks > 0).collect::<Vec<_>>(), [8; 3]);
}

#[test]
fn dragging_an_actor_changes_the_turn_that_is_explained() {
    let mut driver = paused();
    let ghost = game(&mut driver).ghost(0).position.tile();
    drag(&mut driver, ghost, Tile::new(6, 5));
    let on_ghost = place(&mut driver, Tile::new(6, 5));
    driver.click_at(on_ghost);
    assert!(driver.sees("Aims at the player"));

    let player = game(&mut driver).player().position.tile();
    drag(&mut driver, player, Tile::new(6, 26));
    drag(&mut driver, Tile::new(6, 5), Tile::new(6, 8));
    drag(&mut driver, Tile::new(6, 8), Tile::new(6, 5));
    let before = driver.texts();
    // A wall's edge, which stands for the corridor beside it.
    drag(&mut driver, Tile::new(6, 26), Tile::new(24, 0));
    assert_eq!(game(&mut driver).player().position.tile(), Tile::new(24, 1));
    assert!(driver.sees("Goes ") && driver.texts() != before);
}

#[test]
fn the_arrows_carry_an_actor_over_walls() {
    let mut driver = paused();
    let player = game(&mut driver).player().position.tile();
    drag(&mut driver, player, Tile::new(3, 1));
    driver.choose("Move the player");
    [Key::ArrowDown, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| driver.key(key));
    assert_eq!(game(&mut driver).player().position.tile(), Tile::new(4, 5));
    driver.key(Key::ArrowRight);
    assert_eq!(game(&mut driver).player().position.tile(), Tile::new(4, 5));
    assert_eq!(driver.title(), "Ghost lab, paused");
}

#[test]
fn a_mind_changes_while_it_runs_and_outlasts_a_change_of_rules() {
    let mut driver = open(1280.0, 720.0);
    let before = game(&mut driver).ticks();
    driver.focus("Ghost 2");
    (0..3).for_each(|_| driver.key(Key::ArrowRight));
    assert_eq!(game(&mut driver).minds()[1].name, "wanderer");
    assert!(game(&mut driver).ticks() > before && driver.sees("Turns at random"));

    driver.click("Setup");
    driver.focus("Rules");
    (0..3).for_each(|_| driver.key(Key::ArrowRight));
    driver.focus("Ghosts");
    driver.key(Key::ArrowRight);
    let game = game(&mut driver);
    let minds: Vec<_> = game.minds().iter().map(|mind| &mind.name).collect();
    assert_eq!(minds, ["chaser", "wanderer", "flanker", "shy", "chaser"]);
    assert_eq!(game.rules().motion, Motion::Hop);
}

#[test]
fn every_maze_and_every_mind_can_be_shown() {
    let mut driver = paused();
    driver.focus("Ghost 1");
    for entry in mazechase_core::Registry::default().entries().iter().skip(1) {
        driver.key(Key::ArrowRight);
        driver.key(Key::N);
        assert!(driver.sees(&entry.about), "{}", entry.mind.name);
    }
    driver.click("Setup");
    driver.focus("Maze");
    for name in mazechase_maze::builtin::names().skip(1) {
        driver.key(Key::ArrowRight);
        let maze = mazechase_maze::builtin::get(name).unwrap();
        assert_eq!(game(&mut driver).maze().blueprint(), maze.blueprint());
    }
}

#[test]
fn next_turn_stops_a_tick_before_the_chosen_ghost_decides() {
    let mut driver = paused();
    driver.key(Key::Num2);
    for _ in 0..4 {
        driver.click("Next turn");
        let before = game(&mut driver).ghost(1);
        driver.click("Step on");
        let (game, ghost) = (game(&mut driver), game(&mut driver).ghost(1));
        assert_ne!(ghost.ahead, before.ahead);
        assert!(game.maze().exits(ghost.ahead).onward(ghost.dir).is_fork());
    }
}

#[test]
fn the_user_steers_by_keys_or_swipes_on_a_phone() {
    let mut driver = open(390.0, 844.0);
    driver.focus("Player");
    (0..3).for_each(|_| driver.key(Key::ArrowRight));
    assert!(driver.sees("Steer with") && driver.title() == "Ghost lab, paused");
    let player = game(&mut driver).player().position.tile();
    drag(&mut driver, player, Tile::new(13, 29));
    driver.click("Play");
    driver.key(Key::ArrowRight);
    assert_eq!(game(&mut driver).player_dir(), Dir::Right);

    let from = place(&mut driver, Tile::new(13, 10));
    driver.touch(TouchPhase::Start, from);
    driver.touch(TouchPhase::Move, from - vec2(40.0, 0.0));
    driver.touch(TouchPhase::End, from - vec2(40.0, 0.0));
    driver.settle();
    assert_eq!(game(&mut driver).player_dir(), Dir::Left);
    driver.key(Key::Escape);
    assert_eq!(driver.title(), "Ghost lab, paused");
}

#[test]
fn personalities_come_from_a_file_and_a_wrong_one_changes_nothing() {
    let mut driver = paused();
    let pick = |driver: &mut Driver, text: &str| {
        let file = File { name: "mine.toml".to_owned(), path: None, bytes: text.into() };
        driver.services().files.stage_pick(vec![file]);
        driver.click("Setup");
        driver.click("Add personalities");
    };
    let before = game(&mut driver);
    pick(&mut driver, "[personality.tom]\nbrain = 'huntr'");
    assert!(driver.sees("line 2") && game(&mut driver).is_like(&before));
    pick(&mut driver, "[personality.tom]\nbrain = 'hunter'");
    assert_eq!(game(&mut driver).minds()[0].name, "tom");
}

#[test]
fn any_window_will_do() {
    let mut driver = open(800.0, 600.0);
    driver.key(Key::Num3);
    for size in [[1.0, 1.0], [30.0, 900.0], [900.0, 30.0], [844.0, 390.0], [800.0, 600.0]] {
        driver.harness.set_size(size.into());
        driver.settle();
    }
    assert!(ticks_in(&mut driver, 0.5) > 0);
}

#[test]
fn space_pauses_wherever_the_focus_is() {
    let mut driver = open(1000.0, 720.0);
    driver.click("Setup");
    driver.key(Key::Space);
    assert_eq!(driver.title(), "Ghost lab, paused");
}

const SIZES: [(f32, f32); 7] = [
    (320.0, 480.0),
    (420.0, 480.0),
    (390.0, 844.0),
    (640.0, 280.0),
    (640.0, 480.0),
    (844.0, 340.0),
    (1280.0, 720.0),
];

#[test]
fn the_whole_maze_and_every_button_fit_and_none_covers_another() {
    for (width, height) in SIZES {
        let mut driver = open(width, height);
        driver.click("View");
        let labels = ["Back", "Skip", "Pause", "Step back", "Step on", "Next turn", "100%"];
        let labels = labels.into_iter().chain(["Logic", "Minds", "View", "Maze view"]);
        let rects: Vec<_> = labels.map(|label| (label, driver.widget(label).rect())).collect();
        for (index, (label, rect)) in rects.iter().enumerate() {
            let window = driver.harness.ctx.content_rect();
            assert!(window.contains_rect(*rect), "{label} at {width}x{height}");
            let covered = rects[..index].iter().find(|(_, it)| it.intersect(*rect).is_positive());
            assert_eq!(covered, None, "by {label} at {width}x{height}");
        }
        for corner in [Tile::new(0, 0), Tile::new(27, 30)] {
            let corner = place(&mut driver, corner);
            assert!(driver.widget("Maze view").rect().contains(corner), "at {width}x{height}");
        }
    }
}

#[test]
fn nothing_moves_from_under_the_pointer() {
    let mut driver = open(1280.0, 720.0);
    let rows = ["Ghost 1", "Ghost 2", "Ghost 3", "Ghost 4", "Player", "Skip", "Logic"];
    let places = |driver: &Driver| rows.map(|label| driver.widget(label).rect());
    let start = places(&driver);
    for label in ["Explain ghost 1", "Ghost 3", "Ghost 2", "Player", "Ghost 4", "100%"] {
        driver.click(label);
        driver.wait(1.0);
        assert_eq!(places(&driver), start, "after {label}");
    }
}

#[test]
fn a_finger_that_rests_on_a_running_actor_holds_it_and_can_then_drag() {
    let mut driver = open(390.0, 844.0);
    let ghost = game(&mut driver).ghost(0).position.tile();
    let (from, to) = (place(&mut driver, ghost), place(&mut driver, Tile::new(3, 1)));
    driver.finger(TouchPhase::Start, from);
    assert_eq!(ticks_in(&mut driver, 2.0), 0);
    for part in [0.5, 1.0, 1.0] {
        driver.finger(TouchPhase::Move, from.lerp(to, part));
    }
    driver.finger(TouchPhase::End, to);
    assert_eq!(game(&mut driver).ghost(0).position.tile(), Tile::new(3, 1));
    assert_eq!(driver.title(), "Ghost lab, paused");
}

#[test]
fn a_finger_is_told_what_to_tap_and_needs_no_key() {
    for (width, height) in [(320.0, 480.0), (640.0, 280.0)] {
        let mut driver = open(width, height);
        assert!(driver.sees("Click a ghost"));
        driver.tap("Pause");
        assert!(driver.sees("Tap a ghost"));
        let ghost = game(&mut driver).ghost(0).position.tile();
        let on_ghost = place(&mut driver, ghost);
        driver.long_press_at(on_ghost, 1.5);
        driver.wait(0.6);
        let rule = driver.widget("Aims at the player, as the crow flies.").rect();
        assert!(driver.harness.ctx.content_rect().contains_rect(rule), "the card is in sight");

        driver.tap("Move it");
        assert!(driver.sees("Tap a tile"));
        let tile = place(&mut driver, Tile::new(3, 1));
        driver.tap_at(tile);
        assert_eq!(game(&mut driver).ghost(0).position.tile(), Tile::new(3, 1));
        assert!(driver.sees("Drag anyone"));
    }
}

#[test]
fn a_dropped_file_is_known_by_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = paused();
    let mut drop = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        driver.drop_file(&folder.path().join(name));
        driver.title().starts_with("Ghost lab").then(|| game(&mut driver).minds()[0].name.clone())
    };
    assert_eq!(drop("tom.txt", "[personality.tom]\nbrain = 'hunter'").as_deref(), Some("tom"));
    assert_eq!(drop("maze.toml", crate::driver::DOOMED), None);
}

#[test]
fn in_play_the_waves_can_be_read_in_any_window() {
    for size in SIZES {
        let mazes = [mazechase_maze::builtin::classic()].into_iter().collect();
        let start = Start::Play { mazes, recipe: Default::default(), fixed_seed: true };
        let mut driver = Driver::with(start, Storage::in_memory(), size);
        driver.key(Key::O);
        let strip = driver.widget("Wave: Scatter 7 s").rect();
        assert!(driver.harness.ctx.content_rect().contains_rect(strip), "at {size:?}");
        assert!(strip.height() >= 10.0, "{strip:?} has no room for words at {size:?}");
    }
}

#[test]
fn the_wave_bar_names_only_this_wave_and_the_next() {
    for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
        let driver = open(width, height);
        let names = driver.harness.output().shapes.iter().filter(|it| match &it.shape {
            egui::Shape::Text(text) => ["Chase", "C", "S"].contains(&text.galley.text()),
            _ => false,
        });
        assert!(driver.painted("Chase ").is_some() && names.count() == 0);
    }
}

#[test]
fn on_a_phone_a_ghost_is_explained_from_any_tab() {
    for tab in ["Setup", "View"] {
        let mut driver = open(360.0, 640.0);
        ["Pause", tab, "Next turn"].into_iter().for_each(|label| driver.tap(label));
        driver.widget("Move it");
    }
}
