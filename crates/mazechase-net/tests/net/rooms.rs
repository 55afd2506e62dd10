//! Who gets into a room, and who may do what in it.

use mazechase_core::Mode;
use mazechase_net::host::Lifetime;
use mazechase_net::host::limits::{EMPTY_ROOM, SEAT_KEPT};
use mazechase_net::lobby::{Choices, Edit, LobbyMaze};
use mazechase_net::protocol::{
    Feed, GameSoFar, Hello, MAX_MEMBERS, Pacing, Refusal, Reply, Request, VERSION, encode,
};
use mazechase_net::{Client, Closed, Status};
use proptest::prelude::*;

use crate::network::{Network, Path, ms, recipe};

fn sit(name: &str) -> Edit {
    Edit::Sit { slot: 0, name: name.to_owned(), speed: 100, seat: None }
}

fn names(client: &Client) -> Vec<String> {
    let table = client.table().unwrap();
    table.sitters().iter().enumerate().map(|(seat, it)| it.name(seat)).collect()
}

/// Ann has opened it, and Bo has joined.
fn room() -> Network {
    let mut network = Network::new(recipe(Mode::Coop, 2), Lifetime::Visitors, 0);
    for (token, name) in [(Some(network.room.owners_token()), "Ann"), (None, "Bo")] {
        let client = network.add_client(token);
        network.clients[client].edit(sit(name));
    }
    network.wait(ms(200));
    network
}

fn refusal(client: &Client) -> Option<&Refusal> {
    match client.status() {
        Status::Closed(Closed::Refused(why)) => Some(why),
        _ => None,
    }
}

#[test]
fn only_the_leader_chooses_and_only_the_owner_locks_and_removes() {
    let mut network = room();
    let battle = Choices::of(&recipe(Mode::Battle, 2), LobbyMaze::Generated);
    network.clients[1].edit(Edit::Choose(battle.clone()));
    [Request::Start, Request::Lock(true), Request::Remove(0)]
        .iter()
        .for_each(|it| network.clients[1].send(it));
    network.wait(ms(200));
    let state = network.clients[0].room().unwrap();
    assert_eq!(
        (state.table.choices.mode, state.locked, state.members.len()),
        (Mode::Coop, false, 2)
    );
    assert!(network.room.session().is_none());

    network.clients[0].edit(Edit::Choose(battle));
    assert_eq!(
        network.clients[0].table().unwrap().choices.mode,
        Mode::Battle,
        "an edit shows at once"
    );
    network.clients[0].send(&Request::Lock(true));
    network.wait(ms(200));
    assert_eq!(network.clients[1].table().unwrap().choices.mode, Mode::Battle);
    let stranger = network.add_client(None);
    assert_eq!(refusal(&network.clients[stranger]), Some(&Refusal::Locked));

    // A lock keeps out nobody who is already a member.
    let token = network.clients[1].invitation().token;
    let again = network.add_client(token);
    assert_eq!(
        (refusal(&network.clients[1]), network.clients[again].seats()),
        (Some(&Refusal::Replaced), vec![1])
    );

    let member = network.clients[again].member();
    network.clients[0].send(&Request::Remove(member));
    network.clients[0].send(&Request::Lock(false));
    network.wait(ms(200));
    assert_eq!(names(&network.clients[0]), ["Ann", "Bot 2"]);
    let back = network.add_client(token);
    assert!(
        [again, back].iter().all(|&it| refusal(&network.clients[it]) == Some(&Refusal::Removed))
    );
}

#[test]
fn a_seat_is_freed_by_leaving_or_a_long_absence_and_the_lead_passes_on() {
    let mut network = room();
    network.paths[0].cut_until = network.now + SEAT_KEPT + ms(5000);
    network.wait(SEAT_KEPT - ms(2000));
    assert_eq!(
        (names(&network.clients[1]), network.clients[1].leads()),
        (vec!["Ann".to_owned(), "Bo".to_owned()], false)
    );
    network.wait(ms(5000));
    assert_eq!(
        (names(&network.clients[1])[0].as_str(), network.clients[1].leads()),
        ("Bot 1", true)
    );
    network.wait(ms(4000));
    assert_eq!((names(&network.clients[1])[0].as_str(), network.clients[0].leads()), ("Ann", true));
    network.clients.pop();
    network.wait(ms(200));
    assert_eq!(names(&network.clients[0]), ["Ann", "Bot 2"]);

    network.clients.clear();
    let left = network.now;
    network.run_until(|network| !network.is_open);
    assert_eq!((network.now - left).as_secs_f64().round(), EMPTY_ROOM.as_secs_f64());
}

