//! Scores to put in a storage, and to read back. The app's tests use these too.

use mazechase_core::Difficulty;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{SaveFile, Saved, ScoreEntry, ScoreTable, Scores};

pub fn entry(id: u32, score: i64) -> ScoreEntry {
    let (mazes, rules) = ("Classic".to_owned(), "casual".to_owned());
    let table = ScoreTable { mazes, rules, difficulty: Difficulty::Normal };
    let (name, date) = ("A".to_owned(), "2027-01-02".to_owned());
    ScoreEntry {
        id,
        table,
        name,
        score,
        level: 1,
        top_speed: None,
        date,
        marks: Default::default(),
    }
}

pub fn load<T: SaveFile>(storage: &Storage) -> Saved<T> {
    Saved::load(storage, &mut Notices::default())
}

pub fn enter(scores: &mut Saved<Scores>, entry: ScoreEntry) {
    scores.enter(entry, Some(b"replay"), &mut Notices::default());
}

pub fn points(storage: &Storage) -> Vec<i64> {
    load::<Scores>(storage).all().iter().map(|entry| entry.score).collect()
}

pub fn with_two_scores(storage: Storage) -> Storage {
    let mut scores = load(&storage);
    enter(&mut scores, entry(1, 100));
    enter(&mut scores, entry(2, 200));
    storage
}
