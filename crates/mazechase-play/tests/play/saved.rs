//! Saved data, under each fault that it must survive.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use mazechase_core::{Difficulty, Rules};
use mazechase_maze::builtin;
use mazechase_play::input::Action;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{
    Progress, ScoreList, Scores, Settings, TABLE_LENGTH, decode, mazes_key, rules_key,
};

use crate::stored_scores::{enter, entry, load, points, with_two_scores};
use crate::{DOOMED, maze};

#[test]
fn a_table_keeps_its_ten_best_and_only_their_replays() {
    let storage = Storage::in_memory();
    let mut scores = load(&storage);
    let mut other = entry(99, 1);
    other.table.difficulty = Difficulty::Hard;
    enter(&mut scores, other);
    (1..=12).for_each(|id| enter(&mut scores, entry(id, i64::from(id) * 10)));
    assert_eq!(points(&storage), [120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 1]);
    assert_eq!(storage.list("replays").unwrap().len(), TABLE_LENGTH + 1);
    let table = entry(0, 0).table;
    assert_eq!(
        [30, 31, 120, 121].map(|it| scores.place_for(&table, ScoreList::Standard, it)),
        [None, Some(10), Some(2), Some(1)]
    );
}

/// A kill can fall between any two writes, and a disk can fill at any byte. Both leave the same
/// states behind, since each write is whole or nothing.
#[test]
fn a_save_that_stops_at_any_point_loses_nothing() {
    let whole = with_two_scores(Storage::in_memory());
    let files = ["scores.toml", "spare/scores.toml", "replays/1.replay", "replays/2.replay"];
    let contents = files.map(|name| whole.read(name).unwrap().unwrap());
    let used: usize = contents.iter().map(Vec::len).sum();
    let mut outcomes = Vec::new();
    for room in (used..used + 800).step_by(5) {
        let storage = Storage::in_memory_with_room(room);
        files.iter().zip(&contents).for_each(|(name, bytes)| storage.write(name, bytes).unwrap());
        let mut scores = load(&storage);
        enter(&mut scores, entry(3, 300));
        assert_eq!(scores.all().len(), 3, "the score lasts for this run");
        outcomes.push(points(&storage));
    }
    outcomes.dedup();
    assert_eq!(outcomes, [vec![200, 100], vec![300, 200, 100]]);
}

