//! The Daily: its seeds, and its streak through midnights, wrong clocks, tabs and backups.

use mazechase_core::Difficulty;
use mazechase_play::day::Day;
use mazechase_play::game::{Command, GameDriver, Outcome};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::archive::{export, import};
use mazechase_play::saved::{Daily, decode};
use mazechase_sim::Recipe;

use crate::front_end::{FrontEnd, user_data};

fn day(date: &str) -> Day {
    Day::try_from(date.to_owned()).unwrap()
}

/// The streak and the best streak.
fn streaks(daily: &Daily, date: &str) -> (usize, usize) {
    let status = daily.on(day(date));
    (status.streak, status.best_streak)
}

fn playing_daily(storage: &Storage) -> FrontEnd {
    let data = user_data(storage);
    let mut front = FrontEnd::with(GameDriver::daily(&data).unwrap(), data).steered_by("careful");
    front.play_until(|driver| driver.game().score() > 0);
    front
}

#[test]
fn each_utc_date_has_its_own_seed_for_good() {
    for (millis, date, seed) in [
        (1_799_020_800_000, "2027-01-04", 20_270_104),
        (1_799_107_199_999, "2027-01-04", 20_270_104),
        (1_799_107_200_000, "2027-01-05", 20_270_105),
        (1_835_395_200_000, "2028-02-29", 20_280_229),
    ] {
        assert_eq!((Day::at(millis), Day::at(millis).seed()), (day(date), seed));
    }
}

#[test]
fn the_daily_is_the_same_game_whatever_the_settings() {
    let mut data = user_data(&Storage::in_memory());
    let choices = &mut data.settings.game;
    (choices.difficulty, choices.pick_ghosts) = (Difficulty::Hard, true);
    choices.rules = "grid".to_owned();
    data.settings.rush.difficulty = Difficulty::Hard;
    let driver = GameDriver::daily(&data).unwrap();
    let (recipe, day) = (driver.session().recipe(), driver.daily_day().unwrap());
    assert_eq!((recipe.seed, recipe.difficulty), (day.seed(), Difficulty::Normal));
    assert!(recipe.rules == Recipe::rush(2).rules && recipe.ghosts.is_none());
    // On the same seed, a harder or longer game is no Daily.
    assert_eq!(GameDriver::rush(&data, 2, Some(day.seed())).unwrap().daily_day(), None);
    data.settings.rush.difficulty = Difficulty::Normal;
    assert_eq!(GameDriver::rush(&data, 5, Some(day.seed())).unwrap().daily_day(), None);
}

#[test]
fn a_daily_has_its_own_table_and_a_link_to_it_counts_for_the_friend() {
    let storage = Storage::in_memory();
    let mut front = playing_daily(&storage);
    front.finish();
    let (day, score) = (front.driver.daily_day().unwrap(), front.driver.game().score());
    let data = user_data(&storage);
    assert_eq!((data.daily.on(day).best, data.daily.on(day).streak), (Some(score), 1));
    assert_eq!(data.scores.all()[0].table.mazes, "Daily");
    assert_eq!(front.driver.results_notes(&data), ["Come back tomorrow for a streak"]);

    let friend = GameDriver::challenge(front.driver.session().clone()).unwrap();
    assert_eq!(friend.daily_day(), Some(day));
    front.command(Command::NewMaze);
    assert!(front.driver.daily_day() == Some(day) && !front.driver.has_new_mazes());
    assert_eq!(front.driver.results_heading(), format!("Daily, {}", day.short_name()));
}

#[test]
fn a_daily_is_not_compared_with_another_days() {
    let mut front = playing_daily(&Storage::in_memory());
    let Some(Outcome::Save(mut record)) = front.driver.command(Command::Pause).into_iter().next()
    else {
        panic!("a pause saves")
    };
    let yesterday = record.daily.unwrap().before().unwrap();
    (record.daily, record.track) = (Some(yesterday), None);
    let placing = record.save(&mut front.data, &mut Notices::default()).unwrap();
    assert_eq!(placing.entry.date, yesterday.to_string());

    let mut front = FrontEnd::with(GameDriver::daily(&front.data).unwrap(), front.data);
    let view = front.driver.view(&front.data);
    assert_eq!((view.score_label, view.high_score), ("DAILY", Some(0)));
    front.finish();
    assert_eq!(front.driver.rush_results().unwrap().other, None);
}

#[test]
fn a_game_that_is_saved_after_midnight_counts_for_the_day_that_it_began_on() {
    let mut front = playing_daily(&Storage::in_memory());
    let Some(Outcome::Save(mut record)) = front.driver.command(Command::Pause).into_iter().next()
    else {
        panic!("a pause saves")
    };
    record.daily = record.daily.unwrap().before();
    record.save(&mut front.data, &mut Notices::default());
    let today = front.data.daily.today();
    assert_eq!((today.is_played(), today.streak), (false, 1));
}

#[test]
fn a_daily_that_is_killed_keeps_its_day_and_its_shadow() {
    let storage = Storage::in_memory();
    let mut front = playing_daily(&storage);
    front.play_until(|driver| driver.game().ticks() > 400);
    let day = front.driver.daily_day().unwrap();
    drop(front);
    let data = user_data(&storage);
    assert_eq!(data.daily.on(day).best, Some(data.best_runs.all()[0].score));
    assert!(data.recent.all()[0].details().starts_with("Top speed"));
}

#[test]
fn a_streak_waits_for_today_ends_with_a_missed_day_and_outlives_a_wrong_clock() {
    let mut daily = Daily::default();
    for date in ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03"] {
        daily.enter(day(date), 100);
    }
    assert_eq!(streaks(&daily, "2027-01-02"), (3, 3));
    assert_eq!(streaks(&daily, "2027-01-04"), (1, 3));
    assert_eq!(streaks(&daily, "2027-01-05"), (0, 3));
    for wrong in ["1970-01-01", "2099-01-01", "2027-01-03"] {
        daily.enter(day(wrong), 50);
    }
    assert_eq!(streaks(&daily, "2027-01-03"), (1, 3));
    assert_eq!(daily.on(day("2027-01-03")).best, Some(100));
}

#[test]
fn two_tabs_and_a_backup_add_their_days_together() {
    let (notices, here) = (&mut Notices::default(), Storage::in_memory());
    let mut copies = [&here, &here, &Storage::in_memory()].map(user_data);
    for (data, date) in copies.iter_mut().zip(["2027-01-01", "2027-01-03", "2027-01-02"]) {
        data.daily.enter(day(date), 100);
        data.save(notices);
    }
    import(&export(&copies[2]).unwrap(), &mut copies[0], notices).unwrap();
    assert_eq!(streaks(&user_data(&here).daily, "2027-01-03"), (3, 3));
}

#[test]
fn the_file_lists_dates_and_a_wrong_one_is_an_error() {
    let file = |date| format!("[best]\n{date} = 70\n[format]\nversion = 1\n");
    let daily: Daily = decode(file("2027-01-04").as_bytes()).unwrap();
    assert_eq!(daily.on(day("2027-01-04")).best, Some(70));
    assert!(decode::<Daily>(file("2027-02-30").as_bytes()).is_err());
}
