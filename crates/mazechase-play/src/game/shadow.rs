//! A recorded game that plays alongside, tick for tick, to be raced or followed.

use std::cmp::Ordering;

use mazechase_sim::{Recipe, Session};

use super::{Route, grouped};
use crate::live::LiveSession;
use crate::share::sender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShadowKind {
    /// The player's best run on this maze or seed.
    Best,
    /// A replay that the player has set out to beat.
    Challenge,
    /// The pace-maker of a route.
    Guide,
}

pub struct Shadow {
    kind: ShadowKind,
    /// The name of a challenge's player, if it has one.
    sender: Option<String>,
    live: LiveSession,
    final_score: i64,
    route: Option<Route>,
}

impl Shadow {
    /// Whether a game that was set up like this is one that a player can race alone.
    pub fn can_race(recipe: &Recipe) -> bool {
        recipe.seats == 1 && recipe.ghost_agents.is_empty()
    }

    pub(super) fn new(kind: ShadowKind, recording: Session) -> Self {
        let mut ended = recording.clone();
        ended.seek(ended.recorded_ticks());
        Self {
            kind,
            sender: sender(&recording).filter(|_| kind == ShadowKind::Challenge),
            final_score: ended.game().score(),
            route: (kind == ShadowKind::Guide).then(|| Route::new(recording.clone())),
            live: LiveSession::new(recording),
        }
    }

    pub fn kind(&self) -> ShadowKind {
        self.kind
    }

    /// What a chart calls it.
    pub fn name(&self) -> &str {
        match self.kind {
            ShadowKind::Best => "Your shadow",
            ShadowKind::Challenge => self.sender.as_deref().unwrap_or("Your rival"),
            ShadowKind::Guide => "The route",
        }
    }

    pub fn live(&self) -> &LiveSession {
        &self.live
    }

    pub fn final_score(&self) -> i64 {
        self.final_score
    }

    /// How a final score compares with its own, in words.
    pub(super) fn race_text(&self, score: i64) -> String {
        let name = self.sender.clone().unwrap_or_else(|| self.name().to_lowercase());
        let points = grouped((score - self.final_score).abs());
        match score.cmp(&self.final_score) {
            Ordering::Greater => format!("You beat {name} by {points}"),
            Ordering::Less => format!("{points} behind {name}"),
            Ordering::Equal => format!("A draw with {name}"),
        }
    }

    /// A guide's path.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(super) fn view(&self) -> mazechase_render::Shadow<'_> {
        mazechase_render::Shadow { game: self.live.game(), before: self.live.before() }
    }

    /// Goes to the player's tick, back or forward, or else waits at its end.
    pub(super) fn keep_up(&mut self, tick: u64) {
        if tick < self.live.game().ticks() {
            self.live.seek(tick);
        }
        while self.live.game().ticks() < tick && self.live.advance().is_some() {}
        self.route.iter_mut().for_each(|route| route.look_ahead(tick));
    }
}
