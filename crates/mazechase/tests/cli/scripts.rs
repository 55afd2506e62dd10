use crate::Sandbox;

const CHASER: &str =
    "fn choose(view) {\n    if view.scatters { view.corner } else { view.player_tile }\n}\n";

#[test]
fn a_script_plays_however_it_was_saved_and_its_replay_outlives_it() {
    let sandbox = Sandbox::new();
    let result = |ghosts: &str| {
        let game = &sandbox.json(&format!(
            "sim --ghosts {ghosts} --bot careful --ticks 3000 --json --record game"
        ))[0];
        (game["score"].clone(), game["ticks"].clone(), game["checksum"].clone())
    };
    let expected = result("chaser,chaser");
    let utf16 = format!("\u{feff}{CHASER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}// Mine\n\n{CHASER}  ").replace('\n', "\r\n").into_bytes();
    let old_mac = format!("// Mine\n{CHASER}").replace('\n', "\r").into_bytes();
    for bytes in [CHASER.into(), utf16, windows, old_mac] {
        sandbox.write("Mine.RHAI", bytes);
        let (score, ticks, checksum) = result("Mine.RHAI,Mine.RHAI");
        assert_eq!((&score, &ticks), (&expected.0, &expected.1));
        std::fs::remove_file(sandbox.path("Mine.RHAI")).unwrap();
        assert_eq!(sandbox.json("replay game --verify --json")[0]["checksum"], checksum);
    }
}

#[test]
fn a_script_that_fails_is_named_with_its_line_by_every_command() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.rhai", "fn choose(view) {\n    view.tile +\n}");
    sandbox.fails("sim --ghosts typo.rhai", 1, "typo.rhai: line 3");
    sandbox.write("bad.rhai", "fn choose(view) {\n    view.tile + 1\n}");
    for command in ["sim", "sim --games 3 --json", "tournament --games 2 --bots random"] {
        sandbox.fails(
            &format!("{command} --ghosts bad.rhai"),
            1,
            "\"bad.rhai\" of ghost 1 was stopped at line 2",
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn greedy_scripts_are_stopped_within_a_cap_on_memory() {
    let sandbox = Sandbox::new();
    let line = format!(
        "ulimit -v 524288; exec \"$0\" sim --threads 1 --ghosts {}",
        ["it.rhai"; 32].join(",")
    );
    for (body, cause) in [
        ("loop {}", "budget"),
        ("choose(view)", "deep"),
        ("let s = \"x\"; loop { s += s; }", "text is longer"),
        ("let a = [1]; loop { a += a; }", "list is longer"),
        ("let a = []; a.pad(2000000000, 0);", "list is longer"),
        ("true", "not true"),
    ] {
        sandbox.write("it.rhai", format!("fn choose(view) {{\n{body}\n}}"));
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_mazechase")]).current_dir(sandbox.path(""));
        let output = shell.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains("line 2") && said.contains(cause),
            "{said}"
        );
    }
}
