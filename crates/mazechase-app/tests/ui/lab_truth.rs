//! What the lab says is so, under every ruleset, and a screen reader hears it.

use egui::Key;
use egui::accesskit::Live;
use egui_kittest::kittest::{NodeT, Queryable};
use mazechase_core::{Dir, Game, Registry, Tile};
use mazechase_maze::builtin;

use crate::driver::Driver;
use crate::lab::{drag, game, paused};

const RULES: [&str; 3] = ["casual", "arcade", "grid"];

/// Steps a row on until it shows this value.
fn set(driver: &mut Driver, row: &str, value: &str) {
    driver.focus(row);
    for _ in 0..40 {
        if driver.widget(row).value().as_deref() == Some(value) {
            return;
        }
        driver.key(Key::ArrowRight);
    }
    panic!("{row} is never {value}");
}

/// The lab, paused at the start of the first chase under these rules.
fn under(rules: &str) -> Driver {
    let mut driver = paused();
    driver.click("Setup");
    set(&mut driver, "Rules", rules);
    driver.click("Start again");
    driver.click("Skip");
    driver.click("Minds");
    driver
}

fn move_player(driver: &mut Driver, to: Tile) {
    let player = game(driver).player().position.tile();
    drag(driver, player, to);
    assert_eq!(game(driver).player().position.tile(), to);
}

fn narration(driver: &Driver) -> String {
    let region = driver.harness.get_by(|node| node.live() == Live::Polite);
    region.value().unwrap_or_default()
}

/// The lines of the card, from its title's button down.
fn card(driver: &Driver) -> Vec<String> {
    let texts = driver.texts().into_iter().skip_while(|text| text != "Move it").skip(1);
    let mut lines: Vec<_> = texts.take_while(|text| text != "Reading the picture").collect();
    // A label's text is in its runs as well.
    let whole = lines.clone();
    lines.retain(|line| !whole.iter().any(|it| it.len() > line.len() && it.contains(line.trim())));
    lines.dedup();
    lines
}

/// The exits that the card says its ghost may take.
fn told(driver: &Driver) -> Vec<Dir> {
    let card = card(driver);
    let why = card.iter().find(|line| line.starts_with("Goes "));
    let why = why.unwrap_or_else(|| panic!("no turn in {card:?}"));
    let ways = why.split([':', ',']).next().unwrap();
    Dir::ALL.into_iter().filter(|dir| ways.contains(dir.name())).collect()
}

#[test]
fn every_mind_turns_as_its_card_said_and_no_card_repeats_itself() {
    for rules in RULES {
        let mut driver = under(rules);
        set(&mut driver, "Player", "idle");
        driver.key(Key::Num1);
        for entry in Registry::default().entries() {
            let name = entry.mind.name.as_str();
            set(&mut driver, "Ghost 1", name);
            // A card holds if all else stands still, and a partner that hops never does.
            let has_partner = ["flanker", "trickster"].contains(&name);
            let all_else = |game: &Game| {
                let partner = has_partner.then(|| game.ghost(1).ahead);
                (game.player_tile(), game.player_dir(), game.wave().number, partner)
            };
            let mut checked = 0;
            for _ in 0..6 {
                if game(&mut driver).wave().is_scatter() {
                    driver.click("Skip");
                }
                driver.key(Key::N);
                let (before, ways, lines) = (game(&mut driver), told(&driver), card(&driver));
                let lines: Vec<_> = lines.iter().map(|line| line.to_lowercase()).collect();
                for (index, line) in lines.iter().enumerate() {
                    let part = line.trim_start_matches("next, ").trim_end_matches('.');
                    assert!(lines[..index].iter().all(|it| !it.contains(part)), "{lines:?}");
                }
                driver.key(Key::Period);
                let after = game(&mut driver);
                if all_else(&before) == all_else(&after) {
                    assert!(ways.contains(&after.ghost(0).plan), "{name}, {rules}: {lines:?}");
                    checked += u32::from(!after.wave().is_scatter());
                }
            }
            assert!(checked > 0 || has_partner && rules == "grid", "{name} under {rules}");
        }
    }
}

