//! What is kept of a game: its replay, and its places among the recent games and the high scores.

use std::collections::BTreeSet;

use mazechase_core::Rules;
use mazechase_sim::Recipe;
use serde::{Deserialize, Serialize};

use super::{Play, Purpose, Terms};
use crate::platform;
use crate::saved::{Entry, LAST_REPLAY, Mark, RecentGame, Table, rules_of, untagged};
use crate::shared::Shared;

/// A game so far, as the lists will show it.
#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    game: RecentGame,
    /// Unless the game is for no score.
    score: Option<Entry>,
}

/// A score that made its list.
pub(super) struct Placing {
    pub(super) entry: Entry,
    /// From 1.
    pub(super) place: usize,
    pub(super) typed_name: String,
}

pub(super) fn table_of(recipe: &Recipe, terms: &Terms) -> Option<Table> {
    let mode = terms.scored_as.clone()?;
    Some(Table { mode, rules: rules_of(&recipe.rules), difficulty: recipe.difficulty })
}

/// The marks that a game has before it begins.
pub(super) fn marks_of(recipe: &Recipe, terms: &Terms) -> BTreeSet<Mark> {
    let usual = Recipe::default();
    let custom = recipe.ghosts.is_some()
        || recipe.lives != usual.lives
        || (recipe.level != usual.level && !terms.campaign)
        || Rules::named(&recipe.rules.name).is_ok_and(|usual| usual != recipe.rules);
    let practice = terms.purpose == Purpose::Practice;
    custom.then_some(Mark::Custom).into_iter().chain(practice.then_some(Mark::Rewind)).collect()
}

impl Play {
    /// Saves the replay and the score, unless nothing has happened since they were.
    pub(super) fn keep(&mut self, shared: &mut Shared) {
        if std::mem::take(&mut self.now.unsaved) {
            let replay = self.session().replay().to_bytes();
            let replay = replay.map_err(|error| shared.notices.not_saved(error)).ok();
            self.now.placing = self.summary(shared).keep(replay.as_deref(), shared);
            self.now.checkpoint.forget(self.now.id, &shared.platform.storage);
        }
    }

    /// A score goes under the last name used, so that nothing is lost while a new name is typed.
    pub(super) fn summary(&self, shared: &Shared) -> Summary {
        // In mid-rewind the recording runs on past the present, and the score must be the replay's.
        let mut ended = self.session().clone();
        ended.seek(ended.recorded_ticks());
        let (score, level) = (ended.game().score(), ended.game().level());
        let (id, date, time) = (self.now.id, platform::today(), platform::unix_millis());
        let entry = self.now.table.clone().map(|table| {
            let (name, marks) = (shared.settings.name.clone(), self.now.marks.clone());
            Entry { id, table, name, score, level, date: date.clone(), marks }
        });
        let (title, versus) = (self.description(), self.versus);
        Summary { game: RecentGame { id, time, date, title, score, level, versus }, score: entry }
    }

    fn description(&self) -> String {
        let maze = self.now.runner.caption();
        let mode = self.terms.scored_as.as_deref().map(untagged);
        match (self.terms.purpose, mode) {
            (Purpose::Score, mode) => mode.map_or(maze, str::to_owned),
            (Purpose::Versus, _) => format!("Two players: {maze}"),
            (Purpose::Practice, Some(_)) => format!("Practice: {maze}"),
            (Purpose::Practice, None) => format!("Taken over: {maze}"),
            (Purpose::Trial, _) => format!("Trial: {maze}"),
        }
    }
}

impl Summary {
    /// Enters the game among the recent ones and, if it is good enough, among the high scores.
    pub(super) fn keep(self, replay: Option<&[u8]>, shared: &mut Shared) -> Option<Placing> {
        let Shared { platform, scores, recent, notices, .. } = shared;
        recent.refresh(notices);
        if let Some(replay) = replay.filter(|_| !recent.has_later(&self.game)) {
            recent.enter(self.game, replay, notices);
            let written = platform.storage.write(LAST_REPLAY, replay);
            written.unwrap_or_else(|error| notices.not_saved(error));
        }

        let entry = self.score?;
        scores.refresh(notices);
        let counts = match scores.get(entry.id) {
            // A rewind can take a game below the score that it has already set.
            Some(kept) => entry.score >= kept.score,
            None => scores.place_for(&entry.table, entry.list(), entry.score).is_some(),
        };
        if !counts {
            return None;
        }
        scores.enter(entry.clone(), replay, notices);
        let above = scores.of(&entry.table, entry.list()).position(|it| it.id == entry.id)?;
        Some(Placing { typed_name: entry.name.clone(), entry, place: above + 1 })
    }
}

impl Placing {
    /// Saves the name as it has been typed so far. With none typed, the one from before returns.
    pub(super) fn save_name(&self, shared: &mut Shared) {
        let typed = Some(self.typed_name.trim()).filter(|typed| !typed.is_empty());
        let name = typed.unwrap_or(&self.entry.name).to_owned();
        shared.settings.name.clone_from(&name);
        shared.scores.put(Entry { name, ..self.entry.clone() });
    }
}
