//! Two terminals in one room, on loopback and in real time.

use std::time::Instant;

use KeyCode::{Enter, Esc, Home};

use super::*;

#[track_caller]
fn until_both_show(mut screens: [(&mut Screen, &str); 2]) {
    let start = Instant::now();
    while screens.each_mut().map(|(screen, words)| screen.wait(1).text().contains(*words))
        != [true; 2]
    {
        assert!(start.elapsed().as_secs() < 60, "{}", screens.map(|it| it.0.text()).concat());
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn one_hosts_and_the_other_pastes_the_link_and_plays() {
    let [mut host, mut guest] = [(); 2].map(|()| Screen::new(Start::Title));
    host.choose("Friends").press([KeyCode::Up]).choose("Host online");
    guest.choose("Friends").press([KeyCode::Up]).choose("Join");
    until_both_show([(&mut host, "#join:"), (&mut guest, "paste it here")]);
    let text = host.shows("█▀▀▀▀▀█").text();
    guest.app.paste(text.split_whitespace().find(|word| word.contains("#join:")).unwrap());
    guest.press([Enter]);
    until_both_show([(&mut host, "Player 2"), (&mut guest, "Player 1 starts the game.")]);
    host.press([Esc, Home, Enter]);
    until_both_show([(&mut host, "You are the gold"), (&mut guest, "You are the violet")]);
    until_both_show([(&mut host, " ms"), (&mut guest, " ms")]);
    host.press([Esc]).choose("Back to the lobby").press([Esc]).choose("Close the room");
    until_both_show([(&mut host, "Arcade"), (&mut guest, "The host has closed the room.")]);
    guest.shows("★ Player 1");
}
