//! Rush in real time: its pace, its hints, its scores and its results.

use mazechase_core::{Dir, Input, Phase};
use mazechase_play::game::{Command, GameDriver, PlayOptions, PlayPhase};
use mazechase_play::input::{Action, Bindings, Controls, Hardware, Key, KeySet, Side, TurnBuffer};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{Hint, ScoreList};
use mazechase_sim::{Course, Recipe, Session};

use crate::front_end::{FRAME, FrontEnd, SHORT_FRAME, user_data};

#[test]
fn each_length_has_its_own_standard_table_and_no_list_speaks_of_levels() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory());
    for minutes in [2, 5] {
        let (recipe, options) = (Recipe::rush(minutes), PlayOptions::default());
        front.driver = GameDriver::new(Course::of_mode(), recipe, options).unwrap();
        front = front.steered_by("careful");
        front.play_until(|driver| driver.game().score() > 0);
        front.command(Command::Pause);

        let (entry, recent) = (&front.handler.placing.as_ref().unwrap().entry, &front.data.recent);
        assert_eq!(entry.table.mazes, format!("Rush, {minutes} min"));
        assert_eq!((entry.table.rules.as_str(), entry.list()), ("rush", ScoreList::Standard));
        for text in [entry.details(), recent.all()[0].details(), front.driver.results_details()] {
            assert!(!text.contains("Level"), "{text}");
        }
    }
}

#[test]
fn ready_holds_until_the_player_steers_and_says_so() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory());
    for _ in ["new", "taken over"] {
        let ticks = front.driver.game().ticks();
        (0..400).for_each(|_| front.idle_frame());
        assert_eq!((front.driver.status().as_str(), front.driver.game().ticks()), ("Ready", ticks));
        let advice = front.driver.advice(&Bindings::default(), Hardware::Touch).unwrap();
        assert_eq!(advice.text, "Swipe anywhere to steer and start");
        front.controls.swipe(Side::Left, Dir::Right);
        (0..3).for_each(|_| front.idle_frame());
        assert!(front.driver.game().ticks() > ticks);
        assert_eq!(front.driver.game().player_dir(), Dir::Right);
        front.driver = GameDriver::take_over(front.driver.session().clone(), None);
    }
}

#[test]
fn a_pause_ends_with_a_moment_of_ready_in_which_the_music_keeps_its_place() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory());
    front.play_until(|driver| driver.game().ticks() > 30);
    let ticks = front.driver.game().ticks();
    front.command(Command::Pause);
    front.command(Command::Resume);
    for _ in 0..14 {
        front.idle_frame();
        assert!(front.driver.view(&front.data).opening.is_some());
        assert!(front.driver.holds_sound() && front.driver.music().is_some());
    }
    assert_eq!(front.driver.game().ticks(), ticks);
    (0..6).for_each(|_| front.idle_frame());
    assert!(front.driver.game().ticks() > ticks && !front.driver.holds_sound());
}

#[test]
fn only_a_score_that_beats_an_earlier_one_is_celebrated() {
    let storage = Storage::in_memory();
    let headlines = [None, Some("careful"), None].map(|bot| {
        let front = FrontEnd::rush(3, &storage);
        let mut front = bot.into_iter().fold(front, FrontEnd::steered_by);
        front.finish();
        front.driver.results_headline(front.handler.placing.as_ref())
    });
    assert_eq!(headlines, [None, Some("New best score!".to_owned()), None]);
}

#[test]
fn a_death_brings_no_ready() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory()).steered_by("random");
    (0..75).for_each(|_| front.frame());
    front.play_until(|driver| {
        assert!(!matches!(driver.phase(), PlayPhase::Opening(_)));
        driver.game().player().deaths > 0 && driver.game().phase() == Phase::Playing
    });
}

#[test]
fn time_slows_smoothly_before_a_death_and_the_replay_is_none_the_wiser() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory());
    let mut frames = Vec::new();
    while front.driver.game().player().deaths == 0 {
        let ticks = front.driver.game().ticks();
        front.frame();
        let depth = front.driver.view(&front.data).slow_motion;
        frames.push((depth, front.driver.game().ticks() - ticks));
    }
    let slowest = Vec::from_iter(frames.iter().filter(|(depth, _)| *depth == 1.0));
    let ticks: u64 = slowest.iter().map(|(_, ticks)| ticks).sum();
    let seconds = slowest.len() as f32 * FRAME.as_secs_f32();
    assert!(seconds > 0.4 && (15.0..27.0).contains(&(ticks as f32 / seconds)), "{frames:?}");
    assert!(frames.iter().any(|(depth, _)| (0.1..0.9).contains(depth)));

    let mut plain = Session::new(Course::of_mode(), Recipe { seed: 3, ..Recipe::rush(1) }).unwrap();
    (0..front.driver.game().ticks()).for_each(|_| _ = plain.tick(Input::default()));
    assert_eq!(plain.game().checksum(), front.driver.game().checksum());
}

#[test]
fn slow_motion_rests_between_its_spells() {
    let mut front = FrontEnd::rush(4, &Storage::in_memory()).steered_by("novice");
    let mut slow = Vec::new();
    while !front.driver.game().is_over() {
        front.frame();
        slow.push(front.driver.view(&front.data).slow_motion > 0.0);
    }
    let spells = Vec::from_iter(slow.chunk_by(|a, b| a == b));
    assert!(spells.len() > 3);
    for spell in &spells[1..spells.len() - 1] {
        let seconds = spell.len() as f32 * SHORT_FRAME.as_secs_f32();
        assert!(if spell[0] { seconds < 1.2 } else { seconds > 1.6 }, "{seconds}");
    }
}

