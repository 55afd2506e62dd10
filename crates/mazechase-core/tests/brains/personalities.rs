//! Personalities: how they choose, and what is said of a wrong file.

use mazechase_core::Dir::{Down, Left, Right, Up};
use mazechase_core::*;

use crate::fixture::{Rig, classic, setup};
use crate::{Moment, track};

const VERSION_1: &str = include_str!("fixtures/version-1.toml");

fn mind(keys: &str) -> Mind {
    let mut registry = Registry::default();
    registry.read_personalities(&format!("[personality.it]\n{keys}"), |_| unreachable!()).unwrap();
    registry.mind("it").unwrap()
}

/// A chaser goes right here, and a hunter left.
#[rustfmt::skip]
const POCKET: [&str; 6] = [
    "#######",
    "## ####",
    "# G #P#",
    "# ### #",
    "#     #",
    "#######",
];

fn percent_hunting(keys: &str, level: u32) -> u32 {
    Moment { ghosts: vec![mind(keys)], level, ..Moment::new("shy", &[Down], &POCKET) }.odds()
        [Left as usize]
}

#[test]
fn a_mix_draws_by_weights_that_shift_with_the_level() {
    let mix = "brain = { chaser = { 1 = 3, 3 = 1, 6 = 0 }, hunter = 1 }";
    for (level, expected) in [(1, 25), (2, 25), (3, 50), (6, 100), (300, 100)] {
        assert!(percent_hunting(mix, level).abs_diff(expected) <= 6, "level {level}");
    }
}

#[test]
fn a_switch_goes_by_the_steps_to_the_player() {
    let within =
        |steps| format!("brain = 'chaser'\nnear = {{ within = {steps}, brain = 'hunter' }}");
    assert_eq!([8, 9].map(|steps| percent_hunting(&within(steps), 1)), [0, 100]);
}

fn acting(rig: &mut Rig) -> String {
    let notes = rig.game.forecast(0, 1, &mut rig.scratch).unwrap().now.notes;
    notes
        .into_iter()
        .find_map(|note| if let Note::Acting(name) = note { Some(name) } else { None })
        .unwrap()
}

#[test]
fn a_switch_holds_until_the_player_is_well_away() {
    let rows = ["###########", "#G       P#", "###########"];
    let ghosts = vec![mind("brain = 'chaser'\nnear = { within = 3, until = 5, brain = 'hunter' }")];
    let mut rig = Moment { ghosts, ..Moment::new("shy", &[Right], &rows) }.rig(0);
    for (steps, brain) in
        [(5, "chaser"), (3, "hunter"), (5, "hunter"), (6, "chaser"), (4, "chaser")]
    {
        rig.place_ghost(0, [9 - steps, 1]);
        assert_eq!(acting(&mut rig), brain, "{steps} steps");
    }
}

#[test]
fn a_mix_is_drawn_afresh_at_junctions_and_nowhere_else() {
    let ghosts = vec![mind("brain = { patroller = 1, wanderer = 1 }")];
    let mut rig = Rig::new(classic(), Setup { ghosts, lives: 99, ..setup("grid", 0) });
    rig.tick(None);
    let (mut last, mut changes) = (acting(&mut rig), 0);
    while !rig.tick(None).contains(Event::PlayerHit) && rig.game.ticks() < 300 {
        let now = rig.game.forecast(0, 1, &mut rig.scratch).unwrap().now;
        let changed = std::mem::replace(&mut last, acting(&mut rig)) != last;
        assert!(!changed || now.exits.is_fork(), "at {:?}", now.tile);
        changes += u32::from(changed);
    }
    assert!(changes > 3, "{changes}");
}

