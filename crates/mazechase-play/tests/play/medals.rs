//! The campaign's medals: won in a game, saved, merged, and carried over from 0.2.0.

use mazechase_core::Difficulty;
use mazechase_play::game::{GameDriver, PlayOptions, Purpose};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::archive::{export, import};
use mazechase_play::saved::{Progress, SaveFile};
use mazechase_sim::campaign::{Level, Medal, Medals, levels};
use mazechase_sim::{Course, Recipe};

use crate::front_end::{FrontEnd, user_data};

/// The player runs through an energizer and two ghosts, which is the first level's feat.
const FEAST: &str = "#################\n#.      G   G oP#\n#################";

fn first() -> &'static Level {
    &levels()[0]
}

/// Clears [`FEAST`] as the campaign's first level.
fn feast(recipe: Recipe, options: PlayOptions, storage: &Storage) -> FrontEnd {
    let options = PlayOptions { fixed_seed: true, ..options };
    let driver = GameDriver::new(Course::single(crate::maze(FEAST)), recipe, options).unwrap();
    let mut front = FrontEnd::with(driver, user_data(storage));
    front.play_until(|driver| driver.game().levels_cleared() == 1);
    front
}

fn campaign() -> PlayOptions {
    PlayOptions { campaign: true, ..PlayOptions::default() }
}

#[test]
fn medals_are_saved_as_they_are_won_and_are_new_only_once() {
    let storage = Storage::in_memory();
    let front = feast(Recipe::default(), campaign(), &storage);
    let saved = user_data(&storage).progress;
    assert_eq!(saved.medals(first()), Medals::from([Medal::Clear, Medal::Feat]));
    assert_eq!(saved.best(first()), Some(front.driver.game().score()));
    assert_eq!(front.driver.results_notes(&front.data), ["2 new medals, 2 in all"]);

    let again = feast(Recipe::default(), campaign(), &storage);
    assert!(again.driver.results_notes(&again.data).is_empty());
    assert!(again.driver.goals(&again.data.progress).iter().all(|goal| !goal.new));
}

#[test]
fn picked_ghosts_win_only_the_medal_for_clearing() {
    let recipe = Recipe { ghosts: Some(vec!["chaser".to_owned(); 2]), ..Recipe::default() };
    let FrontEnd { data, driver, .. } = feast(recipe, campaign(), &Storage::in_memory());
    assert_eq!(data.progress.medals(first()), Medals::from([Medal::Clear]));
    assert_eq!((data.progress.best(first()), driver.goals(&data.progress).len()), (None, 1));
}

#[test]
fn practice_wins_nothing() {
    let options = PlayOptions { purpose: Purpose::Practice, ..campaign() };
    let front = feast(Recipe::default(), options, &Storage::in_memory());
    assert_eq!(front.data.progress.medals_won(), 0);
}

#[test]
fn a_level_begins_with_a_reminder_of_what_is_left_to_win() {
    let mut data = user_data(&Storage::in_memory());
    data.progress.award(first(), &Medals::from([Medal::Par]), 9000);
    let driver = GameDriver::campaign(first(), &data).unwrap();
    let mut front = FrontEnd::with(driver, data);
    let reminder = format!("First Bite\n{}", first().goal(Medal::Feat));
    assert_eq!(front.driver.goal_reminder(&front.data.progress), Some(reminder));
    front.play_until(|driver| driver.game().live_ticks() > 150);
    assert_eq!(front.driver.goal_reminder(&front.data.progress), None);
}

#[test]
fn progress_from_the_last_release_has_a_medal_for_each_maze_passed() {
    let storage = Storage::in_memory();
    storage.write(Progress::FILE, include_bytes!("../fixtures/progress.toml")).unwrap();
    let mut data = user_data(&storage);
    let cleared = |level: &Level| data.progress.medals(level) == Medals::from([Medal::Clear]);
    assert!(levels()[..12].iter().all(cleared));
    assert_eq!(data.progress.medals_summary(), "12 of 42 medals");
    assert_eq!(data.progress.next_level().number, 13);
    assert!(data.progress.is_open(&levels()[12]) && !data.progress.is_open(&levels()[13]));

    data.progress.award(first(), &Medals::from([Medal::Par]), 3000);
    data.save(&mut Notices::default());
    let saved = user_data(&storage).progress;
    assert_eq!(Difficulty::ALL.map(|it| saved.reached(it)), [13, 1, 2]);
    assert_eq!(saved.medals_won(), 13);
}

#[test]
fn after_the_last_maze_the_next_is_the_first_with_a_medal_to_win() {
    let mut progress = Progress::default();
    progress.reach(Difficulty::Hard, u32::MAX);
    progress.award(first(), &Medal::ALL.into(), 3000);
    assert_eq!(progress.next_level().number, 2);
}

#[test]
fn two_copies_and_a_backup_add_up_their_medals() {
    let (storage, notices) = (Storage::in_memory(), &mut Notices::default());
    let mut copies = [&storage, &storage, &Storage::in_memory()].map(user_data);
    for ((data, medal), points) in copies.iter_mut().zip(Medal::ALL).zip([2000, 3000, 1000]) {
        data.progress.award(first(), &Medals::from([medal]), points);
        data.save(notices);
    }
    let [one, _, elsewhere] = &mut copies;
    import(&export(elsewhere).unwrap(), one, notices).unwrap();
    let saved = user_data(&storage).progress;
    assert_eq!((saved.medals(first()), saved.best(first())), (Medal::ALL.into(), Some(3000)));
}
