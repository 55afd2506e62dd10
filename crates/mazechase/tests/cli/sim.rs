use serde_json::json;

use crate::{Sandbox, json_lines};

#[test]
fn the_defaults_are_the_contracts() {
    let sandbox = Sandbox::new();
    let spelled_out = "sim classic --rules casual --difficulty normal --level 1 --lives 3 --seed 0 \
        --ghosts chaser,ambusher,flanker,shy --games 1 --json";
    assert_eq!(sandbox.text("sim --json"), sandbox.text(spelled_out));
    let alone = &sandbox.json("sim --ghosts none --json")[0];
    assert_eq!((&alone["outcome"], &alone["ticks"]), (&json!("timeout"), &json!(1_000_000)));
}

#[test]
fn games_come_in_seed_order_at_any_thread_count() {
    let sandbox = Sandbox::new();
    let line = "sim --rules grid --bot random --seed 5 --games 1500 --json";
    let games = sandbox.json(&format!("{line} --threads 1"));
    assert!((5..1505).eq(games.iter().map(|game| game["seed"].as_u64().unwrap())));
    assert_eq!(sandbox.json(&format!("{line} --threads 3")), games);
    assert_eq!(sandbox.json(line), games);
    assert_eq!(sandbox.json("sim --rules grid --bot random --seed 12 --json")[0], games[7]);
}

#[test]
fn the_summary_is_of_the_same_games() {
    let sandbox = Sandbox::new();
    let games = sandbox.json("sim --bot random --games 50 --json");
    let mean = games.iter().map(|game| game["score"].as_f64().unwrap()).sum::<f64>() / 50.0;
    let summary = sandbox.text("sim --bot random --games 50");
    let score = summary.lines().find(|line| line.starts_with("score")).unwrap();
    assert!(score.contains(&format!(" {mean:.1} ")) && summary.contains("95%"), "{summary}");
}

#[test]
fn the_list_of_ghosts_sets_how_many_there_are() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "pair.toml",
        "[personality.a]\nbrain = \"shy\"\n[personality.b]\nbrain = \"chaser\"",
    );
    for (options, count) in [
        ("--ghosts none", 0),
        ("--ghosts SHY", 1),
        ("--ghosts shy,shy,shy,shy,shy,shy", 6),
        ("--ghosts chaser,pair.toml", 3),
        ("--personalities pair.toml --ghosts b,b", 2),
    ] {
        sandbox.text(&format!("sim {options} --ticks 1 --trace out"));
        let line = &json_lines(&sandbox.read("out"))[0];
        assert_eq!(["ghosts", "modes"].map(|key| line[key].as_array().unwrap().len()), [count; 2]);
    }
}

#[test]
fn a_script_saved_by_notepad_plays_as_a_clean_one() {
    let sandbox = Sandbox::new();
    let typed = "\u{feff}# mine\r\n1 Right \r\n\r\n30\tUP\r\n";
    sandbox.write("utf-16", typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    sandbox.write("utf-8", typed).write("clean", "1 right\n30 up");
    let play = |script| sandbox.text(&format!("sim --inputs {script} --json"));
    assert_eq!([play("utf-16"), play("utf-8")], [play("clean"), play("clean")]);
    assert_ne!(play("clean"), sandbox.text("sim --json"));
}

#[test]
fn a_tournament_has_every_match_with_the_figures_that_sim_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("ring.maze", "#######\n#P...G#\n#.###.#\n#.....#\n#######");
    let line =
        "tournament classic ring.maze --bots idle,random --ghosts own --ghosts shy,shy --games 4";
    let rows = sandbox.json(&format!("{line} --json"));
    assert_eq!(rows.len(), 8);
    let last = &rows[7];
    assert_eq!([&last["maze"], &last["ghosts"], &last["bot"]], ["ring.maze", "shy,shy", "random"]);
    let games = sandbox.json("sim ring.maze --ghosts shy,shy --bot random --games 4 --json");
    let mean = games.iter().map(|game| game["score"].as_f64().unwrap()).sum::<f64>() / 4.0;
    assert!((last["mean_score"].as_f64().unwrap() - mean).abs() < 1e-6);
    assert!(sandbox.text(line).lines().last().unwrap().contains(&format!("{mean:.0} ±")));
}

#[test]
fn bench_prints_a_figure_for_each_case_asked_for() {
    let figures = Sandbox::new().json("bench game/copy --json --milliseconds 1");
    assert!(figures.len() >= 2);
    assert!(
        figures
            .iter()
            .all(|figure| figure["name"] == "game/copy"
                && figure["nanoseconds"].as_f64() > Some(0.0))
    );
}

#[test]
fn help_completions_and_the_manual_come_from_the_registries() {
    let sandbox = Sandbox::new();
    let help = sandbox.text("sim --help");
    assert!(["flanker", "random", "arcade"].iter().all(|name| help.contains(name)), "{help}");
    assert!(sandbox.text("completions bash").contains("random"));
    assert!(sandbox.text("manual").contains("tournament"));
}

