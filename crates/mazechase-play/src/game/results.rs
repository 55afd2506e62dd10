//! The result of a Rush, as plain data for any front end to draw.

use mazechase_core::Event;
use mazechase_sim::Session;

use crate::clock::tick_rate;

pub struct RushResults {
    /// The length of the longer run.
    pub seconds: usize,
    pub run: ScoreCurve,
    /// The run that it is compared with, and a name for that, such as `Your shadow`.
    pub other: Option<(String, ScoreCurve)>,
    pub longest_chain: u32,
    /// In percent.
    pub top_speed: u32,
    pub rebuilds: u32,
}

/// A run's score over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreCurve {
    /// The score at the start, and then at the end of each second.
    pub scores: Vec<i64>,
    /// Where in `scores` each life was lost.
    pub deaths: Vec<usize>,
}

impl RushResults {
    /// `None` unless the game is a Rush.
    pub(super) fn of(run: &Session, other: Option<(&str, &Session)>) -> Option<Self> {
        let status = run.game().rush()?;
        let run = ScoreCurve::of(run);
        let other = other.map(|(name, other)| (name.to_owned(), ScoreCurve::of(other)));
        Some(Self {
            seconds: run.seconds().max(other.as_ref().map_or(1, |(_, curve)| curve.seconds())),
            run,
            other,
            longest_chain: status.longest_chain,
            top_speed: status.top_speed,
            rebuilds: status.rebuilds,
        })
    }

    /// The top of a chart that holds both curves. It is never 0.
    pub fn highest(&self) -> i64 {
        let other = self.other.as_ref().map_or(0, |(_, curve)| curve.last());
        self.run.last().max(other).max(1)
    }

    /// Each figure under its name.
    pub fn figures(&self) -> [(&'static str, String); 3] {
        [
            ("Longest chain", self.longest_chain.to_string()),
            ("Top speed", format!("{}%", self.top_speed)),
            ("Halves rebuilt", self.rebuilds.to_string()),
        ]
    }
}

impl ScoreCurve {
    fn of(recording: &Session) -> Self {
        let (mut session, rate) = (recording.clone(), tick_rate(recording.game().rules()));
        session.seek(0);
        let (mut scores, mut deaths) = (vec![0], Vec::new());
        while let Some(events) = session.advance() {
            let (game, score) = (session.game(), session.game().score());
            let second = ((game.ticks() - 1) as f64 / rate) as usize + 1;
            scores.resize(second, score);
            scores.push(score);
            deaths.extend(events.contains(Event::PlayerHit).then_some(second));
        }
        Self { scores, deaths }
    }

    fn seconds(&self) -> usize {
        self.scores.len() - 1
    }

    /// The final score.
    pub fn last(&self) -> i64 {
        self.scores.last().copied().unwrap_or(0)
    }
}
