//! Typing and pasting into names and seeds.

use KeyCode::{Char, Down, Enter, Left, Up};

use super::*;

fn name(screen: &Screen) -> String {
    saved(&screen.storage).scores.all()[0].name.clone()
}

fn on_the_name() -> Screen {
    let mut screen = Screen::new(classic());
    screen.wait_for("● Play again").press([Up]).shows("● Enter your name");
    screen
}

fn on_the_seed() -> Screen {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Arcade").choose("Options").select("Seed");
    screen
}

#[test]
fn typing_on_a_selected_field_edits_it() {
    for typed in ["Sam", "Quinn", "max p"] {
        let mut screen = on_the_name();
        screen.type_in(typed).press([Enter]).shows("● Play again");
        assert_eq!(name(&screen), typed);
    }
    on_the_seed().type_in("sq1").shows("sq1_").press([Down]).shows("● Difficulty").shows("sq1");
}

#[test]
fn letters_move_past_a_field() {
    on_the_seed().press([Up]).type_in("s").shows("● Difficulty").type_in("w").shows("● Maze ");
}

#[test]
fn steering_through_the_last_death_types_nothing() {
    for (keys, frames) in [([Up, Char('a'), Left], 8), ([Char('w'), Char('w'), Char('a')], 40)] {
        let mut screen = Screen::new(classic());
        let mut keys = keys.into_iter().cycle();
        let mut tap = || screen.press(keys.next()).wait(frames).text().contains("GAME  OVER");
        assert!((0..2000).any(|_| tap()));
        (0..20).for_each(|_| _ = tap());
        screen.wait_for("Play again");
        assert_eq!(name(&screen), "Player");
    }
}

#[test]
fn a_paste_is_one_plain_line_in_a_field() {
    let mut screen = on_the_name();
    screen.app.paste("\n Sa\u{1b}\tm\rq\nq");
    assert_eq!(name(screen.wait(1).shows("Sam_")), "Sam");
    let mut screen = on_the_seed();
    screen.app.paste("1100\nq");
    screen.shows("1100_");
}

#[test]
fn a_paste_does_nothing_elsewhere() {
    for start in [Start::Title, classic()] {
        let mut screen = Screen::new(start);
        let before = screen.text();
        screen.app.paste("mjq\nq\nq");
        assert_eq!(screen.text(), before);
    }
}
