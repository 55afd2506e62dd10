//! A real host on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use mazechase_net::host::limits::{CONNECTIONS_PER_ADDRESS, ROOMS_PER_ADDRESS};
use mazechase_net::host::{Host, Lifetime, Options, Site};
use mazechase_net::protocol::{Hello, MAX_REQUEST_BYTES, Refusal, Request, VERSION, encode};
use mazechase_net::{Client, Closed, Invitation, Secret, Socket, Status};

fn host(options: Options) -> Host {
    Host::start("127.0.0.1:0".parse().unwrap(), options).unwrap()
}

fn client(host: &Host, code: Secret) -> Client {
    Client::new(Invitation::new(&host.address().to_string(), code).unwrap(), Socket::dial)
}

#[track_caller]
fn wait_for(mut is_done: impl FnMut(Duration) -> bool) {
    let start = Instant::now();
    while !is_done(start.elapsed()) {
        assert!(start.elapsed().as_secs() < 60, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Its status once that has changed.
fn next_status(client: &mut Client) -> Status {
    let before = client.status().clone();
    wait_for(|now| {
        client.update(now);
        *client.status() != before
    });
    client.status().clone()
}

fn refused(why: Refusal) -> Status {
    Status::Closed(Closed::Refused(why))
}

fn get(host: &Host, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(host.address()).unwrap(), Vec::new());
    _ = write!(stream, "GET {path} HTTP/1.1\r\nHost: h\r\nConnection: close\r\n{headers}\r\n");
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

#[test]
fn only_the_sites_own_files_are_served() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("assets")).unwrap();
    for (name, text) in [
        ("site/index.html", "page"),
        ("site/assets/a.js", "script"),
        ("site/.env", "secret"),
        ("secret", "secret"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), site.join("link")).unwrap();
    let host = host(Options { site: Some(Site::read(&site).unwrap()), ..Options::default() });
    assert!(get(&host, "/?from=chat", "").ends_with("\r\n\r\npage"));
    let script = get(&host, "/assets/a.js", "Accept-Encoding: br, gzip\r\n");
    assert!(
        script.contains("text/javascript") && script.contains("content-encoding: gzip"),
        "{script}"
    );
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/assets/../../secret",
        "/.env",
        "/link/secret",
        "/assets",
        "/room/ab",
    ] {
        assert!(get(&host, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(Site::read(folder.path()).is_err());
}

#[test]
fn with_no_site_the_page_says_how_to_build_one() {
    assert!(get(&host(Options::default()), "/", "").contains("cargo xtask web"));
}

#[test]
fn a_wrong_code_waits_while_a_right_one_from_the_same_address_is_let_in() {
    let host = host(Options::default());
    let code = host.open_room(None, Lifetime::Standing).code;
    let (mut wrong, start) =
        (client(&host, Secret::from_bits(1).with_route_of(code)), Instant::now());
    wrong.update(Duration::ZERO);
    let mut class = Vec::from_iter((0..40).map(|_| client(&host, code)));
    class.iter_mut().for_each(|client| client.update(Duration::ZERO));
    assert!(
        class
            .iter_mut()
            .all(|it| *it.status() == Status::Joined || next_status(it) == Status::Joined)
    );
    assert_eq!(next_status(&mut wrong), refused(Refusal::NoSuchRoom));
    assert!(start.elapsed() >= Duration::from_secs(1));

    drop(host);
    assert!(class.iter_mut().all(|client| next_status(client) == refused(Refusal::HostLeft)));
}

#[test]
fn visitors_open_rooms_only_on_a_public_host_and_only_so_many() {
    let route = Secret::from_bits(u64::MAX);
    assert_eq!(
        next_status(&mut client(&host(Options::default()), route).opening()),
        refused(Refusal::NotPublic)
    );
    let host = host(Options { public: true, ..Options::default() });
    let mut codes = std::collections::HashSet::new();
    for _ in 0..ROOMS_PER_ADDRESS {
        let mut visitor = client(&host, route).opening();
        assert_eq!((next_status(&mut visitor), visitor.is_owner()), (Status::Joined, true));
        assert!(
            visitor.invitation().code.route() == "zz" && codes.insert(visitor.invitation().code)
        );
    }
    assert_eq!(next_status(&mut client(&host, route).opening()), refused(Refusal::TooManyRooms));
    assert_eq!(next_status(&mut client(&host, codes.into_iter().next().unwrap())), Status::Joined);
}

#[test]
fn a_message_that_is_too_large_ends_only_its_own_connection() {
    let host = host(Options::default());
    let code = host.open_room(None, Lifetime::Standing).code;
    let mut link = Socket::dial(&client(&host, code).invitation().socket_url());
    let hello = Hello {
        version: VERSION.to_owned(),
        code,
        opens: false,
        token: None,
        is_bot: false,
        game: None,
    };
    link.send(encode(&Request::Hello(hello)));
    let mut padded = encode(&Request::Resend);
    padded.resize(MAX_REQUEST_BYTES + 1, 0);
    link.send(padded);
    wait_for(|_| link.receive().is_err());
    assert_eq!(next_status(&mut client(&host, code)), Status::Joined);
}

#[test]
fn an_address_has_only_so_many_connections_also_behind_a_proxy() {
    let host = host(Options::default());
    let from = |address: &str| format!("X-Forwarded-For: 1.1.1.1, {address}\r\n");
    let hold = |_| {
        let mut stream = TcpStream::connect(host.address()).unwrap();
        write!(stream, "GET /none HTTP/1.1\r\nHost: h\r\n{}\r\n", from("192.0.2.1")).unwrap();
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let held = Vec::from_iter((0..CONNECTIONS_PER_ADDRESS).map(hold));
    assert!(get(&host, "/none", &from("192.0.2.1")).starts_with("HTTP/1.1 429"));
    assert!(get(&host, "/none", &from("192.0.2.2")).starts_with("HTTP/1.1 404"));
    drop(held);
    wait_for(|_| get(&host, "/none", &from("192.0.2.1")).starts_with("HTTP/1.1 404"));
}
