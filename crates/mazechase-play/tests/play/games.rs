//! All that a front end does with this crate alone: choose, play, pause, save and watch.

use mazechase_core::{Dir, Mode, Phase};
use mazechase_play::game::{Command, GameDriver, PlayOptions, PlayPhase, Purpose};
use mazechase_play::input::{Action, Key, KeySet};
use mazechase_play::notices::Notices;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{RecentGame, UserData};

use crate::front_end::{FRAME, FrontEnd};

#[test]
fn a_game_is_saved_with_its_score_and_can_be_watched() {
    let mut front = FrontEnd::new(Purpose::Score);
    front.finish();
    assert_eq!(front.driver.status(), "Game over. Score 20");
    let placing = front.handler.placing.unwrap();
    assert_eq!((placing.place, placing.headline()), (1, None), "it has beaten nothing");

    let data = UserData::load(front.data.storage, &mut Notices::default());
    assert_eq!(data.scores.all()[0].score, 20);
    let mut player = ReplayPlayer::of_last_game(&data).unwrap();
    player.set_position(u32::MAX);
    _ = player.update(FRAME);
    assert!(player.is_paused() && player.live().game().is_over());
    player.toggle_pause();
    assert_eq!((player.position(), player.is_paused()), (0, false));
    assert!(
        std::iter::repeat_with(|| player.poll_verification()).flatten().next().unwrap().is_ok()
    );
}

#[test]
fn pausing_saves_and_no_time_passes_until_the_game_resumes() {
    let mut front = FrontEnd::new(Purpose::Score);
    front.play_until(|driver| driver.game().score() > 0);
    front.command(Command::TogglePause);
    let ticks = front.driver.game().ticks();
    assert_eq!(front.data.scores.all()[0].score, front.driver.game().score());
    (0..10).for_each(|_| front.frame());
    front.command(Command::TogglePause);
    front.frame();
    assert_eq!(front.driver.game().ticks(), ticks);
    front.frame();
    assert!(front.driver.game().ticks() > ticks);
}

#[test]
fn a_rebound_key_steers() {
    let mut front = FrontEnd::new(Purpose::Score);
    let (key, bindings) = (Key::from_char('l').unwrap(), &mut front.data.settings.bindings);
    bindings.get_mut(Action::Steer(KeySet::One, Dir::Right)).key = key;
    front.controls.key_down(key, bindings.of_key(key, key));
    front.play_until(|driver| driver.game().score() > 0);
    assert_eq!(front.driver.game().player_dir(), Dir::Right);
}

#[test]
fn only_practice_can_undo_a_death() {
    for (purpose, undone) in [(Purpose::Score, false), (Purpose::Practice, true)] {
        let mut front = FrontEnd::new(purpose);
        front.finish();
        front.command(Command::UndoLastDeath);
        assert_eq!(front.driver.is_active(), undone);
    }
}

#[test]
fn a_match_swaps_sides_and_is_stored_under_the_released_keys() {
    let mut front = FrontEnd::new(Purpose::Score);
    let (course, recipe) = (front.driver.session().course(), front.driver.session().recipe());
    let recipe = recipe.clone().with_mode(Mode::Versus);
    front.driver = GameDriver::new(course.clone(), recipe, PlayOptions::default()).unwrap();
    front.finish();
    front.command(Command::SwapSides);
    front.finish();
    assert!(front.data.scores.all().is_empty());
    front.data.save(&mut Notices::default());
    let text = |file| String::from_utf8(front.data.storage.read(file).unwrap().unwrap()).unwrap();
    assert!(text("recent.toml").contains("runner = \"two\""));
    assert!(text("settings.toml").contains("mode = \"one_maze\""));
}

#[test]
fn going_back_from_a_death_never_lands_in_an_earlier_one() {
    let mut front = FrontEnd::new(Purpose::Practice);
    front.finish();
    let mut recording = front.driver.session().clone();
    front.command(Command::UndoLastDeath);
    let game = front.driver.game();
    assert!(matches!(game.phase(), Phase::Ready { .. } | Phase::Playing) && game.lives() == 1);
    for tick in (0..=recording.recorded_ticks()).rev() {
        recording.seek(tick);
        let phase = GameDriver::take_over(recording.clone(), None).game().phase();
        assert!(matches!(phase, Phase::Ready { .. } | Phase::Playing), "{phase:?} from {tick}");
    }
}

#[test]
fn recent_games_of_one_day_differ_by_their_time() {
    let date = "2027-01-04".to_owned();
    let at = |time| RecentGame { time, date: date.clone(), ..RecentGame::default() }.details();
    assert_ne!(at(1_799_064_000_000), at(1_799_064_060_000));
    assert_eq!(at(0), "Level 0 · 2027-01-04");
}

#[test]
fn the_results_wait_for_taps_but_not_for_a_terminals_repeats() {
    for (frames_apart, shown) in [(6, false), (1, true)] {
        let mut front = FrontEnd::new(Purpose::Score);
        let key = Key::from_char('s').unwrap();
        for _ in 0..600 / frames_apart {
            front.controls.key_down(key, [Action::Steer(KeySet::One, Dir::Down)]);
            front.controls.key_up(key);
            (0..frames_apart).for_each(|_| front.frame());
        }
        assert!(front.driver.game().is_over());
        assert_eq!(front.driver.phase() == PlayPhase::Results, shown);
    }
}
