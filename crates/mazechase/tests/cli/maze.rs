//! `maze check`, `new`, `convert`, `link` and `rate`.

use mazechase_core::Terrain;
use mazechase_maze::edit::{Picture, Tracing};
use mazechase_maze::{Document, generate};
use mazechase_render::Image;
use serde_json::json;

use crate::{Sandbox, json_lines};

fn stderr(sandbox: &Sandbox, line: &str, status: i32) -> String {
    let output = sandbox.run(line);
    assert_eq!(output.status.code(), Some(status), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn check_prints_one_object_for_each_file_even_a_missing_one() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.maze", "\n  ######\n  #P.#o#\n  ######\n");
    let output = sandbox.run("maze check bad.maze gone.maze classic --json");
    let reports = json_lines(&output.stdout);
    let problem = json!({"severity": "error", "message": "the player cannot reach 1 dot here", "line": 3, "column": 7});
    let expected = json!({
        "file": "bad.maze", "playable": false, "width": 6, "height": 3, "dots": 1, "energizers": 1,
        "ghosts": 0, "dead_ends": 2, "problems": [problem], "starts": 1, "mode": null,
        "modes": ["solo", "coop", "versus"], "unsuited": {
            "battle": "it has no room for four players",
            "capture": "each half needs a dot that can be reached",
        },
    });
    assert_eq!((output.status.code(), &reports[0]), (Some(1), &expected));
    assert_eq!([&reports[1]["playable"], &reports[2]["playable"]], [false, true]);
}

#[test]
fn people_get_a_caret_and_at_most_twenty_clipped_lines() {
    let sandbox = Sandbox::new();
    sandbox
        .write("one.maze", "#####\n#P.X#\n#####")
        .write("many.maze", format!("#P.{}#\u{1b}[2J", "#.".repeat(200)));
    let said = stderr(&sandbox, "maze check one.maze", 1);
    assert!(said.contains("one.maze:2:4") && said.contains("2 | #P.X#\n  |    ^"), "{said}");
    let said = stderr(&sandbox, "maze check many.maze", 1);
    assert_eq!(said.matches("error:").count(), 20);
    assert!(said.lines().all(|line| line.len() < 220 && !line.contains('\u{1b}')), "{said}");
}

#[test]
fn new_writes_to_standard_output_a_file_or_a_folder() {
    let sandbox = Sandbox::new();
    let [five, six] = [5, 6].map(|seed| generate(21, 16, seed).unwrap().to_text());
    assert_eq!(sandbox.text("maze new --size 21x16 --seed 5"), five);
    assert_eq!(
        sandbox.text("maze new --size 21x16 --seed 5 --count 2"),
        format!("{five}===\n{six}===\n")
    );
    sandbox.text("maze new --size 21x16 --seed 5 -o one.maze");
    sandbox.text("maze new --size 21x16 --seed 5 --count 2 -o many");
    assert_eq!(
        [sandbox.read("one.maze"), sandbox.read("many/maze-6.maze")],
        [five, six].map(String::into_bytes)
    );
    sandbox.fails("maze new --size 14x20", 2, "from 15x15 to 512x512");
    sandbox.fails("maze new --count 2 -o one.maze", 2, "a folder");
}

#[test]
fn a_maze_that_is_written_over_is_kept_and_so_is_every_earlier_one() {
    for (line, file) in [
        ("maze new --seed 7 -o mine.maze", "mine.maze"),
        ("maze new --seed 7 --count 1 -o .", "maze-7.maze"),
        ("maze convert classic mine", "mine"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(file, "").text(line);
        sandbox.text(line);
        assert_eq!(sandbox.files(), [file]);
        let new = sandbox.read(file);
        let backups = ["bak", "2.bak"].map(|extension| format!("{file}.{extension}"));
        for backup in &backups {
            let said = stderr(sandbox.write(file, format!("edits for {backup}")), line, 0);
            assert!(said.lines().count() == 1 && said.contains(backup), "{said}");
            assert_eq!(sandbox.read(file), new);
        }
        for backup in &backups {
            assert_eq!(sandbox.read(backup), format!("edits for {backup}").as_bytes());
        }
    }
}

#[test]
fn convert_goes_both_ways_and_names_what_is_lost() {
    let sandbox = Sandbox::new();
    let said = stderr(&sandbox, "maze convert classic classic.lay", 0);
    assert!(said.contains("doors") && said.contains("tunnels"), "{said}");
    sandbox.text("maze convert classic.lay back.maze");
    sandbox.text("maze convert back.maze again.lay");
    assert_eq!(sandbox.read("again.lay"), sandbox.read("classic.lay"));
    sandbox.write("odd.maze", "#P.?#").fails(
        "maze convert odd.maze classic.lay",
        1,
        "unknown symbol",
    );
    assert_eq!(sandbox.read("again.lay"), sandbox.read("classic.lay"));
}

#[test]
fn convert_only_warns_of_a_maze_that_it_writes_but_that_cannot_be_played() {
    let sandbox = Sandbox::new();
    sandbox.write("ghosts.lay", "%%%%%%\n%G..G%\n%%%%%%");
    let said = stderr(&sandbox, "maze convert ghosts.lay out.maze", 0);
    assert!(said.contains("warning: there is no player") && !said.contains("error"), "{said}");
    assert!(sandbox.read("out.maze").ends_with(b"#G..G#\n######\n"));
}

#[test]
fn a_link_is_a_maze_wherever_one_is_taken() {
    let sandbox = Sandbox::new();
    let link = sandbox.text("maze link first-bite");
    let rating = sandbox.json(&format!("maze rate {link} --seconds 600 --json"));
    assert_eq!(rating, sandbox.json("maze rate first-bite --seconds 600 --json"));
    assert_eq!(rating[0]["games"], 200);
    sandbox.fails(&format!("sim {}", &link[..link.len() - 30]), 1, "cut short or damaged");
}

#[test]
fn the_picture_of_a_generated_maze_traces_back_to_its_walls() {
    let sandbox = Sandbox::new();
    let walls = |maze: &Document| {
        Vec::from_iter(maze.blueprint().squares.iter().map(|it| it.terrain == Terrain::Wall))
    };
    let plain = (0..20).map(|seed| (seed, if seed % 5 == 4 { "pixel" } else { "neon" }));
    for (seed, skin) in plain.chain((0..8).map(|seed| (seed, "contrast"))) {
        let (width, height) = [(28, 31), (15, 15), (33, 20), (20, 24)][seed as usize % 4];
        let maze = generate(width, height, seed).unwrap();
        sandbox
            .write("new.maze", maze.to_text())
            .text(&format!("maze draw new.maze -o new.png --skin {skin}"));
        let image = Image::decode(&sandbox.read("new.png")).unwrap();
        let picture = Picture::new(image.width, image.height, |x, y| image.pixel(x, y).0);
        let traced = Tracing::of(&picture).trace(&picture);
        let wrong = maze
            .blueprint()
            .tiles()
            .zip(walls(&traced).into_iter().zip(walls(&maze)))
            .filter(|(_, (a, b))| a != b);
        assert_eq!(Vec::from_iter(wrong), [], "seed {seed}, {skin}");
    }
}

const CONTEST: &str = "%%%%%%%%%%\n%1......2%\n% %%%%%% %\n%3......4%\n%%%%%%%%%%\n";

#[test]
fn a_contest_layout_is_checked_played_and_converted_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("contest.lay", CONTEST);
    assert!(sandbox.text("maze check contest.lay").contains("4 starts, made for capture"));
    let game = &sandbox.json("sim contest.lay --mode capture --players 4 --bot random --json")[0];
    assert_eq!(game["outcome"], "finished");
    sandbox.text("maze convert contest.lay contest.maze");
    sandbox.text("maze convert contest.maze back.lay");
    assert_eq!(sandbox.read("back.lay"), CONTEST.as_bytes());
}

#[test]
fn a_maze_that_suits_only_some_modes_says_which() {
    let sandbox = Sandbox::new();
    sandbox.write("left.maze", "##########\n#P..     #\n##########\n");
    let text = sandbox.text("maze check left.maze");
    assert!(text.contains("suits only solo, coop, battle, versus; not capture, as"), "{text}");
    assert!(!sandbox.text("maze check classic").contains("suits"));
    let report = &sandbox.json("maze check left.maze --json")[0];
    assert!(report["modes"][0] == "solo" && report["unsuited"]["capture"].is_string());
    let said = stderr(&sandbox, "maze check left.maze --mode capture", 1);
    assert!(said.contains("error: this maze does not suit capture"), "{said}");
}

#[test]
fn an_arena_is_generated_for_a_mode() {
    let sandbox = Sandbox::new();
    sandbox.text("maze new --mode battle --seed 3 -o arena.maze");
    let report = &sandbox.json("maze check arena.maze --json")[0];
    assert!(report["mode"] == "battle" && report["starts"] == 4, "{report}");
    assert_eq!(report["problems"].as_array().map(Vec::len), Some(0));
    sandbox.fails("maze new --mode rush", 2, "battle");
}
