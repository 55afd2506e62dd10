//! Random keys, clicks, pad buttons and resizes, down to a window of one point.

use eframe::egui::{Key, TouchPhase, pos2, vec2};
use mazechase_app::platform::PadButton;
use mazechase_core::Rng;

use crate::driver::Driver;

const SCREENS: [&str; 10] = [
    "Play",
    "Choose a game",
    "Two players",
    "Practice",
    "Replays & files",
    "Maze editor",
    "Ghost lab",
    "High scores",
    "Settings",
    "How to play",
];
const MENU_KEYS: [Key; 6] =
    [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::Enter, Key::Tab];
const SIDES: [f32; 9] = [1.0, 2.0, 17.0, 90.0, 240.0, 390.0, 600.0, 844.0, 2560.0];

fn pick<T: Copy>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len() as u32) as usize]
}

fn act(app: &mut Driver, rng: &mut Rng) {
    let window = app.harness.ctx.content_rect().size();
    let place = pos2(rng.below(100) as f32 * window.x, rng.below(100) as f32 * window.y) / 100.0;
    match rng.below(12) {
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
        10 => app.touch(pick(rng, &[TouchPhase::Start, TouchPhase::Move, TouchPhase::End]), place),
        _ => app.wait(0.2),
    }
}

/// `MONKEY_ROUNDS=50` runs it for longer.
#[test]
fn nothing_panics() {
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, screen) in (0..).zip(SCREENS.repeat(rounds)) {
        println!("seed {seed}, from {screen}");
        let (mut app, mut rng) = (Driver::new(), Rng::new(seed));
        app.click(screen);
        app.harness.set_size(vec2(1.0, 1.0));
        app.settle();
        app.harness.set_size(vec2(800.0, 600.0));
        (0..150).for_each(|_| act(&mut app, &mut rng));
        assert!(!app.title().is_empty());
    }
}