/// Runs itself as a second process, which saves ever better scores until it is killed.
#[test]
fn a_process_killed_while_saving_loses_nothing() {
    const FOLDER: &str = "MAZECHASE_TEST_SAVES_INTO";
    if let Some(folder) = env::var_os(FOLDER) {
        let storage = Storage::in_folder(folder);
        let mut scores = load::<Scores>(&storage);
        for id in scores.all().first().map_or(1, |best| best.id + 1)..u32::MAX {
            enter(&mut scores, entry(id, id.into()));
            println!("\nsaved {id}");
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let storage = Storage::in_folder(folder.path());
    for round in 0..12 {
        let mut saver = Command::new(env::current_exe().unwrap())
            .args(["a_process_killed_while_saving", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<i64>().ok());
        let first = saved.next().expect("it saves something");
        thread::sleep(Duration::from_micros(700 * round));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = saved.last().unwrap_or(first);

        let points = points(&storage);
        assert!((last..=last + 1).contains(&points[0]), "{last} was saved, but {points:?} remain");
        assert_eq!(points, Vec::from_iter((1..=points[0]).rev().take(TABLE_LENGTH)));
        for entry in load::<Scores>(&storage).all() {
            assert_eq!(storage.read(&entry.replay_file()).unwrap().unwrap(), b"replay");
        }
        assert_eq!(storage.read("scores.toml.damaged-1").unwrap(), None);
    }
}

#[test]
fn a_recovery_that_is_cut_short_loses_nothing_but_a_deleted_file_stays_deleted() {
    let storage = with_two_scores(Storage::in_memory_with_room(2000));
    storage.write("scores.toml", b"[[sco").unwrap();
    let used = storage.read("spare/scores.toml").unwrap().unwrap().len();
    storage.write("ballast", &vec![0; 1950 - used]).unwrap();
    assert_eq!(points(&storage), [200, 100]);
    assert_eq!(storage.read("scores.toml").unwrap(), None, "there was no room to put it back");
    storage.remove("ballast").unwrap();
    enter(&mut load(&storage), entry(3, 300));
    assert_eq!(points(&storage), [300, 200, 100]);

    let storage = with_two_scores(Storage::in_memory());
    storage.remove("scores.toml").unwrap();
    assert!(points(&storage).is_empty());
}

#[test]
fn what_a_full_disk_refused_goes_with_the_next_save() {
    let storage = Storage::in_memory_with_room(2000);
    storage.write("ballast", &[0; 1990]).unwrap();
    let mut scores = load(&storage);
    enter(&mut scores, entry(1, 100));
    storage.remove("ballast").unwrap();
    enter(&mut scores, entry(2, 200));
    assert_eq!(points(&storage), [200, 100]);
}

#[test]
fn a_file_cut_short_anywhere_or_overwritten_is_kept_and_its_spare_takes_over() {
    let good = with_two_scores(Storage::in_memory()).read("scores.toml").unwrap().unwrap();
    let cuts = (0..good.len() - 1).map(|length| good[..length].to_vec());
    for damaged in cuts.chain([vec![0; 300], vec![0xff; 300]]) {
        let storage = with_two_scores(Storage::in_memory());
        storage.write("scores.toml", &damaged).unwrap();
        assert_eq!(points(&storage), [200, 100]);
        assert_eq!(storage.read("scores.toml.damaged-1").unwrap(), Some(damaged));
    }
}

#[test]
fn two_copies_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for first in [1, 6] {
            let storage = Storage::in_folder(folder.path());
            scope.spawn(move || {
                let mut scores = load(&storage);
                (first..first + 5).for_each(|id| enter(&mut scores, entry(id, id.into())));
            });
        }
    });
    assert_eq!(points(&Storage::in_folder(folder.path())), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn the_first_released_files_still_open() {
    let settings: Settings = decode(include_bytes!("../fixtures/settings.toml")).unwrap();
    assert_eq!((settings.speed, settings.game.ghosts.len()), (150, 2));
    assert_eq!(settings.bindings.key_name(Action::Pause), "Space");
    let scores: Scores = decode(include_bytes!("../fixtures/scores.toml")).unwrap();
    assert_eq!((scores.all()[0].score, scores.all()[0].marks.len()), (5_000_000_000, 3));
    let progress: Progress = decode(include_bytes!("../fixtures/progress.toml")).unwrap();
    assert_eq!(Difficulty::ALL.map(|it| progress.reached(it)), [13, 1, 2]);
}

#[test]
fn a_file_edited_in_notepad_reads_the_same_and_wild_values_are_tamed() {
    let clean = include_str!("../fixtures/settings.toml");
    let notepad = format!("\u{feff}{}", clean.replace('\n', "  \r\n"));
    let utf_16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(decode::<Settings>(&utf_16).unwrap(), decode(clean.as_bytes()).unwrap());
    let wild = clean.replace("speed = 150", "speed = 0");
    assert_eq!(decode::<Settings>(wild.as_bytes()).unwrap().speed, 50);
}

#[test]
fn mazes_share_a_table_only_if_they_play_the_same() {
    let mode = |header: &str, grid: &str| mazes_key(&[maze(&format!("{header}\n---\n{grid}"))]);
    assert_eq!(mode("", DOOMED), "Maze: Untitled #5a3cfb8f", "stored scores depend on this tag");
    assert_eq!(mode("# Mine\nauthor = 'Ada'\nskin = 'pixel'", DOOMED), mode("", DOOMED));
    assert_ne!(mode("", &DOOMED.replace("P .", "P o")), mode("", DOOMED));

    let (classic, doomed) = (builtin::classic(), maze(DOOMED));
    let sluggish = classic.to_text().replacen("[[ghost]]", "[[ghost]]\nspeed = 25", 1);
    assert!(mazes_key(&[maze(&sluggish)]).starts_with("Maze: Classic #"));
    assert_eq!(mazes_key(std::slice::from_ref(&classic)), "Classic");
    assert_ne!(mazes_key(&[classic.clone(), doomed.clone()]), mazes_key(&[doomed, classic]));
}

#[test]
fn rules_share_a_table_only_if_they_play_the_same() {
    let name = |text: &str| rules_key(&Rules::from_toml(text).unwrap());
    let turning = "base = 'arcade'\nghosts_turn_back = true";
    assert_eq!(name(turning), "custom #8a3f0288", "stored scores depend on this tag");
    assert_eq!(name(&format!("# Mine\n{turning}")), name(turning));
    assert_ne!(name("base = 'casual'"), name(turning));
    assert!(name("base = 'grid'\nname = 'casual'").starts_with("casual #"));
    assert_eq!(rules_key(&Rules::named("casual").unwrap()), "casual");
}
