//! Ruleset files, and what each choice in them does.

use mazechase_core::Dir::{Down, Left, Right};
use mazechase_core::*;

use crate::fixture::{Rig, classic, draw, setup};

#[test]
fn a_ruleset_written_out_reads_back_the_same() {
    for rules in Rules::built_in() {
        assert_eq!(&Rules::from_toml(&rules.to_toml()).unwrap(), &**rules);
    }
}

#[test]
fn a_file_overrides_only_what_it_names() {
    let text = "\u{feff}# Mine\r\nbase = ' Grid '\r\n\r\nblue_ghosts = 'FLEE'\r\n[hard]\r\nchance = { 1 = 9, 4 = 3 }";
    let rules = Rules::from_toml(text).unwrap();
    assert_eq!([3, 4, 99].map(|level| rules.hard.chance.at(level).get()), [9, 3, 3]);
    let mut expected = Rules::clone(&Rules::named("grid").unwrap());
    (expected.name, expected.blue_ghosts) = ("custom".into(), BlueGhosts::Flee);
    expected.hard.chance = rules.hard.chance.clone();
    assert_eq!(rules, expected);
}

#[test]
fn a_wrong_key_or_value_is_given_its_line_and_the_choices() {
    for (text, line, choices) in [
        ("base = 'arkade'", 1, "arcade, sequel, casual, grid"),
        ("base = 'grid'\n\nmotoin = 'hop'", 3, "`motion`"),
        ("base = 'grid'\nmotion = 'fly'", 2, "pixel, hop"),
        ("base = 'grid'\nghost_speed = 500", 2, "from 5 to 160"),
        ("base = 'grid'\nghost_speed = '00000000'", 2, "from 5 to 160"),
        ("base = 'grid'\nghost_speed = 7.5", 2, "one value"),
        ("base = 'grid'\nghost_speed = { 2 = 50 }", 2, "level 1"),
        ("base = 'grid'\n[easy]\nchance = 101", 3, "from 0 to 100"),
        ("base = 'grid'\n[easy]\nluck = 1", 3, "`chance`"),
        ("base = 'grid'\nwaves = [60, 2000000]", 2, "from 0 to"),
        ("base = 'grid'\nversion = 2", 2, "from 1 to 1"),
        ("motion = 'hop'", 1, "base = "),
    ] {
        let error = Rules::from_toml(text).unwrap_err();
        assert!(error.line == line && error.message.contains(choices), "{text}: {error}");
    }
}

#[test]
fn the_least_house_time_may_not_pass_the_most_on_any_level() {
    for (keys, figures) in [
        ("least_house_ticks = 1000\nmost_house_ticks = 1", "level 1 they are 1000 and 1"),
        ("least_house_ticks = 400", "level 6 they are 400 and 300"),
        ("most_house_ticks.1 = 90\nmost_house_ticks.9 = 59", "level 9 they are 60 and 59"),
    ] {
        let error = Rules::from_toml(&format!("base = 'casual'\n{keys}")).unwrap_err();
        let words = ["`least_house_ticks`", "`most_house_ticks`", figures];
        assert!(error.line == 2 && words.iter().all(|it| error.message.contains(it)), "{error}");
    }
    assert!(Rules::from_toml("base = 'casual'\nleast_house_ticks = 300").is_ok());
}

#[test]
fn on_the_grid_everyone_hops_a_tile_a_tick_and_blue_ghosts_every_second() {
    let rows = ["######################", "#.        oP        G#", "######################"];
    let mut rig = Rig::drawn("grid", &rows);
    let mut columns = |stick| {
        rig.tick(Some(stick));
        assert!(!rig.game.frozen());
        [rig.game.player().position, rig.game.ghost(0).position].map(|at| {
            assert_eq!(at, at.tile().centre());
            at.tile().col
        })
    };
    let moves = [Right, Right, Left, Left, Left, Left, Left, Left].map(&mut columns);
    let expected = [[12, 19], [13, 18], [12, 17], [11, 16], [10, 16], [9, 17], [8, 17], [7, 18]];
    assert_eq!(moves, expected);
    assert_eq!(rig.game.blue_ticks_left(), 45 - 4);
}

#[test]
fn casual_ghosts_leave_between_the_least_and_the_most_time() {
    let rules = "base = 'casual'\nleast_house_ticks = 50\nmost_house_ticks = 90";
    let mut times = Vec::new();
    for seed in 0..60 {
        let mut rig = Rig::new(classic(), Setup { seed, ..setup(rules, 4) });
        while rig.game.ghost(2).position.x == 96 {
            rig.tick(None);
        }
        times.push(rig.game.ticks());
    }
    let (least, most) = (times.iter().min().unwrap(), times.iter().max().unwrap());
    // A released ghost first moves within two ticks.
    assert!((50..56).contains(least) && (86..=92).contains(most), "{times:?}");
}

#[test]
fn casual_blue_ghosts_run_away_at_half_speed() {
    let rules = Rules::named("casual").unwrap();
    for level in 1..30 {
        assert_eq!(rules.blue_speed.at(level).steps(), rules.ghost_speed.at(level).steps() / 2);
    }
    let mut rig = Rig::classic("casual");
    rig.place_player([1, 2]);
    rig.until(Event::EnergizerEaten, Some(Down));
    rig.place_ghost(0, [6, 5]);
    assert_eq!(rig.game.ghost(0).plan, Down);
}

#[test]
fn casual_fruit_wanders_and_arcade_fruit_stays() {
    for (rules, wanders) in [("arcade", false), ("casual", true)] {
        let mut rig = Rig::classic(&format!("base = '{rules}'\nfruit_dots = [1, 200]"));
        rig.until(Event::FruitOffered, None);
        (0..30).for_each(|_| _ = rig.tick(None));
        assert_eq!(rig.game.fruit().unwrap().position != Pixel::new(112, 140), wanders);
    }
}

#[test]
fn ghosts_that_meet_head_on_turn_back_only_if_the_rules_say_so() {
    for (base, turn_back) in [("casual", true), ("grid", true), ("casual", false)] {
        let mut blueprint = draw(&["############", "#G        G#", "############", "#P.#########"]);
        blueprint.ghosts[0].facing = Some(Right);
        let rules = format!("base = '{base}'\nghosts_turn_back = {turn_back}");
        let mut rig = Rig::new(Maze::new(blueprint).unwrap().into(), setup(&rules, 2));
        while rig.game.ghost(0).dir == Right {
            rig.tick(None);
        }
        assert_eq!(rig.game.ghost(0).position.x < rig.game.ghost(1).position.x, turn_back);
    }
}
