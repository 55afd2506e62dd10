//! Racing a shadow: one's own best run, or a friend's replay.

use mazechase_core::{Difficulty, Dir, Input};
use mazechase_play::game::{Command, GameDriver, NewGame, Purpose, ShadowKind, grouped};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::archive::{export, import};
use mazechase_play::saved::{BEST_RUNS, BestRun, MazeChoice, RECENT_GAMES, Track};
use mazechase_play::share::{sender, signed};
use mazechase_sim::{Course, Recipe, Replay, Session};

use crate::front_end::{FrontEnd, user_data};
use crate::maze;

/// The final score of the shadow that a game starts with.
fn score_to_beat(front: &mut FrontEnd) -> Option<i64> {
    front.frame();
    front.driver.shadow().map(|shadow| shadow.final_score())
}

fn played(seed: u64, bot: &str, storage: &Storage) -> FrontEnd {
    let mut front = FrontEnd::rush(seed, storage).steered_by(bot);
    front.finish();
    front
}

fn run(id: u32, seed: Option<u32>, score: i64, time: u64) -> BestRun {
    let (mazes, rules) = ("Endless".to_owned(), "casual".to_owned());
    let seed = seed.map(|seed| seed.to_string());
    let track = Track { mazes, rules, difficulty: Difficulty::Normal, level: 1, seed };
    BestRun { id, track, score, time }
}

#[test]
fn the_best_run_on_a_seed_plays_alongside_until_it_is_beaten() {
    let mut front = played(3, "random", &Storage::in_memory());
    let (mut first, low) = (front.driver.session().clone(), front.driver.game().score());
    front = front.steered_by("careful");
    front.command(Command::PlayAgain);
    front.play_until(|driver| driver.game().ticks() >= 200);
    first.seek(front.driver.game().ticks());
    let shadow = front.driver.view(&front.data).shadow.unwrap();
    assert_eq!(shadow.game.checksum(), first.game().checksum());
    front.data.settings.shadow = false;
    assert!(front.driver.view(&front.data).shadow.is_none());

    front.finish();
    let high = front.driver.game().score();
    let notes = front.driver.results_notes(&front.data);
    assert_eq!(notes, [format!("You beat your shadow by {}", grouped(high - low))]);
    front = front.steered_by("random");
    front.command(Command::PlayAgain);
    front.finish();
    let notes = front.driver.results_notes(&front.data);
    assert_eq!(notes, [format!("{} behind your shadow", grouped(high - low))]);
    assert_eq!(front.data.storage.list("best").unwrap().len(), 1);
    front.command(Command::PlayAgain);
    assert_eq!(score_to_beat(&mut front), Some(high));
    front.command(Command::NewMaze);
    assert_eq!(score_to_beat(&mut front), None);
}

#[test]
fn a_maze_keeps_its_shadow_when_the_recent_games_roll_over_and_in_a_backup() {
    let mut front = FrontEnd::new(Purpose::Score);
    for _ in 0..=RECENT_GAMES {
        front.finish();
        front.command(Command::PlayAgain);
    }
    assert_eq!(score_to_beat(&mut front), Some(20));
    let id = front.data.best_runs.all()[0].id;
    assert!(front.data.recent.all().iter().all(|game| game.id != id));

    let mut elsewhere = FrontEnd::new(Purpose::Score);
    import(&export(&front.data).unwrap(), &mut elsewhere.data, &mut Notices::default()).unwrap();
    assert_eq!(score_to_beat(&mut elsewhere), Some(20));
}

#[test]
fn endless_mazes_and_each_campaign_maze_have_their_own_shadows() {
    for (mazes, other_seed, other_level) in
        [(MazeChoice::Endless, "8", 1), (MazeChoice::Campaign, "7", 2)]
    {
        let storage = Storage::in_memory();
        let start = |seed: &str, level| {
            let mut data = user_data(&storage);
            (data.settings.game.mazes, data.settings.game.seed) = (mazes, seed.to_owned());
            let mut game = NewGame::new(Purpose::Score);
            game.level = level;
            FrontEnd::with(game.start(&data).unwrap(), data).steered_by("careful")
        };
        let mut front = start("7", 1);
        front.play_until(|driver| driver.game().score() > 0);
        front.command(Command::Pause);
        assert_eq!(score_to_beat(&mut start("7", 1)), Some(front.driver.game().score()));
        assert_eq!(score_to_beat(&mut start(other_seed, other_level)), None);
    }
}

#[test]
fn a_shadow_is_out_of_sight_while_it_is_on_another_level() {
    let course = Course::single(maze("#######\n#P   .#\n#######"));
    let mut recording = Session::new(course, Recipe::default()).unwrap();
    (0..600).for_each(|_| _ = recording.tick(Input::from(Dir::Right)));
    let driver = GameDriver::challenge(recording).unwrap();
    let mut front = FrontEnd::with(driver, user_data(&Storage::in_memory()));
    front.frame();
    assert!(front.driver.view(&front.data).shadow_in_sight().is_some());
    front.play_until(|driver| driver.game().ticks() > 500);
    let view = front.driver.view(&front.data);
    assert!(view.shadow.is_some() && view.shadow_in_sight().is_none());
}

