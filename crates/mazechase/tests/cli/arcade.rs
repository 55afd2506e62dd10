//! The arcade's rules on the built-in classic maze, at known ticks. The ninth-key route is Ken
//! Arromdee's.

use serde_json::{Value, json};

use crate::{Sandbox, json_lines};

const NINTH_KEY: &str = include_str!("../fixtures/ninth-key.inputs");

struct Played {
    result: Value,
    trace: Vec<Value>,
}

fn play(options: &str, script: &str) -> Played {
    let sandbox = Sandbox::new();
    let line = format!("sim classic --rules arcade {options} --inputs in --trace out --json");
    let result = sandbox.write("in", script).json(&line).remove(0);
    let trace = json_lines(&sandbox.read("out"));
    assert_eq!(result["ticks"], trace.len());
    assert_eq!(result["live_ticks"], trace.iter().filter(|line| line["frozen"] == false).count());
    assert_eq!(sandbox.json(&line.replace("--trace out", "")), std::slice::from_ref(&result));
    Played { result, trace }
}

impl Played {
    /// Each checkpoint is a tick, the dots eaten, the score, the player and the ghosts.
    #[track_caller]
    fn passes(&self, checkpoints: &[&str]) {
        for &checkpoint in checkpoints {
            let tick: usize = checkpoint.split(' ').next().unwrap().parse().unwrap();
            let line = &self.trace[tick - 1];
            let actors = [&line["player"]].into_iter().chain(line["ghosts"].as_array().unwrap());
            let places: Vec<_> = actors.map(|at| format!("{},{}", at[0], at[1])).collect();
            let counts = format!("{} {} {}", line["tick"], line["dots_eaten"], line["score"]);
            assert_eq!(format!("{counts} {}", places.join(" ")), checkpoint);
        }
    }

    /// The ticks at which something differs from the tick before.
    fn changes(&self, pointer: &str) -> Vec<u64> {
        let changed = self
            .trace
            .windows(2)
            .filter(|pair| pair[0].pointer(pointer) != pair[1].pointer(pointer));
        changed.map(|pair| pair[1]["tick"].as_u64().unwrap()).collect()
    }

    #[track_caller]
    fn ends(&self, outcome: &str, tick: u64) {
        assert_eq!(
            (&self.result["outcome"], &self.result["ticks"]),
            (&json!(outcome), &json!(tick))
        );
    }
}

#[test]
fn with_no_input() {
    let game = play("--lives 1", "");
    game.passes(&[
        "1 0 0 112,188 112,92 112,116 96,116 128,116",
        "2 0 0 111,188 111,92 112,115 96,115 128,115",
        "100 7 70 52,188 52,107 76,104 96,114 128,114",
        "714 7 70 52,188 76,164 25,212 52,184 148,131",
    ]);
    game.ends("died", 714);
    let outside = [1, 2, 3].map(|ghost| game.changes(&format!("/modes/{ghost}")));
    assert_eq!(outside, [[48], [380], [624]]);
    assert_eq!(
        play("--level 7 --ticks 100", "").changes("/dots_eaten"),
        [7, 15, 22, 29, 37, 44, 52]
    );
}

#[test]
fn the_ninth_key_route_gives_its_trace_on_every_tick() {
    let game = play("--level 21 --lives 1 --levels 1", NINTH_KEY);
    let expected = json_lines(include_bytes!("../fixtures/ninth-key.trace.jsonl"));
    assert_eq!(game.trace.len(), expected.len());
    for (line, expected) in game.trace.iter().zip(&expected) {
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&line[key], value, "{key} at tick {}", expected["tick"]);
        }
    }
    game.passes(&[
        "100 13 130 193,212 52,82 75,116 89,92 89,92",
        "3000 214 12220 52,146 80,140 227,116 225,116 54,236",
        "3809 244 12600 65,188 45,116 76,116 21,116 19,188",
    ]);
    let result = json!({
        "seed": 0, "outcome": "cleared", "ticks": 3809, "live_ticks": 3809, "score": 12600,
        "levels_cleared": 1, "checksum": game.result["checksum"].as_str().unwrap(),
    });
    assert_eq!(game.result, result);
    let score = |tick: usize| game.trace[tick - 1]["score"].as_u64().unwrap();
    assert!([784, 2171].into_iter().all(|tick| score(tick) >= score(tick - 1) + 5000));
}

#[test]
fn a_ghost_is_eaten_and_goes_home() {
    let script = "45 up\n70 left\n100 down\n125 right\n135 down\n165 up\n175 right";
    let game = play("--level 3 --lives 1", script);
    game.passes(&["959 24 480 100,164 97,164 145,140 124,212 12,212"]);
    game.ends("died", 959);
    let modes = [135, 136, 341, 342, 444, 445].map(|tick| &game.trace[tick - 1]["modes"][1]);
    assert_eq!(modes, ["roaming", "blue", "blue", "eyes", "eyes", "house"]);
    assert_eq!(game.changes("/frozen")[0], 283);
    assert_eq!(game.changes("/modes/0"), [136, 435]);
}

#[test]
fn three_lives_are_lost() {
    let game = play("", "1100 up\n1200 right\n1230 up\n1400 left");
    game.passes(&[
        "1500 34 340 12,12 212,38 16,12 103,140 128,115",
        "2554 34 340 52,188 52,184 98,236 76,163 112,113",
    ]);
    game.ends("died", 2554);
    assert_eq!(game.result["live_ticks"], 1874);
}

#[test]
fn play_runs_on_into_the_next_level_and_spends_the_extra_life() {
    let game = play("--level 21 --lives 1", NINTH_KEY);
    game.passes(&[
        "4300 7 12670 172,188 58,44 52,95 76,123 76,123",
        "5258 7 12670 172,188 172,184 212,166 148,111 128,114",
    ]);
    game.ends("died", 5258);
    assert_eq!(
        (&game.result["live_ticks"], &game.result["levels_cleared"]),
        (&json!(4564), &json!(1))
    );
}
