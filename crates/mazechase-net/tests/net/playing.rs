//! Whole games over simulated links.

use mazechase_core::{Actor, Event, GameEvent, Mode, Rng, Rules, Tile};
use mazechase_net::host::Lifetime;
use mazechase_net::protocol::{Commands, Request};
use mazechase_net::{Closed, Status};
use mazechase_sim::{Change, Holder, Limits, Recipe, Replay, Session};

use crate::network::{Network, Path, ms, recipe};

const MODES: [(Mode, usize); 7] = [
    (Mode::Solo, 1),
    (Mode::Coop, 2),
    (Mode::Rush, 3),
    (Mode::Battle, 4),
    (Mode::Capture, 4),
    (Mode::Versus, 2),
    (Mode::Versus, 5),
];

#[track_caller]
fn assert_all_agree(network: &Network) {
    let replay = Replay::from_bytes(&network.session().replay().to_bytes().unwrap()).unwrap();
    let result = replay.verify().unwrap();
    assert_eq!(result, network.session().result());
    for bot in &network.bots {
        let session = bot.outcome().unwrap().unwrap();
        assert_eq!(session.result(), result);
        assert_eq!(session.replay().to_bytes().unwrap(), replay.to_bytes().unwrap());
    }
}

fn true_events(session: &Session) -> Vec<GameEvent> {
    let (mut session, mut events) = (Session::watch(session.replay()).unwrap(), Vec::new());
    while session.advance().is_some() {
        events.extend(session.game().events());
    }
    events
}

#[test]
fn every_mode_ends_with_one_checksum_through_delay_jitter_stalls_and_cuts() {
    for (seed, (mode, seats)) in (0..).zip(MODES) {
        let rules =
            if seed == 4 { Rules::named("grid").unwrap() } else { recipe(mode, seats).rules };
        let ticks = if seed == 4 { 150 } else { 1200 };
        let recipe = Recipe { rules, ..recipe(mode, seats) };
        let (mut network, mut rng) =
            (Network::once(recipe, ticks, seed, &vec![Path::FAR; seats]), Rng::new(seed));
        for _ in 0..8 {
            let (path, until) =
                (rng.below(seats as u32) as usize, network.now + ms(rng.below(3500).into()));
            match rng.below(2) {
                0 => network.paths[path].stalled_until = until,
                _ => network.paths[path].cut_until = until,
            }
            network.wait(ms(2500));
        }
        network.finish();
        assert_all_agree(&network);
        assert!(network.session().game().ticks() >= ticks / 3, "{mode}");
        assert!(network.bots.iter_mut().all(|bot| bot.client.take_notes().is_empty()), "{mode}");
    }
}

#[test]
fn one_who_is_cut_off_stops_nobody_and_gets_the_seat_back_from_a_bot() {
    let mut network = Network::once(recipe(Mode::Battle, 4), 900, 1, &[Path::FAR; 4]);
    network.wait(ms(7000));
    let holder = |network: &Network| network.session().holder(2).cloned().unwrap();
    network.paths[2].cut_until = network.now + ms(3000);
    network.wait(ms(2000));
    assert_eq!(holder(&network), Holder::Bot("careful".to_owned()));
    assert!(matches!(network.bots[2].client.status(), Status::Reconnecting(_)));
    let delays = &network.bots[0].client.room().unwrap().members;
    let delays =
        Vec::from_iter(delays.iter().map(|it| it.delay_ms.map(|ms| (130..175).contains(&ms))));
    assert_eq!(delays, [Some(true), Some(true), None, Some(true)]);
    network.wait(ms(3000));
    assert_eq!(holder(&network), Holder::Person("careful".to_owned()));
    network.finish();
    assert_all_agree(&network);
    assert_eq!(Vec::from_iter(network.bots.iter().map(|bot| bot.seat().unwrap())), [0, 1, 2, 3]);
    let stalls = Vec::from_iter(network.bots.iter().map(|bot| bot.longest_stall()));
    assert!(
        [0, 1, 3].iter().all(|&bot| stalls[bot] < ms(50)) && stalls[2] > ms(2000),
        "{stalls:?}"
    );
}

