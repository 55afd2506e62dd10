//! Short messages for the user, which go away by themselves.

use std::fmt::Display;

const NOT_SAVED: &str = "Not saved, but you can play on.";
const MOST_SHOWN: usize = 3;
const MOST_LETTERS: usize = 400;

pub struct Notice {
    /// It may quote a file, and so hold any character.
    pub text: String,
    pub is_warning: bool,
    /// When it goes away. It is set when the notice is first shown.
    ends: Option<f64>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn notify(&mut self, text: impl ToString) {
        self.add(&text.to_string(), false);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(&text.to_string(), true);
    }

    /// Says that something was not saved. One full disk fails many saves, so only the last shows.
    pub fn not_saved(&mut self, why: impl Display) {
        self.0.retain(|notice| !notice.text.starts_with(NOT_SAVED));
        self.warn(format!("{NOT_SAVED} {why}"));
    }

    fn add(&mut self, text: &str, is_warning: bool) {
        let text = sentence_case(&text.chars().take(MOST_LETTERS).collect::<String>());
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, is_warning, ends: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    /// Those that [`Self::show`] has not returned yet.
    pub fn unseen(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().filter(|notice| notice.ends.is_none())
    }

    /// The notices to show, oldest first. `now` is in seconds, on any steady clock.
    pub fn show(&mut self, now: f64) -> &[Notice] {
        self.0.retain_mut(|notice| {
            let reading_time = 2.0 + notice.text.len() as f64 / 16.0;
            now < *notice.ends.get_or_insert(now + reading_time)
        });
        &self.0
    }

    /// When the next of the shown notices goes away.
    pub fn next_end(&self) -> Option<f64> {
        self.0.iter().filter_map(|notice| notice.ends).reduce(f64::min)
    }
}

/// The text with a capital first letter, unless it starts with a file's name.
pub fn sentence_case(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !first_word.contains(['.', '/']) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}
