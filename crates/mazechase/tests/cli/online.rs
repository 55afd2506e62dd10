//! `host` and `join`, as real processes on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use mazechase_core::Rng;
use serde_json::Value;

use crate::{Sandbox, json_lines};

/// A process that does not outlive its test.
struct Running(Child);

impl Running {
    fn start(sandbox: &Sandbox, line: &str) -> Self {
        Self(sandbox.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn first_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }

    /// Its status, its output and its messages.
    fn finish(&mut self) -> (Option<i32>, String, String) {
        let text = |pipe: &mut dyn Read| std::io::read_to_string(pipe).unwrap();
        let (output, messages) =
            (text(self.0.stdout.as_mut().unwrap()), text(self.0.stderr.as_mut().unwrap()));
        (self.0.wait().unwrap().code(), output, messages)
    }

    #[track_caller]
    fn result(&mut self) -> Value {
        let (status, output, messages) = self.finish();
        assert_eq!(status, Some(0), "{messages}");
        json_lines(output.as_bytes()).remove(0)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Delays each way by 60 to 90 ms, and can be cut.
struct Proxy {
    link: String,
    /// Its connections. `None` while it is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Proxy {
    fn to(link: &str) -> Self {
        let host = link.split('/').nth(2).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = link.replace(&host, &listener.local_addr().unwrap().to_string());
        let streams = Arc::new(Mutex::new(Some(Vec::new())));
        let shared = Arc::clone(&streams);
        spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                if let (Some(streams), Ok(far)) =
                    (&mut *shared.lock().unwrap(), TcpStream::connect(&host))
                {
                    for (from, to) in [(&near, &far), (&far, &near)] {
                        delay(from.try_clone().unwrap(), to.try_clone().unwrap());
                    }
                    streams.extend([near, far]);
                }
            }
        });
        Self { link, streams }
    }

    fn cut_for(&self, time: Duration) {
        let streams = self.streams.lock().unwrap().take().unwrap();
        streams.iter().for_each(|stream| _ = stream.shutdown(Shutdown::Both));
        sleep(time);
        *self.streams.lock().unwrap() = Some(Vec::new());
    }
}

fn delay(mut from: TcpStream, mut to: TcpStream) {
    let ((sender, receiver), mut rng) = (mpsc::channel(), Rng::new(1));
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let due = Instant::now() + Duration::from_millis(60 + u64::from(rng.below(31)));
            _ = sender.send((due, buffer[..count].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in receiver {
            sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Write);
    });
}

/// Returns each client's longest stall. The last is the one that was cut off.
fn battle_for_four(options: &str) -> Vec<u64> {
    let sandbox = Sandbox::new();
    sandbox.write(
        "short.toml",
        "base = \"casual\"\n[battle]\nrounds = 1\ncalm_ticks = 500\nstorm_ticks = 200\n",
    );
    let line = "host --bind 127.0.0.1 --port 0 --once --json --record game.replay --mode battle --players 4";
    let mut host = Running::start(&sandbox, &format!("{line} --seed 1 {options}"));
    let link = host.first_line();
    assert!(link.starts_with("http://127.0.0.1:") && link.contains("/#join:"), "{link}");
    let proxies = [(); 4].map(|()| Proxy::to(&link));
    let mut clients = proxies
        .each_ref()
        .map(|it| Running::start(&sandbox, &format!("join {} --bot careful --json", it.link)));
    sleep(Duration::from_secs(6));
    proxies[3].cut_for(Duration::from_secs(3));

    let result = host.result();
    assert_eq!(result["outcome"], "finished");
    assert_eq!(sandbox.json("replay game.replay --verify --json"), std::slice::from_ref(&result));
    let (mut seats, mut stalls) = (Vec::new(), Vec::new());
    for mut its in clients.each_mut().map(Running::result) {
        let mut take = |key| its.as_object_mut().unwrap().remove(key).unwrap().as_u64().unwrap();
        seats.push(take("seat"));
        stalls.push(take("longest_stall_ms"));
        assert_eq!(its, result);
    }
    seats.sort_unstable();
    assert_eq!(seats, [0, 1, 2, 3]);
    stalls
}

#[test]
fn four_distant_bots_finish_a_battle_with_the_hosts_result_though_one_is_cut_off() {
    let stalls = battle_for_four("--rules short.toml --ghosts none");
    assert!(stalls[3] > 1500, "{stalls:?}");
}

/// It depends on the machine's load. `docs/speed.md` has the command and the figures.
#[test]
#[ignore = "it plays a whole match in real time"]
fn the_others_never_stall_in_a_whole_match() {
    let stalls = battle_for_four("");
    println!("longest stalls, in ms: {stalls:?}");
    assert!(stalls[..3].iter().all(|&stall| stall < 250));
}

#[test]
fn a_lone_seat_and_a_watcher_get_the_game_that_sim_plays() {
    let (sandbox, setup) = (Sandbox::new(), "pinwheel --seed 3 --ticks 60 --json");
    let mut host =
        Running::start(&sandbox, &format!("host {setup} --bind 127.0.0.1 --port 0 --once"));
    let link = host.first_line();
    let mut clients = ["--watch", ""]
        .map(|it| Running::start(&sandbox, &format!("join {link} --bot idle --json {it}")));
    let (result, [watcher, player]) = (host.result(), clients.each_mut().map(Running::result));
    assert_eq!(sandbox.json(&format!("sim {setup}")), std::slice::from_ref(&result));
    assert_eq!([&watcher["seat"], &player["seat"]], [&Value::Null, &0.into()]);
    assert_eq!([&watcher["checksum"], &player["checksum"]], [&result["checksum"]; 2]);
}

#[cfg(unix)]
#[test]
fn a_host_that_is_stopped_tells_its_clients_and_keeps_the_game_so_far() {
    use nix::sys::signal::{Signal, kill};
    let sandbox = Sandbox::new();
    let mut host = Running::start(
        &sandbox,
        "host --bind 127.0.0.1 --port 0 --once --json --record game.replay",
    );
    let link = host.first_line();
    let mut client = Running::start(&sandbox, &format!("join {link} --bot careful"));
    sleep(Duration::from_secs(3));
    kill(nix::unistd::Pid::from_raw(host.0.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(host.result(), sandbox.json("replay game.replay --verify --json")[0]);
    assert_eq!(
        client.finish(),
        (Some(1), String::new(), "error: The host has closed the room.\n".to_owned())
    );
    sandbox.fails(&format!("join {link} --bot idle"), 1, "The host cannot be reached");
}

#[test]
fn mistakes_are_named() {
    let (sandbox, taken) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    sandbox.fails(&format!("host --bind 127.0.0.1 --port {port}"), 1, "see --bind and --port");
    sandbox.fails("host --bind 127.0.0.1 --port 0 --site .", 1, "it has no index.html");
    sandbox.fails("host --bind 127.0.0.1 --port 0 --url ftp://x", 2, "in --url");
    sandbox.fails("host --json", 2, "--once");
    sandbox.fails("join classic --bot idle", 1, "this is not an invitation");
    sandbox.fails("join http://127.0.0.1:1/#join:abc --bot idle", 1, "cut short or mistyped");
}
