use crate::Sandbox;

#[test]
fn a_replay_needs_none_of_the_files_that_it_was_made_from() {
    for setup in [
        "--rules arcade --level 3",
        "--rules casual --difficulty hard --levels 1",
        "--rules grid --ticks 40",
        "own.maze --levels 2 --rules own.toml --ghosts team.toml,shy",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("own.maze", "#########\n#P.....o#\n#.#####.#\n#......G#\n#########");
        sandbox.write("own.toml", "base = \"arcade\"\ndot_points = 7");
        sandbox
            .write("team.toml", "[personality.slug]\nbrain = { chaser = 1, shy = 2 }\nspeed = 50");
        let played =
            sandbox.text(&format!("sim {setup} --bot random --seed 9 --record game --json"));
        assert_eq!(sandbox.text(&format!("sim {setup} --bot random --seed 9 --json")), played);

        let elsewhere = Sandbox::new();
        elsewhere.write("game", sandbox.read("game"));
        assert_eq!(elsewhere.text("replay game --verify --json"), played);
        let link = elsewhere.text("replay game --link");
        assert_eq!(elsewhere.text(&format!("replay {link} --verify --json")), played);
    }
}

#[test]
fn a_damaged_replay_is_reported_with_its_tick() {
    let sandbox = Sandbox::new();
    sandbox.text("sim --ghosts none --bot random --ticks 3000 --record game");
    let file = sandbox.read("game");
    sandbox.write("cut", &file[..file.len() - 1]).write("empty", "");
    sandbox.fails("replay cut --verify --json", 1, "tick 2401");
    sandbox.fails("replay cut --gif out.gif", 1, "tick 2401");
    sandbox.fails("replay empty --verify", 1, "not a mazechase replay");
    assert_eq!(sandbox.files(), ["cut", "empty", "game"]);
}

#[test]
fn a_gif_lasts_as_long_as_the_game_and_a_second_more() {
    let sandbox = Sandbox::new();
    sandbox.text("sim --bot random --ticks 121 --record game");
    assert_eq!(sandbox.text("replay game --gif out.gif --width 112 --height 144"), "");
    sandbox.fails("replay game --gif out.gif --effects loud", 2, "gentle");
    let file = sandbox.read("out.gif");
    let mut gif = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    assert_eq!((gif.width(), gif.height()), (112, 144));
    let mut delays = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert!(delays.len() > 30 && (298..=303).contains(&delays.iter().sum::<u16>()), "{delays:?}");
}

#[test]
fn a_game_goes_past_level_256_and_a_score_of_32_bits() {
    let sandbox = Sandbox::new();
    sandbox.write("rich.toml", "base = \"arcade\"\ndot_points = 1000000\nfruit_points = 0");
    sandbox.write("row.maze", format!("{0}\n#{1}P#\n{0}", "#".repeat(203), ".".repeat(200)));
    let played =
        sandbox.json("sim row.maze --rules rich.toml --level 240 --levels 30 --record game --json");
    assert_eq!(played[0]["outcome"], "cleared");
    assert_eq!(played[0]["score"], 30 * 200 * 1_000_000_u64);
    assert_eq!(sandbox.json("replay game --verify --json"), played);
}
