//! Rush as bots play it, and its replays.

use mazechase_core::{Dir, Input, Rng, Rules};
use mazechase_sim::{BotSeats, Course, Outcome, Recipe, Replay, Session};

use crate::bot;

fn start(minutes: u32, seed: u64) -> Session {
    Session::new(Course::of_mode(), Recipe { seed, ..Recipe::rush(minutes) }).unwrap()
}

/// A whole game, and its longest train.
fn play(name: &str, minutes: u32, seed: u64) -> (Session, u64) {
    let (mut session, mut longest) = (start(minutes, seed), 0);
    let mut bots = BotSeats::spawn(&[bot(name)], session.game());
    while !session.game().is_over() {
        session.tick_with(&mut bots);
        longest = longest.max(session.game().rush().unwrap().train as u64);
    }
    (session, longest)
}

#[test]
fn careful_rebuilds_leads_a_long_train_and_speeds_up_and_every_replay_verifies() {
    let figures = |seed| {
        let (session, train) = play("careful", 5, seed);
        let replay = Replay::from_bytes(&session.replay().to_bytes().unwrap()).unwrap();
        assert_eq!(replay.verify().unwrap(), session.result());
        assert!([Outcome::Finished, Outcome::Died].contains(&session.result().outcome));
        let rush = session.game().rush().unwrap();
        [rush.rebuilds.into(), train, rush.top_speed.into()]
    };
    let games = Vec::from_iter((0..9).map(figures));
    for (figure, least) in [12, 12, 80 * 14 / 10].into_iter().enumerate() {
        assert!(games.iter().filter(|game| game[figure] >= least).count() >= 5, "{games:?}");
    }
}

#[test]
fn each_bot_scores_well_above_the_last() {
    let mean = |name, games: u64| {
        (0..games).map(|seed| play(name, 2, seed).0.game().score()).sum::<i64>()
            / games.cast_signed()
    };
    let [novice, careful, search] = [mean("novice", 20), mean("careful", 20), mean("search", 2)];
    assert!(
        10 * careful >= 13 * novice && 10 * search >= 13 * careful,
        "{novice} {careful} {search}"
    );
}

#[test]
fn two_minutes_fit_a_link_of_2000_characters_however_restless_the_hands() {
    for seed in [0, 1, u64::MAX] {
        let recipe = Recipe { seed, lives: 99, level: 17, ..Recipe::rush(2) };
        let mut session = Session::new(Course::of_mode(), recipe).unwrap();
        let (mut careful, mut rng) = (bot("careful").spawn(seed), Rng::new(seed));
        while !session.game().is_over() {
            // It lets go, or presses against a wall, whenever that changes nothing.
            let game = session.game();
            let stick = careful.steer(game).filter(|&dir| dir != game.player_dir());
            let idle = Some(Dir::from_index(rng.below(4) as usize));
            let is_closed = |&dir: &Dir| !game.player_exits().contains(dir);
            session.tick(Input::player(stick.or(idle.filter(is_closed))));
        }
        let link = session.replay().to_link("https://example.github.io/mazechase/").unwrap();
        assert!(link.len() < 2000, "{} characters", link.len());
        assert_eq!(Replay::from_link(&link).unwrap().verify().unwrap(), session.result());
    }
}

#[test]
fn seeking_back_over_a_rebuild_restores_the_maze() {
    let (mut session, _) = play("careful", 2, 5);
    let end = session.game().checksum();
    session.seek(0);
    assert_eq!(session.game().checksum(), start(2, 5).game().checksum());
    session.seek(u64::MAX);
    assert_eq!(session.game().checksum(), end);
}

/// A replay holds neither the halves nor the stock rules, so no release may change them.
#[test]
fn a_stored_game_still_plays_by_the_same_rules_in_the_same_halves() {
    let replay = Replay::from_bytes(include_bytes!("../fixtures/rush.replay")).unwrap();
    let result = replay.verify().unwrap();
    assert_eq!((result.outcome, result.score), (Outcome::Finished, 518_510));
    let stock = Rules::from_toml(include_str!("../fixtures/rush-rules.toml")).unwrap();
    assert_eq!(*Rules::named("rush").unwrap(), stock);
}