#[test]
fn practice_sets_no_best_run() {
    let mut front = FrontEnd::new(Purpose::Practice);
    front.finish();
    assert!(front.data.best_runs.all().is_empty());
}

#[test]
fn another_tabs_best_run_is_raced_and_a_damaged_one_is_left_out() {
    let storage = Storage::in_memory();
    let (mut waiting, mut later) = (FrontEnd::rush(3, &storage), FrontEnd::rush(3, &storage));
    let other = played(3, "random", &storage);
    assert_eq!(score_to_beat(&mut waiting), Some(other.driver.game().score()));
    storage.write(&other.data.best_runs.all()[0].replay_file(), b"junk").unwrap();
    assert_eq!(score_to_beat(&mut later), None);
}

#[test]
fn the_best_run_on_a_maze_is_never_pushed_out() {
    let mut runs = user_data(&Storage::in_memory()).best_runs;
    for level in 0..=BEST_RUNS as u32 {
        let mut run = run(level, None, 10, level.into());
        run.track.level = level;
        runs.enter(run, b"replay", &mut Notices::default());
    }
    assert_eq!(runs.all().len(), BEST_RUNS + 1);
}

#[test]
fn fresh_seeds_push_out_only_the_seeds_played_longest_ago() {
    let (storage, notices) = (Storage::in_memory(), &mut Notices::default());
    let mut runs = user_data(&storage).best_runs;
    runs.enter(run(1000, None, 10, 0), b"replay", notices);
    for seed in 1..=BEST_RUNS as u32 {
        runs.enter(run(seed, Some(seed), 10, seed.into()), b"replay", notices);
    }
    // Seed 1 is played again, badly. Then the clock is set back.
    runs.enter(run(1001, Some(1), 5, 500), b"replay", notices);
    runs.enter(run(1002, Some(99), 10, 0), b"replay", notices);
    let id_on = |seed| runs.on(&run(0, seed, 0, 0).track).map(|best| best.id);
    assert_eq!(
        [None, Some(1), Some(2), Some(99)].map(id_on),
        [Some(1000), Some(1), None, Some(1002)]
    );
    assert_eq!(storage.list("best").unwrap().len(), BEST_RUNS + 1);
}

#[test]
fn a_link_carries_the_senders_name_as_plain_short_text() {
    let FrontEnd { driver, mut data, .. } = played(3, "random", &Storage::in_memory());
    let (long, odd) = ("x".repeat(5000), " \u{1b}[2J\u{202e}Zoë\n");
    for (name, shown) in [
        ("Player", None),
        ("Ada", Some("Ada")),
        (" \t", None),
        (odd, Some("[2JZoë")),
        (&long, Some("xxxxxxxxxxxx")),
    ] {
        data.settings.name = name.to_owned();
        let link = signed(driver.session().replay(), &data.settings).to_link("").unwrap();
        let replay = Replay::from_link(&link).unwrap();
        replay.verify().unwrap();
        assert_eq!(sender(&Session::watch(replay).unwrap()).as_deref(), shown);
    }
}

#[test]
fn a_friends_link_is_raced_from_the_start_and_the_result_says_who_won() {
    let theirs = played(3, "random", &Storage::in_memory());
    let challenge = |front: &FrontEnd, bot| {
        let link = front.driver.session().replay().to_link("").unwrap();
        let mut recording = Session::watch(Replay::from_link(&link).unwrap()).unwrap();
        recording.seek(100);
        let driver = GameDriver::challenge(recording).unwrap();
        assert_eq!((driver.game().ticks(), driver.game().seed()), (0, 3));
        let mut front = FrontEnd::with(driver, user_data(&Storage::in_memory())).steered_by(bot);
        front.finish();
        front
    };
    let mut mine = challenge(&theirs, "careful");
    let margin = grouped(mine.driver.game().score() - theirs.driver.game().score());
    let verdict = |FrontEnd { driver, data, .. }: &FrontEnd| {
        format!("{} / {}", driver.results_heading(), driver.results_notes(data)[0])
    };
    assert_eq!(verdict(&mine), format!("You win! / You beat your rival by {margin}"));
    let back = challenge(&mine, "random");
    assert_eq!(verdict(&back), format!("Your rival wins / {margin} behind your rival"));
    assert_eq!(challenge(&theirs, "random").driver.results_heading(), "A draw");

    mine.command(Command::PlayAgain);
    mine.frame();
    let shadow = mine.driver.shadow().unwrap();
    assert_eq!((shadow.kind(), shadow.live().game().ticks()), (ShadowKind::Challenge, 0));
}