#[test]
fn a_tap_reaches_as_far_at_top_speed_as_at_the_usual_one_and_a_swipe_waits() {
    for (level, tiles_a_second) in [(5, 9.47), (17, 15.15)] {
        let session = Session::new(Course::of_mode(), Recipe { level, ..Recipe::rush(1) }).unwrap();
        let (game, mut controls) = (session.game(), Controls::default());
        let turn = game.player_dir().turned_left();
        controls.key_down(Key::from_char('w').unwrap(), [Action::Steer(KeySet::One, turn)]);
        controls.release_all();
        let mut turns = TurnBuffer::default();
        turns.listen(&controls, None);
        let ticks = std::iter::from_fn(|| turns.steer_player(game)).take(100).count();
        let tiles = ticks as f32 / 60.6 * tiles_a_second;
        // Forks are at least three tiles apart, so a missed turn is never taken at the next.
        assert!((2.2..2.8).contains(&tiles), "{tiles} at level {level}");

        controls.swipe(Side::Left, turn);
        turns.listen(&controls, None);
        assert!((0..100).all(|_| turns.steer_player(game) == Some(turn)));
    }
}

#[test]
fn a_turned_screen_turns_keys_and_swipes_for_one_frame() {
    let mut controls = Controls::default();
    controls.key_down(Key::from_char('w').unwrap(), [Action::Steer(KeySet::One, Dir::Up)]);
    controls.swipe(Side::Left, Dir::Up);
    controls.orient(Dir::turned_left);
    let read =
        [controls.direction_pressed(None), controls.direction_held(None), controls.swiped(None)];
    assert_eq!(read, [Some(Dir::Left); 3]);
    controls.begin_frame();
    assert_eq!(controls.direction_held(None), Some(Dir::Up));
}

/// The hints of a whole game, in order, once for each time that they came up.
fn hints(front: &mut FrontEnd) -> Vec<Hint> {
    let (keys, mut seen, mut showing) = (Bindings::default(), Vec::new(), None);
    front.play_until(|driver| {
        let hint = driver.advice(&keys, Hardware::Desktop).and_then(|advice| advice.hint);
        assert!(hint != Some(Hint::Chain) || driver.game().train().any(|ghost| ghost.blue));
        seen.extend(hint.filter(|_| hint != showing));
        showing = hint;
        driver.phase() == PlayPhase::Results
    });
    front.data.save(&mut Notices::default());
    seen
}

#[test]
fn hints_come_in_order_and_never_again_once_they_are_learnt() {
    for (seed, bot) in (1..4).flat_map(|seed| [(seed, "careful"), (seed, "novice")]) {
        let storage = Storage::in_memory();
        let mut front = FrontEnd::rush(seed, &storage).steered_by(bot);
        let seen = hints(&mut front);
        let next = hints(&mut FrontEnd::rush(seed + 1, &storage).steered_by(bot));
        assert_eq!(seen[..4], [Hint::Trail, Hint::Sleepers, Hint::Chain, Hint::Fruit]);
        assert!(seen[4..].iter().all(|&hint| hint == Hint::Sleepers), "{seen:?}");
        assert!(!next.iter().any(|hint| front.data.learnt.hints.contains(hint)), "{next:?}");
    }
}

#[test]
fn a_hint_that_was_not_taken_returns_only_in_the_next_game() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory());
    let seen = hints(&mut front);
    assert!(front.driver.game().player().deaths > 1);
    assert_eq!(seen, [Hint::Trail, Hint::Sleepers]);
    front.command(Command::PlayAgain);
    assert!(hints(&mut front).contains(&Hint::Sleepers));
}

#[test]
fn the_results_chart_the_run_against_the_high_score_on_a_new_maze() {
    let storage = Storage::in_memory();
    let mut front = FrontEnd::rush(3, &storage).steered_by("careful");
    front.finish();
    let (results, game) = (front.driver.rush_results().unwrap(), front.driver.game());
    assert_eq!(front.driver.results_heading(), "Time's up");
    assert_eq!((results.seconds, results.run.scores.len()), (60, 61));
    assert_eq!(
        (results.run.last(), results.rebuilds),
        (game.score(), game.rush().unwrap().rebuilds)
    );
    assert_eq!(results.run.deaths.len() as u32, game.player().deaths);
    assert!(results.run.scores.is_sorted() && results.other.is_none());

    let first = results.run.clone();
    let mut next =
        FrontEnd::with(GameDriver::rush(&front.data, 1, Some(4)).unwrap(), user_data(&storage));
    next.finish();
    assert_eq!(
        next.driver.rush_results().unwrap().other,
        Some(("Previous best".to_owned(), first))
    );
}

#[test]
fn a_rush_is_taken_over_at_any_moment_and_still_verifies() {
    let mut front = FrontEnd::rush(3, &Storage::in_memory()).steered_by("novice");
    front.finish();
    let mut recording = front.driver.session().clone();
    for tick in [0, 1500, recording.recorded_ticks()] {
        recording.seek(tick);
        let driver = GameDriver::take_over(recording.clone(), None);
        let mut over = FrontEnd::with(driver, user_data(&Storage::in_memory()));
        assert!(!over.driver.game().is_over());
        over.finish();
        over.driver.session().replay().verify().unwrap();
        assert_eq!(over.data.recent.all()[0].title, "Taken over: Rush");
        assert!(over.data.scores.all().is_empty() && over.data.best_runs.all().is_empty());
    }
}