#[test]
fn three_bots_play_together_and_their_replay_verifies() {
    let sandbox = Sandbox::new();
    let line = "sim --mode coop --bot careful,careful,novice --json";
    let result = sandbox.json(&format!("{line} --record game.replay --trace trace")).remove(0);
    assert_eq!(sandbox.json(line)[0], result);
    assert_eq!(sandbox.json("replay game.replay --verify --json")[0], result);
    let scores: Vec<u64> = serde_json::from_value(result["scores"].clone()).unwrap();
    assert!(scores.len() == 3 && !scores.contains(&0), "{result}");
    assert_eq!(result["score"], scores.iter().sum::<u64>());
    assert!(result["winners"].is_array() && result["checksum"].is_string(), "{result}");

    let trace = json_lines(&sandbox.read("trace"));
    let in_play = |line: &serde_json::Value| {
        line["players"].as_array().unwrap().iter().filter(|place| !place.is_null()).count()
    };
    assert!((0..=3).all(|count| trace.iter().any(|line| in_play(line) == count)));
}

#[test]
fn seats_are_counted_from_the_bots_or_the_mode_and_a_wrong_count_is_wrong_usage() {
    let sandbox = Sandbox::new();
    for (options, seats) in [
        ("--mode coop --bot random", Some(2)),
        ("--mode COOP --players 4 --bot random", Some(4)),
        ("--mode versus --bot careful,random", Some(2)),
        ("--players 1", None),
    ] {
        let result = sandbox.json(&format!("sim --ticks 500 --json {options}")).remove(0);
        assert_eq!(result["scores"].as_array().map(Vec::len), seats, "{options}");
    }
    for (options, message) in [
        ("--bot idle,idle", "solo has 1 seat, not 2"),
        ("--mode coop --players 5", "coop has 2 to 4 seats, not 5"),
        ("--mode coop --players 3 --bot idle,idle", "2 bots cannot fill 3 seats"),
    ] {
        sandbox.fails(&format!("sim {options}"), 2, message);
    }
}

#[test]
fn rush_runs_by_its_own_clock_rules_and_mazes_and_traces_its_figures() {
    let sandbox = Sandbox::new();
    let line = "sim --mode rush --minutes 2 --bot careful --lives 20 --seed 7 --json";
    let result = sandbox.json(&format!("{line} --record game.replay --trace trace")).remove(0);
    assert_eq!((&result["outcome"], &result["ticks"]), (&"finished".into(), &7273.into()));
    assert_eq!(sandbox.json(line)[0], result);
    assert_eq!(sandbox.json("replay game.replay --verify --json")[0], result);
    let trace = json_lines(&sandbox.read("trace"));
    let most = |key| trace.iter().map(|line| line[key].as_u64().unwrap()).max().unwrap();
    assert!(trace[0]["speed"] == 80 && most("speed") > 100);
    assert!(result["rebuilds"] == most("rebuilds") && result["top_speed"] == most("speed"));
    assert!(most("rebuilds") > 5 && most("train") > 10);

    let together = sandbox.json("sim --mode rush --minutes 1 --bot careful,novice --json");
    assert_eq!(together[0]["scores"].as_array().unwrap().len(), 2);
    for command in ["sim", "play", "tournament"] {
        sandbox.fails(&format!("{command} classic --mode rush"), 2, "takes no MAZE");
        sandbox.fails(&format!("{command} rush"), 2, "try --mode rush");
        sandbox.fails(&format!("{command} --minutes 2"), 2, "--minutes is for --mode rush");
    }
}

#[test]
fn a_contest_is_played_on_its_first_arena_to_its_own_end() {
    let sandbox = Sandbox::new();
    for (mode, arena) in [("battle", "colosseum"), ("capture", "drawbridge")] {
        let options = format!("--mode {mode} --rules grid --bot random,careful");
        let result = sandbox.json(&format!("sim {options} --json --record game.replay")).remove(0);
        assert_eq!(sandbox.json(&format!("sim {arena} {options} --json"))[0], result);
        assert_eq!(sandbox.json("replay game.replay --verify --json")[0], result);
        assert!(result["outcome"] == "finished" && result["winners"] == serde_json::json!([1]));
        let summary = sandbox.text(&format!("sim {options} --games 3"));
        assert!(
            summary.lines().any(|it| it.starts_with("seat 1 wins") && it.contains(" 100.0% ")),
            "{summary}"
        );
    }
    sandbox.write("lopsided.maze", "########\n#P..   #\n########");
    sandbox.fails("sim lopsided.maze --mode capture", 1, "each half needs a dot");
}

#[test]
fn in_a_tournament_of_a_contest_every_bot_meets_every_bot() {
    let line = "tournament --mode capture --players 4 --rules grid --bots idle,careful --games 2";
    let (sandbox, figures) = (Sandbox::new(), ["bot", "opponent", "win_rate", "draw_rate"]);
    let rows = sandbox.json(&format!("{line} --json"));
    let [idle, careful] = [0, 1].map(|row| figures.map(|key| rows[row][key].to_string()).join(" "));
    assert_eq!([idle, careful], [r#""idle" "idle" 0.0 1.0"#, r#""careful" "idle" 1.0 0.0"#]);
    assert!(rows.len() == 4 && sandbox.text(line).contains("100% (0%)"));
}
