use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::Sandbox;

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    for (line, message) in [
        ("dance", "dance"),
        ("sim --bot nobody", "random"),
        ("sim --ghosts chaser,nobody", "\"nobody\"; the choices are chaser"),
        (&format!("sim --ghosts {}", ["shy"; 33].join(",")), "limit of 32"),
        ("sim --rules nothing", "arcade, sequel, casual, grid"),
        ("sim --difficulty brutal", "easy, normal, hard"),
        ("sim --bot random --inputs script", "cannot be used with"),
        ("sim --level 0", "--level"),
        ("sim --lives 0", "--lives"),
        ("sim --levels 0", "--levels"),
        ("sim --games 0", "--games"),
        ("sim --threads 0", "--threads"),
        ("sim --seed x", "--seed"),
        ("sim --games 2 --trace out", "one game"),
        ("sim --trace out --record out", "a file each"),
    ] {
        sandbox.fails(line, 2, message);
    }
    assert!(sandbox.files().is_empty());
}

#[test]
fn bad_input_exits_with_1_and_leaves_the_output_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("script", "1 up\n2 \x1b[31mred").write("empty.maze", "###\n#P#\n###");
    sandbox.write("rules.toml", "base = \"grid\"\nmotion = \"fly\"").write("out", "precious");
    for (options, message) in [
        ("--inputs script", "script: line 2: \"\\u{1b}[31mred\""),
        ("--inputs missing", "missing"),
        ("missing.maze", "missing.maze"),
        ("nowhere", "classic"),
        ("empty.maze", "cannot be played"),
        ("--rules rules.toml", "rules.toml: line 2"),
        ("--rules missing.toml", "missing.toml"),
        ("--ghosts rules.toml", "rules.toml: line 1"),
        ("--record missing/game", "cannot write missing/game"),
        ("--record .", "cannot write ."),
    ] {
        sandbox.fails(&format!("sim {options} --trace out"), 1, message);
    }
    assert_eq!(sandbox.read("out"), b"precious");
    assert_eq!(sandbox.files(), ["empty.maze", "out", "rules.toml", "script"]);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sim --bot random --games 99999999999 --threads 2 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("{\"seed\":0,"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_save_removes_what_a_killed_one_left_and_nothing_else() {
    let sandbox = Sandbox::new();
    let (killed, running) = (".mazechase-saving-killed", ".mazechase-saving-active");
    sandbox.write(killed, "half").write(running, "half").write(".game.backup", "the user's");
    let running_save = std::fs::File::options().write(true).open(sandbox.path(running)).unwrap();
    running_save.lock().unwrap();
    sandbox.text("sim --ticks 9 --record game");
    assert_eq!(sandbox.files(), [".game.backup", running, "game"]);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    /// Each lacks only the file to write. `game` is a replay.
    const WRITERS: [&str; 6] = [
        "sim --trace",
        "sim --record",
        "replay game --gif",
        "maze new -o",
        "maze convert classic",
        "maze draw classic --tile 4 -o",
    ];

    #[test]
    fn a_file_that_may_not_be_written_is_not_replaced() {
        let sandbox = Sandbox::new();
        sandbox.text("sim --ticks 9 --record game");
        // Nobody may write to a running program, not even root, who may write to a read-only file.
        assert!(
            Command::new("cp").arg("/bin/cat").arg(sandbox.path("cat")).status().unwrap().success()
        );
        let mut cat = Command::new(sandbox.path("cat")).stdin(Stdio::piped()).spawn().unwrap();
        for line in WRITERS {
            sandbox.fails(&format!("{line} cat"), 1, "cannot write cat");
        }
        cat.wait().unwrap();
        assert_eq!(sandbox.read("cat"), std::fs::read("/bin/cat").unwrap());
    }

    #[test]
    fn a_thousand_threads_need_no_more_memory_than_the_cores_can_use() {
        let line = r#"ulimit -v 1048576 && "$0" sim --games 1024 --ticks 9 --threads 1024"#;
        let output =
            Command::new("sh").args(["-c", line, env!("CARGO_BIN_EXE_mazechase")]).output();
        assert!(output.unwrap().stdout.starts_with(b"1024 games"));
    }

    #[test]
    fn with_no_display_it_points_to_sim() {
        for line in ["", "play", "edit"] {
            Sandbox::new().fails(line, 1, "mazechase sim");
        }
    }

    #[test]
    fn an_endless_file_is_refused() {
        for line in ["sim", "sim --inputs", "sim --rules", "sim --personalities", "replay --verify"]
        {
            Sandbox::new().fails(&format!("{line} /dev/zero"), 1, "larger than the limit");
        }
    }

    #[test]
    fn a_full_disk_is_an_error() {
        let sandbox = Sandbox::new();
        sandbox.text("sim --ticks 9 --record game");
        for line in WRITERS {
            sandbox.fails(&format!("{line} /dev/full"), 1, "cannot write /dev/full");
        }
        for line in [
            "sim --json",
            "sim --games 9 --json",
            "sim --games 9",
            "tournament --games 1 --ticks 9",
            "replay game --link",
            "maze check classic",
            "maze new",
            "maze link classic",
            "completions zsh",
            "manual",
        ] {
            let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
            assert_eq!(sandbox.command(line).stdout(full).output().unwrap().status.code(), Some(1));
        }
    }

    #[test]
    fn a_stream_or_a_link_is_written_through_and_not_replaced() {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("sim --ticks 3 --trace /dev/stdout --json");
        command.stdout(std::fs::File::create(sandbox.path("both")).unwrap()).status().unwrap();
        assert_eq!(crate::json_lines(&sandbox.read("both")).len(), 4);
        assert_eq!(sandbox.text("sim --ticks 3 --trace - --json").as_bytes(), sandbox.read("both"));
        std::os::unix::fs::symlink("real", sandbox.write("real", "").path("link")).unwrap();
        sandbox.text("sim --ticks 3 --trace link");
        assert!(sandbox.path("link").is_symlink() && !sandbox.read("real").is_empty());
    }

    #[test]
    fn a_signal_among_many_files_leaves_no_hidden_one() {
        for files in 1..30 {
            let sandbox = Sandbox::new();
            let mut child = sandbox.command("maze new --count 999999 -o .").spawn().unwrap();
            while sandbox.files().len() < files {
                assert!(child.try_wait().unwrap().is_none());
            }
            // Not SIGINT, which a job in the background ignores.
            kill(Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
            child.wait().unwrap();
            assert!(sandbox.files().iter().all(|name| name.starts_with("maze-")));
        }
    }

    #[test]
    fn an_interrupted_run_leaves_the_old_file() {
        let sandbox = Sandbox::new();
        let line = "sim --ghosts none --trace /dev/stdout --record game";
        let mut child =
            sandbox.write("game", "old").command(line).stdout(Stdio::piped()).spawn().unwrap();
        let mut trace = BufReader::new(child.stdout.take().unwrap()).lines();
        trace.next().unwrap().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(sandbox.read("game"), b"old");
        assert_eq!(sandbox.files(), ["game"]);
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let sandbox = Sandbox::new();
        let permissions = |name| sandbox.path(name).metadata().unwrap().permissions();
        sandbox.write("usual", "").write("old", "");
        std::fs::set_permissions(sandbox.path("old"), PermissionsExt::from_mode(0o640)).unwrap();
        sandbox.text("sim --ticks 9 --record new --trace old");
        assert_eq!(permissions("new"), permissions("usual"));
        assert_eq!(permissions("old").mode() & 0o777, 0o640);
    }
}
