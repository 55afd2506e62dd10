//! The driver with several seats.

use mazechase_core::{Actor, Dir, Event, Mode};
use mazechase_play::game::{Command, GameDriver, PlayOptions, PlayPhase};
use mazechase_play::input::{Device, KeySet, Side};
use mazechase_play::lobby::{Lobby, LobbyMaze};
use mazechase_play::party::Occupant;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{MazeChoice, my_mazes};
use mazechase_sim::{Course, Holder, Recipe};

use crate::DOOMED;
use crate::front_end::{FRAME, FrontEnd, user_data};

/// The two sides of a touch screen, on [`DOOMED`], with bots in any further seats.
fn versus(seats: usize) -> FrontEnd {
    let mut data = user_data(&Storage::in_memory());
    data.storage.write(&my_mazes::file("Mine"), DOOMED.as_bytes()).unwrap();
    let settings = &mut *data.settings;
    (settings.friends.mazes, settings.friends.maze) = (MazeChoice::OneMaze, "Mine".to_owned());
    (settings.lobby.mode, settings.lobby.seats) = (Mode::Versus, seats);
    let mut lobby = Lobby::new(&data);
    Side::BOTH.into_iter().for_each(|side| _ = lobby.join(Device::Touch(side), &data.settings));
    let ada = lobby.person_mut(1, &mut data.settings).unwrap();
    (ada.name, ada.speed) = ("Ada".to_owned(), 80);
    FrontEnd::with(lobby.start(&data).unwrap().unwrap(), data)
}

#[test]
fn a_name_and_a_handicap_change_sides_with_their_owner() {
    let mut front = versus(2);
    front.finish();
    front.command(Command::SwapSides);
    front.frame();
    let session = front.driver.session();
    assert_eq!(session.holder(0), Some(&Holder::Person("Ada".to_owned())));
    assert_eq!([0, 1].map(|seat| session.recipe().rules.seat_speed[seat].get()), [80, 100]);
    assert_eq!(front.driver.party().seats()[0].devices(), [Device::Touch(Side::Right)]);
}

#[test]
fn steering_follows_a_seat_from_its_ghost_to_its_turn_at_running() {
    let mut front = versus(3);
    front.play_until(|driver| matches!(driver.phase(), PlayPhase::Scores(_)));
    assert_eq!(front.driver.scoreboard().unwrap().heading, "Ada runs next");
    front.command(Command::NextRound);
    assert!(matches!(front.driver.phase(), PlayPhase::Scores(_)), "it is too soon");
    front.play_until(GameDriver::may_go_on);
    front.controls.tap(Side::Left);
    front.frame();
    front.controls.swipe(Side::Right, Dir::Right);
    front.controls.swipe(Side::Left, Dir::Left);
    front.play_until(|driver| !driver.game().frozen());
    front.frame();
    let game = front.driver.game();
    assert_eq!((game.actor(1), game.player_dir()), (Some(Actor::Player(0)), Dir::Right));
}

#[test]
fn friends_who_never_stop_pressing_still_get_through_the_scores_to_the_results() {
    let mut front = versus(3);
    let mut waits = Vec::new();
    for dir in [Dir::Up, Dir::Down].repeat(5000) {
        let was_running = front.driver.phase() == PlayPhase::Running;
        front.controls.swipe(Side::Left, dir);
        front.frame();
        match front.driver.phase() {
            PlayPhase::Scores(_) if was_running => waits.push(std::time::Duration::ZERO),
            PlayPhase::Scores(_) => *waits.last_mut().unwrap() += FRAME,
            PlayPhase::Results => break,
            _ => {}
        }
    }
    assert_eq!(front.driver.phase(), PlayPhase::Results);
    assert_eq!(Vec::from_iter(waits.iter().map(|wait| wait.as_secs())), [3, 3]);
}

#[test]
fn one_players_catch_leaves_the_others_turn_waiting() {
    let text = "\
###########################
#G 1                      #
######################### #
#.####################### #
#    2                    #
###########################";
    let maze = mazechase_maze::read(text.as_bytes(), mazechase_maze::Format::Maze);
    let (course, recipe) =
        (Course::single(maze.playable().unwrap()), Recipe::default().with_mode(Mode::Coop));
    let driver = GameDriver::new(course, recipe, PlayOptions::default()).unwrap();
    let mut front = FrontEnd::with(driver, user_data(&Storage::in_memory()));
    front.play_until(|driver| driver.phase() == PlayPhase::Running);
    front.controls.swipe(Side::Right, Dir::Up);
    let is_hit = |it: &mazechase_core::GameEvent| it.kind == Event::PlayerHit;
    front.play_until(|driver| driver.session().history().events().iter().any(is_hit));
    let second = |driver: &GameDriver| driver.game().players().nth(1).unwrap().dir;
    assert_eq!(second(&front.driver), Dir::Right);
    front.play_until(|driver| second(driver) == Dir::Up);
}

#[test]
fn every_maze_that_the_lobby_offers_starts_with_every_seat_filled() {
    let mut data = user_data(&Storage::in_memory());
    let mut lobby = Lobby::new(&data);
    lobby.join(Device::Keys(KeySet::Three), &data.settings);
    lobby.set_seat_count(5, &mut data.settings);
    for mode in Lobby::MODES {
        lobby.set_mode(mode, &mut data.settings);
        assert_eq!(
            lobby.mazes().contains(&LobbyMaze::Generated),
            matches!(mode, Mode::Battle | Mode::Capture)
        );
        for maze in lobby.mazes().to_vec() {
            lobby.set_maze(maze.clone(), &mut data.settings);
            assert_eq!(Lobby::new(&data).maze(), &maze, "it is remembered");
            let driver = lobby.start(&data).unwrap().unwrap();
            assert_eq!(Some(&driver.game().seat_count()), mode.seats().last());
            assert!(
                driver.party().seats()[1..]
                    .iter()
                    .all(|it| matches!(it.occupant, Occupant::Bot(_)))
            );
        }
    }
}

#[test]
fn a_hammered_button_holds_back_the_results_on_which_it_would_land() {
    let mut front = versus(2);
    front.play_until(|driver| matches!(driver.phase(), PlayPhase::Ending(_)));
    for frame in 0..600 {
        if frame % 12 == 0 {
            front.controls.tap(Side::Left);
        }
        front.frame();
    }
    assert!(matches!(front.driver.phase(), PlayPhase::Ending(_)));
    front.play_until(|driver| driver.phase() == PlayPhase::Results);
}

#[test]
fn fewer_seats_move_only_those_whose_seats_have_gone() {
    let mut data = user_data(&Storage::in_memory());
    let (mut lobby, keys) = (Lobby::new(&data), KeySet::ALL.map(Device::Keys));
    keys.into_iter().for_each(|device| _ = lobby.join(device, &data.settings));
    lobby.set_mode(Mode::Capture, &mut data.settings);
    lobby.swap(0, 3, &mut data.settings);
    lobby.set_seat_count(2, &mut data.settings);
    lobby.set_mode(Mode::Coop, &mut data.settings);
    assert_eq!(keys.map(|device| lobby.seat_of(device)), [0, 1, 2].map(Some));
}
