//! What is kept of a game: its replay, and its place among the high scores.

use std::collections::BTreeSet;

use mazechase_core::Rules;
use mazechase_sim::{Recipe, Session};

use super::Terms;
use crate::platform;
use crate::saved::{Entry, LAST_REPLAY, Mark, Table};
use crate::shared::Shared;

/// A score that made its table.
pub(super) struct Placing {
    pub(super) entry: Entry,
    /// From 1.
    pub(super) place: usize,
}

pub(super) fn table_of(recipe: &Recipe, terms: &Terms) -> Option<Table> {
    let (rules, difficulty) = (recipe.rules.name.clone(), recipe.difficulty);
    Some(Table { mode: terms.scored_as.clone()?, rules, difficulty })
}

/// The marks that a game has before it begins.
pub(super) fn marks_of(recipe: &Recipe, terms: &Terms) -> BTreeSet<Mark> {
    let usual = Recipe::default();
    let custom = recipe.ghosts.is_some()
        || recipe.lives != usual.lives
        || (recipe.level != usual.level && !terms.campaign)
        || Rules::named(&recipe.rules.name).is_ok_and(|usual| usual != recipe.rules);
    custom.then_some(Mark::Custom).into_iter().collect()
}

/// Saves the game so far as the last replay and, if it is good enough, as the high score `id`.
/// It goes under the last name used, so that nothing is lost while a new name is typed.
pub(super) fn keep(
    session: &Session,
    terms: &Terms,
    marks: &BTreeSet<Mark>,
    id: u32,
    shared: &mut Shared,
) -> Option<Placing> {
    let Shared { platform, scores, notices, settings, .. } = shared;
    let replay = session.replay().to_bytes().map_err(|error| notices.not_saved(error)).ok();
    if let Some(Err(error)) = replay.as_ref().map(|it| platform.storage.write(LAST_REPLAY, it)) {
        notices.not_saved(error);
    }

    let table = table_of(session.recipe(), terms)?;
    // In mid-rewind the recording runs on past the present, and the score must be the replay's.
    let mut ended = session.clone();
    ended.seek(session.recorded_ticks());
    let game = ended.game();
    scores.refresh(notices);
    let kept = scores.of(&table).find(|entry| entry.id == id).map(|entry| entry.score);
    // A rewind can take a game below the score that it has already set.
    let counts = kept.map_or_else(
        || scores.place_for(&table, game.score()).is_some(),
        |kept| game.score() >= kept,
    );
    if !counts {
        return None;
    }
    let entry = Entry {
        id,
        table,
        name: settings.name.clone(),
        score: game.score(),
        level: game.level(),
        date: platform::today(),
        marks: marks.clone(),
    };
    scores.enter(entry.clone(), replay.as_deref(), &platform.storage, notices);
    let place = scores.of(&entry.table).position(|other| other.id == id)? + 1;
    Some(Placing { entry, place })
}

impl Placing {
    /// Saves the name as it has been typed so far.
    pub(super) fn save_name(&self, shared: &mut Shared) {
        let name = self.entry.name.trim();
        if !name.is_empty() {
            shared.settings.name = name.to_owned();
            shared.scores.put(Entry { name: name.to_owned(), ..self.entry.clone() });
        }
    }
}
