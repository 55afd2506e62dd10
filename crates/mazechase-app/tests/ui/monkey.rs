//! Random keys, clicks, touches, pad buttons and resizes, down to a window of one point.

use std::collections::BTreeSet;
use std::mem::replace;

use egui::{Key, TouchPhase, pos2, vec2};
use mazechase_core::Rng;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{PadButton, Storage};
use mazechase_play::saved::{Recent, SaveFile, Saved, Scores};

use crate::driver::{DOOMED, Driver, game_on};

const SCREENS: [&str; 12] = [
    "Rush",
    "Rush options",
    "Daily",
    "Campaign",
    "Arcade",
    "Friends",
    "Replays & files",
    "Maze editor",
    "Ghost lab",
    "High scores",
    "Settings",
    "How to play",
];
const MENU_KEYS: [Key; 6] =
    [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::Enter, Key::Tab];
const PHASES: [TouchPhase; 4] =
    [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel];
/// The authors of the saved maze and of the draft.
const MAZE: &str = "Maker of the maze";
const DRAFT: &str = "Maker of the draft";
const SIDES: [f32; 9] = [1.0, 2.0, 17.0, 90.0, 240.0, 390.0, 600.0, 844.0, 2560.0];

fn pick<T: Copy>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len() as u32) as usize]
}

fn act(app: &mut Driver, rng: &mut Rng) {
    let window = app.harness.ctx.content_rect().size();
    let mut anywhere =
        || pos2(rng.below(100) as f32 * window.x, rng.below(100) as f32 * window.y) / 100.0;
    let (place, other_place) = (anywhere(), anywhere());
    // Half of the presses aim at a control, which chance alone would seldom hit.
    let controls = app.harness.ctx.interactive_rects_last_pass();
    let aims = !controls.is_empty() && rng.percent(50);
    let place = if aims { pick(rng, &controls).center() } else { place };
    match rng.below(17) {
        0 => {
            app.harness.set_size(vec2(pick(rng, &SIDES), pick(rng, &SIDES)));
            app.frame([]);
        }
        1 => app.frame([Driver::key_event(pick(rng, Key::ALL), rng.percent(60))]),
        2..=5 => {
            let key = pick(rng, &MENU_KEYS);
            app.frame([true, false].map(|down| Driver::key_event(key, down)));
        }
        6 | 7 => {
            app.pointer(place, true);
            app.pointer(place, false);
        }
        8 => app.pointer(place, rng.percent(50)),
        9 => app.hold_button(rng.below(3) as usize, pick(rng, &PadButton::ALL), rng.percent(60)),
        10 => app.finger(pick(rng, &PHASES), place),
        11 => app.tap_at(place),
        12 => app.long_press_at(place, 1.0),
        13 => app.double_tap_at(place),
        14 => app.double_click_at(place),
        15 => app.swipe(place, other_place),
        _ => app.wait(0.2),
    }
}

/// A score with its replay, a recent game, a saved maze and a draft.
fn lived_in_storage() -> Storage {
    let storage = Storage::in_memory();
    Driver::with(game_on(DOOMED, 1), storage.clone(), (800.0, 600.0)).wait_for("Game over");
    for (file, author) in [("mazes/Mine.maze", MAZE), ("unsaved/2027-01-01-1.maze", DRAFT)] {
        storage.write(file, format!("author = '{author}'\n---\n{DOOMED}").as_bytes()).unwrap();
    }
    storage
}

/// Each score and recent game that still has its replay.
fn games_in(storage: &Storage) -> BTreeSet<String> {
    let scores = Saved::<Scores>::load(storage, &mut Notices::default()).replay_files();
    let recent = Saved::<Recent>::load(storage, &mut Notices::default()).replay_files();
    scores.into_iter().chain(recent).filter(|file| storage.read(file).unwrap().is_some()).collect()
}

/// Which of the two mazes are still there, under whatever name, saved or not.
fn mazes_in(storage: &Storage) -> BTreeSet<&'static str> {
    let files = ["mazes", "unsaved"].into_iter().flat_map(|folder| {
        storage.list(folder).unwrap().into_iter().map(move |name| format!("{folder}/{name}"))
    });
    let bytes = Vec::from_iter(files.filter_map(|file| storage.read(&file).unwrap()).flatten());
    let text = String::from_utf8_lossy(&bytes);
    [MAZE, DRAFT].into_iter().filter(|author| text.contains(author)).collect()
}

/// `MONKEY_ROUNDS=50` runs it for longer.
#[test]
fn nothing_panics_and_nothing_saved_vanishes_without_a_question() {
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, screen) in (0..).zip(SCREENS.repeat(rounds)) {
        println!("seed {seed}, from {screen}");
        let (storage, mut rng) = (lived_in_storage(), Rng::new(seed));
        let (mut games, mut mazes) = (games_in(&storage), mazes_in(&storage));
        assert_eq!((games.len(), mazes.len()), (2, 2));
        let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
        app.click(screen);
        app.harness.set_size(vec2(1.0, 1.0));
        app.settle();
        app.harness.set_size(vec2(800.0, 600.0));
        for step in 0..150 {
            let asked = app.harness.ctx.memory(|memory| memory.top_modal_layer().is_some());
            act(&mut app, &mut rng);
            let before =
                (replace(&mut games, games_in(&storage)), replace(&mut mazes, mazes_in(&storage)));
            assert!(games.is_superset(&before.0), "step {step} lost a game");
            assert!(asked || mazes.is_superset(&before.1), "step {step} lost a maze");
        }
    }
}