#[test]
fn a_distant_players_own_moves_are_shown_at_once_and_never_corrected() {
    let recipe = Recipe { ghosts: Some(Vec::new()), ..recipe(Mode::Solo, 1) };
    let mut network = Network::once(recipe, 1200, 2, &[Path::FAR]);
    let mut shown = Vec::new();
    network.run_until(|network| {
        let game = network.bots[0].game.as_ref().map(|(_, prediction)| prediction.game());
        shown.extend(
            game.map(|game| (game.ticks(), game.fingerprint(), network.session().game().ticks())),
        );
        network.bots[0].outcome().is_some()
    });
    let mut truth = Session::watch(network.session().replay()).unwrap();
    assert!(truth.replay().verify().unwrap().score > 1000);
    for (tick, fingerprint, hosts_tick) in shown.into_iter().filter(|it| (20..1180).contains(&it.0))
    {
        truth.seek(tick);
        assert_eq!(truth.game().fingerprint(), fingerprint, "at tick {tick}");
        assert!((4..=9).contains(&(tick - hosts_tick)), "{tick} against the host's {hosts_tick}");
    }
}

#[test]
fn no_death_is_shown_early_or_taken_back_and_nothing_is_told_twice() {
    let mut deaths = 0;
    for (seed, (mode, seats)) in (0..).zip(MODES) {
        let mut network = Network::new(
            recipe(mode, seats),
            Lifetime::Once(Limits { levels: None, ticks: 1500 }),
            seed,
        );
        (0..seats)
            .for_each(|seat| network.add_bot(Some(["random", "novice"][seat % 2]), Path::FAR));
        network.run_until(|network| {
            let Some((session, prediction)) = &network.bots[0].game else { return false };
            let fallen = prediction.game().players().zip(session.game().players());
            assert!(fallen.into_iter().all(|(shown, confirmed)| shown.deaths <= confirmed.deaths));
            prediction.has_ended()
        });
        let truth = true_events(network.session());
        let of_kind = |events: &[GameEvent], kind| {
            let events = events.iter().filter(move |it| {
                it.kind == kind && it.tick <= 1500 + 20 * u64::from(kind == Event::PlayerHit)
            });
            Vec::from_iter(events.map(|it| (it.player, it.at)))
        };
        let hits = of_kind(&truth, Event::PlayerHit);
        assert_eq!(of_kind(&network.told[0], Event::PlayerHit), hits, "{mode}");
        deaths += hits.len();
        for kind in [
            Event::DotEaten,
            Event::EnergizerEaten,
            Event::GhostEaten,
            Event::RoundStarted,
            Event::Banked,
        ] {
            let (told, real) = (of_kind(&network.told[0], kind), of_kind(&truth, kind));
            // A guess that never comes true may be told. None is told on top of the true event.
            assert!(
                told.len() <= real.len() + real.len() / 20 + 2 && told.len() + 4 >= real.len(),
                "{mode} {kind}: {} for {}",
                told.len(),
                real.len()
            );
            let times = |events: &[_], place| events.iter().filter(|&&(_, at)| at == place).count();
            if kind == Event::DotEaten && mode == Mode::Solo {
                assert!(told.iter().all(|&(_, at)| times(&told, at) <= times(&real, at) + 1));
            }
        }
    }
    assert!(deaths > 10, "{deaths}");
}

#[test]
fn a_correction_glides() {
    let mut network = Network::once(recipe(Mode::Coop, 2), 600, 3, &[Path::FAR; 2]);
    let (mut last, mut corrections) = (None::<([f32; 2], [f32; 2])>, 0);
    network.run_until(|network| {
        let Some((_, prediction)) =
            network.bots[0].game.as_ref().filter(|it| it.1.game().ticks() > 0)
        else {
            return false;
        };
        let at = prediction.game().players().nth(1).unwrap().position;
        let nudge = prediction
            .nudges()
            .iter()
            .find(|it| it.0 == Actor::Player(1))
            .map_or([0.0; 2], |it| it.1);
        let now = ([at.x as f32, at.y as f32], [at.x as f32 + nudge[0], at.y as f32 + nudge[1]]);
        let gap = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs();
        if let Some((place, drawn)) = last.replace(now).filter(|last| gap(last.0, now.0) < 24.0) {
            assert!(gap(drawn, now.1) < 5.0, "from {drawn:?} to {now:?}");
            corrections += usize::from(gap(place, now.0) > 6.0);
        }
        prediction.game().ticks() > 580
    });
    assert!(corrections > 5, "{corrections}");
}

#[test]
fn a_client_that_has_drifted_is_set_right_and_says_so() {
    let mut network = Network::once(recipe(Mode::Coop, 2), 400, 4, &[Path::FAR; 2]);
    network.wait(ms(6000));
    let (session, _) = network.bots[1].game.as_mut().unwrap();
    session.change(Change::Player { player: 0, tile: Tile::new(1, 1) }).unwrap();
    network.finish();
    assert_all_agree(&network);
    assert!(network.bots[0].client.take_notes().is_empty());
    assert_eq!(
        network.bots[1].client.take_notes(),
        ["Your game had drifted from the host's, and is set right."]
    );
}

