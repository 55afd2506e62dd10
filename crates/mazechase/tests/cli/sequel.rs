//! The second arcade game at known ticks, and sequences of mazes from files.

use serde_json::{Value, json};

use crate::{Sandbox, json_lines};

fn trace(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let ran = sandbox.run(&format!("sim {options} --trace out"));
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    json_lines(&sandbox.read("out"))
}

#[test]
fn the_script_gives_its_trace_to_the_byte() {
    let sandbox = Sandbox::new();
    sandbox.write("in", include_str!("../fixtures/sequel.inputs"));
    trace(&sandbox, "sequel --rules sequel --lives 1 --seed 1982 --inputs in");
    assert!(sandbox.read("out") == include_bytes!("../fixtures/sequel.trace.jsonl"));
}

#[test]
fn the_last_hit_falls_where_the_rules_say_on_each_maze() {
    let sandbox = Sandbox::new();
    sandbox.write("in", "40 up\n70 left\n105 up\n150 left\n270 down");
    let cases = [
        (
            "--lives 3",
            json!([2983, 120, [12, 188], [[16, 188], [136, 140], [28, 171], [148, 114]]]),
        ),
        (
            "--lives 1 --level 3",
            json!([573, 30, [76, 188], [[80, 188], [76, 69], [101, 236], [22, 188]]]),
        ),
        (
            "--lives 1 --level 10",
            json!([466, 0, [100, 188], [[100, 184], [52, 191], [177, 236], [73, 164]]]),
        ),
        (
            "--lives 1 --level 6 --seed 119 --inputs in",
            json!([324, 300, [188, 92], [[188, 88], [201, 76], [172, 207], [15, 236]]]),
        ),
    ];
    for (options, expected) in cases {
        let last = trace(&sandbox, &format!("sequel --rules sequel {options}")).pop().unwrap();
        assert_eq!(json!(["tick", "score", "player", "ghosts"].map(|key| &last[key])), expected);
    }
}

#[test]
fn a_maze_that_is_named_like_a_sequence_is_still_a_maze() {
    let sandbox = Sandbox::new();
    for header in ["", "name = 'Mine'\n---\n"] {
        sandbox.write("mine.toml", format!("{header}#####\n#P..#\n#####\n"));
        assert!(sandbox.run("maze check mine.toml").status.success());
        let lines = trace(&sandbox, "mine.toml --bot careful --levels 1");
        assert_eq!(lines.last().unwrap()["dots_eaten"], 2);
    }
}

#[test]
fn a_sequence_file_is_played_from_any_folder_and_its_replay_verifies() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("set/mazes")).unwrap();
    sandbox.write("set/one.maze", "#P.#").write("set/mazes/Two dots.maze", "#P..#");
    sandbox.write("set/three.txt", "#P...#");
    let text = "\u{feff}mazes = ['one', 'Two dots', 'three.txt']\r\n\r\nrepeat_from = 2 \r\n";
    sandbox.write("set/all.TOML", text);
    let lines = trace(&sandbox, "set/all.TOML --bot careful --levels 5 --record game");
    let ends = lines.chunk_by(|a, b| a["level"] == b["level"]).map(|level| &level[level.len() - 1]);
    assert_eq!(json!(Vec::from_iter(ends.map(|end| &end["dots_eaten"]))), json!([1, 2, 3, 2, 3]));
    assert!(sandbox.run("replay game --verify").status.success());

    let checked = sandbox.run("maze check set/all.TOML sequel --json");
    let dots = Vec::from_iter(json_lines(&checked.stdout).iter().map(|it| it["dots"].clone()));
    assert_eq!(dots, [1, 2, 3, 220, 240, 238, 234]);

    for (text, message) in [
        ("mazes = ['one', 'nowhere']", "at level 2 of the sequence"),
        ("mazes = ['bad.toml']", "is a sequence of mazes"),
        ("mazes = []", "line 1, column 9: a sequence has from 1 to 256"),
        ("mazes = ['one']\nrepeat_from = 2", "line 2, column 15: the levels here are 1 to 1"),
        ("mazes = ['one']\ncolours.x.wall = '#fff'", "line 2"),
        ("mazes = ['one']\nrepeat_from = -1", "the levels here are 1 to 1"),
        ("mazes = ['one']\nrepeat_from = '1'", "line 2, column 15: a level is a whole number"),
        ("mazes = 'one'", "line 1, column 9: a sequence needs a list of names"),
        ("mazes = [1]", "a sequence needs a list of names"),
        ("", "a sequence needs a list of names"),
        ("version = 2\nmazes = ['one']", "line 1, column 11: the latest version"),
        ("maze = ['one']", "unknown field `maze`"),
    ] {
        let refusal = sandbox.write("set/bad.toml", text).run("sim set/bad.toml").stderr;
        let refusal = String::from_utf8(refusal).unwrap();
        assert!(refusal.contains(message), "{refusal}");
    }
}
