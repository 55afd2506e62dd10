//! Playing together: shares, falls and rescues.

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::{Rig, classic, setup};

fn coop(rules: &str, seats: usize) -> Rig {
    Rig::new(classic(), Setup { mode: Mode::Coop, seats, ..setup(rules, 4) })
}

#[test]
fn each_seat_steers_its_own_player_and_has_its_own_share_of_the_score() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = coop(rules, 3);
        rig.game.place_player(2, Tile::new(1, 29));
        let input = Input::from(Left).with_stick(1, Some(Right)).with_stick(2, Some(Right));
        let mut shares = [0; 3];
        for _ in 0..if rules == "grid" { 5 } else { 50 } {
            rig.game.tick(input, &mut rig.scratch);
            for event in rig.game.events().filter(|event| event.points > 0) {
                shares[event.player.unwrap()] += i64::from(event.points);
            }
        }
        let tiles: Vec<_> = rig.game.players().map(|player| player.position.tile()).collect();
        assert!(tiles[0].col < 11 && tiles[1].col > 16 && tiles[2].row == 29, "{rules}: {tiles:?}");
        assert!(!shares.contains(&0) && rig.game.scores().eq(shares), "{rules}: {shares:?}");
        assert_eq!(rig.game.score(), shares.iter().sum());

        let checksum = rig.game.checksum();
        rig.game.view_from(2);
        assert_eq!((rig.game.seat(), rig.game.player().position.tile()), (2, tiles[2]));
        assert_eq!(rig.game.checksum(), checksum);
    }
}

#[test]
fn ghosts_share_out_those_in_play_and_a_life_goes_with_the_last_of_them() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = coop(rules, 2);
        let prey = |game: &Game| game.ghosts().map(|ghost| ghost.prey).collect::<Vec<_>>();
        assert_eq!(prey(&rig.game), [0, 1, 0, 1]);
        rig.game.place_player(0, Tile::new(1, 1));
        rig.place_ghost(0, [1, 2]);
        rig.until(Event::PlayerHit, Some(Down));
        assert_eq!(rig.event(Event::PlayerHit).player, Some(0), "{rules}");
        assert_eq!((rig.game.phase(), rig.game.lives()), (Phase::Playing, 3), "{rules}");
        assert_eq!(prey(&rig.game), [1; 4]);

        let fallen = rig.game.player().position;
        rig.until(Event::PlayerHit, Some(Right));
        assert_eq!((rig.game.player().position, rig.game.lives()), (fallen, 2), "{rules}");
        rig.until(Event::RoundStarted, None);
        assert!(rig.game.players().all(|player| player.in_play && player.deaths == 1), "{rules}");
    }
}

#[test]
fn a_touch_rescues_the_fallen_once_no_ghost_stands_over_it() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = coop(rules, 2);
        rig.place_all(&[[1, 1], [26, 29]]);
        rig.place_ghost(0, [1, 2]);
        rig.all_until(Event::PlayerHit, &[Down]);
        let fallen = rig.game.player().position;
        rig.place_ghost(0, [26, 1]);
        rig.game.place_player(1, Tile::new(4, 1));
        rig.all(&[Right, Left]);
        assert_eq!(rig.game.player().position, fallen, "{rules}: it waits");
        rig.game.place_player(1, Tile::new(1, 4));
        let rescue = rig.all_until(Event::Rescued, &[Down, Up]);
        assert_eq!((rescue.player, rescue.other, rescue.at), (Some(0), Some(1), Some(fallen)));
        assert!(rig.game.player().in_play && rig.game.player().shielded, "{rules}");

        rig.game.place_player(1, Tile::new(26, 29));
        rig.place_ghost(0, rig.tiles()[0]);
        assert!(!rig.all(&[Up]).contains(Event::PlayerHit), "{rules}: it is shielded");
        assert_eq!(rig.game.lives(), 3);
    }
}

#[test]
fn two_who_keep_together_cannot_pick_each_other_up_under_a_ghost() {
    for rules in ["casual", "grid"] {
        let mut rig =
            Rig::party(Mode::Coop, rules, 0, &["############", "#.2P.....G.#", "############"]);
        let mut events = Events::default();
        while rig.game.lives() == 3 {
            events |= rig.all(&[Right, Right]);
        }
        assert!(!events.contains(Event::Rescued), "{rules}");
    }
}

#[test]
fn an_energizer_rescues_everyone_and_freezes_nobody() {
    let mut rig = coop("casual", 3);
    rig.place_all(&[[6, 5], [6, 5], [26, 5]]);
    rig.place_ghost(0, [6, 5]);
    rig.all(&[]);
    assert_eq!(rig.game.players().filter(|player| !player.in_play).count(), 2);
    rig.all_until(Event::EnergizerEaten, &[Up; 3]);
    assert!(rig.game.players().all(|player| player.in_play));
    rig.all_until(Event::GhostEaten, &[]);
    assert_eq!(rig.game.phase(), Phase::Playing);
}

#[test]
fn rush_rescues_by_the_same_rule() {
    let rules = "base = 'rush'\n[rush]\nshield_ticks = 0";
    let mut rig = Rig::new(classic(), Setup { mode: Mode::Rush, seats: 2, ..setup(rules, 1) });
    let (start, far) = (rig.tiles()[0], rig.game.maze().tile(rig.game.maze().dots()[0]));
    rig.game.place_player(1, far);
    rig.place_ghost(0, start);
    assert_eq!(rig.all_until(Event::PlayerHit, &[]).player, Some(0));
    rig.game.place_player(1, rig.tiles()[0].into());
    rig.place_ghost(0, far.into());
    assert_eq!(rig.all_until(Event::Rescued, &[]).player, Some(0));
    assert_eq!(rig.game.lives(), 3);
}

#[test]
fn a_dot_that_two_reach_at_once_goes_to_either_as_often() {
    for (rules, seats) in [("casual", 2), ("grid", 2), ("grid", 4)] {
        let mut shares = vec![0; seats];
        for seed in 0..400 {
            let setup = Setup { mode: Mode::Coop, seats, seed, ..setup(rules, 0) };
            let mut rig = Rig::new(classic(), setup);
            rig.place_all(&vec![[6, 1]; seats]);
            shares[rig.all_until(Event::DotEaten, &[Down; 4]).player.unwrap()] += 1;
            assert_eq!(rig.game.score(), 10);
        }
        assert!(shares.iter().all(|&it| usize::abs_diff(it, 400 / seats) < 30), "{shares:?}");
    }
}

#[test]
fn a_handicap_changes_one_seats_speed() {
    let mut rig =
        coop("base = 'casual'\ndot_pauses = false\nseat_speed = [100, 50, 150, 100, 100]", 3);
    rig.place_all(&[[1, 29]; 3]);
    (0..64).for_each(|_| _ = rig.all(&[Right; 3]));
    let gone = rig.game.players().map(|it| (it.position.x - 12 + 4) / 8);
    assert_eq!(Vec::from_iter(gone), [8, 4, 12]);
}
