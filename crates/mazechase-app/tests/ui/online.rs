//! Two windows in one room, on loopback and in real time.

use std::time::{Duration, Instant};

use egui::{Event, Key};
use mazechase_app::game::GameScreen;
use mazechase_core::{Dir, Mode};
use mazechase_play::saved::LAST_REPLAY;
use mazechase_sim::{Holder, Replay};

use crate::driver::Driver;
use crate::lobby::{holders, lobby};

#[track_caller]
fn until(apps: [&mut Driver; 2], mut is_done: impl FnMut(&mut Driver, &mut Driver) -> bool) {
    let ([host, guest], start) = (apps, Instant::now());
    while !is_done(host, guest) {
        assert!(start.elapsed().as_secs() < 60, "{:?} and {:?}", host.texts(), guest.texts());
        host.frame([]);
        guest.frame([]);
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// The host has its invitation open, and the guest has pasted the link on the title screen.
fn room() -> (Driver, Driver) {
    let (mut host, mut guest) = (lobby(800.0, 600.0), Driver::sized(390.0, 844.0));
    host.click("Host online");
    until([&mut host, &mut guest], |host, _| host.sees("#join:"));
    assert!(host.sees("works on this computer only"));
    guest.frame([Event::Paste(host.copied_by("Copy link"))]);
    until([&mut host, &mut guest], |host, guest| {
        host.sees("Player 2 · ") && guest.sees("Player 1 starts the game")
    });
    (host, guest)
}

#[test]
fn a_guest_names_a_seat_follows_the_choices_steers_and_keeps_the_replay_when_the_host_goes() {
    let (mut host, mut guest) = room();
    host.click("Done");
    host.click("Capture");
    guest.click("Battle");
    guest.click("Your name and seat");
    guest.click("Name");
    guest.type_text("Bo");
    guest.click("Done");
    until([&mut host, &mut guest], |_, guest| guest.sees("A ghost at home"));
    assert_eq!(
        (holders(&mut host), holders(&mut guest)),
        (vec!["".into(), "Online".into()], vec!["Online".into(), "".into()])
    );
    assert_eq!(
        guest.services().data.settings.lobby.mode,
        Mode::Coop,
        "it is not the guest's own choice"
    );

    host.click("Start");
    until([&mut host, &mut guest], |_, guest| guest.title() == "Playing");
    guest.hold(Key::S);
    let sticks = |host: &mut Driver| {
        let session = host.screen::<GameScreen>().session();
        [0, 1].map(|seat| session.input_at(session.game().ticks()).stick(seat))
    };
    until([&mut host, &mut guest], |host, _| {
        host.title() == "Playing" && sticks(host) == [None, Some(Dir::Down)]
    });
    guest.release(Key::S);
    guest.key(Key::Escape);
    assert!(guest.sees("A bot plays for you") && !guest.sees("Restart"));
    let holder = |app: &mut Driver| app.screen::<GameScreen>().session().holder(1).cloned();
    until([&mut host, &mut guest], |host, _| holder(host) == Some(Holder::Bot("Bo".into())));
    guest.click("Resume");
    until([&mut host, &mut guest], |host, _| holder(host) == Some(Holder::Person("Bo".into())));

    host.key(Key::Escape);
    host.click("Back to the lobby");
    until([&mut host, &mut guest], |host, _| host.sees("Back to the game"));
    host.key(Key::Escape);
    host.click("Close the room");
    until([&mut host, &mut guest], |_, guest| guest.sees("The host has closed the room."));
    let replay = guest.services().data.storage.read(LAST_REPLAY).unwrap().unwrap();
    assert!(Replay::from_bytes(&replay).unwrap().verify().unwrap().ticks > 30);
}

#[test]
fn stopping_and_starting_again_take_everyone_along() {
    let (mut host, mut guest) = room();
    host.click("Done");
    host.click("Start");
    until([&mut host, &mut guest], |host, guest| [host.title(), guest.title()] == ["Ready"; 2]);
    host.key(Key::Escape);
    host.click("Stop the game");
    until([&mut host, &mut guest], |host, guest| host.sees("Again") && guest.sees("Game stopped"));
    assert!(!guest.sees("Again"));
    guest.click("Watch replay");
    host.click("Again");
    until([&mut host, &mut guest], |host, guest| [host.title(), guest.title()] == ["Ready"; 2]);
}

#[test]
fn a_guest_who_is_removed_is_told() {
    let (mut host, mut guest) = room();
    host.click("Remove");
    until([&mut host, &mut guest], |host, guest| {
        guest.sees("You have been removed") && !host.sees("Player 2 · ")
    });
    guest.click("Back");
    assert_eq!(guest.title(), "Title");
}

#[test]
fn a_guest_is_told_that_the_room_is_locked() {
    let (mut host, mut guest) = room();
    host.click("Lock the room");
    guest.click("Invite friends");
    until([&mut host, &mut guest], |_, guest| guest.sees("The room is locked"));
}
