//! Many games' results as averages with 95% confidence intervals, in constant memory.

use mazechase_core::MAX_MODE_SEATS;
use serde::Serialize;

use crate::{GameResult, Outcome};

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.959_964;

/// A figure, and the interval that holds its true value with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// One quantity over many games, by Welford's running mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: u64,
    mean: f64,
    squared_deviations: f64,
    range: Option<(i64, i64)>,
}

impl Sample {
    pub fn add(&mut self, value: i64) {
        self.count += 1;
        let deviation = value as f64 - self.mean;
        self.mean += deviation / self.count as f64;
        self.squared_deviations += deviation * (value as f64 - self.mean);
        let (least, most) = self.range.unwrap_or((value, value));
        self.range = Some((least.min(value), most.max(value)));
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The least and the most, unless there are no values.
    pub fn range(&self) -> Option<(i64, i64)> {
        self.range
    }

    /// Half the width of the mean's interval, by Student's t. It takes two values to tell.
    pub fn margin(&self) -> Option<f64> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)?;
        let variance = self.squared_deviations / freedom as f64;
        Some(student_t(freedom) * (variance / self.count as f64).sqrt())
    }
}

/// Student's two-sided 95% point: exact while Fisher's series is poor, then within 0.002.
fn student_t(freedom: u64) -> f64 {
    const FEW: [f64; 8] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];
    let n = freedom as f64;
    let series = Z + 2.3723 / n + 2.8225 / n.powi(2) + 2.5558 / n.powi(3);
    usize::try_from(freedom - 1).ok().and_then(|index| FEW.get(index)).copied().unwrap_or(series)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub score: Sample,
    pub levels_cleared: Sample,
    pub ticks: Sample,
    pub live_ticks: Sample,
    /// With several seats, each one's score.
    pub seat_scores: [Sample; MAX_MODE_SEATS],
    outcomes: [u64; Outcome::ALL.len()],
    wins: [u64; MAX_MODE_SEATS],
    draws: u64,
}

/// A match's figures in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub games: u64,
    pub mean_score: f64,
    /// Half the width of the mean score's 95% confidence interval.
    pub score_margin: Option<f64>,
    pub mean_levels_cleared: f64,
    pub mean_ticks: f64,
    pub death_rate: f64,
}

impl Summary {
    pub fn standing(&self) -> Standing {
        Standing {
            games: self.games(),
            mean_score: self.score.mean(),
            score_margin: self.score.margin(),
            mean_levels_cleared: self.levels_cleared.mean(),
            mean_ticks: self.ticks.mean(),
            death_rate: self.rate(Outcome::Died).value,
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.score.add(result.score);
        self.levels_cleared.add(result.levels_cleared.into());
        self.ticks.add(result.ticks.cast_signed());
        self.live_ticks.add(result.live_ticks.cast_signed());
        self.outcomes[result.outcome as usize] += 1;
        if let (Some(scores), Some(winners)) = (result.scores, result.winners) {
            self.seat_scores.iter_mut().zip(scores).for_each(|(sample, score)| sample.add(score));
            winners.iter().for_each(|&seat| self.wins[usize::from(seat)] += 1);
            self.draws += u64::from(winners.is_empty());
        }
    }

    pub fn games(&self) -> u64 {
        self.score.count
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    /// The share of games that end this way.
    pub fn rate(&self, outcome: Outcome) -> Estimate {
        self.share(self.count(outcome))
    }

    /// The share of games that one of several seats has won.
    pub fn win_rate(&self, seat: usize) -> Estimate {
        self.share(self.wins[seat])
    }

    /// The share of games that none of several seats has won.
    pub fn draw_rate(&self) -> Estimate {
        self.share(self.draws)
    }

    /// With Wilson's interval, which holds at 0 and 1 too.
    fn share(&self, count: u64) -> Estimate {
        let games = self.games().max(1) as f64;
        let value = count as f64 / games;
        let pull = Z * Z / games;
        let middle = (value + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((value * (1.0 - value) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        Estimate { value, low: (middle - margin).max(0.0), high: (middle + margin).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_has_students_interval() {
        let mut sample = Sample::default();
        sample.add(2);
        assert_eq!(sample.margin(), None);
        [4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| sample.add(value));
        assert_eq!((sample.mean(), sample.range()), (5.0, Some((2, 9))));
        assert!((sample.margin().unwrap() - 1.788).abs() < 0.001);
        for (freedom, table) in [(9, 2.262), (30, 2.042), (1000, 1.962)] {
            assert!((student_t(freedom) - table).abs() < 0.002);
        }
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        let mut summary = Summary::default();
        for seed in 0..10 {
            let outcome = if seed < 3 { Outcome::Cleared } else { Outcome::Died };
            summary.add(&GameResult { seed, outcome, ..GameResult::default() });
        }
        for (outcome, expected) in
            [(Outcome::Cleared, [0.3, 0.1078, 0.6032]), (Outcome::Timeout, [0.0, 0.0, 0.2775])]
        {
            let Estimate { value, low, high } = summary.rate(outcome);
            assert_eq!([value, low, high].map(|rate| (rate * 1e4).round() / 1e4), expected);
        }
    }
}