#[test]
fn the_first_version_opens_however_it_is_saved_and_survives_being_written() {
    let walk = |text: &str| {
        let mut registry = Registry::default();
        registry.read_personalities(text, |_| unreachable!()).unwrap();
        let tom = registry.mind("old tom").unwrap();
        assert_eq!(
            (tom.colour, tom.speed, tom.facing),
            (Some(Rgb([0x33, 0x66, 0x99])), 90, Some(Down))
        );
        track(&mut Rig::new(classic(), Setup { ghosts: vec![tom], ..setup("casual", 0) }), 0, 1500)
    };
    #[derive(serde::Serialize, serde::Deserialize)]
    struct File {
        personality: Personalities,
    }
    let written = toml::to_string(&parse_toml::<File>(VERSION_1).unwrap()).unwrap();
    let shouted = VERSION_1.replace("wanderer", "WANDERER").replace("\"down\"", "\" Down\"");
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n").replace("colour", "color"));
    for text in [written, shouted, windows] {
        assert_eq!(walk(&text), walk(VERSION_1), "{text}");
    }
}

#[test]
fn names_come_back_in_the_order_of_the_file() {
    let text = "[personality.zed]\nbrain = 'shy'\n[personality.abe]\nbrain = 'shy'";
    assert_eq!(
        Registry::default().read_personalities(text, |_| unreachable!()).unwrap(),
        ["zed", "abe"]
    );
}

#[test]
fn a_fault_is_placed_and_says_what_would_do() {
    let many: String = (0..65).map(|n| format!("[personality.p{n}]\nbrain = 'shy'\n")).collect();
    let it = |keys: &str| format!("[personality.it]\n{keys}");
    for (text, line, says) in [
        (it("brain = 'huntr'"), 2, "hunter, pack"),
        (it("[personality.it.brain]\nshy = 1\nhuntr = 2"), 4, "hunter, pack"),
        (it("brain = 'it'"), 2, "the choices are"),
        (it("brain = 'sentry'"), 2, "the choices are"),
        (it("brain = 3"), 2, "a brain's name, or weights"),
        (it("brain = {}"), 2, "from 1 to 16"),
        (it("brain = { shy = -1 }"), 2, "from 0 to 1000"),
        (it("brain = { shy = { 1 = 1, 4 = 0 } }"), 2, "0 on level 4"),
        (it("brain = 'shy'\nsped = 90"), 3, "`speed`"),
        (it("brain = 'shy'\nspeed = 900"), 3, "from 25 to 200"),
        (it("brain = 'shy'\nfacing = 'north'"), 3, "up, left, down, right"),
        (it("brain = 'shy'\nabout = \"\\u001b[2J\""), 3, "one line"),
        (
            it("brain = 'shy'\nnear = { within = 5, until = 4, brain = 'shy' }"),
            3,
            "at least `within`",
        ),
        (it("colour = '#fff'"), 1, "`brain`"),
        (it("brain = 'shy'\n[personality.IT]\nbrain = 'shy'"), 3, "already"),
        ("[personality.Hunter]\nbrain = 'shy'".into(), 1, "name of a brain"),
        ("[personality.none]\nbrain = 'shy'".into(), 1, "no ghosts"),
        ("[personality.'a,b']\nbrain = 'shy'".into(), 1, "letters, digits"),
        (format!("version = 2\n{}", it("brain = 'shy'")), 1, "from 1 to 1"),
        (String::new(), 1, "personality"),
        (many, 129, "at most 64"),
        (" ".repeat(MAX_PERSONALITY_FILE_BYTES + 1), 1, "64 KiB"),
    ] {
        let mut registry = Registry::default();
        let error = registry.read_personalities(&text, |_| unreachable!()).unwrap_err();
        assert!(error.line == line && error.message.contains(says), "{error}\n{text:.200}");
        assert_eq!(registry.entries().len(), Registry::default().entries().len());
    }
}

#[test]
fn a_brain_from_another_crate_can_be_mixed() {
    struct Climber;
    impl Brain for Climber {
        fn choose(&self, _: &mut View<'_>, _: &mut Memory) -> Choice {
            Choice::new(Up, "climbs")
        }
    }
    let mut registry = Registry::default();
    registry.add(Mind::new("climber", Climber), "Goes up");
    registry
        .read_personalities(
            "[personality.it]\nbrain = { climber = 1, chaser = 1 }",
            |_| unreachable!(),
        )
        .unwrap();
    let rows = ["######", "##*###", "# G*P#", "## ###", "######"];
    Moment { ghosts: vec![registry.mind("it").unwrap()], ..Moment::new("shy", &[Right], &rows) }
        .check();
}
