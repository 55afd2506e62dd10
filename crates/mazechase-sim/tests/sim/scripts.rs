//! Brains that are scripts: what they can do, where they can go, and what stops them.

use mazechase_core::{
    BrainFault, CHOICE_OPERATIONS, Event, Game, Input, MAX_GHOSTS, Mode, Note, Rules, Scratch,
    TICK_OPERATIONS, Tile,
};
use mazechase_maze::{Document, Format, builtin, generate};
use mazechase_script::{BLANK, EXAMPLES, REFERENCE};
use mazechase_sim::{
    Bot, BotSeats, Bots, Change, Course, GhostScript, Random, Recipe, Replay, Session, ghost_link,
};

fn script(text: &str) -> GhostScript {
    GhostScript::new("mine", text).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn team(text: &str, ghosts: usize) -> Recipe {
    let ghosts = Some(vec!["mine".to_owned(); ghosts]);
    Recipe { ghosts, scripts: vec![script(text)], lives: 9, ..Recipe::default() }
}

fn play(recipe: &Recipe, ticks: u32) -> Game {
    let (mut game, mut scratch) = (recipe.start(&builtin::classic()).unwrap(), Scratch::default());
    let mut bot = Random::new(0);
    (0..ticks).for_each(|_| _ = game.tick(Input::player(bot.steer(&game)), &mut scratch));
    game
}

/// The line and the message of whatever stops a `choose` with this body, whose first line is 2.
fn failure(body: &str) -> (usize, String) {
    let text = format!("fn choose(view) {{\n{body}\n}}");
    let error = GhostScript::new("mine", &text).err().unwrap_or_else(|| {
        let game = play(&team(&text, 1), 300);
        game.faults().first().unwrap_or_else(|| panic!("nothing stopped {body}")).error.clone()
    });
    (error.line, error.message)
}

/// What an expression comes to at the first ghost's first choice.
fn value(expression: &str) -> String {
    failure(&format!("throw `${{{expression}}}`;")).1
}

fn maze(text: &str) -> Document {
    mazechase_maze::read(text.as_bytes(), Format::Maze).playable().unwrap()
}

#[test]
fn each_example_is_short_and_plays_as_its_built_in_brain_under_every_ruleset() {
    let toured = maze(
        "[[ghost]]\nat = \"1,1\"\nwaypoints = \"5,1 1,3 7,3\"\n---\n\
         #########\n#G......#\n#.#.#.#.#\n#...P...#\n#.#####.#\n#o#####.#\n#########",
    );
    let mazes = [builtin::classic(), generate(70, 40, 1).unwrap(), toured];
    let careful = [Bots::builtin().get("careful").unwrap().clone()];
    for (name, text) in EXAMPLES {
        assert!(text.lines().count() < 25, "{name}");
        for (rules, (seed, maze)) in
            Rules::built_in().iter().flat_map(|it| (0..).zip(&mazes).map(move |maze| (it, maze)))
        {
            let (mode, seats) = match seed {
                _ if rules.name == "rush" => (Mode::Rush, 1),
                1 => (Mode::Coop, 2),
                _ => (Mode::Solo, 1),
            };
            let scripted =
                Recipe { rules: rules.clone(), seed, mode, seats, ..team(text, 4 + seed as usize) };
            let built_in = Recipe {
                ghosts: Some(vec![name.to_owned(); 4 + seed as usize]),
                ..scripted.clone()
            };
            let [mut a, mut b] = [scripted, built_in].map(|it| it.start(maze).unwrap());
            let (mut bots, mut scratches) =
                (BotSeats::spawn(&careful, &a), <[Scratch; 2]>::default());
            for tick in 0..if rules.name == "grid" { 200 } else { 1500 } {
                let input = bots.input(&mut a);
                a.tick(input, &mut scratches[0]);
                b.tick(input, &mut scratches[1]);
                assert_eq!(a.faults(), [], "{name}");
                assert_eq!(
                    a.fingerprint(),
                    b.fingerprint(),
                    "{name}, {}, maze {seed}, tick {tick}",
                    rules.name
                );
            }
        }
    }
    assert_eq!(play(&team(BLANK, 4), 600).faults(), []);
}

#[test]
fn the_view_tells_the_truth() {
    let cases = [
        ("view.ghost + view.level", "1"),
        ("[view.width, view.height]", "[28, 31]"),
        ("view.heading + view.exits", "down[left, down]"),
        ("view.tile", "(9, 14)"),
        ("view.ghost_tiles[0] == view.tile && view.ghost_headings[0] == view.heading", "true"),
        ("\"\" + view.ghost_modes + view.scatters", "[roaming]true"),
        (
            "view.player_tiles == [view.player_tile] && view.player_headings == [view.player_heading]",
            "true",
        ),
        ("view.maze_corners", "[(1, 1), (26, 1), (26, 29), (1, 29)]"),
        ("view.energizers", "[(1, 3), (26, 3), (1, 23), (26, 23)]"),
        (
            "view.food_at([1, 3]) + view.food_at([1, 1]) + (view.food_at([0, 0]) == ())",
            "energizerdottrue",
        ),
        (
            "\"\" + view.exits_at([1, 1]) + view.exits_at([0, 0]) + view.exits_at([900, 0])",
            "[down, right][][]",
        ),
        ("view.distance([1, 1], [6, 5])", "9"),
        ("view.distance([1, 1], [0, 0]) ?? \"none\"", "none"),
        ("view.path([1, 1], [3, 1])", "[(2, 1), (3, 1)]"),
        ("view.nearest_food([9, 14])", "(6, 14)"),
        ("view.next_junction([1, 1], \"right\").tile", "(6, 1)"),
        ("view.fruit == () && view.dots_left > 230", "true"),
        ("view.memory", "[0, 0, 0, 0]"),
        ("(tile(1, 2) + [3, 4]) * 3 / 2 - tile(1, 1)", "(5, 8)"),
        ("tile(2000000000, 0) * 2000000000", "(10000, 0)"),
        ("tile(4, 7)[1] + \"UP\".turned_left()", "7left"),
    ];
    for (expression, expected) in cases {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

#[test]
fn whatever_goes_wrong_is_told_with_its_line() {
    let cases = [
        ("let a = 1;\nloop { a = 2; }", 3, "budget of 10000"),
        ("\nfor i in 0..2000000000 { }", 3, "budget"),
        ("\nchoose(view)", 3, "more than 16 deep"),
        ("let s = \"x\";\nloop { s += s; }", 3, "text is longer"),
        ("let s = \"x\";\nloop { s = `${s}${s}`; }", 3, "text is longer"),
        ("let a = [1];\nloop { a += a; }", 3, "list is longer"),
        ("let a = [];\na.pad(2000000000, 0);", 3, "list is longer"),
        ("let a = [0, 0];\nloop { a[0] = a; a[1] = a; }", 3, "list is longer"),
        ("let a = #{};\nloop { a.x = a; a.y = a; }", 3, "map"),
        ("let a = []; a.pad(500, 0);\nfor i in 0..100 { let b = a; }\nview.tile", 3, "budget"),
        ("let t = view.tile;\nif t.col > 0 {\n42\n} else { t }", 4, "not the number 42"),
        ("\n\"north\"", 3, "not the text \"north\""),
        ("\n[1, 2, 3]", 3, "not this list"),
        ("\nview.heading.opposite()", 3, "one of the exits [\"left\", \"down\"]"),
        ("\nlet a = 1;", 3, "not nothing"),
        ("\nview.tile + 1", 3, "needs a tile, not the number 1"),
        ("\nview.playr", 3, "view has no `playr`"),
        ("\nview.level = 3;", 3, "cannot be changed"),
        ("\nview.hunt", 3, "view.hunt()"),
        ("\nview.front()", 3, "view.front(tiles)"),
        ("\nview.random(0)", 3, "from 1 up"),
        ("\nview.memory[0] = 40000;", 3, "to 32767"),
        ("\nview.memory = 1;", 3, "four numbers"),
        ("\n1 / (view.level - 1)", 3, "zero"),
        ("\n2147483647 + view.level", 3, "overflow"),
        ("\nthrow \"\\x1b[2Jboo\\n\";", 3, " [2Jboo "),
        ("\nplayer", 3, "no variable `player`"),
        ("\nleft", 3, "in quotes"),
        ("\nlet = 3;", 3, "expecting"),
        ("\nlet a = 0.5;", 3, "whole numbers"),
    ];
    let left_out =
        ["eval(\"1\")", "Fn(\"choose\")", "choose.curry(1)", "this", "try { 1 } catch { }"];
    let absent = ["import \"x\" as x;", "timestamp()", "sleep(9)", "open(\"x\")"];
    let others = left_out.into_iter().chain(absent).map(|body| (body, 2, ""));
    let wrong = cases.into_iter().chain(others).filter_map(|(body, line, words)| {
        let found = failure(body);
        (found.0 != line
            || !found.1.contains(words)
            || found.1.contains("must give") && words.is_empty())
        .then(|| format!("{body:?}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);

    let refusal = |text: &str| GhostScript::new("", text).unwrap_err().to_string();
    assert!(refusal("").contains("fn choose(view)"));
    assert!(refusal(&format!("{BLANK}\nloop {{ }}")).starts_with("line 6"));
    assert!(refusal(&format!("{BLANK}{}", " ".repeat(GhostScript::MAX_BYTES))).contains("16 KiB"));
    assert!(refusal(&"(".repeat(9000)).contains("nested too deeply"));
}

#[test]
fn the_deepest_script_fits_a_small_stack() {
    let body = format!("{}choose(view){}", "[1 + ".repeat(10), "]".repeat(10));
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    assert!(thread.spawn(move || failure(&body)).unwrap().join().unwrap().1.contains("16 deep"));
}

/// If this changes, a replay in which a script ran out of operations no longer verifies.
#[test]
fn operations_are_counted_as_ever_and_shared_out_among_the_ghosts() {
    let is_stopped = |rounds: u32, ghosts| {
        let text = format!(
            "fn choose(view) {{ for i in 0..{rounds} {{ let a = view.exits; }} view.hunt() }}"
        );
        !play(&team(&text, ghosts), 300).faults().is_empty()
    };
    assert_eq!((CHOICE_OPERATIONS, TICK_OPERATIONS / MAX_GHOSTS as u32), (10_000, 2_000));
    for (ghosts, most) in [(4, 1999), (MAX_GHOSTS, 399)] {
        assert_eq!(Vec::from_iter(0..5000).partition_point(|&it| !is_stopped(it, ghosts)), most);
    }
}

/// Three ghosts have the examples `pack`, `patroller` and `crasher`. The fourth works harder at
/// each call, until it runs out.
#[test]
fn a_released_replay_of_scripts_verifies() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/scripted.replay")).unwrap();
    let fault = replay.verify().unwrap().checked().unwrap_err();
    assert_eq!((fault.ghost, fault.error.line), (3, 3));
}

#[test]
fn a_stopped_ghost_wanders_on_and_a_step_back_or_a_new_mind_revives_it() {
    let text = "fn choose(view) {\nview.memory[3] -= 1;\nif view.memory[3] < -3 { view.random(9); loop {} }\nview.corner }";
    let mut session = Session::new(Course::single(builtin::classic()), team(text, 1)).unwrap();
    let stops = Vec::from_iter(
        (1..=900).filter(|_| session.tick(Input::default()).contains(Event::BrainStopped)),
    );
    let [BrainFault { ghost: 0, mind, error }] = session.game().faults() else { panic!() };
    assert_eq!((stops.len(), mind.as_str(), error.line), (1, "mine", 3));
    assert!(session.game().ghost(0).stopped);
    let replay = Replay::from_bytes(&session.replay().to_bytes().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().checked().unwrap_err().error.line, 3);

    session.seek(stops[0] - 1);
    assert_eq!((session.game().faults(), session.game().ghost(0).stopped), (&[][..], false));
    session.seek(900);
    session.change(Change::Script { ghost: 0, script: script(BLANK) }).unwrap();
    assert_eq!(session.game().faults(), []);
    (0..300).for_each(|_| _ = session.tick(Input::default()));
    let replay = Replay::from_link(&session.replay().to_link("").unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().checksum, session.game().checksum());
}

#[test]
fn a_script_explains_itself_to_a_forecast_which_a_greedy_one_cuts_short() {
    let text = "const R = 3;\nfn ring() { view.circle(view.corner, R) }\n\
        fn choose(view) { ring(); print(\"to \" + view.corner); view.mark([[1, 1]]); view.line([0, 0], [9999, 2]); view.corner }";
    let forecast =
        |text: &str| play(&team(text, 1), 5).forecast(0, 48, &mut Scratch::default()).unwrap();
    let (now, corner) =
        (forecast(text).now, builtin::classic().blueprint().ghosts[0].corner.unwrap());
    assert_eq!(now.reason(), format!("to ({}, {})", corner.col, corner.row));
    let drawn = [
        Note::Circle { centre: corner, radius: 3 },
        Note::Tiles(vec![Tile::new(1, 1)]),
        Note::Line(Tile::new(0, 0), Tile::new(68, 2)),
    ];
    assert!(drawn.iter().all(|note| now.notes.contains(note)), "{now:?}");
    assert!(forecast(text).path.len() > 20);
    assert!(forecast("fn choose(view) { for i in 0..4000 {} view.corner }").path.len() < 8);
}

#[test]
fn a_script_goes_in_a_personality_a_maze_and_a_link() {
    let chaser = EXAMPLES[0].1;
    let expected =
        play(&Recipe { ghosts: Some(vec!["chaser".to_owned(); 2]), ..team(BLANK, 0) }, 900)
            .fingerprint();
    let mut recipe =
        Recipe { ghosts: Some(vec!["a".to_owned(), "b".to_owned()]), ..team(BLANK, 0) };
    let file = format!(
        "[personality.a]\nscript = '''\n{chaser}'''\n[personality.b]\nscript = '''{chaser}'''\n\
         brain = \"chaser\"\nnear = {{ within = 9, brain = \"script\" }}"
    );
    recipe.add_personalities(file).unwrap();
    assert_eq!(play(&recipe, 900).fingerprint(), expected);

    let header = format!(
        "[personality.own] # Mine\nscript = '''\n{chaser}[1];''' # Beside\n[[ghost]]\nat = \"5,1\"\nbrain = \"own\""
    );
    let document = maze(&format!("{header}\n---\n#######\n#P...G#\n#.#.#.#\n#.....#\n#######"));
    assert_eq!(maze(&document.to_text()), document);
    let mut session = Session::new(Course::single(document), Recipe::default()).unwrap();
    (0..200).for_each(|_| _ = session.tick(Input::default()));
    Replay::from_bytes(&session.replay().to_bytes().unwrap())
        .unwrap()
        .verify()
        .unwrap()
        .checked()
        .unwrap();

    let error =
        recipe.add_personalities("[personality.c]\n\nscript = \"\\nfn (\"".to_owned()).unwrap_err();
    assert!(error.line == 3 && error.message.starts_with("in this script, line 2"), "{error}");
    assert!(
        recipe
            .add_personalities("[personality.c]".to_owned())
            .unwrap_err()
            .message
            .contains("`script`")
    );

    let link = ghost_link::write("https://example.org/", &script(chaser));
    assert_eq!(ghost_link::read(&link).unwrap(), script(chaser));
    recipe.load_ghosts([link]).unwrap();
    assert_eq!(recipe.ghosts.unwrap(), ["2-mine"], "the recipe has another of that name");
}

#[test]
fn a_recipe_keeps_only_the_scripts_that_it_uses() {
    let library = ["Used.rhai", "secret"].map(|name| script(BLANK).named(name));
    let recipe = Recipe { ghosts: Some(vec!["used".to_owned()]), ..Recipe::default() };
    assert_eq!(recipe.with_scripts_from(library.clone()).scripts, library[..1]);
}

#[test]
fn a_script_from_a_web_page_or_a_phone_works() {
    assert_eq!(
        play(&team("fn choose(view) {\u{a0}view.say(“hi”); view.corner }", 1), 200).faults(),
        []
    );
}

#[test]
fn the_manual_has_the_reference() {
    let page = include_str!("../../../../docs/scripts.md").replace("\r\n", "\n");
    let table = |(heading, items): &(&str, &[mazechase_script::Item])| {
        let rows = items.iter().map(|item| format!("| `{}` | {} |\n", item.usage, item.about));
        format!("| {heading} | |\n|---|---|\n{}\n", String::from_iter(rows))
    };
    let tables = String::from_iter(REFERENCE.iter().map(table));
    assert!(page.contains(&tables), "docs/scripts.md should have:\n{tables}");
}