#[test]
fn a_game_that_cannot_start_says_why() {
    let mut network = room();
    let gone = LobbyMaze::Named(9999, "Lost\x1b[2J".to_owned());
    network.clients[0].edit(Edit::Choose(Choices::of(&recipe(Mode::Coop, 2), gone)));
    network.clients[0].send(&Request::Start);
    network.wait(ms(200));
    assert_eq!(network.clients[0].take_notes(), ["There is no maze \"Lost[2J\" here."]);
}

#[test]
fn names_stay_plain_text() {
    let mut network = room();
    network.clients[1].edit(sit("\x1b]0;x\x07\u{202e}<b>Bo\r\nand more"));
    network.wait(ms(200));
    assert_eq!(names(&network.clients[0]), ["Ann", "]0;x<b>Boand"]);
}

#[test]
fn a_flood_or_a_slow_reader_costs_only_that_client_its_connection() {
    let mut network = room();
    network.add_bot(None, Path::NEAR);
    network.clients[0].send(&Request::Start);
    (0..1100).for_each(|_| network.clients[1].send(&Request::Stop));
    network.wait(ms(200));
    assert_eq!(refusal(&network.clients[1]), Some(&Refusal::Misbehaved));

    // The room lets go of a reader that takes nothing, though it hears no more of it.
    network.paths[2].stalled_until = ms(u64::MAX);
    let members = |network: &Network| network.clients[0].room().unwrap().members.len();
    network.wait(ms(12_000));
    assert_eq!(members(&network), 3);
    network.wait(ms(8000));
    assert_eq!((members(&network), network.clients[0].status()), (2, &Status::Joined));
}

#[test]
fn a_full_room_refuses_newcomers_until_someone_has_gone() {
    let mut network = room();
    for _ in 2..MAX_MEMBERS {
        let client = network.client(None, Path::NEAR);
        network.clients.push(client);
    }
    let late = network.add_client(None);
    assert_eq!(refusal(&network.clients[late]), Some(&Refusal::Full));
    network.clients.truncate(MAX_MEMBERS - 1);
    let late = network.add_client(None);
    assert_eq!(network.clients[late].status(), &Status::Joined);
}

#[test]
fn another_version_is_told_what_to_do_whatever_else_it_says() {
    let refusal = Hello::read(&encode(&(0_u8, "9.0.0", "a field from the future"))).unwrap_err();
    assert_eq!(encode(&Reply::Refused(refusal.clone())), encode(&(0_u8, 0_u8, VERSION)));
    assert!(refusal.to_string().contains("Open or reload the link in a browser"));
}

#[test]
fn a_client_refuses_a_damaged_game_as_it_would_a_file() {
    let mut network = room();
    let game = GameSoFar {
        id: 0,
        start: 0,
        pacing: Pacing::START,
        checksum: 0,
        replay: b"mazechase replay\x02".to_vec(),
    };
    network
        .wire(1)
        .borrow_mut()
        .arrived
        .push_back(encode(&Reply::Feed(Feed::Game(Box::new(game)))));
    network.step();
    assert!(network.clients[1].take_game().is_none());
    let Status::Closed(why) = network.clients[1].status() else { panic!("it plays on") };
    assert!(why.to_string().contains("this replay is damaged"), "{why}");
}

/// Short, with small numbers, so that many are messages.
fn noise() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let byte = prop_oneof![4 => 0..8_u8, 1 => any::<u8>()];
    prop::collection::vec(prop::collection::vec(byte, 1..14), 1..6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn noise_in_either_direction_harms_nobody_else(up in noise(), down in noise()) {
        let mut network = room();
        network.add_bot(Some("random"), Path::NEAR);
        network.clients[0].send(&Request::Start);
        network.wait(ms(200));
        network.wire(1).borrow_mut().sent.extend(up);
        network.wire(2).borrow_mut().arrived.extend(down);
        network.wait(ms(400));
        prop_assert_eq!(network.clients[0].status(), &Status::Joined);
        prop_assert!(network.clients[0].room().unwrap().table.is_in_play());
    }
}