#[test]
fn after_next_turn_a_drag_still_changes_that_turn() {
    for rules in RULES {
        let mut driver = under(rules);
        set(&mut driver, "Player", "idle");
        move_player(&mut driver, Tile::new(1, 29));
        driver.key(Key::Num1);
        let ghost = game(&mut driver).ghost(0).position.tile();
        drag(&mut driver, ghost, Tile::new(21, 3));
        driver.click("Next turn");
        assert!(driver.sees("about to choose"));
        let mut taken = Vec::new();
        for corner in [Tile::new(1, 1), Tile::new(26, 29)] {
            move_player(&mut driver, corner);
            let ways = told(&driver);
            driver.click("Step on");
            assert_eq!(ways, [game(&mut driver).ghost(0).plan], "under {rules}");
            assert!(driver.sees("fixed now"));
            driver.click("Step back");
            taken.push(ways);
        }
        assert_ne!(taken[0], taken[1], "under {rules}");
    }
}

#[test]
fn the_overflow_is_explained_only_where_it_happens() {
    for rules in RULES {
        let mut driver = under(rules);
        while game(&mut driver).player_dir() != Dir::Up || game(&mut driver).blue_ticks_left() > 0 {
            driver.key(Key::N);
        }
        assert!(!game(&mut driver).wave().is_scatter());
        set(&mut driver, "Ghost 1", "ambusher");
        assert_eq!(driver.sees("four tiles up and four left"), rules == "arcade");
        assert_eq!(driver.sees("overflow"), rules == "arcade");
        set(&mut driver, "Ghost 1", "flanker");
        assert_eq!(driver.sees("overflow"), rules == "arcade");
        assert!(driver.sees("two tiles ahead") && driver.sees("Its partner is ghost 2, ambusher."));
    }
}

#[test]
fn a_ghost_in_the_house_is_said_to_be_there_once() {
    let mut driver = paused();
    driver.click("Setup");
    driver.click("Start again");
    driver.click("Minds");
    driver.key(Key::Num4);
    assert_eq!(card(&driver)[1..], ["Is in the house."]);
}

#[test]
fn a_change_of_mind_outlasts_steps_back() {
    let mut driver = paused();
    set(&mut driver, "Ghost 2", "hunter");
    let now = game(&mut driver).ticks();
    (0..3).for_each(|_| driver.key(Key::Comma));
    assert_eq!(game(&mut driver).ticks(), now - 3);
    assert_eq!(game(&mut driver).minds()[1].name, "hunter");
    (0..5).for_each(|_| driver.key(Key::Period));
    assert_eq!(game(&mut driver).minds()[1].name, "hunter");
}

#[test]
fn setup_follows_the_game_to_its_next_level() {
    let mut driver = paused();
    driver.click("Setup");
    driver.focus("Ghosts");
    (0..4).for_each(|_| driver.key(Key::ArrowLeft));
    ["100%", "50%", "25%", "10%", "Play"].into_iter().for_each(|label| driver.click(label));
    while game(&mut driver).level() == 1 {
        driver.wait(1.0);
    }
    driver.click("Pause");
    assert_eq!(driver.widget("Level").accesskit_node().numeric_value(), Some(2.0));
    set(&mut driver, "Difficulty", "hard");
    assert_eq!(game(&mut driver).level(), 2);
    driver.click("Next turn");
    assert!(driver.sees("No turn is coming") && game(&mut driver).ticks() == 0);
}

#[test]
fn skip_reaches_the_chase_on_every_maze_whoever_steers() {
    for steerer in ["careful", "idle", "you"] {
        let mut driver = paused();
        set(&mut driver, "Ghost 1", "bloodhound");
        set(&mut driver, "Player", steerer);
        driver.click("Setup");
        driver.click("Start again");
        for maze in builtin::names() {
            set(&mut driver, "Maze", maze);
            assert!(game(&mut driver).wave().is_scatter());
            driver.click("Skip");
            assert!(!game(&mut driver).wave().is_scatter(), "{steerer} on {maze}");
        }
        driver.click("Minds");
        assert_eq!(driver.widget("Player").value().as_deref(), Some(steerer));
    }
}

#[test]
fn a_screen_reader_hears_each_explanation_once_and_no_flood() {
    let mut driver = paused();
    driver.key(Key::Num3);
    driver.wait(0.6);
    let first = narration(&driver);
    assert!(
        first.starts_with("Ghost 3, flanker. Doubles the line") && first.contains("partner is")
    );

    driver.key(Key::N);
    assert_eq!(narration(&driver), first, "nothing is said until it has settled");
    driver.wait(0.6);
    let news = narration(&driver);
    assert!(news.starts_with("Goes ") && !news.contains("Doubles"), "{news}");

    driver.key(Key::P);
    for _ in 0..50 {
        driver.wait(0.1);
        assert_eq!(narration(&driver), news);
    }
    driver.key(Key::Num1);
    driver.wait(0.6);
    assert!(narration(&driver).starts_with("Ghost 1, chaser. Aims at the player"));
}