#[test]
fn nobody_can_steer_anothers_seat() {
    let play = |meddles: bool| {
        let mut network = Network::new(
            recipe(Mode::Coop, 2),
            Lifetime::Once(Limits { levels: None, ticks: 300 }),
            5,
        );
        [Some("idle"), Some("idle"), None]
            .into_iter()
            .for_each(|bot| network.add_bot(bot, Path::NEAR));
        network.wait(ms(5000));
        let all = (0..5).fold(mazechase_core::Input::default(), |input, seat| {
            input.with_stick(seat, Some(mazechase_core::Dir::Up))
        });
        for bot in network.bots[1..].iter_mut().filter(|_| meddles) {
            bot.client.send(&Request::Steer { game: 0, beat: 0, commands: Commands::from(all) });
        }
        network.finish();
        [0, 1].map(|seat| network.session().input_at(200).stick(seat).is_some())
    };
    assert_eq!((play(false), play(true)), ([false, false], [false, true]));
}

#[test]
fn a_latecomer_watches_and_has_a_bots_seat_from_the_next_round() {
    let mut network = Network::new(recipe(Mode::Battle, 3), Lifetime::Standing, 6);
    let owner = network.add_client(Some(network.room.owners_token()));
    network.clients[owner].send(&Request::Start);
    network.wait(ms(6000));
    network.add_bot(Some("careful"), Path::FAR);
    network.wait(ms(1000));
    let (session, _) = network.bots[0].game.as_ref().unwrap();
    assert!(session.game().ticks() > 100 && network.bots[0].seat().is_none());
    network.run_until(|network| network.bots[0].seat().is_some());
    let round_starts =
        true_events(network.session()).into_iter().filter(|it| it.kind == Event::RoundStarted);
    assert_eq!(Vec::from_iter(round_starts.map(|it| it.tick)), [network.session().game().ticks()]);
    network.wait(ms(1000));
    assert_eq!(network.session().holder(0), Some(&Holder::Person("careful".to_owned())));
}

#[test]
fn when_the_host_is_lost_a_client_is_told_and_keeps_the_game_so_far() {
    let mut network = Network::once(recipe(Mode::Coop, 2), 5000, 7, &[Path::NEAR; 2]);
    network.wait(ms(8000));
    network.paths[0].cut_until = ms(u64::MAX);
    network.run_until(|network| network.bots[0].outcome().is_some());
    assert_eq!(network.bots[0].outcome().unwrap().err(), Some(&Closed::Gone));
    let (session, _) = network.bots[0].game.as_ref().unwrap();
    assert!((200..300).contains(&session.replay().verify().unwrap().ticks));
}

#[test]
fn a_client_is_sent_under_three_kilobytes_a_second() {
    let mut network = Network::once(recipe(Mode::Battle, 4), 1200, 8, &[Path::FAR; 4]);
    network.finish();
    let rate = network.wire(0).borrow().bytes_down as f64 / network.now.as_secs_f64();
    assert!((200.0..1000.0).contains(&rate), "{rate} bytes a second");
}

/// `docs/speed.md` has the command and the figures.
#[test]
#[ignore = "it plays 800 games"]
fn distance_costs_a_careful_bot_few_wins() {
    for mode in [Mode::Battle, Mode::Capture] {
        let wins = (0..400).filter(|&seed| {
            let (mut paths, far) = ([Path::NEAR; 2], seed as usize % 2);
            paths[far] = Path::FAR;
            let mut network = Network::once(recipe(mode, 2), Limits::DEFAULT_TICKS, seed, &paths);
            network.finish();
            network.session().game().winners().eq([far])
        });
        let wins = wins.count();
        println!("{mode}: the distant bot wins {wins} of 400");
        assert!(wins >= 160);
    }
}

#[test]
fn a_bot_reports_the_first_game_whose_end_it_sees() {
    let mut network = Network::new(recipe(Mode::Coop, 3), Lifetime::Standing, 9);
    let owner = network.add_client(Some(network.room.owners_token()));
    (0..2).for_each(|_| network.add_bot(Some("idle"), Path::NEAR));
    for (cut, request) in [(0, Request::Start), (1000, Request::Start), (0, Request::Stop)] {
        network.wait(ms(2000));
        network.paths[2].cut_until = network.now + ms(cut);
        network.clients[owner].send(&request);
    }
    network.finish();
    let games = network.bots.iter().map(|bot| bot.game.as_ref().unwrap().1.id());
    assert_eq!(Vec::from_iter(games), [0, 1]);
}
